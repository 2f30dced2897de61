// Saving a game to a file.
import { button, html, showDialog } from "../dom.js";
import { downloadRecord } from "../storage.js";

/** @param {import("./seat.js").Seat} seat @param {import("../types.js").Game} game */
export async function saveGame(seat, game) {
  /** @param {boolean} safe */
  const save = async (safe) =>
    downloadRecord(safe ? `${game.name} to send` : game.name, await seat.record(safe));
  if (!seat.view?.to_move) return save(false);
  /** @param {string} label @param {string} note @param {boolean} safe */
  const choice = (label, note, safe) => [
    button(label, () => (dialog.close(), save(safe))),
    html("p", { class: "small" }, note),
  ];
  const own = game.players.includes("remote")
    ? choice("Save your own copy", "It has all that your side knows.", false)
    : choice("Save the whole game", "To keep, and play on from exactly here.", false);
  const safe = choice(
    "Save a copy that is safe to send",
    "It has only what an onlooker has seen, and not the dice to come.",
    true,
  );
  const dialog = showDialog("Save this game", [html("div", { class: "games" }, ...own, ...safe)]);
}
