// Painting a map of hexes.
import { HEX, between, distance, xy } from "../board/geometry.js";
import { askForText, capitalised } from "../dom.js";
import { setAt, spaced } from "./file.js";

/** @import {HexGeometry} from "../board/geometry.js" */
/** @import {Spot} from "../board/viewport.js" */
/** @import {Cell} from "../types.js" */
/** @import {Editor} from "./editor.js" */
/** @import {File, Tool} from "./shapes.js" */

const ROADS = { roads: "Road", highways: "Highway" };

/** @param {Editor} editor */
const geometryOf = (editor) => /** @type {HexGeometry} */ (editor.board.geometry);

/** @param {string[]} a @param {string[]} b */
export const isSameEdge = (a, b) => a.includes(b[0]) && a.includes(b[1]);

/** @param {any} layer lists by kind @param {(item: any) => boolean} goes */
export function removeFrom(layer, goes) {
  for (const kind of Object.keys(layer ?? {}))
    layer[kind] = layer[kind].filter((/** @type {unknown} */ item) => !goes(item));
}

/** The hexside whose middle is within reach. @param {Editor} editor @param {Spot} spot @param {number} reach */
function edgeAt(editor, { cell, point }, reach) {
  if (!cell || !point) return undefined;
  const [other] = geometryOf(editor)
    .neighbours(cell)
    .sort((a, b) => distance(a, point) - distance(b, point));
  return distance(between(cell, other), point) < reach ? [cell, other] : undefined;
}

/**
 * A tool that gathers things under a drag, shows them, and lays them all down at its end.
 * @template T
 * @param {Editor} editor
 * @param {(spot: Spot, tapped: boolean) => T | undefined} find
 * @param {(found: T[]) => string} draw as path data
 * @param {(file: File, found: T[]) => void} lay
 */
function brush(editor, find, draw, lay) {
  return {
    pick(/** @type {Spot} */ spot) {
      const found = find(spot, true);
      return found && editor.attempt((file) => lay(file, [found]));
    },
    grab(/** @type {Spot} */ start) {
      /** @type {T[]} */
      const gathered = [];
      const move = (/** @type {Spot} */ spot) => {
        const found = find(spot, false);
        if (found && JSON.stringify(found) !== JSON.stringify(gathered.at(-1)))
          gathered.push(found);
        editor.sketch(draw(gathered));
      };
      move(start);
      return {
        move,
        drop: (/** @type {Spot} */ spot) => (
          move(spot),
          editor.attempt((file) => lay(file, gathered))
        ),
      };
    },
  };
}

/** @param {Editor} editor @param {string} ground @param {boolean} plain @returns {Tool} */
const groundTool = (editor, ground, plain) => ({
  label: capitalised(spaced(ground)),
  hint: `Tap or drag over hexes to make them ${spaced(ground)}.`,
  ...brush(
    editor,
    ({ cell }) => cell,
    (cells) => cells.map((cell) => geometryOf(editor).outline(cell, 0.85)).join(""),
    (file, cells) => {
      const ids = [...new Set(cells.map(({ id }) => id))];
      removeFrom(file.map.terrain, (id) => ids.includes(id));
      if (!plain)
        setAt(file.map, ["terrain", ground], [...(file.map.terrain?.[ground] ?? []), ...ids]);
    },
  ),
});

/** @param {Editor} editor @param {string} kind @returns {Tool} */
const edgeTool = (editor, kind) => ({
  label: capitalised(kind),
  hint: `Tap a hexside, or drag along several, to draw a ${kind}.`,
  ...brush(
    editor,
    (spot, tapped) => edgeAt(editor, spot, tapped ? HEX : HEX / 5),
    (edges) => edges.map(([a, b]) => `M${xy(between(a, b))}h1`).join(""),
    (file, edges) => {
      for (const pair of edges.map((edge) => edge.map(({ id }) => id))) {
        const drawn = file.map.edges?.[kind] ?? [];
        if (!drawn.some((/** @type {string[]} */ other) => isSameEdge(other, pair)))
          setAt(file.map, ["edges", kind], [...drawn, pair]);
      }
    },
  ),
});

/** Fills in the hexes between any two that do not touch. @param {HexGeometry} geometry @param {Cell[]} cells */
function unbroken(geometry, cells) {
  const road = cells.slice(0, 1);
  for (const goal of cells)
    for (let last = road[road.length - 1]; last.id !== goal.id; road.push(last))
      [last] = geometry.neighbours(last).sort((a, b) => distance(a, goal) - distance(b, goal));
  return road.map(({ id }) => id);
}

/** @param {Editor} editor @param {string} key @param {string} label @returns {Tool} */
function roadTool(editor, key, label) {
  /** @type {Cell | undefined} */
  let end;
  return {
    label,
    hint: "Drag along the road, or tap one hex after another.",
    putDown: () => (end = undefined),
    ...brush(
      editor,
      ({ cell }) => cell,
      (cells) => (cells.length > 0 ? `M${cells.map(xy).join("L")}` : ""),
      (file, cells) => {
        const road = unbroken(
          geometryOf(editor),
          cells.length === 1 && end ? [end, ...cells] : cells,
        );
        const roads = (file.map[key] ??= []);
        end = cells.at(-1);
        if (road.length > 1 && roads.at(-1)?.at(-1) === road[0])
          roads.at(-1).push(...road.slice(1));
        else if (road.length > 1) roads.push(road);
      },
    ),
  };
}

/** @param {string[]} road @param {string} gap @returns {string[][]} */
function cut(road, gap) {
  const index = road.indexOf(gap);
  return (index < 0 ? [road] : [road.slice(0, index), ...cut(road.slice(index + 1), gap)]).filter(
    ({ length }) => length > 1,
  );
}

/** @param {Editor} editor @returns {Tool} */
const eraser = (editor) => ({
  label: "Erase",
  hint: "Tap a hexside to clear it, or the middle of a hex to take its roads away.",
  ...brush(
    editor,
    (spot) => edgeAt(editor, spot, HEX / 4) ?? (spot.cell && [spot.cell]),
    (found) => found.map(([a, b]) => `M${xy(between(a, b ?? a))}h1`).join(""),
    (file, found) => {
      for (const ids of found.map((cells) => cells.map(({ id }) => id))) {
        if (ids.length === 2) removeFrom(file.map.edges, (edge) => isSameEdge(edge, ids));
        else
          for (const key of Object.keys(ROADS))
            setAt(
              file.map,
              key,
              file.map[key]?.flatMap((/** @type {string[]} */ road) => cut(road, ids[0])),
            );
      }
    },
  ),
});

/** @param {Editor} editor @returns {Record<string, Tool[]>} */
export function hexTools(editor) {
  const { grounds, edges = [] } = editor.draft.forms.legend;
  return {
    Ground: grounds.map((ground, i) => groundTool(editor, ground, i === 0)),
    Lines: [
      ...edges.map((kind) => edgeTool(editor, kind)),
      ...Object.entries(ROADS).map(([key, label]) => roadTool(editor, key, label)),
      eraser(editor),
    ],
    Marks: [
      {
        label: "Name",
        hint: "Tap a hex to name it.",
        pick: ({ cell }) =>
          cell &&
          askForText(`The name of ${cell.id}`, cell.place, (name) =>
            editor.attempt((file) => setAt(file.map, ["places", cell.id], name)),
          ),
      },
    ],
  };
}
