// The games that have pages of their own. One that is not listed gets the general board and pickers.
import { areas } from "./areas/index.js";
import { brigades } from "./brigades/index.js";
import { cards } from "./cards/index.js";
import { corps } from "./corps/index.js";
import { orders } from "./orders/index.js";

/** @import {GamePages} from "./interface.js" */

/** The games by their ids, from the easiest to learn. @type {Map<string, GamePages>} */
const GAMES = new Map(Object.entries({ cards, areas, corps, brigades, orders }));

/** @param {string} rules @returns {GamePages} */
export const pagesFor = (rules) => GAMES.get(rules) ?? {};

/** Where a game stands on the first page. Those that are not listed come last. @param {string} rules */
export const placeInLobby = (rules) =>
  GAMES.has(rules) ? [...GAMES.keys()].indexOf(rules) : GAMES.size;

/** The picture for a die's face, if some game has one. @param {string} face */
export const drawFace = (face) =>
  [...GAMES.values()].map((game) => game.drawFace?.(face)).find(Boolean);
