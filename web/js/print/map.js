// The map with its pieces, as a picture of its own.
import { makeBoard } from "../board/boards.js";
import { saveAs } from "../storage.js";
import { allStyles } from "./page.js";

/** @import {Game, Measure, View} from "../types.js" */

/** @param {Game} game @param {View} view @param {Measure[]} [moves] */
export function pictureOf(game, view, moves = []) {
  const board = makeBoard(game, false);
  board.show(view);
  board.measure(moves);
  return board.element;
}

/** @param {Game} game @param {View} view */
export function saveMap(game, view) {
  const drawing = new XMLSerializer().serializeToString(pictureOf(game, view));
  saveAs(
    drawing.replace(/<\/svg>$/, () => `<style><![CDATA[${allStyles()}]]></style></svg>`),
    game.name,
    "svg",
  );
}
