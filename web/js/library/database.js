// The browser's database, which holds the library: games, drafts and seats.

/** Each game, draft and seat is an object with an `id`. A record, or a draft's file, is in `parts`. */
export const SHELVES = /** @type {const} */ (["games", "drafts", "seats"]);

/** @type {Set<() => void>} */
const watchers = new Set();
const tellWatchers = () => watchers.forEach((watcher) => watcher());
const otherTabs = new BroadcastChannel("sandtable.library");
otherTabs.onmessage = tellWatchers;

/** @param {() => void} watcher hears of every change, in this tab or another @returns {() => void} stops it */
export function watchLibrary(watcher) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** @type {Promise<unknown> | undefined} */
let persisting;

function afterWriting() {
  // A browser may clear other storage when its disk runs short.
  persisting ??= navigator.storage?.persist?.().catch(() => false);
  otherTabs.postMessage(null);
  tellWatchers();
}

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("sandtable", 1);
  request.onupgradeneeded = () => {
    for (const shelf of SHELVES) request.result.createObjectStore(shelf, { keyPath: "id" });
    request.result.createObjectStore("parts");
  };
  const database = await resultOf(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/**
 * Does all of some work or none of it, and answers only once it is on the disk.
 * @template T
 * @param {string[]} names of the stores
 * @param {IDBTransactionMode} mode
 * @param {(...stores: IDBObjectStore[]) => T | Promise<T>} work may wait for nothing but the stores
 * @returns {Promise<T>}
 */
export async function transact(names, mode, work) {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  const transaction = (await opening).transaction(names, mode, { durability: "strict" });
  /** @type {Promise<DOMException | undefined>} */
  const ending = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(undefined);
    transaction.onabort = () =>
      resolve(transaction.error ?? new DOMException("It was not stored.", "AbortError"));
  });
  let result;
  try {
    result = await work(...names.map((name) => transaction.objectStore(name)));
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw error;
  }
  const failure = await ending;
  if (failure) throw failure;
  if (mode === "readwrite") afterWriting();
  return result;
}

/** Unlike any other, also among those that are imported from another browser. */
export const freshId = () => Date.now().toString(36) + Math.random().toString(36).slice(2);
