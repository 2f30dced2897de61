// Turns pointing and picking into the engine's offers. It knows no rules: what is not on offer is
// put to the engine, which says why not.
import { totalOf } from "./odds.js";

/** @import {Measure, Odds, Offer, Piece, Refusal, Rulebook, View} from "../types.js" */
/** @import {AnyBoard} from "../board/boards.js" */

/**
 * @typedef {object} Umpire
 * @property {(action: string, next?: string) => void} act and then select `next`
 * @property {(action: string, how?: {brief?: boolean, ahead?: boolean}) => Promise<Odds | Refusal>} preview a brief one has no outcomes, and so takes no time
 * @property {(offer: Offer, odds: Odds) => void} showOdds
 * @property {(refusal: Refusal) => void} showRefusal
 * @property {(text: string) => void} showNote
 * @property {(piece: Piece) => void} showStack
 * @property {() => void} selectionChanged
 * @property {(measures: Measure[]) => void} measure
 * @property {(line: string) => void} carryOut has a line follow its order
 * @property {(controls: import("./battle-board.js").BattleControls) => void} showBattle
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
  #drawings = 0;
  #board;

  /** @param {AnyBoard} board @param {View} view @param {Umpire} umpire @param {string} [selected] before */
  constructor(board, view, umpire, selected) {
    this.#board = board;
    this.view = view;
    this.umpire = umpire;
    const active = this.piecesWith("cell", "target", "command");
    this.selected = active.length === 1 ? active[0] : active.find((id) => id === selected);
  }

  /** A form that goes with the selected piece. @returns {Element | undefined} */
  get sheet() {
    return undefined;
  }

  /** Those that no one offer stands for. @returns {import("../dom.js").Child[]} */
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
    const preview = this.#previews.get(action) ?? this.umpire.preview(action, { ahead });
    this.#previews.set(action, preview);
    return preview;
  }

  /** The first thing that the selected piece can do to each of its targets. */
  get targets() {
    const all = this.turning ? [] : this.offers("target");
    return all.filter((offer) => this.alternatives(offer)[0] === offer);
  }

  async captionTargets() {
    const drawn = ++this.#drawings;
    for (const { action, target, ahead } of this.targets) {
      const odds = await this.umpire.preview(action, { brief: true, ahead });
      if (this.closed || drawn !== this.#drawings) return;
      if (odds.legal) this.#board.caption(String(target), totalOf(odds) ?? "");
    }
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
    this.umpire.selectionChanged();
  }

  /** @param {Offer} offer */
  async showOdds(offer) {
    this.previewed = offer;
    const odds = await this.oddsOf(offer);
    if (!this.closed && this.previewed === offer && odds.legal) this.umpire.showOdds(offer, odds);
  }
}
