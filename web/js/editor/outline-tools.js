// Drawing polygons and lines corner by corner, for a table or a map of areas.
import { distance, xy } from "../board/geometry.js";
import { button } from "../dom.js";

/** @import {Spot} from "../board/viewport.js" */
/** @import {Point} from "../types.js" */
/** @import {Editor} from "./editor.js" */
/** @import {File, Tool} from "./shapes.js" */

/**
 * @typedef {object} Sheet
 * @property {(point: Point) => number[]} toFile
 * @property {(corner: number[]) => Point} toBoard
 * @property {(file: File) => {points: number[][]}[]} shapesIn
 */

const FINGER_PIXELS = 14;

/** @param {Editor} editor @param {Sheet} sheet @param {Point} point @param {number[][]} [own] corners that are not in the file yet */
function cornerNear(editor, sheet, point, own = []) {
  const corners = [
    ...own,
    ...sheet.shapesIn(structuredClone(editor.draft.file)).flatMap(({ points }) => points),
  ];
  const far = (/** @type {number[]} */ corner) => distance(sheet.toBoard(corner), point);
  return corners
    .filter((corner) => far(corner) < FINGER_PIXELS / editor.viewport.scale)
    .sort((a, b) => far(a) - far(b))[0];
}

/**
 * @param {Editor} editor
 * @param {Sheet} sheet
 * @param {{label: string, closed: boolean}} kind
 * @param {(file: File, corners: number[][]) => void} add
 * @returns {Tool}
 */
export function outlineTool(editor, sheet, { label, closed }, add) {
  const fewest = closed ? 3 : 2;
  const corners = () => editor.outlines[label] ?? [];
  const finish = async () => {
    const drawn = corners();
    if (drawn.length < fewest) return;
    editor.setOutline(label, []);
    // An outline that is refused stays, to be mended.
    if (await editor.attempt((file) => add(file, drawn))) editor.setOutline(label, drawn);
  };
  return {
    label,
    hint: closed
      ? "Tap each corner, and then the first again."
      : "Tap along the line, and its last point again.",
    putDown: finish,
    cancel: () => editor.setOutline(label, []),
    begun() {
      const points = corners().map((corner) => xy(sheet.toBoard(corner)));
      return points.length > 0 ? `M${points.join("L")}h0.1` : "";
    },
    buttons: () => [
      button("Finish", finish, { class: "primary", disabled: corners().length < fewest }),
      button("Take back a corner", () => editor.setOutline(label, corners().slice(0, -1)), {
        class: "repeats",
        disabled: corners().length === 0,
      }),
    ],
    pick({ point, cell }) {
      const place = point ?? cell;
      if (!place) return undefined;
      const near = cornerNear(editor, sheet, place, corners());
      if (corners().includes(near)) return finish();
      // A double click on the last corner ends the shape.
      editor.board.element.classList.add("repeats");
      return editor.setOutline(label, [...corners(), near ? [...near] : sheet.toFile(place)]);
    },
  };
}

/** Shapes that share the corner keep sharing it. @param {Editor} editor @param {Sheet} sheet @returns {Tool} */
export const reshapeTool = (editor, sheet) => ({
  label: "Reshape",
  hint: "Drag a corner.",
  pick() {},
  grab({ point }) {
    const held = point && cornerNear(editor, sheet, point);
    if (!held) return undefined;
    return {
      move: (spot) => editor.sketch(`M${xy(sheet.toBoard(held))}L${xy(spot.point ?? point)}`),
      drop: (spot) =>
        editor.attempt((file) => {
          for (const shape of sheet.shapesIn(file))
            shape.points = shape.points.map((corner) =>
              String(corner) === String(held) ? sheet.toFile(spot.point ?? point) : corner,
            );
        }),
    };
  },
});
