// What an umpire can do with the game on this screen.
import { button, html, showDialog } from "../dom.js";
import { ask } from "../engine.js";
import { saveMap } from "../print/map.js";
import { saveReferenceSheet } from "../print/reference.js";

/** @import {Game, Rulebook} from "../types.js" */

/**
 * @param {Game} game
 * @param {Rulebook} book
 * @param {{side: string, step?: number}} moment that is on show
 * @param {(source: import("../main.js").Source, purpose: import("../editor/editor.js").Purpose) => unknown} edit
 */
export function showUmpire(game, book, moment, edit) {
  /** @param {import("../editor/editor.js").Purpose} purpose */
  async function openIn(purpose) {
    dialog.close();
    const { position } = await ask({
      op: "position",
      step: purpose === "correction" ? undefined : moment.step,
    });
    await edit({ scenario: game.name, text: position }, purpose);
  }
  const dialog = showDialog("The umpire", [
    html("p", {}, "The first three show both sides' secrets. A correction goes into the record."),
    html(
      "div",
      { class: "games" },
      button("Correct the position", () => openIn("correction")),
      button("Ask the referee about it", () => openIn("referee")),
      button("Open this moment in the editor", () => openIn("editor")),
      button("Save the map as SVG", async () =>
        saveMap(game, await ask({ op: "view", ...moment })),
      ),
      button("Save a reference sheet", () => saveReferenceSheet(game, book)),
    ),
  ]);
}
