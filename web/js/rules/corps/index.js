// The pages' own parts for the campaign of 1806.
import { FACING } from "../../board/key-entries.js";
import { CorpsBoard } from "./board.js";
import { makePanels } from "./panels.js";
import { StackPicker } from "./picker.js";

/** @type {import("../interface.js").GamePages} */
export const corps = {
  key: [
    FACING,
    [
      "Stacks",
      "The number is the whole stack's strength, and a star a leader. Pick one to open it, and there to detach a counter or join another stack. A bar is a line, with its multiples in the hexes around it.",
    ],
    ["? Δ D", "Out of command, in bivouac, and demoralized."],
  ],
  makeBoard: (game, turned) => new CorpsBoard(game, turned),
  makePicker: (board, ...rest) => board instanceof CorpsBoard && new StackPicker(board, ...rest),
  makePanels,
};
