// Drawing a map of areas.
import { distance } from "../board/geometry.js";
import { askForText, capitalised } from "../dom.js";
import { freshId, removeObjective, setAt } from "./file.js";
import { isSameEdge, removeFrom } from "./hex-tools.js";
import { outlineTool, reshapeTool } from "./outline-tools.js";

/** @import {AreaGeometry} from "../board/area-geometry.js" */
/** @import {Spot} from "../board/viewport.js" */
/** @import {Editor} from "./editor.js" */
/** @import {File, Tool} from "./shapes.js" */

/** @param {Editor} editor */
const geometryOf = (editor) => /** @type {AreaGeometry} */ (editor.board.geometry);

/** @param {File} file @param {string | undefined} id */
const areaOf = (file, id) =>
  file.map.areas.find((/** @type {{id: string}} */ area) => area.id === id);

/** @param {Editor} editor @returns {import("./outline-tools.js").Sheet} */
function sheetOf(editor) {
  const size = () => {
    const { width, height } = geometryOf(editor);
    return [
      editor.draft.file.map.width ?? Math.ceil(width),
      editor.draft.file.map.height ?? Math.ceil(height),
    ];
  };
  const scale = () => size()[0] / geometryOf(editor).width;
  const margin = 0.015;
  /** @param {import("../types.js").Point} point */
  const toFile = ({ x, y }, snap = margin) =>
    [x, y].map((length, i) => {
      const [at, end] = [length * scale(), size()[i]];
      return at < snap * end ? 0 : at > (1 - snap) * end ? end : Math.round(at);
    });
  return {
    toFile,
    toBoard: ([x, y]) => ({ x: x / scale(), y: y / scale() }),
    // A map with no sheet of its own is traced from the way that it is drawn.
    shapesIn(file) {
      for (const { id, borders = [] } of file.map.width
        ? []
        : /** @type {import("../types.js").AreaMap} */ (editor.draft.drawn.game.board).cells) {
        const area = areaOf(file, id);
        area.points = borders.flatMap(({ points }) =>
          points.slice(1).map((point) => toFile(geometryOf(editor).point(point), 0)),
        );
        delete area.borders;
      }
      [file.map.width, file.map.height] = size();
      return file.map.areas;
    },
  };
}

/** The first area takes the place of the blank sheet. @param {Editor} editor @param {File} file @param {number[][]} points */
function addArea(editor, file, points) {
  const [blank] = editor.draft.forms.blank.map.areas;
  sheetOf(editor).shapesIn(file);
  const { id, number } = freshId("area", file.map.areas);
  file.map.areas = [
    ...file.map.areas.filter((/** @type {{id: string}} */ area) => area.id !== blank.id),
    { id, name: `Area ${number}`, points },
  ];
  for (const unit of file.units) if (unit.at === blank.id) unit.at = id;
}

/** @param {Editor} editor @param {File} file @param {string} id */
function removeArea(editor, file, id) {
  const { forms } = editor.draft;
  file.map.areas = sheetOf(editor)
    .shapesIn(file)
    .filter((area) => area !== areaOf(file, id));
  removeFrom(file.map.edges, (edge) => edge.includes(id));
  removeFrom(file[forms.homes?.key ?? ""], (home) => home === id);
  const objective = (file.objectives ?? []).findIndex(
    (/** @type {{at: string}} */ { at }) => at === id,
  );
  if (objective >= 0) removeObjective(file, forms, objective);
  if (file.map.areas.length === 0) file.map = structuredClone(forms.blank.map);
}

/** @param {Editor} editor @param {Spot} spot */
function borderAt(editor, { cell, point }) {
  if (!cell || !point) return undefined;
  const far = (/** @type {import("../board/area-geometry.js").Side} */ { line }) =>
    Math.min(...line.map((on) => distance(on, point)));
  const [side] = geometryOf(editor)
    .cell(cell.id)
    .sides.filter(({ to }) => to !== "edge")
    .sort((a, b) => far(a) - far(b));
  return side && [cell.id, side.to];
}

/** @param {Editor} editor @param {string} [kind] none clears the border @returns {Tool} */
const borderTool = (editor, kind) => ({
  label: capitalised(kind ?? "open"),
  hint: `Tap beside a border to make it ${kind ? `a ${kind}` : "open"}.`,
  pick(spot) {
    const pair = borderAt(editor, spot);
    return (
      pair &&
      editor.attempt((file) => {
        removeFrom(file.map.edges, (edge) => isSameEdge(edge, pair));
        if (kind) setAt(file.map, ["edges", kind], [...(file.map.edges?.[kind] ?? []), pair]);
      })
    );
  },
});

/** @param {Editor} editor @returns {Record<string, Tool[]>} */
export function areaTools(editor) {
  const { grounds, edges = [] } = editor.draft.forms.legend;
  const sheet = sheetOf(editor);
  return {
    Areas: [
      outlineTool(editor, sheet, { label: "Draw an area", closed: true }, (file, points) =>
        addArea(editor, file, points),
      ),
      reshapeTool(editor, sheet),
      {
        label: "Erase",
        hint: "Tap an area to take it away.",
        pick: ({ cell }) => cell && editor.attempt((file) => removeArea(editor, file, cell.id)),
      },
    ],
    Ground: grounds.map((ground, i) => ({
      label: capitalised(ground),
      hint: `Tap an area to make it ${ground}.`,
      pick: ({ cell }) =>
        cell &&
        editor.attempt((file) =>
          setAt(areaOf(file, cell.id), "ground", i === 0 ? undefined : ground),
        ),
    })),
    Lines: [...edges, undefined].map((kind) => borderTool(editor, kind)),
    Marks: [
      {
        label: "Name",
        hint: "Tap an area to name it.",
        pick: ({ cell }) =>
          cell &&
          askForText("The area's name", cell.place, (name) =>
            editor.attempt((file) => setAt(areaOf(file, cell.id), "name", name)),
          ),
      },
    ],
  };
}
