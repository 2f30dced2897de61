// Keeps the hosted copy of the page for use with no network. The build puts the page's hash into
// KEPT, so that a new release is fetched whole and replaces the old.
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const FILES = ["./", "manifest.webmanifest", "icon-192.png", "icon-512.png"].map(
  (file) => new URL(file, scope).href,
);
/** All copies on a host share its caches. One of 1.0 deletes any that starts with "sandtable-". */
const OWN = `sandtable ${scope} `;
const KEPT = `${OWN}HASH`;

async function fillCache() {
  const cache = await caches.open(KEPT);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
}

/** A cache of 1.0 is named by its release alone, and may hold other copies' files too. @param {string} name */
async function leaveShared(name) {
  const cache = await caches.open(name);
  const deleted = await Promise.all(FILES.map((file) => cache.delete(file)));
  if (deleted.includes(true) && (await cache.keys()).length === 0) await caches.delete(name);
}

async function dropOlderCaches() {
  for (const name of await caches.keys())
    if (name.startsWith(OWN) && name !== KEPT) await caches.delete(name);
    else if (name.startsWith("sandtable-")) await leaveShared(name);
}

worker.addEventListener("install", (/** @type {any} */ event) =>
  event.waitUntil(fillCache().then(() => worker.skipWaiting())),
);

worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(dropOlderCaches().then(() => worker.clients.claim())),
);

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (!FILES.includes(address)) return;
  const found = Promise.all(FILES.map((file) => caches.match(file, { cacheName: KEPT })));
  event.respondWith(found.then((kept) => kept[FILES.indexOf(address)] ?? fetch(event.request)));
  // With no network, the next visit tries again.
  event.waitUntil(found.then((kept) => (kept.every(Boolean) ? null : fillCache())).catch(() => {}));
});
