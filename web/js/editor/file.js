// Small changes to a scenario file that keep the rest of it in step.

/** @import {File, Forms, Unit} from "./shapes.js" */

/** @param {any} holder @param {string} path with dots */
export const valueAt = (holder, path) => path.split(".").reduce((at, key) => at?.[key], holder);

/** Setting undefined removes the key, and any mapping that this leaves empty. @param {any} holder @param {string | string[]} path @param {unknown} value */
export function setAt(holder, path, value) {
  const [key, ...rest] = Array.isArray(path) ? path : path.split(".");
  if (rest.length > 0) setAt((holder[key] ??= {}), rest, value);
  else holder[key] = value;
  const left = holder[key];
  if (left === undefined || (rest.length > 0 && Object.keys(left).length === 0)) delete holder[key];
}

/** @param {string} stem @param {{id?: string, name?: string}[]} others @param {"id" | "name"} [key] */
export function freshId(stem, others, key = "id") {
  const taken = new Set(others.map((other) => String(other[key]).toLowerCase()));
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  return { id: `${stem}-${number}`, number };
}

/** @param {string} word */
export const spaced = (word) => word.replaceAll("-", " ");

/** @param {Unit} unit */
export const nameOf = (unit) => String(unit.name ?? unit.id);

/** @param {File} file @param {string | undefined} id @returns {Unit | undefined} */
export const unitOf = (file, id) => file.units.find((/** @type {Unit} */ unit) => unit.id === id);

/** @param {File} file @param {Forms} forms @param {string} id */
export function removeUnit(file, forms, id) {
  file.units = file.units.filter((/** @type {Unit} */ unit) => unit.id !== id);
  for (const unit of file.units) {
    for (const [key, { kind }] of Object.entries(forms.unit))
      if (kind === "unit" && unit[key] === id) delete unit[key];
    if (unit.tape?.to === id) delete unit.tape;
  }
}

/** @param {File} file @param {Forms} forms */
export function forgetTurnUnderWay(file, { passing }) {
  for (const key of passing.state) setAt(file, ["state", key], undefined);
  for (const key of passing.file ?? []) delete file[key];
  for (const unit of file.units) for (const key of passing.unit) delete unit[key];
}

/** @param {File} file @param {Forms} forms @param {number} index */
export function removeObjective(file, { objective }, index) {
  const [gone] = file.objectives.splice(index, 1);
  const held = file.state?.held;
  if (held && objective?.held === "in-order") held.splice(index, 1);
  else
    for (const side of Object.keys(held ?? {}))
      held[side] = held[side].filter((/** @type {string} */ at) => at !== (gone.at ?? gone));
}
