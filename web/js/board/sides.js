/** @import {Game} from "../types.js" */

/** The class that gives a side its colours. @param {Game} game @param {string | undefined} side */
export const sideClass = (game, side) =>
  `side side-${game.sides.indexOf(side ?? "")} army-${side?.replace(/\W/g, "")}`;
