// Pans and zooms a board by mouse, touch and keyboard, and reports where it is pointed at.
import { button, html } from "../dom.js";
import { DOUBLE_PRESS, isEcho } from "../echo.js";
import { HEX, between, distance } from "./geometry.js";
import { boxOf } from "./polygons.js";

/** @import {Cell, Point} from "../types.js" */
/** @import {AnyBoard} from "./boards.js" */

/**
 * What the user is pointing at. A finger cannot hover, so it has to ask before it commits.
 * @typedef {{cell?: Cell, point?: Point, piece?: string, facing?: number, handle?: number, finger?: boolean}} Spot
 * @typedef {{move: (spot: Spot) => void, drop: (spot: Spot) => void}} Drag
 * @typedef {object} Listener
 * @property {(spot: Spot) => void} point
 * @property {(spot: Spot) => void} pick
 * @property {(spot: Spot) => Drag | undefined} grab nothing, if a drag from there pans the board
 * @property {() => void} cancel
 */

const DRAG_PIXELS = 7;
const FINGER_PIXELS = 58;
const LARGEST_SCALE = 2.6;

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0.01 },
  ArrowRight: { x: 1, y: -0.01 },
  ArrowUp: { x: 0.01, y: -1 },
  ArrowDown: { x: -0.01, y: 1 },
};

/** @param {() => Viewport} viewport */
export const zoomButtons = (viewport) =>
  html(
    "div",
    { class: "zoom" },
    button("+", () => viewport().zoomBy(1.4), { class: "repeats", "aria-label": "Zoom in" }),
    button("−", () => viewport().zoomBy(1 / 1.4), { class: "repeats", "aria-label": "Zoom out" }),
  );

export class Viewport {
  #board;
  #listener;
  #centre = { x: 0, y: 0 };
  /** Against the scale at which the whole board fits. */
  #zoom = 1;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;
  /** @type {Drag | undefined} */
  #drag;
  /** @type {Cell | undefined} */
  #cursor;
  /** Where the board was on the screen, while a press holds it still. @type {DOMRect | undefined} */
  #held;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lettingGo;
  /** The view that the page has asked for meanwhile. @type {{zoom: number, centre: Point} | undefined} */
  #due;

  /** @param {AnyBoard} board @param {Listener} listener */
  constructor(board, listener) {
    this.#board = board;
    this.#listener = listener;
    const { element } = board;
    element.tabIndex = 0;
    element.role = "application";
    element.ariaLabel =
      "The battlefield. Arrow keys move a cursor, Enter picks, and plus and minus zoom.";
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#release(event));
    element.addEventListener("pointercancel", (event) => this.#lift(event));
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("blur", () => board.showCursor(undefined));
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    new ResizeObserver(() => this.#apply()).observe(element);
  }

  get #box() {
    return this.#held ?? this.#board.element.getBoundingClientRect();
  }

  get #fitScale() {
    const { width, height } = this.#board.bounds;
    return Math.min(this.#box.width / width, this.#box.height / height) || 1;
  }

  get #grain() {
    return "grain" in this.#board ? this.#board.grain : HEX;
  }

  /** Pixels to a unit of the board. */
  get scale() {
    return this.#fitScale * this.#zoom;
  }

