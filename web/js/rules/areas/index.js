// The pages' own parts for the campaign on areas.
import { fill, html } from "../../dom.js";
import { panelOf } from "../../game/panels.js";
import { drawBattle } from "./battle-board.js";
import { BattlePicker } from "./battle-picker.js";
import { CampaignBoard } from "./board.js";
import { MarchPicker } from "./march-picker.js";

/** @type {import("../interface.js").GamePages} */
export const areas = {
  key: [
    [
      "Areas",
      "Each side's pieces in an area are one stack. A question mark is what you have not seen, ∅ a dummy, W a worn unit and ✕ a force that is cut off. A tent is a base. Pick a stack, tick who goes, and pick an area.",
    ],
    [
      "Borders",
      "An arrow shows where a force came in, and a toothed bar a DEFENDED border. The other side cannot leave across either. In a battle, L, C and R are the defender's line, and a green gate is a way out.",
    ],
  ],
  makeBoard: (game) => new CampaignBoard(game),
  makePicker: (board, view, controls, selected) =>
    board instanceof CampaignBoard &&
    (panelOf(view, "battle")
      ? new BattlePicker(board, view, controls)
      : new MarchPicker(board, view, controls, selected)),
  makePanels(game, side) {
    const element = html("section", { class: "battle", "aria-label": "Battle board" });
    return {
      footer: [element],
      show(view, { picker }) {
        const panel = panelOf(view, "battle");
        const controls = picker instanceof BattlePicker ? picker.battleControls : undefined;
        // The viewer's own line is at the bottom.
        element.classList.toggle("turned", game.sides.includes(side) && panel?.attacker !== side);
        fill(element, ...(panel ? drawBattle(game, panel, controls) : []));
      },
    };
  },
};
