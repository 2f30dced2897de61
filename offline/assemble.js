// Puts the pages and the core's WebAssembly together, as build/sandtable.html and build/site.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";

const WORK = "build/web";
const SITE = "build/site";
/** Each library's licence, within its source. */
const LICENCES = {
  libyaml: ["License"],
  jansson: ["LICENSE"],
  expat: ["COPYING"],
  zlib: ["LICENSE"],
  libsodium: ["LICENSE"],
  libcsv: ["COPYING.LESSER"],
  utf8proc: ["LICENSE.md"],
  gmp: ["COPYING.LESSERv3", "COPYINGv3"],
};

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} entry */
const bundle = (entry) =>
  execFileSync("esbuild", [entry, "--bundle", "--target=es2022", "--log-level=error"], {
    encoding: "utf8",
  });

function gatherNotices() {
  const sources = readdirSync(`${WORK}/sources`).filter((name) => name.endsWith(".dsc"));
  const sodium = read(
    `${WORK}/sources/libsodium/src/libsodium/crypto_hash/sha256/cp/hash_sha256_cp.c`,
  );
  return [
    `Sandtable\n\n${read("LICENSE")}`,
    `This page holds the libraries below, built unchanged from the Debian source packages ${sources.join(", ")}. ` +
      "GMP (mini-gmp) is copyright the Free Software Foundation, and libcsv is copyright Robert Gamble. Both are used under the " +
      "GNU Lesser General Public License. To link Sandtable with a changed version of either, get Sandtable's source, " +
      "change the library in build/web/sources, and run make web.",
    ...Object.entries(LICENCES).map(
      ([name, files]) =>
        `${name}\n\n${files.map((file) => read(`${WORK}/sources/${name}/${file}`)).join("\n")}`,
    ),
    `SHA-256 in libsodium\n\n${sodium.slice(0, sodium.indexOf("*/") + 2)}`,
    `wasi-libc\n\n${read("/usr/share/doc/wasi-libc/copyright")}`,
  ].join(`\n\n${"=".repeat(60)}\n\n`);
}

/** @param {string} sources what else the page may load @param {string} head */
function page(sources, head) {
  const policy = `default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: ${sources}; worker-src blob: ${sources}; style-src 'unsafe-inline'; img-src data: ${sources}; manifest-src ${sources || "'none'"}; base-uri 'none'; form-action 'none'`;
  return read("web/index.html")
    .replace(
      "<title>",
      () => `<meta http-equiv="Content-Security-Policy" content="${policy}" />${head}<title>`,
    )
    .replace('"icon.svg"', () => `"data:image/svg+xml,${encodeURIComponent(read("web/icon.svg"))}"`)
    .replace(
      /<link rel="stylesheet" href="(.*?)" \/>/g,
      (_, path) => `<style>${read(`web/${path}`)}</style>`,
    )
    .replace(
      /<script type="module".*<\/script>/,
      () =>
        `<script id="cargo" type="application/json">${cargo}</script><script type="module">${script}</script>`,
    );
}

rmSync(`${WORK}/js`, { recursive: true, force: true });
cpSync("web/js", `${WORK}/js`, { recursive: true });
cpSync("offline/carrier.js", `${WORK}/js/carrier.js`);
const script = bundle(`${WORK}/js/main.js`).replaceAll("</script", "<\\/script");
const cargo = JSON.stringify({
  wasm: readFileSync(`${WORK}/core.wasm`).toString("base64"),
  worker: bundle("offline/worker.js"),
  notices: gatherNotices(),
}).replaceAll("<", "\\u003c");
writeFileSync("build/sandtable.html", page("", ""));

const hosted = page(
  "'self'",
  '<link rel="manifest" href="manifest.webmanifest" /><link rel="apple-touch-icon" href="icon-192.png" /><script>navigator.serviceWorker?.register("service-worker.js");</script>',
);
const icons = [192, 512].map((size) => ({
  src: `icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
}));
mkdirSync(SITE, { recursive: true });
for (const { src, sizes } of icons)
  execFileSync("rsvg-convert", [
    "--width",
    sizes.split("x")[0],
    "--background-color",
    "#f3ead1",
    "--output",
    `${SITE}/${src}`,
    "web/icon.svg",
  ]);
writeFileSync(`${SITE}/index.html`, hosted);
writeFileSync(
  `${SITE}/manifest.webmanifest`,
  JSON.stringify({
    name: "Sandtable",
    start_url: "./",
    display: "standalone",
    background_color: "#f3ead1",
    theme_color: "#2f2a22",
    icons,
  }),
);
writeFileSync(
  `${SITE}/service-worker.js`,
  read("offline/service-worker.js").replace(
    "HASH",
    createHash("sha256").update(hosted).digest("hex").slice(0, 16),
  ),
);
