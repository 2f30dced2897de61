// Where things lie on a drawn table. Any point of it is a "cell", whose id is its place in inches.
import { encloses } from "./polygons.js";

/** @import {TableMap, Cell, Point} from "../types.js" */

export const INCH = 30;
/** The engine draws in thousandths of an inch. @param {number} length */
export const drawn = (length) => (length * INCH) / 1000;

export class TableGeometry {
  /** @param {TableMap} board @param {boolean} turned */
  constructor(board, turned) {
    this.turned = turned;
    this.width = drawn(board.width);
    this.height = drawn(board.height);
    this.features = board.features.map((feature) => ({
      ...feature,
      corners: feature.points.map((point) => this.point(point)),
    }));
  }

  /** Its own reverse. @param {Point} point */
  #turn({ x, y }) {
    return this.turned ? { x: this.width - x, y: this.height - y } : { x, y };
  }

  /** @param {number[] | undefined} given a point of the engine's @returns {Point} */
  point([x, y] = [0, 0]) {
    return this.#turn({ x: drawn(x), y: drawn(y) });
  }

  /** Its own reverse. @param {number} degrees a bearing of the engine's */
  angle(degrees) {
    return this.turned ? degrees + 180 : degrees;
  }

  /** @param {string} id */
  cell(id) {
    const [x, y] = id.split(",").map((inches) => Number(inches) * INCH);
    return this.cellAt(this.#turn({ x, y: this.height - y }));
  }

  /** The nearest place on the table. @param {Point} point @returns {Cell} */
  cellAt(point) {
    const x = Math.max(0, Math.min(point.x, this.width));
    const y = Math.max(0, Math.min(point.y, this.height));
    const upright = this.#turn({ x, y });
    const id = [upright.x, this.height - upright.y].map((length) => (length / INCH).toFixed(2));
    const here = this.features.filter(
      ({ closed, corners }) => closed && encloses(corners, { x, y }),
    );
    const ground = here.map(({ kind }) => kind).join(", ") || "open ground";
    return { id: id.join(","), x, y, ground, place: here.findLast(({ name }) => name)?.name };
  }

  /** Where an arrow key leads. @param {Cell} from @param {Point} direction */
  step(from, { x, y }) {
    return this.cellAt({
      x: from.x + (Math.round(x) * INCH) / 2,
      y: from.y + (Math.round(y) * INCH) / 2,
    });
  }
}
