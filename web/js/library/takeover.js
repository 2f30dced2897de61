// Moves what Sandtable 1.0 keeps in localStorage into the library.
import { Engine, EngineError } from "../engine.js";
import { forget, keptKeys, recall } from "../storage.js";
import { saveArchive } from "./archive.js";
import { freshId, resultOf, transact } from "./database.js";
import { standingOfDraft } from "./drafts.js";
import { announceGame } from "./games.js";
import { takeIn, withLibrary } from "./shelves.js";
import { clearUnstored, reportUnstored } from "./unstored.js";

/** @import {File} from "../editor/shapes.js" */
/** @import {Item, Shelf} from "./shelves.js" */

const ORIGIN = "1.0";
const KEYS = /^(record|drafts|tickets|position\..+)$/;
/** A draft that leaves a list of this length may have been pushed out, and not rewritten. */
const MOST_DRAFTS = 10;

/** @param {Shelf} shelf @param {object} about @param {string} [text] @param {number} [place] in a list that has the latest first @returns {Item} */
const itemOf = (shelf, about, text, place = 0) => ({
  shelf,
  entry: { ...about, id: freshId(), changed: Date.now() - place, ...(text && { origin: ORIGIN }) },
  text,
});

/** A record that cannot be read is kept too, and says why when it is opened. @param {string} text */
async function standingOfRecord(text) {
  const reader = new Engine();
  try {
    await reader.ask({ op: "load", text });
    const { name, rules } = await reader.ask({ op: "game" });
    const { turn, to_move } = await reader.ask({ op: "status" });
    return { battle: name, rules, turn, finished: !to_move };
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    const name = recall("unfinished");
    return { battle: name || "A game", rules: "", turn: 1, finished: !name };
  } finally {
    reader.close();
  }
}

/** @param {string} key @param {string} value @returns {Promise<Item[]>} */
async function itemsIn(key, value) {
  if (key === "record") return [itemOf("games", await standingOfRecord(value), value)];
  /** @type {File[]} */
  const all = [JSON.parse(value)].flat();
  return all.map((one, place) =>
    key === "tickets"
      ? itemOf("seats", { ...one, game: one.id }, undefined, place)
      : itemOf("drafts", standingOfDraft(one, key !== "drafts"), JSON.stringify(one), place),
  );
}

/** The heading and the steps. @param {string} record */
const playOf = (record) => record.split(/ \[\]\nposition:|\nposition:/)[0];

/** @param {string | undefined} value of any key but the record's */
const textsIn = (value) => [JSON.parse(value ?? "[]")].flat().map((one) => JSON.stringify(one));

/**
 * An open tab of 1.0 writes at every move. The value that was last taken tells what is new, and what it follows on from.
 * @param {string} key @param {string} value @param {Item[]} items
 */
const store = (key, value, items) =>
  withLibrary("readwrite", async (stores) => {
    const before = await resultOf(stores.parts.get([ORIGIN, key]));
    if (before === value || recall(key) !== value) return [];
    stores.parts.put(value, [ORIGIN, key]);
    if (key === "record")
      return takeIn(stores, items, (earlier, later) => later.startsWith(playOf(earlier)));
    const [old, present] = [textsIn(before), textsIn(value)];
    const fresh = items.filter((_, i) => !old.includes(present[i]));
    const rewritten = fresh.length === 1 && old.length < MOST_DRAFTS;
    return takeIn(
      stores,
      fresh,
      (earlier) => rewritten && old.includes(earlier) && !present.includes(earlier),
    );
  });

/** @param {string} key @param {boolean} clearing whether to remove it once it is stored */
async function takeKey(key, clearing) {
  const value = recall(key);
  // What cannot be read stays where it is.
  const items = value && (await itemsIn(key, value).catch(() => undefined));
  if (!value || !items) return;
  try {
    for (const { shelf, entry } of await store(key, value, items))
      if (shelf === "games") announceGame(entry.id);
    clearUnstored(key);
    if (!clearing || recall(key) !== value) return;
    forget(key);
    if (key === "record") forget("unfinished");
    await transact(["parts"], "readwrite", (parts) => parts.delete([ORIGIN, key]));
  } catch {
    const what = key === "record" ? "game" : key === "tickets" ? "seats" : key.split(".")[0];
    reportUnstored(key, `your ${what} from Sandtable 1.0`, {
      retry: () => takeAll(true),
      save: () => saveArchive(items),
    });
  }
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {boolean} clearing */
const takeAll = (clearing) =>
  (queue = queue.then(async () => {
    for (const key of keptKeys()) if (KEYS.test(key)) await takeKey(key, clearing);
  }));

/** Takes what is there, and then whatever an open tab of 1.0 writes. That is left for the tab to build on until the next visit. */
export function takeOver() {
  window.addEventListener("storage", ({ newValue }) => newValue && takeAll(false));
  return takeAll(true);
}
