// Turns pointing and picking into the engine's offers. It knows no rules: what is not on offer is
// put to the engine, which says why not.
import { totalOf } from "./odds.js";

/** @import {Measure, Odds, Offer, Piece, Point, Refusal, Rulebook, View} from "../types.js" */
/** @import {AnyBoard} from "../board/boards.js" */
/** @import {Drag, Spot} from "../board/viewport.js" */

/** @typedef {Picker & Picking} AnyPicker */

/**
 * What a picker has to add to this class.
 * @typedef {object} Picking
 * @property {string} prompt
 * @property {string | undefined} next the piece that the button `nextLabel` selects
 * @property {string} nextLabel
 * @property {Point[]} places those that the user has to see in order to choose
 * @property {() => unknown} highlight
 * @property {(spot: Spot) => unknown} point
 * @property {(spot: Spot) => unknown} pick
 * @property {(spot: Spot) => Drag | undefined} grab
 */

/**
 * What a picker can ask of the engine, and show on the screen.
 * @typedef {object} Controls
 * @property {(action: string, next?: string) => void} act and then select `next`
 * @property {(action: string, how?: {brief?: boolean, ahead?: boolean}) => Promise<Odds | Refusal>} preview a brief one has no outcomes, and so takes no time
 * @property {(offer: Offer, odds: Odds) => void} showOdds
 * @property {(refusal: Refusal) => void} showRefusal
 * @property {(text: string) => void} showNote
 * @property {(piece: Piece) => void} showStack
 * @property {() => void} selectionChanged
 * @property {(measures: Measure[]) => void} measure
 * @property {() => void} redraw shows the decision again, and leaves the notice and the dice
 * @property {(piece: string) => void} carryOut lets a piece act by itself for now
 * @property {Set<string>} automatic the pieces that always act by themselves
 * @property {() => void} resume goes on after that set has changed
 * @property {Rulebook} book
 */

export class Picker {
  /** @type {string | undefined} */
  selected;
  turning = false;
  /** Set once the game has moved on, so that late answers are dropped. */
  closed = false;
  /** The offer whose odds are on show. @type {Offer | undefined} */
  previewed;
  /** @type {Map<string, Promise<Odds | Refusal>>} */
  #previews = new Map();
  /** @type {Map<string, Promise<Odds | Refusal>>} */
  #briefs = new Map();
  #drawings = 0;

  /** @param {AnyBoard} board @param {View} view @param {Controls} controls @param {string} [selected] the piece that was selected before */
  constructor(board, view, controls, selected) {
    this.board = board;
    this.view = view;
    this.controls = controls;
    const active = this.piecesWith("cell", "target", "command");
    this.selected = active.length === 1 ? active[0] : active.find((id) => id === selected);
  }

  /** A form that goes with the selected piece. @returns {Element | undefined} */
  get sheet() {
    return undefined;
  }

  /** The picker's own buttons, beside those of the plain offers. @returns {import("../dom.js").Child[]} */
  get buttons() {
    return [];
  }

  /** @param {string[]} gestures */
  piecesWith(...gestures) {
    const offers = this.view.offers.filter(({ gesture }) => gestures.includes(gesture));
    return [...new Set(offers.flatMap(({ piece }) => piece ?? []))];
  }

  /** The selected piece's offers. @param {string} gesture */
  offers(gesture) {
    return this.view.offers.filter(
      (offer) => offer.gesture === gesture && offer.piece === this.selected,
    );
  }

  /** @param {Offer} offer */
  oddsOf({ action, ahead }) {
    const preview = this.#previews.get(action) ?? this.controls.preview(action, { ahead });
    this.#previews.set(action, preview);
    return preview;
  }

  /** The first thing that the selected piece can do to each of its targets. */
  get targets() {
    const all = this.turning ? [] : this.offers("target");
    return all.filter((offer) => this.alternatives(offer)[0] === offer);
  }

  /** Writes on each target the total of an attack on it, or its share of the attack that is previewed. */
  async captionTargets() {
    const drawn = ++this.#drawings;
    const { previewed } = this;
    const shown = previewed && (await this.oddsOf(previewed));
    for (const offer of this.targets) {
      const { action, target, ahead } = offer;
      const concerned =
        shown?.legal && (previewed?.target === target || this.sharesOf(target, shown)?.length);
      if (!concerned && !this.#briefs.has(action))
        this.#briefs.set(action, this.controls.preview(action, { brief: true, ahead }));
      const odds = concerned ? shown : await this.#briefs.get(action);
      if (this.closed || drawn !== this.#drawings) return;
      if (odds?.legal)
        this.board.caption(String(target), totalOf(odds, this.sharesOf(target, odds)) ?? "");
    }
  }

  /** A target's parts of the total, if an attack is shared out among several. @type {(target: Offer["target"], odds: Odds) => number[] | undefined} */
  sharesOf() {
    return undefined;
  }

  /** Whether selecting a piece opens its details beside the map. @param {Piece} piece */
  hasDetails(piece) {
    return Boolean(piece.counters);
  }

  /** More that the selected piece can do, for buttons under its details. @returns {{label: string, action: string}[]} */
  get extras() {
    return [];
  }

  /**
   * The action that a gesture stands for, whether or not it is on offer.
   * @param {string} gesture @param {string} piece @param {string} target @param {string} [cell]
   */
  attempt(gesture, piece, target, cell = target) {
    return (this.view.tries[gesture] ?? "")
      .replace("{piece}", () => piece)
      .replace("{target}", () => target)
      .replace("{cell}", () => cell);
  }

  /** Everything that the selected piece can do to the same target. @param {Offer} offer */
  alternatives(offer) {
    return this.offers("target").filter(({ target }) => target === offer.target);
  }

  /** @param {string | undefined} piece @param {boolean} [turning] */
  select(piece, turning = false) {
    this.selected = piece;
    this.turning = turning;
    this.previewed = undefined;
    this.controls.selectionChanged();
  }

  /** Lets a finger that has asked about something confirm it with a second tap, however soon. @param {Spot} spot */
  awaitTap({ finger }) {
    this.board.element.classList.toggle("repeats", Boolean(finger));
  }

  /** @param {Offer} offer */
  async showOdds(offer) {
    this.previewed = offer;
    const odds = await this.oddsOf(offer);
    if (this.closed || this.previewed !== offer || !odds.legal) return;
    this.controls.showOdds(offer, odds);
    await this.captionTargets();
  }
}
