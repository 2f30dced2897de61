// Who has the screen. Between two people it is covered unless one of them has asked to see their secrets.
import { button } from "../dom.js";
import { sideName } from "./panels.js";
import { deciderOf } from "./seat.js";

/** @import {Game, View} from "../types.js" */

export class Cover {
  #game;
  #changed;

  /** @param {Game} game @param {string} side that has the screen first @param {() => void} changed by a player */
  constructor(game, side, changed) {
    this.#game = game;
    this.#changed = changed;
    this.shared = game.players.every((player) => player === "human");
    /** The side that had the screen last. */
    this.side = side;
    this.down = this.shared;
  }

  /** Whether there are secrets under it. */
  get hiding() {
    return this.down && Boolean(this.#game.hides);
  }

  /** The cover comes down for the other side's move, and for a roll that both may watch. @param {View} view */
  follow(view) {
    if (this.shared && view.to_move && deciderOf(view) !== this.side) this.down = true;
  }

  /** @param {string} side */
  promptFor(side) {
    return `${sideName(this.#game, side)}: take the screen, and show your ${this.#game.hides}.`;
  }

  /** Lifts it for a side, or puts it down. @param {string} side */
  toggle(side) {
    const { down } = this;
    if (!this.shared || !this.#game.hides) return undefined;
    return button(
      `${down ? "Show" : "Hide"} the ${sideName(this.#game, side)} ${this.#game.hides}`,
      () => {
        [this.side, this.down] = [side, !down];
        this.#changed();
      },
      { class: down ? "primary cover" : "hide" },
    );
  }
}
