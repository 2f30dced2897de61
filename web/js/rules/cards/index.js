// The pages' own parts for the card-driven game.
import { Counters, SYMBOLS } from "../../board/counters.js";
import { HexBoard } from "../../board/hex-board.js";
import { FACING } from "../../board/key-entries.js";
import { svg } from "../../dom.js";
import { makePanels } from "./panels.js";
import { CardPicker } from "./picker.js";

const counters = new Counters({ leaders: ["general"], statuses: { ordered: "!" } });

/** The faces of the die that show no type of unit. @type {Record<string, string>} */
const DRAWINGS = {
  sabres: "M-13 14Q4 2 13-14M13 14Q-4 2-13-14M-12 6l6 8M12 6l-6 8",
  flag: "M-9 15V-14q6-3 11 0t10 0v14q-5 3-10 0t-11 0",
};

/** @type {import("../interface.js").GamePages} */
export const cards = {
  key: [FACING, ["! » ✓", "Ordered, moved, and has battled."]],
  makeBoard: (game, turned) => new HexBoard(game, turned, counters),
  makePicker: (board, ...rest) => board instanceof HexBoard && new CardPicker(board, ...rest),
  makePanels,
  drawFace(face) {
    if (face in DRAWINGS) return svg("path", { class: "symbol", d: DRAWINGS[face] });
    return face in SYMBOLS ? counters.drawSymbol(face) : undefined;
  },
};
