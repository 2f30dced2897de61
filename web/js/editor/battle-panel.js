// The form for the battle as a whole: its story, sides, map and objectives.
import { button, html } from "../dom.js";
import { fieldsOf, menuField, section, sideOptions, textField } from "./fields.js";
import { forgetTurnUnderWay, removeObjective, setAt } from "./file.js";
import { isTaken, renameSide, sidesOf } from "./sides.js";

/** @import {Draft} from "./draft.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Field, File} from "./shapes.js" */

/** @type {Record<string, Field>} */
const HEADING = {
  name: { label: "Name of the battle", kind: "text" },
  date: { label: "Date", kind: "text", usual: "1863-07-03" },
  turns: { label: "Turns", usual: "30" },
  attacker: { label: "Attacker", kind: "side", usual: "the first side" },
};

/** The map's fields, by the kind of board. @type {Record<string, Record<string, Field>>} */
const MAPS = {
  hex: {
    "map.columns": { label: "Columns" },
    "map.rows": { label: "Rows" },
    "map.hexes": { label: "Hexes", words: ["flat"], usual: "pointed" },
    "map.shifted": { label: "Shifted rows or columns", words: ["odd"], usual: "even" },
    "map.trimmed": {
      label: "Shifted ones are a hex shorter",
      words: ["true", "false"],
      usual: "as usual",
    },
  },
  table: { "map.width": { label: "Width in inches" }, "map.depth": { label: "Depth in inches" } },
  area: {},
};

/** Hexes keep their places, so every label in the file changes. @param {Editor} editor @param {string | undefined} labels */
function relabel({ draft }, labels) {
  const letters = (/** @type {number} */ column) =>
    (column > 26 ? String.fromCharCode(64 + Math.floor((column - 1) / 26)) : "") +
    String.fromCharCode(65 + ((column - 1) % 26));
  const width = Math.max(draft.file.map.columns, draft.file.map.rows) > 99 ? 3 : 2;
  const digits = (/** @type {number} */ number) => String(number).padStart(width, "0");
  const renamed = new Map();
  for (let column = 1; column <= draft.file.map.columns; column++)
    for (let row = 1; row <= draft.file.map.rows; row++) {
      const both = [letters(column) + row, digits(column) + digits(row)];
      renamed.set(both[labels ? 0 : 1], both[labels ? 1 : 0]);
    }
  draft.change((file) => {
    const text = JSON.stringify(file).replace(/(?<!"(?:id|name)":)"(\w+)"/g, (whole, word) =>
      renamed.has(word) ? `"${renamed.get(word)}"` : whole,
    );
    setAt(Object.assign(file, JSON.parse(text)), "map.labels", labels);
  });
}

/** A name that is refused gives way to the old one. @param {Editor} editor @param {number} index @param {string | undefined} name */
async function nameSide(editor, index, name) {
  const { draft } = editor;
  let refusal = name ? undefined : "A side needs a name.";
  const fault = await draft.attempt((file) => {
    if (name && isTaken(file, index, name))
      refusal = `"${name}" is taken. Name this side otherwise.`;
    else if (name) renameSide(file, draft.forms, index, name);
  });
  refusal ??= fault?.text;
  if (!refusal) return;
  editor.showPanel("Battle");
  editor.notify(refusal, true);
}

/** @param {Draft} draft @param {number} index @param {any} at */
function holderField(draft, index, at) {
  const held = draft.forms.objective?.held;
  const present = draft.file.state?.held;
  const holder =
    held === "in-order"
      ? present?.[index]
      : sidesOf(draft.file).find((side) => present?.[side]?.includes(at));
  /** @param {File} file @param {string | undefined} side */
  const give = (file, side) =>
    held === "in-order"
      ? file.objectives.map(
          (/** @type {unknown} */ _, /** @type {number} */ i) =>
            (i === index ? side : present?.[i]) ?? "nobody",
        )
      : Object.fromEntries(
          sidesOf(file).map((one) => [
            one,
            [
              ...(present?.[one] ?? []).filter((/** @type {string} */ other) => other !== at),
              ...(one === side ? [at] : []),
            ],
          ]),
        );
  return (
    held &&
    menuField("Held by", holder, [["", "Whoever is there"], ...sideOptions(draft.file)], (side) =>
      draft.change((file) => setAt(file, "state.held", give(file, side))),
    )
  );
}

/** @param {Draft} draft @param {any} objective @param {number} index */
function drawObjective(draft, objective, index) {
  const at = objective.at ?? objective;
  /** @param {File} file */
  const within = (file) =>
    file === draft.file
      ? { at, ...(objective.at && objective) }
      : (file.objectives[index] = { at, ...(objective.at && objective) });
  return html(
    "div",
    { class: "item" },
    html("b", {}, `At ${[at].flat().join(", ")}`),
    ...fieldsOf(draft, draft.forms.objective?.fields ?? {}, within),
    holderField(draft, index, at),
    button("Remove", () => draft.change((file) => removeObjective(file, draft.forms, index))),
  );
}

/** @param {Editor} editor */
export function drawBattlePanel(editor) {
  const { draft } = editor;
  const { file, forms } = draft;
  const whole = (/** @type {File} */ one) => one;
  const { kind } = draft.drawn.game.board;
  const progress = section(
    "The game so far",
    ...fieldsOf(draft, forms.progress, whole),
    button("Start the turn afresh", () => draft.change((one) => forgetTurnUnderWay(one, forms)), {
      title: "Forgets who has moved, and any roll or choice that is due",
    }),
  );
  if (editor.correcting) return [progress];
  return [
    section(
      "The battle",
      ...fieldsOf(draft, HEADING, whole),
      ...["First side, at the bottom", "Second side"].map((label, i) =>
        textField(label, file.sides[i], (name) => nameSide(editor, i, name)),
      ),
      textField(
        "Briefing",
        file.briefing,
        (text) => draft.change((one) => setAt(one, "briefing", text)),
        { rows: 4 },
      ),
      ...fieldsOf(draft, forms.battle, whole),
    ),
    kind !== "area" &&
      section(
        "The map",
        ...fieldsOf(draft, MAPS[kind], whole),
        kind === "hex" &&
          menuField(
            "Labels",
            file.map.labels,
            [
              ["", "As E5"],
              ["digits", "As 0505"],
            ],
            (labels) => relabel(editor, labels),
          ),
      ),
    file.objectives?.length > 0 &&
      section(
        "Objectives",
        ...file.objectives.map((/** @type {unknown} */ one, /** @type {number} */ i) =>
          drawObjective(draft, one, i),
        ),
      ),
    progress,
  ];
}
