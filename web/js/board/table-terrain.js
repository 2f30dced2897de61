// The ground of a table, which is polygons and lines.
import { svg } from "../dom.js";
import { block, drawCrops, drawHouses, drawRocks, drawTrees, path } from "./engraving.js";
import { between, toward, xy } from "./geometry.js";
import { boxOf, encloses, outline, paced, scatter } from "./polygons.js";
import { INCH } from "./table-geometry.js";

/** @import {Point} from "../types.js" */
/** @import {TableGeometry} from "./table-geometry.js" */

const RULER_INCHES = 6;

/** A hill that runs off the table has no slope there. @param {Point[]} corners @param {TableGeometry} geometry */
function hill(corners, { width, height }) {
  const slopes = paced([...corners, corners[0]], 7).filter(
    ({ at }) => Math.min(at.x, at.y, width - at.x, height - at.y) > 1,
  );
  const hachures = slopes.map(({ at, angle }, i) => {
    const inward = angle + (encloses(corners, toward(at, angle + 90, 1)) ? 90 : -90);
    return `M${xy(at)}L${xy(toward(at, inward, i % 2 ? 10 : 17))}`;
  });
  return [path("hachures", hachures)];
}

/** @type {Record<string, (corners: Point[], geometry: TableGeometry) => SVGElement[]>} */
const AREAS = {
  hill,
  field: (corners) => drawCrops(scatter(corners, 12, 0)),
  woods: (corners) => drawTrees(scatter(corners, 21)),
  rough: (corners) => drawRocks(scatter(corners, 26)),
  building: (corners) => drawHouses(scatter(corners, 27, 0.2)),
};

/** @param {string} kind @param {Point[]} corners */
function line(kind, corners) {
  const data = [outline(corners, false)];
  if (kind === "road") return [path("verge of-highway", data), path("road of-highway", data)];
  const posts =
    kind === "fence" ? paced(corners, 14).map(({ at, angle }) => block(at, angle + 70, 9, 0)) : [];
  return [path(`edge ${kind}`, [...data, ...posts]), path(`edge-top ${kind}`, data)];
}

/** @param {number} length @param {(at: number, inches: string) => SVGElement} draw */
const ticks = (length, draw) =>
  Array.from({ length: Math.floor(length / INCH / RULER_INCHES) + 1 }, (_, i) =>
    draw(i * RULER_INCHES * INCH, `${i * RULER_INCHES}″`),
  );

/** Inches along two edges, from the corner that the engine measures from. @param {TableGeometry} geometry */
function rulers({ width, height, turned }) {
  return svg(
    "g",
    { class: "rulers" },
    ...ticks(width, (at, text) =>
      svg("text", { x: turned ? width - at : at, y: height + 21 }, text),
    ),
    ...ticks(height, (at, text) =>
      svg("text", { x: -19, y: (turned ? at : height - at) + 5 }, text),
    ),
  );
}

/** @param {TableGeometry} geometry */
export function drawTable(geometry) {
  const { width, height, features } = geometry;
  const areas = Object.keys(AREAS).flatMap((kind) => features.filter((one) => one.kind === kind));
  const lines = features.filter(({ closed }) => !closed);
  const first = (/** @type {{kind: string}} */ { kind }) =>
    kind === "stream" ? 0 : kind === "road" ? 1 : 2;
  return svg(
    "g",
    { class: "terrain table" },
    path("ground", [`M0 0H${width}V${height}H0Z`]),
    ...areas.flatMap(({ kind, corners }) => [
      path(`ground ${kind}`, [outline(corners)]),
      ...AREAS[kind](corners, geometry),
    ]),
    ...lines
      .sort((a, b) => first(a) - first(b))
      .flatMap(({ kind, corners }) => line(kind, corners)),
    rulers(geometry),
  );
}

/** @param {TableGeometry} geometry */
export const drawFeatureNames = ({ features, width, height }) =>
  svg(
    "g",
    { class: "places large" },
    ...features.map(({ name, closed, corners }) => {
      const [low, high] = boxOf(corners);
      const { x, y } = closed ? between(low, high) : between(corners[0], corners[1]);
      const margin = (name?.length ?? 0) * 5;
      const under = high.y - low.y < 3 * INCH && closed ? (high.y - low.y) / 2 + 16 : 6;
      return (
        name &&
        svg(
          "text",
          { x: Math.max(margin, Math.min(x, width - margin)), y: Math.min(y + under, height - 6) },
          name,
        )
      );
    }),
  );
