// What games, drafts and seats have in common: they are listed, named, deleted and taken in from elsewhere.
import { SHELVES, freshId, resultOf, transact } from "./database.js";
import { announceGame, textIn } from "./games.js";

/**
 * @typedef {"games" | "drafts" | "seats"} Shelf
 * @typedef {{id: string, name?: string, changed: number, origin?: string} & Record<string, any>} Entry copies of one another share an `origin`
 * @typedef {{shelf: Shelf, entry: Entry}} Listed
 * @typedef {Listed & {text?: string}} Item with a game's record, or a draft's file
 * @typedef {Record<Shelf | "parts", IDBObjectStore>} Stores
 */

/** @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work */
export const withLibrary = (mode, work) =>
  transact([...SHELVES, "parts"], mode, (games, drafts, seats, parts) =>
    work({ games, drafts, seats, parts }),
  );

/** @param {Stores} stores @returns {Promise<Listed[]>} */
async function listIn(stores) {
  const shelves = await Promise.all(
    SHELVES.map(async (shelf) =>
      (await resultOf(stores[shelf].getAll())).map((entry) => ({ shelf, entry })),
    ),
  );
  return shelves.flat().sort((a, b) => b.entry.changed - a.entry.changed);
}

/** The latest first. */
export const listLibrary = () => withLibrary("readonly", listIn);

/** @param {Stores} stores @param {Listed[]} listed @returns {Promise<Item[]>} */
const withTexts = ({ parts }, listed) =>
  Promise.all(
    listed.map(async ({ shelf, entry }) => ({
      shelf,
      entry,
      text: shelf === "seats" ? undefined : (await textIn(parts, entry.id)).text,
    })),
  );

export const readLibrary = () =>
  withLibrary("readonly", async (stores) => withTexts(stores, await listIn(stores)));

/** @param {Listed} listed @param {string | undefined} name */
export const rename = ({ shelf, entry: { id } }, name) =>
  transact([shelf], "readwrite", async (store) => {
    const kept = await resultOf(store.get(id));
    if (kept) store.put({ ...kept, name });
  });

/** @param {Listed} listed */
export async function remove({ shelf, entry: { id } }) {
  await transact([shelf, "parts"], "readwrite", (store, parts) => {
    store.delete(id);
    // An array sorts after any other key.
    if (shelf !== "seats") parts.delete(IDBKeyRange.bound([id], [id, []]));
  });
  if (shelf === "games") announceGame(id);
}

/** @param {Entry} entry */
const originOf = ({ origin, id }) => origin ?? id;

/** Only entries of one family can be the same, or states of one another. @param {Listed} listed */
const familyOf = ({ shelf, entry }) =>
  `${shelf} ${shelf === "seats" ? entry.game : originOf(entry)}`;

/** A seat is also known by the tokens that it has had. @param {Item} kept @param {Item} item */
const isSame = (kept, { shelf, entry, text }) =>
  shelf === "seats"
    ? [kept.entry.token, kept.entry.spent].flat().includes(entry.token)
    : kept.text === text;

/**
 * Adds whatever the library does not hold already. What differs from its namesake goes beside it.
 * @param {Stores} stores
 * @param {Item[]} items
 * @param {(earlier: string, later: string) => boolean} [supersedes] for those that may take another's place
 * @returns {Promise<Listed[]>} what was added
 */
export async function takeIn(stores, items, supersedes) {
  const listed = await listIn(stores);
  const [ids, families] = [
    new Set(listed.map(({ entry }) => entry.id)),
    new Set(items.map(familyOf)),
  ];
  const held = await withTexts(
    stores,
    listed.filter((one) => families.has(familyOf(one))),
  );
  const added = [];
  for (const item of items) {
    const { shelf, text } = item;
    const kin = held.filter((other) => familyOf(other) === familyOf(item));
    const same = kin.find((other) => isSame(other, item))?.entry;
    if (same) {
      stores[shelf].put({ ...item.entry, ...same, name: same.name ?? item.entry.name });
      continue;
    }
    const earlier = kin.find(
      (other) => text && other.text && supersedes?.(other.text, text),
    )?.entry;
    const id = earlier?.id ?? (ids.has(item.entry.id) ? freshId() : item.entry.id);
    /** @type {Entry} */
    const entry = { ...earlier, ...item.entry, id };
    if (text) {
      entry.origin = originOf(item.entry);
      entry.version = shelf === "games" ? (earlier?.version ?? 0) + 1 : freshId();
      stores.parts.put(text, [id, "text"]);
    }
    stores[shelf].put(entry);
    ids.add(id);
    added.push({ shelf, entry });
  }
  return added;
}
