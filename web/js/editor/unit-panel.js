// The roster, and the form of the selected unit.
import { sideClass } from "../board/sides.js";
import { button, html } from "../dom.js";
import { drawTapeForm } from "../referee/tape-form.js";
import { fieldsOf, menuField, optionsOf, section, sideOptions, textField } from "./fields.js";
import { nameOf, removeUnit, setAt, unitOf } from "./file.js";
import { puttingTool } from "./unit-tools.js";

/** @import {Editor} from "./editor.js" */
/** @import {File, Forms, Unit} from "./shapes.js" */

/** @param {Forms["unit"][string]} field @param {string} type */
const suits = (field, type) => field.for?.includes(type) ?? true;

/** @param {Forms} forms @param {Unit} unit @param {string} type */
function changeType(forms, unit, type) {
  for (const [path, field] of Object.entries(forms.unit))
    if (!suits(field, type)) delete unit[path.split(".")[0]];
  Object.assign(unit, { ...forms.types[type], ...unit, type });
}

/** A tape places a friend and an enemy differently, so its own are dropped and nothing moves. @param {File} file @param {Unit} unit @param {string} side */
function changeSide(file, unit, side) {
  unit.side = side;
  for (const other of file.units)
    if (other === unit || other.tape?.to === unit.id) delete other.tape;
}

/** @param {Editor} editor @param {Unit} unit */
function drawForm(editor, unit) {
  const { draft, correcting } = editor;
  const { forms } = draft;
  const within = (/** @type {File} */ file) => unitOf(file, unit.id) ?? {};
  /** @param {string} key */
  const set = (key) => (/** @type {unknown} */ value) =>
    draft.change((file) => setAt(within(file), key, value));
  const fields = Object.entries(forms.unit).filter(
    ([, field]) => suits(field, unit.type) && !(correcting && field.fixed),
  );
  const offMap = Object.entries(forms["off-map"] ?? {});
  return section(
    nameOf(unit),
    !correcting && textField("Name", unit.name, set("name"), { placeholder: unit.id }),
    !correcting &&
      menuField("Side", unit.side, sideOptions(draft.file), (side = "") =>
        draft.change((file) => changeSide(file, within(file), side)),
      ),
    !correcting &&
      menuField("Type", unit.type, optionsOf(Object.keys(forms.types)), (type = "") =>
        draft.change((file) => changeType(forms, within(file), type)),
      ),
    ...fieldsOf(draft, Object.fromEntries(fields), within),
    Array.isArray(unit.at) && typeof unit.at[0] === "number" && drawTapeForm(editor, unit),
    html(
      "div",
      { class: "buttons" },
      button("Put it elsewhere…", () => editor.takeUp(puttingTool(editor, unit.id))),
      ...offMap.map(([at, label]) => unit.at !== at && button(label, () => set("at")(at))),
      !correcting &&
        button("Remove", () => draft.change((file) => removeUnit(file, forms, unit.id))),
    ),
  );
}

/** @param {Unit} unit */
const whereabouts = ({ at, arrives }) =>
  [[at].flat().join(", "), arrives && `turn ${arrives}`].filter(Boolean).join(", in ");

/** @param {Editor} editor */
export function drawUnitPanel(editor) {
  const { file, drawn } = editor.draft;
  const selected = unitOf(file, editor.selected);
  return [
    selected
      ? drawForm(editor, selected)
      : html(
          "p",
          { class: "small" },
          "Pick a unit in this list, or on the map with Select, or drop a roster from a spreadsheet on the page.",
        ),
    ...sideOptions(file).map(([side, name]) =>
      section(
        name,
        html(
          "div",
          { class: `roster ${sideClass(drawn.game, side)}` },
          ...file.units
            .filter((/** @type {Unit} */ unit) => unit.side === side)
            .map((/** @type {Unit} */ unit) =>
              html(
                "button",
                {
                  type: "button",
                  "aria-current": String(unit === selected),
                  onclick: () => editor.select(unit.id),
                },
                nameOf(unit),
                " ",
                html("small", {}, whereabouts(unit)),
              ),
            ),
        ),
      ),
    ),
  ];
}
