// Pointing and picking on a map of hexes or areas.
import { bearing, distance } from "../board/geometry.js";
import { HexBoard } from "../board/hex-board.js";
import { Picker } from "./picker.js";

/** @import {Offer, Piece, View} from "../types.js" */
/** @import {AreaBoard} from "../board/area-board.js" */
/** @import {Drag, Spot} from "../board/viewport.js" */
/** @import {Controls} from "./picker.js" */

export class CellPicker extends Picker {
  /** @type {Offer | undefined} */
  #warnedOf;
  #board;
  nextLabel = "Next unit";

  /** @param {HexBoard | AreaBoard} board @param {View} view @param {Controls} controls @param {string} [selected] before */
  constructor(board, view, controls, selected) {
    super(board, view, controls, selected);
    this.#board = board;
  }

  /** A drag pans. @type {(spot: Spot) => Drag | undefined} */
  grab() {
    return undefined;
  }

  /** The gestures that start with selecting a piece. */
  get gestures() {
    return ["cell", "target", "face", "command", "counter"];
  }

  get pickable() {
    return this.piecesWith("piece", ...this.gestures);
  }

  /** Whether a click on it selects it, even where another piece could move to its hex. @param {Piece} piece */
  isPickedUp(piece) {
    return Boolean(piece.counters);
  }

  /** What to do with the piece in hand, or the view's own prompt when the piece is forced to act. */
  get prompt() {
    const piece = this.view.pieces.find(({ id }) => id === this.selected);
    if (piece && this.turning) return `${piece.name}: pick the hour to face.`;
    if (!piece || !this.view.offers.some(({ gesture }) => gesture === "finish"))
      return this.view.prompt;
    const ways = [
      this.offers("cell").length > 0 && `a dotted ${this.#board.game.board.kind} to move to`,
      this.offers("target").length > 0 && "a marked enemy to attack",
    ].filter(Boolean);
    return ways.length > 0 ? `${piece.name}: pick ${ways.join(", or ")}.` : this.view.prompt;
  }

  /** The piece after the selected one that has yet to move or can still fight, to save hunting for it. */
  get next() {
    const able = this.view.pieces.filter(
      (piece) =>
        this.isPickedUp(piece) &&
        this.piecesWith(...(piece.status === "moved" ? ["target"] : ["cell", "target"])).includes(
          piece.id,
        ),
    );
    const after = able[able.findIndex(({ id }) => id === this.selected) + 1] ?? able[0];
    return after?.id === this.selected ? undefined : after?.id;
  }

  /** The places that the user has to see in order to choose. */
  get places() {
    const onField = new Set(this.view.pieces.map(({ id }) => id));
    const pieces = this.selected
      ? [this.selected, ...this.offers("target").map(({ target }) => String(target))]
      : this.pickable;
    return [
      ...pieces.filter((id) => onField.has(id)).map((id) => this.#board.placeOf(id)),
      ...this.offers("cell").map(({ target }) => this.#board.geometry.cell(target)),
    ];
  }

  async highlight() {
    const { selected, turning } = this;
    this.#board.highlight({
      selected,
      pickable: this.pickable,
      reach: turning ? [] : this.offers("cell").map(({ target }) => String(target)),
      facings: turning ? this.offers("face").map(({ target }) => Number(target)) : [],
      targets: this.targets.map(({ target }) => String(target)),
    });
    await this.captionTargets();
  }

