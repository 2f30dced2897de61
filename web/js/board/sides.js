/** @import {Game} from "../types.js" */

/** The class that gives a side its colours. @param {Game} game @param {string | undefined} side */
export const sideClass = (game, side) =>
  `side side-${game.sides.indexOf(side ?? "")} army-${side?.replace(/\W/g, "")}`;

/** A counter outlives a view, and the editor can change its side. @param {Element} counter @param {Game} game @param {string} side */
export function paintSide(counter, game, side) {
  counter.classList.remove(...[...counter.classList].filter((name) => /^(side|army)-/.test(name)));
  counter.classList.add(...sideClass(game, side).split(" "));
}
