// The renderer for each kind of battlefield.
import { AreaBoard } from "./area-board.js";
import { HexBoard } from "./hex-board.js";
import { TableBoard } from "./table-board.js";

/** @import {Game} from "../types.js" */
/** @typedef {AreaBoard | HexBoard | TableBoard} AnyBoard */

/** @param {Game} game @param {boolean} turned so that the second side is at the bottom @returns {AnyBoard} */
export const makeBoard = (game, turned) =>
  new { area: AreaBoard, hex: HexBoard, table: TableBoard }[game.board.kind](game, turned);
