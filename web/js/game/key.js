// What the signs on the board mean, and how to work it.
import { html, showDialog } from "../dom.js";

/** Each is a term, its text, and the rule sets that it is for, if not all. */
const KEY = [
  [
    "Counters",
    "A cross is infantry, a slash cavalry, a dot artillery and a star a general. The pips are the figures left.",
    "cards corps orders areas",
  ],
  [
    "Facing",
    "The bow around a counter is its front. Hours go by the map, with 12 toward row 1, so they are upside down for the side that starts there.",
    "cards corps orders",
  ],
  [
    "Stacks",
    "The number is the whole stack's strength, and a star a leader. Pick one to open it, and there to detach a counter or join another stack. A bar is a line, with its multiples in the hexes around it.",
    "corps",
  ],
  ["! » ✓", "Ordered, moved, and has battled.", "cards"],
  ["? Δ D", "Out of command, in bivouac, and demoralized.", "corps"],
  [
    "Pennants",
    "A hex with a pennant and a gold border is an objective. A tag on it gives its points and the initial of who holds it.",
    "cards corps orders",
  ],
  [
    "Tags",
    "A tag such as 4 U marks an objective, with its points and the initial of who holds it.",
    "brigades areas",
  ],
  [
    "Brigades",
    "On a table each block is a stand, and the thick edge is the front. Drag a unit to move it, or pick it and then a place. Drag a round handle at its corner to wheel. It stops where a rule stops it.",
    "brigades",
  ],
  [
    "W S D ! A L",
    "On a table: worn, spent, disordered or silenced, damaged, low on ammunition, and limbered.",
    "brigades",
  ],
  [
    "Lines",
    "One star is a line commander, two a wing commander and three the army's. Pick one to see his range. Drag a line commander to draw his order or to march his line. D is disrupted and R routed, and a double slash dragoons.",
    "orders",
  ],
  [
    "Orders",
    "A broad arrow is an attack, a dotted one a move, and a dashed red outline the ground that the order allows. Gold outlines are commanders' ranges. A faint one is delayed or waiting. Tick a line to have it carry out its order by itself.",
    "orders",
  ],
  [
    "Areas",
    "Each side's pieces in an area are one stack. A question mark is what you have not seen, ∅ a dummy, W a worn unit and ✕ a force that is cut off. A tent is a base. Pick a stack, tick who goes, and pick an area.",
    "areas",
  ],
  [
    "Borders",
    "An arrow shows where a force came in, and a toothed bar a DEFENDED border. The other side cannot leave across either. In a battle, L, C and R are the defender's line, and a green gate is a way out.",
    "areas",
  ],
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

/** @param {string} rules */
export const showKey = (rules) =>
  showDialog(
    "Key",
    KEY.filter(([, , games]) => games?.includes(rules) ?? true).map(([term, text]) =>
      html("p", {}, html("b", {}, `${term}: `), text),
    ),
  );
