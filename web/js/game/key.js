// What the signs on the board mean, and how to work it.
import { COUNTERS, PENNANTS, TAGS } from "../board/key-entries.js";
import { html, showDialog } from "../dom.js";
import { pagesFor } from "../rules/index.js";

const BY_BOARD = { hex: [COUNTERS, PENNANTS], area: [COUNTERS, TAGS], table: [TAGS] };

const CONTROLS = [
  [
    "Mouse",
    "Click to pick, point at a target for its odds, drag to pan and scroll to zoom. Click anything else to ask what it is, or why it cannot be done.",
  ],
  ["Touch", "Tap a target once for its odds, and again to roll. Drag to pan and pinch to zoom."],
  [
    "Keyboard",
    "On the map, the arrows move a cursor, Enter picks, Escape puts down, and + and − zoom. Tab leads on to the cards.",
  ],
  ["Rules", "Every line of the log opens its rule. House rules are in red."],
];

/** @param {import("../types.js").Game} game */
export const showKey = ({ rules, board }) =>
  showDialog(
    "Key",
    [...BY_BOARD[board.kind], ...(pagesFor(rules).key ?? []), ...CONTROLS].map(([term, text]) =>
      html("p", {}, html("b", {}, `${term}: `), text),
    ),
  );
