// Where things lie on the drawn map, which is turned around for the side at its top.

/** @import {HexMap, Cell, Point} from "../types.js" */

/** The distance from the middle of one hex to the next. */
export const HEX = 100;
const BOARD_UNITS = 1000 / HEX;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} a @param {Point} b @param {number} [share] of the way from a to b */
export const between = (a, b, share = 0.5) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** @param {Point} from @param {number} degrees clockwise from the top @param {number} length */
export const toward = (from, degrees, length) => ({
  x: from.x + Math.sin((degrees * Math.PI) / 180) * length,
  y: from.y - Math.cos((degrees * Math.PI) / 180) * length,
});

/** The bearing, in degrees clockwise from the top. @param {Point} from @param {Point} to */
export const bearing = (from, to) => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

/** Writes a point for path data. @param {Point} point */
export const xy = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const ORIGIN = { x: 0, y: 0 };

/**
 * Path data for an arc, from its first point on.
 * @param {Point} centre @param {number} facing @param {number} spread @param {number} radius
 */
export const arc = (centre, facing, spread, radius) =>
  `${xy(toward(centre, facing - spread, radius))} A${radius} ${radius} 0 0 1 ` +
  xy(toward(centre, facing + spread, radius));

export class HexGeometry {
  /** @type {Map<string, Cell>} */
  cells = new Map();
  /** @type {Map<string, Cell[]>} */
  #squares = new Map();

  /** @param {HexMap} board @param {boolean} turned */
  constructor(board, turned) {
    this.turned = turned;
    this.flat = board.flat;
    this.width = board.width / BOARD_UNITS;
    this.height = board.height / BOARD_UNITS;
    for (const given of board.cells) {
      const cell = { ...given, ...this.point([given.x, given.y]) };
      const square = `${Math.floor(cell.x / HEX)} ${Math.floor(cell.y / HEX)}`;
      this.cells.set(cell.id, cell);
      this.#squares.set(square, [...(this.#squares.get(square) ?? []), cell]);
    }
  }

  /** @param {number[]} given a point of the engine's @returns {Point} */
  point([x, y]) {
    return this.turned
      ? { x: this.width - x / BOARD_UNITS, y: this.height - y / BOARD_UNITS }
      : { x: x / BOARD_UNITS, y: y / BOARD_UNITS };
  }

  /** @param {number} degrees a bearing of the engine's */
  angle(degrees) {
    return this.turned ? degrees + 180 : degrees;
  }

  /** @param {string | number | undefined} id */
  cell(id) {
    const cell = this.cells.get(String(id));
    if (!cell) throw new Error(`The map has no hex ${id}.`);
    return cell;
  }

  /** @param {Point} point */
  cellAt(point) {
    const [column, row] = [Math.floor(point.x / HEX), Math.floor(point.y / HEX)];
    return [-1, 0, 1]
      .flatMap((i) =>
        [-1, 0, 1].flatMap((j) => this.#squares.get(`${column + i} ${row + j}`) ?? []),
      )
      .filter((cell) => distance(cell, point) < HEX * 0.58)
      .sort((a, b) => distance(a, point) - distance(b, point))
      .at(0);
  }

  /** The bearings of a hex's six sides. */
  get sides() {
    return [0, 1, 2, 3, 4, 5].map((side) => side * 60 + (this.flat ? 0 : 30));
  }

  /** @param {Cell} cell */
  neighbours(cell) {
    return this.sides.flatMap((side) => this.cellAt(toward(cell, side, HEX)) ?? []);
  }

  /** Where an arrow key leads. @param {Cell} from @param {Point} direction */
  step(from, direction) {
    /** @param {Cell} cell */
    const progress = (cell) => (cell.x - from.x) * direction.x + (cell.y - from.y) * direction.y;
    const [ahead] = this.neighbours(from).sort((a, b) => progress(b) - progress(a));
    return ahead && progress(ahead) > HEX * 0.8 ? ahead : from;
  }

  /** Path data for a hex. @param {Point} centre @param {number} [scale] */
  outline(centre, scale = 1) {
    const corners = this.sides.map((side) =>
      toward(centre, side + 30, (scale * HEX) / Math.sqrt(3)),
    );
    return `M${corners.map(xy).join("L")}Z`;
  }
}
