// What an umpire can do with the game on this screen.
import { button, html, showDialog } from "../dom.js";
import { saveMap } from "../print/map.js";
import { saveReferenceSheet } from "../print/reference.js";

/** @import {Game, Rulebook} from "../types.js" */
/** @import {Purpose} from "../editor/editor.js" */

/**
 * @param {Game} game
 * @param {Rulebook} book
 * @param {import("./local-seat.js").LocalSeat} seat
 * @param {number | undefined} step that is on show, while a finished game is stepped through
 * @param {(source: import("../main.js").Source, purpose: Purpose) => unknown} edit
 */
export function showUmpire(game, book, seat, step, edit) {
  const hidden = game.hides && seat.view?.to_move;
  /** Only a correction needs the secrets. @param {Purpose} purpose */
  async function openIn(purpose) {
    dialog.close();
    const correcting = purpose === "correction";
    if (correcting) await seat.inspect();
    const { position } = await seat.ask({
      op: "position",
      ...(correcting ? { side: "umpire" } : { step }),
    });
    await edit({ scenario: game.name, text: position }, purpose);
  }
  const dialog = showDialog("The umpire", [
    html(
      "p",
      {},
      hidden
        ? "To correct the position you see both sides' secrets, and the log says so. The referee and the editor get a guess in place of what this screen does not show."
        : "A correction goes into the record.",
    ),
    html(
      "div",
      { class: "games" },
      button("Correct the position", () => openIn("correction")),
      button("Ask the referee about it", () => openIn("referee")),
      button("Open this moment in the editor", () => openIn("editor")),
      button("Save the map as SVG", async () =>
        saveMap(game, await seat.ask({ op: "view", step })),
      ),
      button("Save a reference sheet", () => saveReferenceSheet(game, book)),
    ),
  ]);
}
