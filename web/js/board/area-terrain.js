// The ground of a map of areas. The middle of each is kept clear for its name and pieces.
import { svg } from "../dom.js";
import { block, drawHouses, drawTrees, path } from "./engraving.js";
import { distance, toward, xy } from "./geometry.js";
import { outline, paced, scatter } from "./polygons.js";

/** @import {Point} from "../types.js" */
/** @import {Area, AreaGeometry} from "./area-geometry.js" */

/** @param {Area[]} areas @param {number} pitch @param {number} [radius] beyond which there is nothing */
const strewn = (areas, pitch, radius = Infinity) =>
  areas.flatMap((area) =>
    scatter(area.corners, pitch, 0.8).filter(
      (place) =>
        (Math.abs(place.x - area.x) > 88 || Math.abs(place.y - area.y - 10) > 58) &&
        distance(place, area) < radius &&
        area.corners.every((corner) => distance(corner, place) > 20),
    ),
  );

/** @param {Point} place */
const knoll = (place) => `M${xy(place)}m-16 6q9-19 16-15t16 15m-13-11l2 8m3-5l2 6`;

/** @param {Point} place */
const tuft = (place) => `M${xy(place)}m-8 0h16m-8 0v-8m-3 8l-3 -6m9 6l3 -6`;

/** @param {AreaGeometry} geometry */
export function drawAreaTerrain(geometry) {
  const areas = [...geometry.cells.values()];
  const of = (/** @type {string} */ wanted) => areas.filter(({ ground }) => ground === wanted);
  const sides = areas.flatMap(({ id, sides }) =>
    sides.filter(({ to }) => to !== "edge" && to > id),
  );
  /** @param {string[]} kinds */
  const along = (...kinds) => sides.filter(({ kind }) => kinds.includes(kind));
  const rivers = along("river", "bridge").map(({ line }) => outline(line, false));
  const peaks = along("ridge").flatMap(({ line }) => paced(line, 24));
  return svg(
    "g",
    { class: "terrain" },
    path(
      "rim",
      areas.map(({ corners }) => outline(corners)),
    ),
    ...areas.map(({ ground, corners }) => path(`ground ${ground}`, [outline(corners)])),
    ...drawTrees(strewn(of("woods"), 30)),
    path("reeds", strewn(of("swamp"), 30).map(tuft)),
    path("hachures", strewn(of("hill"), 40).map(knoll)),
    ...drawHouses(strewn(of("town"), 27, 125)),
    path(
      "frontier",
      along("open").map(({ line }) => outline(line, false)),
    ),
    path("bank", rivers),
    path("water", rivers),
    path(
      "bridges",
      along("bridge").map(({ middle, inward }) => block(middle, inward, 52, 22)),
    ),
    ...peaks.map(({ at, angle }, i) =>
      path("peak", [
        `M${xy(toward(at, angle + 90, i % 2 ? 7 : -7))}m-19 12l19-30l19 30m-19-30l4 22`,
      ]),
    ),
  );
}
