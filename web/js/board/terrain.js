// The ground of a hex map.
import { svg } from "../dom.js";
import {
  block,
  disc,
  drawCrops,
  drawHouses,
  drawRocks,
  drawTrees,
  path,
  scatterFor,
} from "./engraving.js";
import { HEX, bearing, between, distance, toward, xy } from "./geometry.js";

/** @import {HexMap, Cell, Point} from "../types.js" */
/** @import {HexGeometry} from "./geometry.js" */

/** A page may hold several maps, and each needs an id of its own. */
let mapsDrawn = 0;

/** @param {Cell} cell @param {[number, number][]} rings how many points lie at what radius */
function spots(cell, rings) {
  const random = scatterFor(cell.id);
  return rings.flatMap(([count, radius]) =>
    Array.from({ length: count }, (_, i) =>
      toward(cell, ((i + random() * 0.5) * 360) / count, radius + (random() - 0.5) * 7),
    ),
  );
}

/** @param {Cell[]} cells */
const woods = (cells) =>
  drawTrees(
    cells.flatMap((cell) =>
      spots(cell, [
        [1, 0],
        [6, 22],
        [11, 41],
      ]),
    ),
  );

/** @param {Cell[]} cells @param {number} pitch @param {number} radius */
const lattice = (cells, pitch, radius) =>
  cells.flatMap((cell) => {
    const reach = Math.floor(radius / pitch);
    const steps = Array.from({ length: 2 * reach + 1 }, (_, i) => (i - reach) * pitch);
    return steps
      .flatMap((across) => steps.map((down) => toward(toward(cell, 105, across), 195, down)))
      .filter((point) => distance(point, cell) <= radius);
  });

/** @param {Cell[]} cells */
function orchards(cells) {
  const trees = lattice(cells, 19, 45);
  return [
    path(
      "shade",
      trees.map(({ x, y }) => disc({ x: x + 2, y: y + 2 }, 5.5)),
    ),
    path(
      "trees round-0",
      trees.map((tree) => disc(tree, 5.5)),
    ),
  ];
}

/** @param {Cell[]} cells */
const fields = (cells) => drawCrops(lattice(cells, 9, 47));

/** @param {Cell[]} cells */
const marshes = (cells) => [
  path(
    "reeds",
    lattice(cells, 22, 42).map((tuft) => `M${xy(tuft)}m-8 0h16m-8 0v-8m-3 8l-3 -6m9 6l3 -6`),
  ),
];

/** @param {Cell[]} cells @param {[number, number][]} rings */
const buildings = (cells, rings) => drawHouses(cells.flatMap((cell) => spots(cell, rings)));

/** @param {Cell[]} cells */
const rocks = (cells) =>
  drawRocks(
    cells.flatMap((cell) =>
      spots(cell, [
        [1, 0],
        [5, 21],
        [9, 39],
      ]),
    ),
  );

/** @param {Point} point @param {Point[]} segment */
function distanceToSegment(point, [a, b]) {
  const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  const share = Math.max(0, Math.min(1, along / (distance(a, b) ** 2 || 1)));
  return distance(point, between(a, b, share));
}

/** Neighbouring hills run together into a ridge. @param {Cell[]} cells @param {HexGeometry} geometry */
function hills(cells, geometry) {
  const FOOT = 48;
  /** @param {Cell} cell */
  const spursOf = (cell) =>
    [cell, ...geometry.neighbours(cell).filter(({ ground }) => ground === "hill")].map((other) => [
      cell,
      other,
    ]);
  const hachures = cells.flatMap((cell) => {
    const spurs = spursOf(cell);
    const around = Array.from({ length: 42 }, (_, i) => ({
      top: /** @type {Point} */ (cell),
      angle: (i * 360) / 42,
    }));
    const along = spurs.slice(1).flatMap(([a, b]) =>
      Array.from({ length: 14 }, (_, i) => ({
        top: between(a, b, (i + 0.5) / 14),
        angle: bearing(a, b) + 90,
      })),
    );
    const near = spurs.flatMap(([, other]) => spursOf(other));
    return [...around, ...along]
      .filter(({ top, angle }) =>
        near.every((spur) => distanceToSegment(toward(top, angle, FOOT), spur) > FOOT - 0.2),
      )
      .map(
        ({ top, angle }, i) =>
          `M${xy(toward(top, angle, 33))}L${xy(toward(top, angle, FOOT - (i % 2) * 5))}`,
      );
  });
  const spine = cells.flatMap(spursOf).map(([a, b]) => `M${xy(a)}L${xy(b)}`);
  return [path("slope", spine), path("summit", spine), path("hachures", hachures)];
}