  /** The pieces in a hex, with the one under the pointer first. @param {Spot} spot */
  #piecesAt({ cell, piece }) {
    const here = this.view.pieces
      .filter(({ at, also }) => cell && [at, also].includes(cell.id))
      .map(({ id }) => id);
    return piece && here.includes(piece) ? [piece, ...here.filter((id) => id !== piece)] : here;
  }

  /** @param {Spot} spot */
  #offerAt(spot) {
    if (this.turning) return this.#facingAt(spot);
    // A second tap on a unit that has acted must not fall through to the leader with it.
    const busy = this.view.pieces.some(
      ({ id, status, side }) => id === spot.piece && status && side === this.view.to_move,
    );
    const pieces = busy ? [] : this.#piecesAt(spot);
    const ofPiece = (/** @type {string} */ id) =>
      this.view.offers.find(({ gesture, piece }) => gesture === "piece" && piece === id) ??
      [this.previewed, ...this.offers("target")].find((offer) => offer?.target === id);
    return (
      this.offers("cell").find(({ target }) => target === spot.cell?.id) ??
      pieces.map(ofPiece).find(Boolean)
    );
  }

  /** A handle of the dial, or else the facing nearest to the hex. @param {Spot} spot */
  #facingAt({ facing, cell }) {
    if (!(this.#board instanceof HexBoard)) return undefined;
    const here = this.#board.placeOf(this.selected);
    const toCell =
      cell && distance(here, cell) > 0
        ? this.#board.geometry.angle(bearing(here, cell))
        : undefined;
    const wanted = facing ?? toCell;
    if (wanted === undefined) return undefined;
    const away = (/** @type {Offer} */ { target }) =>
      Math.abs(((Number(target) - wanted + 900) % 360) - 180);
    return this.offers("face").sort((a, b) => away(a) - away(b))[0];
  }

  /** @param {Spot} spot */
  point(spot) {
    const offer = this.#offerAt(spot);
    this.#board.element.classList.toggle("can-pick", Boolean(offer));
    if (offer?.rolls && offer !== this.previewed) this.showOdds(offer);
  }

  /** @param {Spot} spot */
  pick(spot) {
    // A click on another stack picks it up. To join it there is `extras`, or the hex around it.
    const other = this.view.pieces.some(
      (piece) =>
        piece.id === spot.piece &&
        this.isPickedUp(piece) &&
        this.piecesWith(...this.gestures).includes(piece.id),
    );
    const offer = other && !this.turning ? undefined : this.#offerAt(spot);
    const stack = this.#piecesAt(spot).filter((id) =>
      this.piecesWith(...this.gestures).includes(id),
    );
    const warning = offer && this.#warningOf(offer, spot);
    if (offer?.rolls && offer !== this.previewed) {
      this.awaitTap(spot);
      this.showOdds(offer);
    } else if (warning && offer !== this.#warnedOf) this.#warn(offer, warning);
    else if (offer) this.controls.act(offer.action);
    else if (!spot.cell || this.turning) this.select(this.turning ? this.selected : undefined);
    else if (stack.length > 0)
      this.select(stack.find((id) => id !== this.selected) ?? this.selected);
    else this.#explain(spot);
  }

  /** What to say before a pick that may not be meant, and could not be undone. @param {Offer} offer @param {Spot} spot */
  #warningOf({ gesture, label, warning }, { piece, finger }) {
    // A finger has had the offer's own warning with the odds.
    if (warning) return finger ? undefined : warning;
    // A click on a piece that stands in the way of a retreat may be only to look at it.
    const forced = this.view.offers.every((other) => other.gesture !== "finish");
    return gesture === "cell" && forced && piece ? `${label}?` : undefined;
  }

  /** @param {Offer} offer @param {string} warning */
  #warn(offer, warning) {
    this.#warnedOf = offer;
    this.controls.showNote(`${warning} Pick it again to go ahead.`);
  }

  /** The action that a gesture would stand for, if it were allowed. @param {Spot} spot */
  #attempt(spot) {
    const { tries, pieces, to_move } = this.view;
    const here = this.#piecesAt(spot).flatMap((id) => pieces.filter((piece) => piece.id === id));
    const unit = here.find(({ type }) => !this.#board.counters.isLeader(type)) ?? here[0];
    const cell = spot.cell?.id ?? "";
    if (this.selected && unit?.side !== to_move && unit)
      return this.attempt("target", this.selected, unit.id, cell);
    if (this.selected && !unit) return this.attempt("cell", this.selected, cell);
    if (unit && tries.piece) return this.attempt("piece", here[0].id, cell);
    return unit?.side === to_move ? this.attempt("cell", here[0].id, cell) : undefined;
  }

  /** @param {Spot} spot */
  async #explain(spot) {
    const action = this.#attempt(spot);
    const answer = action ? await this.controls.preview(action, { brief: true }) : undefined;
    if (this.closed) return;
    if (answer && !answer.legal) return this.controls.showRefusal(answer);
    const here = this.view.pieces.filter(({ id }) => this.#piecesAt(spot).includes(id));
    if (here[0]?.counters) this.controls.showStack(here[0]);
    const notes = here.map(({ name, note }) => `${name}: ${note}.`).join(" ");
    const { id, place, ground } = spot.cell ?? {};
    this.controls.showNote(notes || `${[id, place].filter(Boolean).join(", ")}: ${ground}.`);
  }
}
