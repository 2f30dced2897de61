// Things on a map as a period engraver would draw them. Each kind is one path, to keep it light.
import { svg } from "../dom.js";
import { toward, xy } from "./geometry.js";

/** @import {Point} from "../types.js" */

/** @param {string} kind @param {string[]} data */
export const path = (kind, data) => svg("path", { class: kind, d: data.join("") || undefined });

/** Gives the same scatter every time that a thing is drawn. @param {string} name */
export function scatterFor(name) {
  let seed = [...name].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 2147483647, 7);
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** @param {Point} centre @param {number} radius */
export const disc = ({ x, y }, radius) =>
  `M${xy({ x: x - radius, y })}a${radius} ${radius} 0 1 0 ${2 * radius} 0` +
  `a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** @param {Point} centre @param {number} angle @param {number} length @param {number} width */
export function block(centre, angle, length, width) {
  const ends = [toward(centre, angle, length / 2), toward(centre, angle, -length / 2)];
  const [a, b] = ends.map((end) => toward(end, angle + 90, width / 2));
  const [c, d] = ends.map((end) => toward(end, angle - 90, width / 2));
  return `M${[a, b, d, c].map(xy).join("L")}Z`;
}

/** @param {Point} centre */
function crown(centre) {
  const lobes = [0, 1, 2, 3, 4, 5, 6].map((i) => toward(centre, (i * 360) / 7 + centre.x * 9, 10));
  return `M${xy(lobes[6])}${lobes.map((lobe) => `A5 5 0 0 1 ${xy(lobe)}`).join("")}Z`;
}

/** Trees are drawn in three rounds, so that their crowns overlap and do not merge. @param {Point[]} places */
export const drawTrees = (places) =>
  [0, 1, 2].flatMap((round) => {
    const trees = places.filter((_, i) => i % 3 === round);
    const shadows = trees.map(({ x, y }) => disc({ x: x + 3, y: y + 3.5 }, 11));
    return [path("shade", shadows), path(`trees round-${round}`, trees.map(crown))];
  });

/** @param {Point[]} places */
export const drawCrops = (places) => [
  path(
    "crops",
    places.map((stalk) => `M${xy(stalk)}l1.4 -5.2`),
  ),
];

/** @param {Point[]} places */
export function drawHouses(places) {
  const houses = places.map((at, i) => ({ at, angle: 20 + (i % 2) * 90 + (i % 8) * 4 }));
  return [
    path(
      "shade",
      houses.map(({ at, angle }) => block({ x: at.x + 2, y: at.y + 2.5 }, angle, 19, 12)),
    ),
    path(
      "roofs",
      houses.map(({ at, angle }) => block(at, angle, 19, 12)),
    ),
    path(
      "ridges",
      houses.map(({ at, angle }) => block(at, angle, 19, 0)),
    ),
  ];
}

/** @param {Point[]} places */
export const drawRocks = (places) => [
  path(
    "rocks",
    places.map(({ x, y }) => `M${xy({ x: x - 9, y: y + 5 })}l3 -8l5 -4l6 3l4 9zm8 -12l2 12`),
  ),
];
