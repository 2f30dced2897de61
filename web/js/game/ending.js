// The end of a battle, and what can be done with it.
import { button, html, showDialog } from "../dom.js";
import { saveStory, verdictOf } from "../print/story.js";
import { drawScore, sideName } from "./panels.js";
import { review } from "./review.js";

/** @import {Game, View} from "../types.js" */

/**
 * @param {import("./screen.js").Screen} screen
 * @param {Game} game
 * @param {View} view
 * @param {{save: () => unknown, leave: () => unknown, viewAt: (step: number) => Promise<View>, shown: (step: number) => void}} actions
 */
export function showEnding(screen, game, view, { save, leave, viewAt, shown }) {
  /** @param {() => void} [close] */
  const choices = (close) =>
    /** @type {const} */ ([
      ["Step through the game", () => review(screen, view.stops ?? [], { viewAt, shown })],
      ["Save a battle report", () => saveStory(game, view, viewAt)],
      ["Save the record", save],
      ["Another battle", leave],
    ]).map(([label, then], i) =>
      button(label, () => (close?.(), then()), { class: i === 0 && "primary" }),
    );
  screen.showDice([]);
  screen.viewport.showAll();
  screen.offer(...choices());
  const dialog = showDialog(
    view.winner ? `${sideName(game, view.winner)} victory` : "A drawn battle",
    [
      html("p", {}, verdictOf(view)),
      html(
        "div",
        { class: "score" },
        ...drawScore(
          game,
          view.panels.find(({ kind }) => kind === "score"),
        ),
      ),
      html("div", { class: "actions" }, ...choices(() => dialog.close())),
    ],
    "ending",
  );
}
