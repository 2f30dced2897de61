// The tools that every kind of battlefield has: units, objectives and bases.
import { distance } from "../board/geometry.js";
import { TableBoard } from "../board/table-board.js";
import { capitalised } from "../dom.js";
import { snapped } from "../referee/tape.js";
import { freshId, removeObjective, setAt, spaced, unitOf } from "./file.js";

/** @import {Spot} from "../board/viewport.js" */
/** @import {Editor} from "./editor.js" */
/** @import {File, Tool, Unit} from "./shapes.js" */

const OBJECTIVE_INCHES = 2;

/** A spot's place as a file gives it: a hex, an area, or inches on a table. @param {Editor} editor @param {Spot} spot */
export const placeOf = ({ board }, { cell }) =>
  board instanceof TableBoard ? cell?.id.split(",").map(Number) : cell?.id;

/** @param {Editor} editor @param {Spot} spot @returns {Unit[]} */
export function unitsAt({ board, draft }, spot) {
  const piece = draft.drawn.view.pieces.find(({ id }) => id === spot.piece);
  /** @type {Unit[]} */
  const units = draft.file.units;
  if (board instanceof TableBoard) {
    const id = piece?.id ?? (spot.cell && board.pieceAt(spot.cell));
    return units.filter((unit) => unit.id === id);
  }
  const here = units.filter(
    ({ at, side }) =>
      [at].flat().includes(piece?.at ?? spot.cell?.id) && (!piece || side === piece.side),
  );
  return here.sort((a, b) => Number(b.id === piece?.id) - Number(a.id === piece?.id));
}

/** @param {Editor} editor @param {File} file @param {string[]} ids @param {any} place */
function putDown(editor, file, ids, place) {
  for (const unit of file.units) {
    if (ids.includes(unit.id) || ids.includes(unit.tape?.to)) delete unit.tape;
    if (!ids.includes(unit.id)) continue;
    unit.at = place;
    if (editor.board instanceof TableBoard && editor.snapping)
      setAt(unit, "tape", snapped(file, unit, editor.draft.drawn.view.pieces));
  }
}

/** Drags the selected unit out of its stack, or else the whole stack. @param {Editor} editor @param {Spot} start */
export function dragUnits(editor, start) {
  const here = unitsAt(editor, start);
  const moved = here.some(({ id }) => id === editor.selected)
    ? here.filter(({ id }) => id === editor.selected)
    : here;
  if (moved.length === 0) return undefined;
  const grip = placeOf(editor, start);
  /** @param {Spot} spot */
  const destination = (spot) => {
    const place = placeOf(editor, spot);
    return Array.isArray(place)
      ? place.map(
          (inches, i) => Math.round(100 * (moved[0].at[i] + inches - Number(grip?.[i]))) / 100,
        )
      : place;
  };
  return {
    move: (/** @type {Spot} */ spot) => editor.sketchDrag(moved[0], start, spot),
    drop: (/** @type {Spot} */ spot) =>
      editor.attempt(
        (file) =>
          spot.cell &&
          putDown(
            editor,
            file,
            moved.map(({ id }) => id),
            destination(spot),
          ),
      ),
  };
}

/** @param {Editor} editor @returns {Tool} */
export const selectTool = (editor) => ({
  label: "Select",
  hint: "Tap a unit to change it, or drag it elsewhere.",
  pick(spot) {
    const ids = unitsAt(editor, spot).map(({ id }) => id);
    editor.select(ids[(ids.indexOf(editor.selected) + 1) % ids.length]);
  },
  grab: (spot) => dragUnits(editor, spot),
});

/** @param {Editor} editor @param {File} file @param {Unit} unit */
function joinNearest(editor, file, unit) {
  const far = (/** @type {Unit} */ { at }) =>
    distance(
      editor.pointOf(at) ?? { x: Infinity, y: 0 },
      editor.pointOf(unit.at) ?? { x: 0, y: 0 },
    );
  for (const [key, field] of Object.entries(editor.draft.forms.unit)) {
    /** @type {Unit[]} */
    const candidates = file.units.filter(
      (/** @type {Unit} */ { side, type }) => side === unit.side && field.of?.includes(type),
    );
    if (field.nearest && field.for?.includes(unit.type))
      setAt(unit, key, candidates.sort((a, b) => far(a) - far(b))[0]?.id);
  }
}

/** @param {Editor} editor @returns {Tool[]} */
export const placingTools = (editor) =>
  Object.entries(editor.draft.forms.types).map(([type, usual]) => ({
    label: capitalised(spaced(type)),
    hint: `Tap the map to set down ${spaced(type)} for the side chosen here.`,
    buttons: () => editor.sideButtons(),
    grab: (spot) => dragUnits(editor, spot),
    pick: (spot) =>
      spot.cell &&
      editor.attempt((file) => {
        const { id, number } = freshId(type, file.units);
        const unit = {
          id,
          name: `${capitalised(spaced(type))} ${number}`,
          side: editor.side,
          type,
          at: placeOf(editor, spot),
          ...usual,
        };
        joinNearest(editor, file, unit);
        file.units.push(unit);
        editor.selected = id;
      }),
  }));

/** Puts down a unit that is off the map, and serves those who cannot drag. @param {Editor} editor @param {string} id @returns {Tool} */
export const puttingTool = (editor, id) => ({
  label: "Put",
  hint: "Tap the place where it is to stand.",
  async pick(spot) {
    if (spot.cell && unitOf(editor.draft.file, id))
      await editor.attempt((file) => putDown(editor, file, [id], placeOf(editor, spot)));
    editor.takeUp();
  },
});

/** @param {Editor} editor @returns {Tool} */
const objectiveTool = (editor) => ({
  label: "Objective",
  hint: "Tap to set an objective or take it away. What it is worth is under Battle.",
  pick: (spot) =>
    spot.cell &&
    editor.attempt((file) => {
      const at = placeOf(editor, spot);
      /** @param {any} other */
      const isHere = (other) =>
        Array.isArray(at)
          ? Math.hypot(other.at[0] - at[0], other.at[1] - at[1]) < OBJECTIVE_INCHES
          : (other.at ?? other) === at;
      const index = (file.objectives ??= []).findIndex(isHere);
      if (index >= 0) return removeObjective(file, editor.draft.forms, index);
      if (Array.isArray(file.state?.held)) file.state.held.push("nobody");
      file.objectives.push({ at });
    }),
});

/** @param {Editor} editor @param {{key: string, label: string}} homes @returns {Tool} */
const homeTool = (editor, { key, label }) => ({
  label,
  hint: "Tap to give the side chosen here a base, or take it away.",
  buttons: () => editor.sideButtons(),
  pick: ({ cell }) =>
    cell &&
    editor.attempt((file) => {
      /** @type {string[]} */
      const homes = file[key]?.[editor.side] ?? [];
      setAt(
        file,
        [key, editor.side],
        homes.includes(cell.id) ? homes.filter((id) => id !== cell.id) : [...homes, cell.id],
      );
    }),
});

/** @param {Editor} editor */
export function markTools(editor) {
  const { objective, homes } = editor.draft.forms;
  return [
    ...(objective ? [objectiveTool(editor)] : []),
    ...(homes ? [homeTool(editor, homes)] : []),
  ];
}
