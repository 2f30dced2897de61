// The games that this browser keeps. A move stores only its own steps and the new position.
import { resultOf, transact } from "./database.js";

/**
 * @typedef {{battle: string, rules: string, turn: number, finished: boolean}} Standing
 * @typedef {Standing & {id: string, name?: string, version: number, changed: number}} KeptGame
 * @typedef {{heading?: object, first: number, steps: object[], position: object}} Change its steps replace those from `first` on
 */

/** Another tab has stored the game since this one read it. */
export class Overtaken extends Error {}

/** @type {Set<(id: string) => void>} */
const watchers = new Set();
const otherTabs = new BroadcastChannel("sandtable.games");
otherTabs.addEventListener("message", ({ data }) => watchers.forEach((watcher) => watcher(data)));

/** @param {(id: string) => void} watcher hears of each game that another tab stores @returns {() => void} stops it */
export function watchGames(watcher) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Tells the other tabs that a game has changed. @param {string} id */
export const announceGame = (id) => otherTabs.postMessage(id);

/** @param {string} id @param {number} first */
const stepsFrom = (id, first) => IDBKeyRange.bound([id, first], [id, Infinity]);

/** @param {string} id @returns {Promise<KeptGame | undefined>} */
export const findGame = (id) => transact(["games"], "readonly", (games) => resultOf(games.get(id)));

/** A game that has come from elsewhere is one `text` until it is first written. @param {IDBObjectStore} parts @param {string} id @returns {Promise<{text: string, inParts: boolean}>} */
export async function textIn(parts, id) {
  const [text, heading, steps, position] = await Promise.all([
    resultOf(parts.get([id, "text"])),
    resultOf(parts.get([id, "heading"])),
    resultOf(parts.getAll(stepsFrom(id, 0))),
    resultOf(parts.get([id, "position"])),
  ]);
  return { text: text ?? JSON.stringify({ ...heading, steps, position }), inParts: !text };
}

/** @param {string} id @returns {Promise<{version: number, text: string, inParts: boolean} | undefined>} */
export const readGame = (id) =>
  transact(["games", "parts"], "readonly", async (games, parts) => {
    const game = await resultOf(games.get(id));
    return game && { version: game.version, ...(await textIn(parts, id)) };
  });

/**
 * @param {string} id
 * @param {number} version that was last read or written here, or 0 for a new game
 * @param {Change} change
 * @param {Standing} standing
 * @returns {Promise<number>} the new version
 */
export async function writeGame(id, version, { heading, first, steps, position }, standing) {
  await transact(["games", "parts"], "readwrite", async (games, parts) => {
    const kept = await resultOf(games.get(id));
    if ((kept?.version ?? 0) !== version) throw new Overtaken();
    games.put({ ...kept, ...standing, id, version: version + 1, changed: Date.now() });
    if (heading) {
      parts.delete([id, "text"]);
      parts.put(heading, [id, "heading"]);
    }
    parts.delete(stepsFrom(id, first));
    steps.forEach((step, i) => parts.put(step, [id, first + i]));
    parts.put(position, [id, "position"]);
  });
  announceGame(id);
  return version + 1;
}
