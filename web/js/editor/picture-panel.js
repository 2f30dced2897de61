// Laying the grid over the user's own picture of a map.
import { HexGeometry } from "../board/geometry.js";
import { button, html } from "../dom.js";
import { pickFiles } from "../storage.js";
import { numberField } from "./fields.js";
import { setAt } from "./file.js";

/** @import {Point} from "../types.js" */
/** @import {Editor} from "./editor.js" */

/** Large enough to read, and small enough for a scenario file. */
const LONGEST_SIDE = 2000;

/** @param {Editor} editor @param {File} image */
export async function usePicture(editor, image) {
  const bitmap = await createImageBitmap(image).catch(() => {
    throw new Error(
      `${image.name} is not a picture that this browser can read. Save it as JPEG or PNG.`,
    );
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = html("canvas", {
    width: Math.round(bitmap.width * scale),
    height: Math.round(bitmap.height * scale),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  await editor.draft.change(
    (file) =>
      (file.picture = {
        left: 0,
        top: 0,
        width: 100,
        height: 100,
        image: canvas.toDataURL("image/jpeg", 0.8),
      }),
  );
  editor.showPanel("Picture");
}

/** Two places far apart that are easy to find on a printed map. @param {Editor} editor @returns {[string, Point][]} */
function landmarks({ board: { geometry } }) {
  if (!(geometry instanceof HexGeometry))
    return [
      ["the top left corner", { x: 0, y: 0 }],
      ["the bottom right corner", { x: geometry.width, y: geometry.height }],
    ];
  const cells = [...geometry.cells.values()];
  return [cells[0], cells[cells.length - 1]].map((cell) => [`the middle of hex ${cell.id}`, cell]);
}

/** @param {Editor} editor @param {Point[]} tapped where the landmarks are on the picture as it lies now */
function fit(editor, tapped) {
  const [[, first], [, last]] = landmarks(editor);
  const { geometry } = editor.board;
  return editor.draft.change(({ picture }) => {
    for (const [axis, start, size] of /** @type {const} */ ([
      ["x", "left", "width"],
      ["y", "top", "height"],
    ])) {
      const stretch = (last[axis] - first[axis]) / (tapped[1][axis] - tapped[0][axis]);
      const percent = (/** @type {Point} */ point) => (100 * point[axis]) / geometry[size];
      if (!(stretch > 0.1 && stretch < 10)) continue;
      picture[start] = Number(
        (percent(first) + (picture[start] - percent(tapped[0])) * stretch).toFixed(2),
      );
      picture[size] = Number((picture[size] * stretch).toFixed(2));
    }
  });
}

/** @param {Editor} editor @param {Point[]} tapped @returns {import("./shapes.js").Tool} */
const fittingTool = (editor, tapped) => ({
  label: "Fit",
  hint: `On your picture, tap ${landmarks(editor)[tapped.length][0]}.`,
  async pick({ point }) {
    if (point && tapped.length === 0) return editor.takeUp(fittingTool(editor, [point]));
    if (point) await fit(editor, [...tapped, point]);
    editor.takeUp();
  },
});

/** @param {Editor} editor */
export function drawPicturePanel(editor) {
  const { draft } = editor;
  const { picture } = draft.file;
  /** @param {string} key */
  const set = (key) => (/** @type {string | undefined} */ text) =>
    draft.change(
      (file) =>
        Number.isFinite(Number(text)) && (file.picture[key] = Number(Number(text).toFixed(2))),
    );
  return [
    html(
      "p",
      { class: "small" },
      "A scan or photograph of your own map can lie under the grid, here and in play. Paint the ground over it, since the rules cannot read it.",
    ),
    html(
      "div",
      { class: "buttons" },
      button("Choose a picture…", () =>
        pickFiles("image/*", ([image]) => usePicture(editor, image)),
      ),
      picture &&
        button("Fit it by two points", () => editor.takeUp(fittingTool(editor, [])), {
          class: "primary",
        }),
      picture &&
        button("Remove it", () => draft.change((file) => setAt(file, "picture", undefined))),
    ),
    ...["left", "top", "width", "height"].map(
      (key) => picture && numberField(`Its ${key}, in percent of the map`, picture[key], set(key)),
    ),
  ];
}