/** @param {Point[]} points */
function smooth(points) {
  const bends = points
    .slice(1, -1)
    .map((point, i) => `Q${xy(point)} ${xy(between(point, points[i + 2]))}`);
  return `M${xy(points[0])}L${xy(between(points[0], points[1]))}${bends.join("")}L${xy(points[points.length - 1])}`;
}

/** Where a line that ends at the map's edge would leave it. @param {Cell} cell @param {Point} before @param {HexGeometry} geometry */
function wayOff(cell, before, geometry) {
  return geometry.sides
    .filter((side) => !geometry.cellAt(toward(cell, side, HEX)))
    .map((side) => toward(cell, side, HEX))
    .sort((a, b) => distance(b, before) - distance(a, before))
    .slice(0, 1);
}

/** Joins water hexes without loops. @param {Cell[]} cells @param {HexGeometry} geometry */
function watercourses(cells, geometry) {
  const links = new Map(cells.map((cell) => [cell, /** @type {Cell[]} */ ([])]));
  const reached = new Set();
  for (const spring of cells) {
    /** @type {Cell[][]} */
    const open = [[spring]];
    for (let next; (next = open.pop());) {
      const [cell, from] = next;
      if (reached.has(cell)) continue;
      reached.add(cell);
      if (from) links.get(cell)?.push(from);
      if (from) links.get(from)?.push(cell);
      open.push(
        ...geometry
          .neighbours(cell)
          .filter((other) => links.has(other))
          .map((other) => [other, cell]),
      );
    }
  }
  return links;
}

/** @param {Cell[]} cells @param {HexMap} board @param {HexGeometry} geometry */
function waters(cells, board, geometry) {
  const links = watercourses(cells, geometry);
  const courses = [...links].flatMap(([cell, others]) => {
    const ends = [...others, ...(others.length === 1 ? wayOff(cell, others[0], geometry) : [])];
    const [first = cell, ...rest] = ends.map((end) => between(cell, end));
    return (rest.length > 0 ? rest : [cell]).map((end) => `M${xy(first)}Q${xy(cell)} ${xy(end)}`);
  });
  const bridges = cells
    .filter(({ ground }) => ground === "bridge")
    .map((cell) => {
      const road = [...board.roads, ...board.highways].find((ids) => ids.includes(cell.id)) ?? [];
      const index = road.indexOf(cell.id);
      const [from, to] = [road[index - 1], road[index + 1]].map((id) =>
        geometry.cell(id ?? cell.id),
      );
      const flow = bearing(cell, links.get(cell)?.[0] ?? cell);
      const onBend = between(cell, between(from, to), 0.25);
      return block(onBend, from === to ? flow + 90 : bearing(from, to), 50, 20);
    });
  return {
    water: [path("bank", courses), path("water", courses)],
    bridges: path("bridges", bridges),
  };
}

/** @param {string} kind @param {string[][]} ways @param {HexGeometry} geometry */
function roads(kind, ways, geometry) {
  const lines = ways.map((ids) => {
    const cells = ids.map((id) => geometry.cell(id));
    const [last, beforeLast] = cells.slice(-2).reverse();
    return smooth([
      ...wayOff(cells[0], cells[1], geometry),
      ...cells,
      ...wayOff(last, beforeLast, geometry),
    ]);
  });
  return [path(`verge of-${kind}`, lines), path(`road of-${kind}`, lines)];
}

