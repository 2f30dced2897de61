// Pointing, picking and dragging on a measured table. The engine says where each move would end.
import { bearing, distance } from "../board/geometry.js";
import { INCH } from "../board/table-geometry.js";
import { Picker } from "./picker.js";

/** @import {Point, View} from "../types.js" */
/** @import {TableBoard} from "../board/table-board.js" */
/** @import {Drag, Spot} from "../board/viewport.js" */
/** @import {Controls} from "./picker.js" */

const WHEEL_STEP = 15;

export class TapePicker extends Picker {
  nextLabel = "Next unit";
  #board;
  /** The move to show next, and where to write what it leaves. @type {{action: string, at: Point} | undefined} */
  #wanted;
  #asking = false;
  /** Where a finger has asked about, so that a second tap there moves. @type {Point | undefined} */
  #tapped;

  /** @param {TableBoard} board @param {View} view @param {Controls} controls @param {string} [selected] before */
  constructor(board, view, controls, selected) {
    super(board, view, controls, selected);
    this.#board = board;
  }

  hasDetails() {
    return true;
  }

  get #able() {
    return this.piecesWith("command", "target");
  }

  get #piece() {
    return this.view.pieces.find(({ id }) => id === this.selected);
  }

  get prompt() {
    const piece = this.#piece;
    if (!piece) return this.view.prompt;
    if (!piece.left) return `${piece.name}: pick a marked enemy to fire at first.`;
    const ways = [
      "drag it",
      piece.spread && "wheel it by a handle",
      this.targets.length > 0 && "pick a marked unit",
    ];
    return `${piece.name} has ${piece.left}″ left: ${ways.filter(Boolean).join(", or ")}.`;
  }

  get next() {
    const able = this.#able;
    const after = able[able.indexOf(this.selected ?? "") + 1] ?? able[0];
    return after === this.selected ? undefined : after;
  }

  get places() {
    const pieces = this.selected
      ? [this.selected, ...this.targets.map(({ target }) => String(target))]
      : this.#able;
    return pieces.map((id) => this.#board.placeOf(id));
  }

  /** Wheels for the keyboard, and for a finger that finds the handles small. */
  get extras() {
    const { left, spread, facing = 0 } = this.#piece ?? {};
    return Object.entries({ left: -WHEEL_STEP, right: WHEEL_STEP }).flatMap(([hand, turn]) => {
      const action = left && spread && this.#wheelTo(facing + turn);
      return action ? { label: `Wheel ${WHEEL_STEP}° ${hand}`, action } : [];
    });
  }

  async highlight() {
    this.#wanted = this.#tapped = undefined;
    this.#board.highlight({
      selected: this.selected,
      pickable: this.#able,
      targets: this.targets.map(({ target }) => String(target)),
    });
    await this.captionTargets();
  }

  /** @param {number} facing */
  #wheelTo(facing) {
    return this.attempt("face", this.selected ?? "", (((facing % 360) + 360) % 360).toFixed(2));
  }

  /** @param {Point} point */
  #moveTo(point) {
    return this.#piece?.left
      ? this.attempt("cell", this.#piece.id, this.#board.geometry.cellAt(point).id)
      : undefined;
  }

  /** @param {Spot} spot */
  #pieceAt({ piece, cell }) {
    return piece ?? (cell && this.#board.pieceAt(cell));
  }

  /** @param {Spot} spot */
  #offerAt(spot) {
    const piece = this.#pieceAt(spot);
    return [this.previewed, ...this.targets].find((offer) => piece && offer?.target === piece);
  }

  /** Shows where a move would end. One question is out at a time, so that a drag cannot queue them up. @param {string | undefined} action @param {Point} at */
  async #sketch(action, at) {
    this.#wanted = action ? { action, at } : undefined;
    this.previewed = undefined;
    if (this.#asking) return;
    this.#asking = true;
    try {
      for (let shown; this.#wanted && this.#wanted !== shown;)
        await this.#show((shown = this.#wanted));
    } finally {
      this.#asking = false;
    }
  }

  /** @param {{action: string, at: Point}} move */
  async #show({ action, at }) {
    const answer = await this.controls.preview(action, { brief: true, ahead: true });
    if (this.closed || !this.#wanted) return;
    if (!answer.legal) return this.controls.showRefusal(answer);
    this.controls.showNote(answer.events.map(({ text }) => text).join(" "));
    this.#board.measure(answer.events.flatMap(({ measure }) => measure ?? []));
    this.#board.annotate(at, `${answer.facts.left}″ left`);
  }

  /** @param {Spot} spot */
  point(spot) {
    const offer = this.#offerAt(spot);
    this.#board.element.classList.toggle("can-pick", Boolean(offer));
    if (offer || spot.handle || this.#pieceAt(spot)) this.#wanted = undefined;
    // The odds stay up while the pointer crosses the table to read them.
    else if (spot.cell && !this.previewed) this.#sketch(this.#moveTo(spot.cell), spot.cell);
    if (offer && offer !== this.previewed) this.showOdds(offer);
  }

  /** @param {Spot} spot */
  pick(spot) {
    const [offer, piece] = [this.#offerAt(spot), this.#pieceAt(spot)];
    if (spot.handle) this.controls.showNote("Drag the handle to wheel.");
    else if (offer && offer !== this.previewed) {
      this.awaitTap(spot);
      this.showOdds(offer);
    } else if (offer) this.controls.act(offer.action);
    else if (piece && this.#able.includes(piece))
      this.select(piece === this.selected ? undefined : piece);
    else if (piece) this.#explain(piece);
    else if (spot.cell) this.#pickPlace(spot.cell, spot.finger);
  }

  /** @param {import("../types.js").Cell} cell @param {boolean} [finger] */
  #pickPlace(cell, finger) {
    const confirmed =
      this.#tapped && distance(this.#tapped, cell) < INCH ? this.#tapped : undefined;
    const action = this.#moveTo(confirmed ?? cell);
    this.#tapped = cell;
    if (!action) this.controls.showNote(`${cell.place ?? cell.id}: ${cell.ground}.`);
    else if ((finger || this.previewed) && !confirmed) {
      this.awaitTap({ finger });
      this.#sketch(action, cell);
    } else this.controls.act(action);
  }

  /** @param {string} id */
  async #explain(id) {
    const piece = this.view.pieces.find((one) => one.id === id);
    const own = piece?.side === this.view.to_move;
    const action = own
      ? this.attempt("face", id, "0")
      : this.selected && this.attempt("target", this.selected, id);
    const answer = action ? await this.controls.preview(action, { brief: true }) : undefined;
    if (this.closed || !piece) return;
    if (answer && !answer.legal) this.controls.showRefusal(answer);
    else this.controls.showNote(`${piece.name}: ${piece.note}.`);
    this.controls.showStack(piece);
  }

  /** @param {Point} start @param {number} hand which corner is held @returns {Drag} */
  #wheeling(start, hand) {
    const pivot = this.#board.cornersOf(this.selected)[hand > 0 ? 0 : 1];
    const turned = (/** @type {Point} */ to) =>
      this.#wheelTo(
        (this.#piece?.facing ?? 0) + Math.round(bearing(pivot, to) - bearing(pivot, start)),
      );
    return {
      move: ({ cell = start }) => this.#sketch(turned(cell), cell),
      drop: ({ cell = start }) => this.#take(turned(cell)),
    };
  }

  /** @param {Point} start @param {string} id @returns {Drag} */
  #carrying(start, id) {
    const { at } = this.#board.poseOf(id);
    const carried = (/** @type {Point} */ to) =>
      this.#moveTo({ x: at.x + to.x - start.x, y: at.y + to.y - start.y });
    const onto = (/** @type {Spot} */ spot) =>
      this.#offerAt(spot) ??
      this.offers("menu").find(({ target }) => target && target === this.#pieceAt(spot));
    return {
      move: (spot) => {
        if (this.selected !== id) this.select(id);
        if (this.#offerAt(spot)) this.point(spot);
        else this.#sketch(onto(spot)?.action ?? carried(spot.cell ?? start), spot.cell ?? start);
      },
      drop: (spot) => this.#take(onto(spot)?.action ?? carried(spot.cell ?? start)),
    };
  }

  /** @param {string | undefined} action */
  #take(action) {
    if (action && !this.closed) this.controls.act(action);
  }

  /** @param {Spot} spot */
  grab(spot) {
    const id = this.#pieceAt(spot);
    if (spot.cell && spot.handle) return this.#wheeling(spot.cell, spot.handle);
    const movable = this.view.pieces.some((piece) => piece.id === id && piece.left);
    return spot.cell && id && movable && this.#able.includes(id)
      ? this.#carrying(spot.cell, id)
      : undefined;
  }
}
