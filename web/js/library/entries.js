// How a game, a draft or a seat is shown in the library.
import { hasServer } from "../carrier.js";
import { askForText, button, html, showDialog } from "../dom.js";
import { drawStanding } from "../remote/seat-tokens.js";
import { remove, rename } from "./shelves.js";

/** @import {SeatToken} from "../remote/seat-tokens.js" */
/** @import {Listed} from "./shelves.js" */

/** @param {Listed} listed @returns {string} */
export const titleOf = ({ shelf, entry }) =>
  entry.name ?? entry.battle ?? (shelf === "seats" ? "A game with a friend" : "An unnamed battle");

/** @param {Listed} listed */
export function summaryOf({ shelf, entry }) {
  const { name, battle, rules, finished, turn, referee, units, changed } = entry;
  const standing = {
    games: finished ? "Finished" : `Turn ${turn}`,
    drafts: `${referee ? "Position" : "Draft"} in ${rules}, ${units} in its roster`,
    seats: "With a friend",
  }[shelf];
  const when = new Date(changed).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return [name && battle, standing, when].filter(Boolean).join(" · ");
}

/** @param {Listed} listed @param {(listed: Listed) => unknown} open */
export function drawOpener(listed, open) {
  const live = listed.shelf === "seats" && hasServer;
  return html(
    "button",
    { type: "button", class: "entry", onclick: () => open(listed) },
    (!live || listed.entry.name) && html("b", {}, titleOf(listed)),
    live
      ? drawStanding(/** @type {SeatToken} */ (listed.entry))
      : html("small", {}, summaryOf(listed)),
  );
}

/** @param {Listed} listed */
function askToDelete(listed) {
  const warning =
    listed.shelf === "seats"
      ? "The game stays on its server, but only a link to your seat or an exported library leads back to it."
      : "This cannot be undone.";
  const dialog = showDialog(`Delete ${titleOf(listed)}?`, [
    html("p", {}, warning),
    html(
      "div",
      { class: "actions" },
      button("Keep it", () => dialog.close()),
      button("Delete it", () => (dialog.close(), remove(listed)), { class: "primary" }),
    ),
  ]);
}

/** @param {Listed} listed @param {(listed: Listed) => unknown} open */
export const drawRow = (listed, open) =>
  html(
    "li",
    {},
    drawOpener(listed, open),
    button("Name", () =>
      askForText("Its name", listed.entry.name ?? listed.entry.battle, (name) =>
        rename(listed, name),
      ),
    ),
    button("Delete", () => askToDelete(listed)),
  );

/**
 * Fills a list. An entry that has not changed keeps its element, and so the focus and any press under way.
 * @param {HTMLElement} list @param {Listed[]} entries @param {(listed: Listed) => HTMLElement} draw
 */
export function showEntries(list, entries, draw) {
  const keys = entries.map((listed) => JSON.stringify(listed));
  for (const row of [...list.children]) if (!keys.includes(drawnFrom.get(row) ?? "")) row.remove();
  const rows = new Map([...list.children].map((row) => [drawnFrom.get(row), row]));
  keys.forEach((key, i) => {
    const row = rows.get(key) ?? draw(entries[i]);
    drawnFrom.set(row, key);
    if (list.children[i] !== row) list.insertBefore(row, list.children[i] ?? null);
  });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();
