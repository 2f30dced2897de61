// Writes maps as Tiled and as GeoJSON would.
import { deflateSync, gzipSync } from "node:zlib";

/** A seeded source of whole numbers below a bound. */
export function randomFrom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export const ENCODINGS = ["list", "csv", "base64", "zlib", "gzip"];

function encode(tiles, encoding) {
  if (encoding === "list" || encoding === "csv") return { data: tiles };
  const bytes = Buffer.from(Uint32Array.from(tiles).buffer);
  const pack = { zlib: deflateSync, gzip: gzipSync }[encoding];
  return {
    encoding: "base64",
    compression: pack ? encoding : undefined,
    data: (pack ? pack(bytes) : bytes).toString("base64"),
  };
}

const attributes = (object) =>
  Object.entries(object)
    .filter(([, value]) => value !== undefined && typeof value !== "object")
    .map(([key, value]) => ` ${key}="${value}"`)
    .join("");

export const tsx = (tileset) =>
  `<tileset${attributes(tileset)}>\n` +
  (tileset.tiles ?? []).map((tile) => `  <tile${attributes(tile)}/>\n`).join("") +
  "</tileset>";

export const tilesOf = (classes) => classes.map((name, id) => ({ id, class: name }));

function describe({ width, height, axis = "y", index = "odd", encoding = "csv", ...rest }) {
  return {
    orientation: "hexagonal",
    width,
    height,
    staggeraxis: axis,
    staggerindex: index,
    tilesets: rest.tilesets ?? [{ firstgid: 1, tiles: tilesOf(rest.classes ?? []) }],
    layers: Object.entries(rest.layers).map(([name, tiles]) => ({
      name,
      width,
      height,
      ...encode(tiles, encoding),
    })),
  };
}

/** `layers` has the tile numbers of each layer, by its name. Tile 1 is the first of `classes`. */
export const tmj = (options) => `${JSON.stringify(describe(options), null, 1)}\n`;

export function tmx(options) {
  const map = describe(options);
  const layers = map.layers.map(({ data, encoding, compression, ...layer }) => {
    const listed = options.encoding === "list";
    const text = listed ? data.map((gid) => `<tile${gid ? ` gid="${gid}"` : ""}/>`).join("") : data;
    const how = attributes({ encoding: listed ? undefined : (encoding ?? "csv"), compression });
    return `<layer${attributes(layer)}>\n<data${how}>\n${text}\n</data>\n</layer>`;
  });
  const lines = [`<map${attributes(map)}>`, ...map.tilesets.map(tsx), ...layers, "</map>"];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join("\n")}\n`;
}

export const polygon = (properties, ring) => ({
  type: "Feature",
  properties,
  geometry: { type: "Polygon", coordinates: [[...ring, ring[0]]] },
});

/** Feature N, counted from 1, is on line N + 1. */
export const geojson = (features) =>
  `{"type": "FeatureCollection", "features": [\n${features.map((one) => JSON.stringify(one)).join(",\n")}\n]}\n`;

/**
 * Four-sided fields about 100 across, named fCOLUMN-ROW with row 0 in the south. With `random`, they
 * are skewed and wound either way. Each stands back from its corners by `gap`.
 */
export function fields(columns, rows, { random = () => 0, gap = 0 } = {}) {
  const corners = Array.from({ length: columns + 1 }, (_, x) =>
    Array.from({ length: rows + 1 }, (_, y) => [100 * x + random(30), 100 * y + random(30)]),
  );
  return Array.from({ length: columns * rows }, (_, i) => {
    const [x, y] = [i % columns, Math.floor(i / columns)];
    const ring = [0, 1, 3, 2].map((corner) => {
      const [east, north] = [corner % 2, corner >> 1];
      const [across, up] = corners[x + east][y + north];
      return [across + (east ? -gap : gap), up + (north ? -gap : gap)];
    });
    return polygon({ name: `f${x}-${y}` }, random(2) ? ring.reverse() : ring);
  });
}