  #apply() {
    const { element, bounds } = this.#board;
    this.#zoom = Math.max(1, Math.min(this.#zoom, LARGEST_SCALE / this.#fitScale));
    const [width, height] = [this.#box.width / this.scale, this.#box.height / this.scale];
    if (width === 0 || height === 0) return;
    /** @param {number} wanted @param {number} start @param {number} size @param {number} shown */
    const within = (wanted, start, size, shown) =>
      shown >= size
        ? start + size / 2
        : Math.max(start + shown / 2, Math.min(wanted, start + size - shown / 2));
    const x = within(this.#centre.x, bounds.x, bounds.width, width);
    const y = within(this.#centre.y, bounds.y, bounds.height, height);
    this.#centre = { x, y };
    // A panel that opens may change the frame of a held board, but not what is under the pointer.
    const frame = element.getBoundingClientRect();
    const corner = this.#onBoard(frame);
    const view = [corner.x, corner.y, frame.width / this.scale, frame.height / this.scale];
    element.setAttribute("viewBox", view.join(" "));
  }

  /** Changes the view unasked, which waits while the board is held. @param {() => void} change */
  #steer(change) {
    const [zoom, centre] = [this.#zoom, this.#centre];
    change();
    if (!this.#held) return;
    const moves = Math.abs(zoom - this.#zoom) + distance(centre, this.#centre) > 1e-6;
    this.#putOff(moves ? { zoom: this.#zoom, centre: this.#centre } : undefined);
    [this.#zoom, this.#centre] = [zoom, centre];
    this.#apply();
  }

  /** @param {{zoom: number, centre: Point}} [view] */
  #putOff(view) {
    this.#due = view;
    this.#board.element.classList.toggle("about-to-move", Boolean(view));
  }

  #letGo() {
    clearTimeout(this.#lettingGo);
    if (this.#due) [this.#zoom, this.#centre] = [this.#due.zoom, this.#due.centre];
    this.#held = undefined;
    this.#putOff();
    this.#apply();
  }

  /** @param {Point} pixel */
  #onBoard(pixel) {
    const box = this.#box;
    return {
      x: this.#centre.x + (pixel.x - box.x - box.width / 2) / this.scale,
      y: this.#centre.y + (pixel.y - box.y - box.height / 2) / this.scale,
    };
  }

  /** @param {number} factor @param {Point} [fixed] the point of the board that stays put */
  zoomBy(factor, fixed = this.#centre) {
    this.#putOff();
    const before = this.#zoom;
    const centre = this.#centre;
    this.#zoom *= factor;
    this.#apply();
    this.#centre = between(fixed, centre, before / this.#zoom);
    this.#apply();
  }

  /** Shows the same part of the map as the viewport of an earlier drawing of it. @param {Viewport} other */
  follow(other) {
    const growth = this.#board.bounds.width / other.#board.bounds.width;
    this.#zoom = other.#zoom;
    this.#centre = { x: other.#centre.x * growth, y: other.#centre.y * growth };
    this.#apply();
  }

  /** Zooms in on some points, with a margin around them. @param {Point[]} points @param {number} margin */
  closeIn(points, margin) {
    const [low, high] = boxOf(points);
    const { width, height } = this.#box;
    this.#steer(() => {
      this.#centre = between(low, high);
      this.#zoom =
        Math.min(width / (high.x - low.x + 2 * margin), height / (high.y - low.y + 2 * margin)) /
        this.#fitScale;
      this.#apply();
    });
  }

  showAll() {
    this.#steer(() => this.zoomBy(0));
  }

  /** Whether the whole board, when it fits, is too small for a finger. */
  get cramped() {
    return this.#fitScale * this.#grain < FINGER_PIXELS * 0.7;
  }

  /** Brings points into view, and on a small screen close enough to touch. @param {Point[]} points */
  reveal(points) {
    if (points.length > 0) this.#steer(() => this.#bringIn(points));
  }

  /** @param {Point[]} points */
  #bringIn(points) {
    const { width, height } = this.#box;
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const low = { x: Math.min(...xs) - this.#grain * 0.7, y: Math.min(...ys) - this.#grain * 0.7 };
    const high = { x: Math.max(...xs) + this.#grain * 0.7, y: Math.max(...ys) + this.#grain * 0.7 };
    const fitting = Math.min(width / (high.x - low.x), height / (high.y - low.y));
    const wanted = this.cramped ? Math.max(this.scale, FINGER_PIXELS / this.#grain) : this.scale;
    const grows = wanted > this.scale;
    this.#zoom = Math.min(wanted, fitting) / this.#fitScale;
    const reach = { x: width / this.scale / 2, y: height / this.scale / 2 };
    const { x, y } = grows ? between(low, high) : this.#centre;
    this.#centre = {
      x: Math.min(Math.max(x, high.x - reach.x), low.x + reach.x),
      y: Math.min(Math.max(y, high.y - reach.y), low.y + reach.y),
    };
    this.#apply();
  }

  /** @param {PointerEvent} event @returns {Spot} */
  #spotOf(event) {
    const under = document.elementFromPoint(event.x, event.y);
    const facing = under?.closest("[data-facing]")?.getAttribute("data-facing");
    const handle = under?.closest("[data-handle]")?.getAttribute("data-handle");
    return {
      handle: handle ? Number(handle) : undefined,
      cell: this.#board.geometry.cellAt(this.#onBoard(event)),
      point: this.#onBoard(event),
      piece: under?.closest("[data-piece]")?.getAttribute("data-piece") ?? undefined,
      facing: facing ? Number(facing) : undefined,
      finger: event.pointerType !== "mouse",
    };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    clearTimeout(this.#lettingGo);
    this.#held = this.#box;
    this.#board.element.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
    this.#travelled = this.#pointers.size > 1 ? Infinity : 0;
    this.#drag = this.#pointers.size > 1 ? undefined : this.#listener.grab(this.#spotOf(event));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return this.#listener.point(this.#spotOf(event));
    const now = { x: event.x, y: event.y };
    const other = [...this.#pointers.values()].find((point) => point !== last);
    this.#pointers.set(event.pointerId, now);
    this.#travelled += distance(last, now);
    if (this.#travelled < DRAG_PIXELS) return;
    if (this.#drag) return this.#drag.move(this.#spotOf(event));
    this.#putOff();
    if (other)
      this.zoomBy(
        distance(now, other) / (distance(last, other) || 1),
        this.#onBoard(between(now, other)),
      );
    const pixels = this.scale * this.#pointers.size;
    this.#centre = {
      x: this.#centre.x - (now.x - last.x) / pixels,
      y: this.#centre.y - (now.y - last.y) / pixels,
    };
    this.#apply();
  }

  /** The board stays held for as long as a second click could follow. @param {PointerEvent} event */
  #lift(event) {
    this.#pointers.delete(event.pointerId);
    this.#drag = undefined;
    clearTimeout(this.#lettingGo);
    if (this.#pointers.size === 0) this.#lettingGo = setTimeout(() => this.#letGo(), DOUBLE_PRESS);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const [pressed, drag] = [this.#pointers.has(event.pointerId), this.#drag];
    this.#lift(event);
    if (!pressed) return;
    // A picker that waits for a second tap sets this again.
    this.#board.element.classList.remove("repeats");
    if (this.#travelled >= DRAG_PIXELS) drag?.drop(this.#spotOf(event));
    else if (!isEcho()) this.#listener.pick(this.#spotOf(event));
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    if (this.#pointers.size > 0) return;
    this.zoomBy(
      Math.exp((-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 60)) / 300),
      this.#onBoard(event),
    );
  }

  /** @param {Point} direction */
  #stepCursor(direction) {
    const { geometry } = this.#board;
    const cell = this.#cursor
      ? geometry.step(this.#cursor, direction)
      : geometry.cellAt(this.#centre);
    if (!cell) return;
    this.#cursor = cell;
    this.#board.showCursor(cell.id);
    this.#letGo();
    this.reveal([cell]);
    this.#listener.point({ cell });
  }

  #cancel() {
    this.#drag = undefined;
    this.#pointers.clear();
    this.#listener.cancel();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#pointers.size > 0 && event.key !== "Escape") return;
    if (event.key in ARROWS) this.#stepCursor(ARROWS[event.key]);
    else if (event.key === "Enter" || event.key === " ")
      this.#listener.pick({ cell: this.#cursor });
    else if (event.key === "+" || event.key === "=") this.zoomBy(1.25);
    else if (event.key === "-") this.zoomBy(0.8);
    else if (event.key === "Escape") this.#cancel();
    else return;
    event.preventDefault();
  }
}
