// Typed measurements for a unit on a table, since a finger cannot drag to a twentieth of an inch.
import { html } from "../dom.js";
import { menuField, numberField, optionsOf, tickField } from "../editor/fields.js";
import { nameOf, setAt, unitOf } from "../editor/file.js";
import { EDGES } from "./tape.js";

/** @import {Editor} from "../editor/editor.js" */
/** @import {Unit} from "../editor/shapes.js" */

const PER_INCH = { mm: 25.4, cm: 2.54 };

/** Takes 2.5, 2 1/2 and 2½, with or without an inch mark, and 30 mm. @param {string | undefined} text @returns {number} */
export function inches(text = "") {
  const [, amount, metric] = /^(.*?)\s*(mm|cm)\s*$/i.exec(text) ?? [];
  if (metric)
    return Number(
      (inches(amount) / PER_INCH[/** @type {"mm" | "cm"} */ (metric.toLowerCase())]).toFixed(2),
    );
  const plain = text
    .replace(/[¼½¾]/, (sign) => ` ${sign.normalize("NFKD")}`)
    .replace("⁄", "/")
    .replace(/["″]/, "")
    .trim();
  const [, minus, whole = 0, over, under] = /^(-?)\s*(\d+\s+)?(\d+)\/(\d+)$/.exec(plain) ?? [];
  const length = under
    ? (minus ? -1 : 1) * (Number(whole) + Number(over) / Number(under))
    : Number(plain);
  if (!Number.isFinite(length))
    throw new Error(`"${text}" is not a length. Write it as 2.5, 2 1/2 or 60 mm.`);
  return length;
}

/** @param {Editor} editor @param {Unit} unit */
export function drawTapeForm(editor, unit) {
  const { draft } = editor;
  const { tape } = unit;
  /** @param {string} path @param {unknown} value */
  const set = (path, value) => draft.change((file) => setAt(unitOf(file, unit.id), path, value));
  /** @param {string} label @param {string} path @param {unknown} value */
  const length = (label, path, value) =>
    numberField(label, value, async (text) => set(path, inches(text)), 0);
  /** @type {Unit[]} */
  const others = draft.file.units.filter(
    (/** @type {Unit} */ { id }) => id !== unit.id && editor.pieceOf(id)?.stands?.length,
  );
  /** @param {string | undefined} to */
  const measureFrom = (to) =>
    draft.change((file) => {
      if (unitOf(file, to)?.tape?.to === unit.id) delete unitOf(file, to)?.tape;
      setAt(
        unitOf(file, unit.id),
        "tape",
        to && { edge: unitOf(file, to)?.side === unit.side ? "rear" : "front", to },
      );
    });
  const across = tape?.edge === "front" || tape?.edge === "rear";
  return html(
    "div",
    { class: "item" },
    menuField(
      "Measure from",
      tape?.to,
      [["", "The table's corner"], ...others.map((other) => [other.id, nameOf(other)])],
      measureFrom,
    ),
    ...(tape
      ? [
          menuField("Its edge", tape.edge, optionsOf(EDGES), (edge) =>
            set("tape", { to: tape.to, edge }),
          ),
          length("Gap in inches", "tape.gap", tape.gap),
          length(across ? "Inches to its right" : "Inches forward", "tape.shift", tape.shift),
          length("Degrees turned clockwise", "tape.turn", tape.turn),
        ]
      : [
          length("Inches from the left", "at.0", unit.at[0]),
          length("Inches from the bottom", "at.1", unit.at[1]),
        ]),
    tickField("Snap to contact when dragged", editor.snapping, (on) => (editor.snapping = on)),
  );
}
