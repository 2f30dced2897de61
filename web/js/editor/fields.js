// Form controls, each of which shows one value of the draft and changes it.
import { button, capitalised, html } from "../dom.js";
import { nameOf, setAt, spaced, valueAt } from "./file.js";
import { sidesOf } from "./sides.js";

/** @import {Draft} from "./draft.js" */
/** @import {Field, File, Unit} from "./shapes.js" */

/** @param {string} label @param {Node} control */
const labelled = (label, control) =>
  html("label", { class: "field-row" }, html("span", {}, label), control);

/** @param {string} title @param {import("../dom.js").Child[]} children */
export const section = (title, ...children) =>
  html("fieldset", {}, html("legend", {}, title), ...children);

/** @param {string} label @param {unknown} value @param {(value: string | undefined) => unknown} set @param {import("../dom.js").Attributes} [attributes] */
export function textField(label, value, set, attributes = {}) {
  const input = html(attributes.rows ? "textarea" : "input", attributes);
  input.value = Array.isArray(value) ? value.join(", ") : String(value ?? "");
  input.addEventListener("change", () => set(input.value.trim() || undefined));
  return labelled(label, input);
}

/** A decimal comma counts as a point. @param {string} label @param {unknown} value @param {(value: string | undefined) => unknown} set @param {unknown} [usual] */
export const numberField = (label, value, set, usual) =>
  textField(label, value, (text) => set(text?.replace(",", ".")), {
    placeholder: String(usual ?? ""),
  });

/** @param {string} label @param {unknown} value @param {string[][]} options each a value and its text @param {(value: string | undefined) => unknown} set */
export function menuField(label, value, options, set) {
  const select = html(
    "select",
    {},
    ...options.map(([option, text]) => html("option", { value: option }, text)),
  );
  select.value = String(value ?? "");
  select.selectedIndex = Math.max(0, select.selectedIndex);
  select.addEventListener("change", () => set(select.value || undefined));
  return labelled(label, select);
}

/** @param {(string | number)[]} words */
export const optionsOf = (words) =>
  words.map(String).map((word) => [word, capitalised(spaced(word))]);

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} set @param {string} [note] */
export function tickField(label, checked, set, note) {
  const box = html("input", { type: "checkbox", checked });
  box.addEventListener("change", () => set(box.checked));
  return html(
    "label",
    { class: "tick" },
    box,
    html("span", {}, label, note && html("small", {}, note)),
  );
}

/** @param {unknown} value */
export const isYes = (value) => value === true || value === "yes";

/** @param {File} file */
export const sideOptions = (file) =>
  sidesOf(file).map((side, i) => [side, capitalised(file.sides[i])]);

/** @param {Draft} draft @param {Field} field @param {any[]} items @param {(file: File) => any[]} listIn */
function listField(draft, { label, fields = {} }, items, listIn) {
  return section(
    label,
    ...items.map((_, i) =>
      html(
        "div",
        { class: "item" },
        ...fieldsOf(draft, fields, (file) => listIn(file)[i]),
        button("Remove", () => draft.change((file) => listIn(file).splice(i, 1))),
      ),
    ),
    button("Add one", () => draft.change((file) => listIn(file).push({})), { class: "repeats" }),
  );
}

/** @param {Draft} draft @param {string} path @param {Field} field @param {(file: File) => any} holderIn @returns {Element[]} */
function controlsFor(draft, path, field, holderIn) {
  const { label, kind, usual, words } = field;
  const holder = holderIn(draft.file);
  const value = valueAt(holder, path);
  /** @param {unknown} to @param {string} [at] */
  const set = (to, at = path) => draft.change((file) => setAt(holderIn(file), at, to));
  const sides = sideOptions(draft.file);
  const unset = ["", capitalised(String(usual ?? "–"))];
  if (words) return [menuField(label, value, [unset, ...optionsOf(words)], set)];
  if (kind === "side") return [menuField(label, value, [unset, ...sides], set)];
  if (kind === "flag")
    return [
      tickField(label, isYes(value ?? usual), (on) => set(on === isYes(usual) ? undefined : on)),
    ];
  if (kind === "text") return [textField(label, value, set, { placeholder: String(usual ?? "") })];
  if (kind === "list")
    return [listField(draft, field, value ?? [], (file) => (holderIn(file)[path] ??= []))];
  if (kind === "unit") {
    /** @type {Unit[]} */
    const named = draft.file.units.filter(
      (/** @type {Unit} */ { side, type }) => side === holder.side && field.of?.includes(type),
    );
    return [menuField(label, value, [unset, ...named.map((unit) => [unit.id, nameOf(unit)])], set)];
  }
  if (kind === "sides") {
    const chosen = sidesOf(draft.file).filter((side) => [value ?? usual].flat().includes(side));
    return sides.map(([side, name]) =>
      tickField(`${label}: ${name}`, chosen.includes(side), (on) =>
        set(on ? [...chosen, side] : chosen.filter((other) => other !== side)),
      ),
    );
  }
  if (kind !== "by-side") return [numberField(label, value, set, usual)];
  const each =
    typeof value === "object" || value === undefined
      ? value
      : Object.fromEntries(sides.map(([side]) => [side, value]));
  return sides.map(([side, name]) =>
    numberField(`${label}: ${name}`, each?.[side], (to) => set({ ...each, [side]: to }), usual),
  );
}

/** @param {Draft} draft @param {Record<string, Field>} fields by path @param {(file: File) => any} holderIn finds what they belong to */
export const fieldsOf = (draft, fields, holderIn) =>
  Object.entries(fields).flatMap(([path, field]) => controlsFor(draft, path, field, holderIn));
