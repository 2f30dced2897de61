// Turns pointing and picking into the engine's offers. It knows no rules: what is not on offer is
// put to the engine, which says why not.
import { totalOf } from "./odds.js";

/** @import {Measure, Odds, Offer, Piece, Refusal, Rulebook, View} from "../types.js" */
/** @import {AnyBoard} from "../board/boards.js" */
/** @import {Spot} from "../board/viewport.js" */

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
  /** @type {Map<string, Promise<Odds | Refusal>>} */
  #briefs = new Map();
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

  /** Each target is told what a pick would do to it, or its part in the odds that are on show. */
  async captionTargets() {
    const drawn = ++this.#drawings;
    const { previewed } = this;
    const shown = previewed && (await this.oddsOf(previewed));
    for (const offer of this.targets) {
      const { action, target, ahead } = offer;
      const concerned =
        shown?.legal && (previewed?.target === target || this.#sharesOf(target, shown)?.length);
      if (!concerned && !this.#briefs.has(action))
        this.#briefs.set(action, this.umpire.preview(action, { brief: true, ahead }));
      const odds = concerned ? shown : await this.#briefs.get(action);
      if (this.closed || drawn !== this.#drawings) return;
      if (odds?.legal)
        this.#board.caption(String(target), totalOf(odds, this.#sharesOf(target, odds)) ?? "");
    }
  }

  /** The guns that fire at each hex of a target. @param {Offer["target"]} target @param {Odds} odds @returns {number[] | undefined} */
  #sharesOf(target, odds) {
    const { at, also } = this.view.pieces.find(({ id }) => id === target) ?? {};
    const { geometry } = this.#board;
    const aims = odds.events.flatMap(
      ({ recap_role, measure }) => (recap_role === "attack" && measure) || [],
    );
    return odds.facts.shares?.filter((/** @type {number} */ _, /** @type {number} */ i) =>
      [at, also].includes(geometry.cellAt(geometry.point(aims[i].to))?.id),
    );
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

  /** Lets a finger that has asked about something confirm it with a second tap, however soon. @param {Spot} spot */
  awaitTap({ finger }) {
    this.#board.element.classList.toggle("repeats", Boolean(finger));
  }

  /** @param {Offer} offer */
  async showOdds(offer) {
    this.previewed = offer;
    const odds = await this.oddsOf(offer);
    if (this.closed || this.previewed !== offer || !odds.legal) return;
    this.umpire.showOdds(offer, odds);
    await this.captionTargets();
  }
}
