// The two sides of a scenario file, and all that refers to them.

/** @import {File, Forms} from "./shapes.js" */

/** Makes an id of a name, as the engine does. @param {unknown} name */
const idOf = (name) => String(name).replace(/[A-Z ]/g, (c) => (c === " " ? "-" : c.toLowerCase()));

/** The engine treats two words as one if they fold to the same text. @param {unknown} word */
const folded = (word) =>
  String(word)
    .toLowerCase()
    .replace(/[ _]/g, "-")
    .replaceAll("centre", "center")
    .replaceAll("defence", "defense");

const NAMES_A_SIDE = /^(attacker|first|for|(.*-)?side)$/;
const NEVER_A_SIDE = /^(id|name|title|text|at|area|border)$/;

/** @param {File} file @returns {string[]} */
export const sidesOf = (file) => file.sides.map(idOf);

/** Whether a side cannot have this name, since it means something else. @param {File} file @param {number} index @param {string} name */
export const isTaken = (file, index, name) =>
  [file.sides[1 - index], "nobody"].some((other) => folded(other) === folded(name));

/** Renames a side throughout a file, but not a type, a place or a figure that happens to be the same word. @param {File} file @param {Forms} forms @param {number} index @param {string} name */
export function renameSide(file, forms, index, name) {
  const [sides, id] = [file.sides.map(folded), idOf(name)];
  const renamed = (/** @type {unknown} */ word) =>
    typeof word === "string" && folded(word) === sides[index] ? id : word;
  const lists = Object.entries(forms.battle).filter(([, { kind }]) => kind === "sides");
  // A list that is left out goes by the sides' names, so it is written down before they change.
  for (const [key, { usual }] of lists) {
    const isUsual = (/** @type {string} */ side) => [usual].flat().includes(side);
    if (folded(id) !== sides[index] && [sides[index], id].some(isUsual))
      file[key] ??= sidesOf(file).filter(isUsual);
  }
  /** @param {any} value @param {string} key @param {boolean} inState where a side may be under any key @returns {any} */
  const walk = (value, key, inState) => {
    if (Array.isArray(value)) return value.map((item) => walk(item, key, inState));
    if (value && typeof value === "object") {
      const bySide = Object.keys(value).every((inner) => sides.includes(folded(inner)));
      return Object.fromEntries(
        Object.entries(value).map(([inner, held]) =>
          bySide ? [renamed(inner), held] : [inner, walk(held, inner, inState || inner === "turn")],
        ),
      );
    }
    const isSide = inState
      ? !NEVER_A_SIDE.test(key) && forms.unit[key]?.kind !== "text"
      : NAMES_A_SIDE.test(key) || lists.some(([list]) => list === key);
    return isSide ? renamed(value) : value;
  };
  for (const key of Object.keys(file))
    if (!["map", "settings", "switches", "picture"].includes(key))
      file[key] = walk(file[key], key, key === "state");
  file.sides[index] = name;
}

/** A file may spell a side in several ways, and the editor looks for one. @param {File} file @param {Forms} forms */
export const spellSidesAlike = (file, forms) =>
  [...file.sides].forEach((name, index) => renameSide(file, forms, index, name));
