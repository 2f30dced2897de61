// Where things lie on a drawn map of areas.
import { bearing, between, distance, toward } from "./geometry.js";
import { encloses } from "./polygons.js";

/** @import {AreaMap, Border, Cell, Point} from "../types.js" */
/** @typedef {{to: string, kind: string, line: Point[], middle: Point, inward: number}} Side */
/** @typedef {Cell & {sides: Side[], corners: Point[]}} Area */

const BOARD_UNITS = 10;
const BEND_PITCH = 22;

/** Bends a straight stretch as a stream or a field's edge would. @param {Point} from @param {Point} to */
function wander(from, to) {
  const steps = Math.ceil(distance(from, to) / BEND_PITCH) || 1;
  const across = bearing(from, to) + 90;
  return Array.from({ length: steps + 1 }, (_, i) => {
    const swing = Math.sin((i / steps) * Math.PI) * Math.sin(i * 0.9 + from.x + to.y);
    return toward(between(from, to, i / steps), across, swing * Math.min(7, steps));
  });
}

export class AreaGeometry {
  turned = false;
  /** @type {Map<string, Area>} */
  cells = new Map();

  /** @param {AreaMap} board */
  constructor(board) {
    this.width = board.width / BOARD_UNITS;
    this.height = board.height / BOARD_UNITS;
    for (const cell of board.cells) {
      const sides = (cell.borders ?? []).map((border) => this.#side(border));
      for (const side of sides.filter(({ to }) => this.cells.has(to)))
        side.line = [...this.side([side.to, cell.id]).line].reverse();
      const corners = sides.flatMap(({ line }) => line);
      this.cells.set(cell.id, { ...cell, ...this.point([cell.x, cell.y]), sides, corners });
    }
  }

  /** @param {Border} border @returns {Side} */
  #side({ to, kind, points, middle }) {
    const ends = points.map((point) => this.point(point));
    const line = to === "edge" ? ends : ends.slice(1).flatMap((end, i) => wander(ends[i], end));
    return {
      to,
      kind,
      line,
      middle: this.point(middle),
      inward: bearing(ends[0], ends[ends.length - 1]) + 90,
    };
  }

  /** @param {number[]} given a point of the engine's @returns {Point} */
  point([x, y]) {
    return { x: x / BOARD_UNITS, y: y / BOARD_UNITS };
  }

  /** @param {string | number | undefined} id */
  cell(id) {
    const cell = this.cells.get(String(id));
    if (!cell) throw new Error(`The map has no area ${id}.`);
    return cell;
  }

  /** A border as the first area has it. @param {string[]} edge */
  side([area, neighbour]) {
    const side = this.cell(area).sides.find(({ to }) => to === neighbour);
    if (!side) throw new Error(`${area} does not border ${neighbour}.`);
    return side;
  }

  /** @param {Point} point */
  cellAt(point) {
    return [...this.cells.values()].find(({ corners }) => encloses(corners, point));
  }

  /** Where an arrow key leads. @param {Cell} from @param {Point} direction */
  step(from, direction) {
    /** @param {Cell} cell */
    const heading = (cell) =>
      ((cell.x - from.x) * direction.x + (cell.y - from.y) * direction.y) / distance(from, cell);
    const [ahead] = this.cell(from.id)
      .sides.flatMap(({ to }) => this.cells.get(to) ?? [])
      .sort((a, b) => heading(b) - heading(a));
    return ahead && heading(ahead) > 0.3 ? ahead : from;
  }
}