/** A fence, fieldwork or the like along hexsides. @param {string} kind @param {string[][]} pairs @param {HexGeometry} geometry */
export function drawEdges(kind, pairs, geometry) {
  const lines = pairs.map((pair) => {
    const [a, b] = pair.map((id) => geometry.cell(id));
    const across = bearing(a, b);
    const middle = between(a, b);
    if (kind === "bridge") return block(middle, across, 30, 20);
    if (kind === "slope" || kind === "crest")
      return [-3, -2, -1, 0, 1, 2, 3]
        .map((i) => block(toward(middle, across + 90, i * 8), across, i % 2 ? 9 : 16, 0))
        .join("");
    const points = [-3, -2, -1, 0, 1, 2, 3].map((i) => {
      const swing = kind === "fence" && Math.abs(i) < 3 ? (i % 2 ? 3 : -3) : 0;
      return toward(toward(middle, across + 90, (i * HEX) / Math.sqrt(3) / 6), across, swing);
    });
    return `M${points.map(xy).join("L")}`;
  });
  return svg("g", {}, path(`edge ${kind}`, lines), path(`edge-top ${kind}`, lines));
}

/** @param {HexMap} board @param {HexGeometry} geometry */
function sections(board, geometry) {
  const lines = (board.dividers ?? []).map((x) => geometry.point([x, 0]).x).sort((a, b) => a - b);
  const bounds = [0, ...lines, geometry.width];
  return [
    path(
      "divider",
      lines.map((x) => `M${x} -8V${geometry.height + 26}`),
    ),
    ...(board.sections ?? []).map((name, i) =>
      svg(
        "text",
        { class: "section", x: (bounds[i] + bounds[i + 1]) / 2, y: geometry.height + 20 },
        name,
      ),
    ),
  ];
}

/** @param {HexMap} board @param {HexGeometry} geometry */
export function drawTerrain(board, geometry) {
  const cells = [...geometry.cells.values()];
  /** @param {string[]} grounds */
  const of = (...grounds) => cells.filter(({ ground }) => grounds.includes(ground));
  const { water, bridges } = waters(of("waterway", "bridge"), board, geometry);
  const { river, bridge, ...dry } = board.edges;
  const edge = `map-edge-${++mapsDrawn}`;
  const outlines = cells.map((cell) => geometry.outline(cell));
  const tints = [...new Set(cells.map(({ ground }) => ground))].map((ground) =>
    path(
      `ground ${ground}`,
      of(ground).map((cell) => geometry.outline(cell)),
    ),
  );
  return svg(
    "g",
    { class: "terrain" },
    svg("clipPath", { id: edge }, path("", outlines)),
    ...tints,
    ...hills(of("hill"), geometry),
    ...fields(of("field")),
    svg(
      "g",
      { "clip-path": `url(#${edge})` },
      ...water,
      ...roads("road", board.roads, geometry),
      ...roads("highway", board.highways, geometry),
    ),
    bridges,
    ...orchards(of("orchard")),
    ...woods(of("woods", "forest")),
    ...marshes(of("swamp")),
    ...rocks(of("rough")),
    ...buildings(of("building", "village"), [
      [1, 0],
      [7, 38],
    ]),
    ...buildings(of("town", "city", "fortified-town"), [
      [1, 0],
      [5, 19],
      [11, 38],
    ]),
    path(
      "ramparts",
      of("fortified-town").map((cell) => geometry.outline(cell, 0.9)),
    ),
    path("grid", outlines),
    drawEdges("river", [...(river ?? []), ...(bridge ?? [])], geometry),
    ...Object.entries({ ...dry, bridge: bridge ?? [] }).map(([kind, pairs]) =>
      drawEdges(kind, pairs, geometry),
    ),
    ...sections(board, geometry),
    svg(
      "g",
      { class: "labels" },
      ...cells.map(({ id, x, y }) => svg("text", { x, y: y - 36 }, id)),
    ),
  );
}

/** @param {HexGeometry} geometry */
export const drawPlaceNames = (geometry) =>
  svg(
    "g",
    { class: "places" },
    ...[...geometry.cells.values()].map(
      ({ place, x, y }) => place && svg("text", { x, y: y + 44 }, place),
    ),
  );
