// The pages' own parts for brigades on a table.
import { BrigadesBoard } from "./board.js";

/** @type {import("../interface.js").GamePages} */
export const brigades = {
  key: [
    [
      "Brigades",
      "On a table each block is a stand, and the thick edge is the front. Drag a unit to move it, or pick it and then a place. Drag a round handle at its corner to wheel. It stops where a rule stops it.",
    ],
    [
      "W S D ! A L",
      "On a table: worn, spent, disordered or silenced, damaged, low on ammunition, and limbered.",
    ],
  ],
  makeBoard: (game, turned) => new BrigadesBoard(game, turned),
};
