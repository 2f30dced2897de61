// The renderer for each kind of battlefield.
import { svg } from "../dom.js";
import { pagesFor } from "../rules/index.js";
import { AreaBoard } from "./area-board.js";
import { HexBoard } from "./hex-board.js";
import { TableBoard } from "./table-board.js";

/** @import {Game} from "../types.js" */
/** @typedef {AreaBoard | HexBoard | TableBoard} AnyBoard */

/** @param {AnyBoard} board @param {NonNullable<Game["board"]["picture"]>} picture */
function layPicture({ element, geometry: { width, height, turned } }, picture) {
  const transform = `rotate(${turned ? 180 : 0} ${width / 2} ${height / 2}) scale(${width / 100} ${height / 100})`;
  const image = svg("image", {
    href: picture.image,
    x: picture.left,
    y: picture.top,
    width: picture.width,
    height: picture.height,
    preserveAspectRatio: "none",
  });
  element.classList.add("pictured");
  element.prepend(svg("g", { transform }, image));
}

/** @param {Game} game @param {boolean} turned */
function generalBoard(game, turned) {
  if (game.board.kind === "area") return new AreaBoard(game);
  return new (game.board.kind === "hex" ? HexBoard : TableBoard)(game, turned);
}

/** @param {Game} game @param {boolean} turned so that the second side is at the bottom @returns {AnyBoard} */
export function makeBoard(game, turned) {
  const board = pagesFor(game.rules).makeBoard?.(game, turned) ?? generalBoard(game, turned);
  if (game.board.picture) layPicture(board, game.board.picture);
  return board;
}
