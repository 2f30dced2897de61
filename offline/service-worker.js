// Keeps the hosted copy of the page for use with no network. The build puts the page's hash into
// KEPT, so that a new release is fetched whole and replaces the old.
const worker = /** @type {any} */ (self);
const FILES = ["./", "manifest.webmanifest", "icon-192.png", "icon-512.png"];
const KEPT = "sandtable-HASH";

worker.addEventListener("install", (/** @type {any} */ event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "reload" }));
  event.waitUntil(
    caches
      .open(KEPT)
      .then((cache) => cache.addAll(fresh))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  const stale = (/** @type {string} */ name) => name.startsWith("sandtable-") && name !== KEPT;
  event.waitUntil(
    caches
      .keys()
      .then((names) =>
        Promise.all([
          ...names.filter(stale).map((name) => caches.delete(name)),
          worker.clients.claim(),
        ]),
      ),
  );
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const address = event.request.url.replace(/index\.html([?#].*)?$/, "");
  event.respondWith(
    caches.match(address, { ignoreSearch: true }).then((kept) => kept ?? fetch(event.request)),
  );
});
