// Laying out the ground of a measured table.
import { distance } from "../board/geometry.js";
import { encloses, paced } from "../board/polygons.js";
import { INCH } from "../board/table-geometry.js";
import { askForText, capitalised } from "../dom.js";
import { setAt } from "./file.js";
import { outlineTool, reshapeTool } from "./outline-tools.js";

/** @import {TableGeometry} from "../board/table-geometry.js" */
/** @import {Spot} from "../board/viewport.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Tool} from "./shapes.js" */

/** @param {Editor} editor @returns {Record<string, Tool[]>} */
export function tableTools(editor) {
  const { grounds, first_line = 0 } = editor.draft.forms.legend;
  const geometry = () => /** @type {TableGeometry} */ (editor.board.geometry);
  /** @type {import("./outline-tools.js").Sheet} */
  const sheet = {
    toFile: (point) =>
      geometry()
        .cellAt(point)
        .id.split(",")
        .map((inches) => Math.round(10 * Number(inches)) / 10),
    toBoard: (corner) => geometry().cell(corner.join(",")),
    shapesIn: (file) => (file.map.ground ??= []),
  };
  const drawing = grounds.map((kind, i) =>
    outlineTool(
      editor,
      sheet,
      { label: capitalised(kind), closed: i < first_line },
      (file, points) => (file.map.ground ??= []).push({ kind, points }),
    ),
  );
  /** A line counts before the ground under it. @param {Spot} spot */
  const featureAt = ({ cell }) => {
    const { features } = geometry();
    const line = features.findLastIndex(
      ({ closed, corners }) =>
        cell && !closed && paced(corners, INCH / 4).some(({ at }) => distance(at, cell) < INCH / 2),
    );
    return line >= 0
      ? line
      : features.findLastIndex(({ closed, corners }) => cell && closed && encloses(corners, cell));
  };
  /** @param {string} label @param {string} hint @param {(index: number) => unknown} use @returns {Tool} */
  const onFeature = (label, hint, use) => ({
    label,
    hint,
    pick: (spot) => featureAt(spot) >= 0 && use(featureAt(spot)),
  });
  const amending = [
    reshapeTool(editor, sheet),
    onFeature("Erase", "Tap a line or a piece of ground to take it away.", (index) =>
      editor.attempt((file) => file.map.ground.splice(index, 1)),
    ),
  ];
  return {
    Ground: [...drawing.slice(0, first_line), ...amending],
    Lines: [...drawing.slice(first_line), ...amending],
    Marks: [
      onFeature("Name", "Tap a line or a piece of ground to name it.", (index) =>
        askForText("Its name", geometry().features[index].name, (name) =>
          editor.attempt((file) => setAt(file.map.ground[index], "name", name)),
        ),
      ),
    ],
  };
}
