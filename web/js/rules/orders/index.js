// The pages' own parts for the game of written orders.
import { FACING } from "../../board/key-entries.js";
import { panelOf } from "../../game/panels.js";
import { OrdersBoard } from "./board.js";
import { LinePicker } from "./line-picker.js";
import { makePanels } from "./panels.js";

/** @type {import("../interface.js").GamePages} */
export const orders = {
  key: [
    FACING,
    [
      "Lines",
      "One star is a line commander, two a wing commander and three the army's. Pick one to see his range. Drag a line commander to draw his order or to march his line. D is disrupted and R routed, and a double slash dragoons.",
    ],
    [
      "Orders",
      "A broad arrow is an attack, a dotted one a move, and a dashed red outline the ground that the order allows. Gold outlines are commanders' ranges. A faint one is delayed or waiting. Tick a line to have it carry out its order by itself.",
    ],
  ],
  makeBoard: (game, turned) => new OrdersBoard(game, turned),
  makePicker: (board, ...rest) => board instanceof OrdersBoard && new LinePicker(board, ...rest),
  makePanels,
  // Once every line acts by itself, a phase that leaves nothing to decide is ended too.
  nextAutomatic(view, lines) {
    const rows = panelOf(view, "lines")?.rows ?? [];
    return (
      view.offers.find(({ gesture, piece = "" }) => gesture === "auto" && lines.has(piece)) ??
      view.offers.find(({ chore }) => chore && rows.every(({ id = "" }) => lines.has(id)))
    );
  },
};
