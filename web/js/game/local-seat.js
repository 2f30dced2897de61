// A seat in a game that this browser keeps.
import { follow } from "./seat.js";

/** @import {Entry, View} from "../types.js" */

export class LocalSeat {
  /** @type {View | undefined} */
  view;
  /** @type {Entry[]} */
  #log = [];
  #game;

  /**
   * @param {import("./local-game.js").LocalGame} game
   * @param {string} side
   * @param {boolean} covered it has no secrets, and serves both players at one screen
   */
  constructor(game, side, covered) {
    this.#game = game;
    this.side = side;
    this.covered = covered;
  }

  get behind() {
    return this.#game.behind;
  }

  /** @param {number} lines at the end of the log, which may have been taken back */
  forget(lines) {
    this.#log = this.#log.slice(0, Math.max(0, this.#log.length - lines));
  }

  /** @param {object} move @returns {Promise<Entry[]>} */
  async #send(move) {
    const { side, covered } = this;
    let known = this.#log;
    const view = await this.#game.send(move, () => {
      known = this.#log;
      return { side, covered, since: known.length };
    });
    this.view = follow(known, view);
    this.#log = this.view.log;
    return known.length > 0 ? view.log : view.log.slice(view.latest);
  }

  look() {
    return this.#send({});
  }

  /** @param {string} action */
  act(action) {
    return this.#send({ action });
  }

  /** @param {number} [lines] */
  decide(lines) {
    return this.#send({ decide: true, lines });
  }

  undo() {
    return this.#send({ undo: true });
  }

  /** Has the log tell that somebody is about to see both sides' secrets. */
  inspect() {
    return this.#send({ inspect: true });
  }

  /** @param {number} lines */
  async awaitOpponent(lines) {
    await this.#game.yieldToOtherTab();
    return this.behind ? this.look() : this.decide(lines);
  }

  /** @param {import("../engine.js").Request} question */
  ask(question) {
    return this.#game.engine.ask({ side: this.covered ? "spectator" : this.side, ...question });
  }

  /** @param {boolean} safe */
  record(safe) {
    return this.#game.record(safe);
  }
}
