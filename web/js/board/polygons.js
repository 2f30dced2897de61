// Polygons and lines on a drawn map.
import { scatterFor } from "./engraving.js";
import { bearing, between, distance, xy } from "./geometry.js";

/** @import {Point} from "../types.js" */

const SCATTER_LIMIT = 2500;

/** @param {Point[]} corners @param {Point} point */
export function encloses(corners, { x, y }) {
  const crossed = corners.filter((a, i) => {
    const b = corners.at(i - 1) ?? a;
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

/** @param {Point[]} corners @param {boolean} [closed] */
export const outline = (corners, closed = true) =>
  `M${corners.map(xy).join("L")}${closed ? "Z" : ""}`;

/** @param {Point[]} corners */
export function boxOf(corners) {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return [
    { x: Math.min(...xs), y: Math.min(...ys) },
    { x: Math.max(...xs), y: Math.max(...ys) },
  ];
}

/** Places all over a polygon, thinner if it is huge. @param {Point[]} corners @param {number} usual pitch @param {number} [stray] as a share of it */
export function scatter(corners, usual, stray = 0.5) {
  const [low, high] = boxOf(corners);
  const pitch = Math.max(usual, Math.sqrt(((high.x - low.x) * (high.y - low.y)) / SCATTER_LIMIT));
  const random = scatterFor(outline(corners));
  const places = [];
  for (let y = low.y + pitch / 2, row = 0; y < high.y; y += pitch * 0.87, row++)
    for (let x = low.x + (pitch * (1 + (row % 2))) / 2; x < high.x; x += pitch)
      places.push({
        x: x + (random() - 0.5) * pitch * stray,
        y: y + (random() - 0.5) * pitch * stray,
      });
  return places.filter((place) => encloses(corners, place));
}

/** Places at even steps along a line, each with its bearing. @param {Point[]} corners @param {number} pitch */
export const paced = (corners, pitch) =>
  corners.slice(1).flatMap((to, i) => {
    const count = Math.ceil(distance(corners[i], to) / pitch);
    return Array.from({ length: count }, (_, step) => ({
      at: between(corners[i], to, (step + 0.5) / count),
      angle: bearing(corners[i], to),
    }));
  });
