// Sets units down on a table by measurements from one another. A unit's `tape` stays with it in the
// editor, so that it keeps its place as stands and base sizes change.
import { extentOf } from "../board/stands.js";
import { INCH } from "../board/table-geometry.js";
import { Engine, EngineError } from "../engine.js";

/** @import {Piece} from "../types.js" */
/** @import {File, Forms, Unit} from "../editor/shapes.js" */
/** @typedef {{to: string, edge: string, gap?: number | string, shift?: number | string, turn?: number | string}} Tape */
/** A unit's place and size, in a file's inches and degrees. @typedef {{at: number[], facing: number, half: number, depth: number, side: string}} Body */

export const EDGES = ["front", "rear", "left", "right"];
const SNAP_INCHES = 0.6;
const SPREAD_TABLE = 300;
const SPREAD_INCHES = 50;

const measurer = new Engine();

/** @param {Piece} piece @param {number[]} at @returns {Body} */
function bodyOf(piece, at) {
  const { half, depth } = extentOf(piece);
  return {
    at,
    facing: piece.facing ?? 0,
    half: half / INCH,
    depth: depth / INCH,
    side: piece.side,
  };
}

/** @param {Body} body @param {number} right @param {number} ahead */
function placeBy({ at: [x, y], facing }, right, ahead) {
  const [sin, cos] = [Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)];
  return [x + right * cos + ahead * sin, y - right * sin + ahead * cos].map((inches) =>
    Number(inches.toFixed(3)),
  );
}

/** An enemy faces the edge that it is measured from, and a friend faces the same way. @param {Body} own @param {Body} other @param {Tape} tape */
function poseBy(own, other, { edge, ...lengths }) {
  const [gap, shift, turn] = [lengths.gap, lengths.shift, lengths.turn].map(
    (length) => Number(length) || 0,
  );
  const [enemy, hand] = [own.side !== other.side, edge === "left" ? -1 : 1];
  const [right, ahead, facing] =
    edge === "front"
      ? [shift, gap + (enemy ? 0 : own.depth), enemy ? 180 : 0]
      : edge === "rear"
        ? [shift, -other.depth - gap, 0]
        : enemy
          ? [hand * (other.half + gap), shift - other.depth / 2, -90 * hand]
          : [hand * (other.half + own.half + gap), shift, 0];
  return {
    at: placeBy(other, right, ahead),
    facing: Number(((other.facing + facing + turn + 720) % 360).toFixed(2)),
  };
}

/** The tape that brings a unit into contact with whatever it was dropped beside. @param {File} file @param {Unit} unit @param {Piece[]} pieces @returns {Tape | undefined} */
export function snapped(file, unit, pieces) {
  /** @type {(Body & {id: string})[]} */
  const bodies = file.units.flatMap((/** @type {Unit} */ { id, at }) => {
    const piece = pieces.find((one) => one.id === id);
    return piece?.stands?.length ? { id, ...bodyOf(piece, at) } : [];
  });
  const own = bodies.find(({ id }) => id === unit.id);
  if (!own) return undefined;
  const candidates = bodies.flatMap((other) =>
    other === own
      ? []
      : EDGES.map((edge) => {
          const flush = poseBy(own, other, { to: other.id, edge });
          const offset = [own.at[0] - flush.at[0], own.at[1] - flush.at[1]];
          const [right, ahead] = placeBy(
            { ...other, at: [0, 0], facing: -other.facing },
            offset[0],
            offset[1],
          );
          const across = edge === "front" || edge === "rear";
          const abreast = !across && own.side === other.side;
          const [gap, shift] = across ? [ahead, right] : [right, ahead];
          const reach = abreast ? SNAP_INCHES : own.half + (across ? other.half : other.depth / 2);
          const tape = {
            to: other.id,
            edge,
            shift: abreast || Math.abs(shift) < SNAP_INCHES / 2 ? 0 : Number(shift.toFixed(2)),
          };
          return { tape, gap: Math.abs(shift) < reach ? Math.abs(gap) : Infinity };
        }),
  );
  return candidates.filter(({ gap }) => gap < SNAP_INCHES).sort((a, b) => a.gap - b.gap)[0]?.tape;
}

/** The engine draws the units far apart, which shows how large each is. @param {File} file @param {Forms} forms @param {Unit[]} units @returns {Promise<Piece[]>} */
async function measure({ rules, sides, settings, switches, "house-rules": own }, forms, units) {
  // Each unit has to be on the table, and must not depend on another.
  const links = Object.keys(forms.unit).filter((key) => forms.unit[key].kind === "unit");
  const dropped = ["tape", "arrives", ...links, ...forms.passing.unit];
  const abreast = SPREAD_TABLE / SPREAD_INCHES;
  const apart = units.map((unit, i) => ({
    ...unit,
    ...Object.fromEntries(dropped.map((key) => [key, undefined])),
    at: [i % abreast, Math.floor(i / abreast)].map((place) => (place + 0.5) * SPREAD_INCHES),
  }));
  const text = JSON.stringify({
    rules,
    sides,
    settings,
    switches,
    "house-rules": own,
    map: { width: SPREAD_TABLE, depth: SPREAD_TABLE },
    units: apart,
  });
  try {
    return (await measurer.ask({ op: "draft", text })).view.pieces;
  } catch (error) {
    if (error instanceof EngineError) return []; // the draft's own check will name the fault
    throw error;
  }
}

/** Gives each unit that has a tape its place and facing. @param {File} file @param {Forms} forms */
export async function layOut(file, forms) {
  /** @type {Unit[]} */
  const all = file.units;
  const units = all.filter(({ id, tape }) => tape || all.some((other) => other.tape?.to === id));
  const pieces = units.length > 0 ? await measure(file, forms, units) : [];
  /** @type {Map<Unit | undefined, Body | undefined>} */
  const bodies = new Map();
  /** @param {Unit | undefined} unit @returns {Body | undefined} */
  function lay(unit) {
    const piece = pieces.find(({ id }) => id === unit?.id);
    if (!unit || !piece || bodies.has(unit)) return bodies.get(unit);
    const own = bodyOf(piece, unit.at?.map(Number));
    bodies.set(unit, own);
    const other = unit.tape && lay(units.find(({ id }) => id === unit.tape.to));
    if (other?.at) {
      Object.assign(own, poseBy(own, other, unit.tape));
      Object.assign(unit, { at: own.at }, own.half > 0 && { facing: own.facing });
    }
    return own;
  }
  units.forEach(lay);
}
