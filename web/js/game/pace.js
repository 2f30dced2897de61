// How fast the moves of others are shown.
import { html } from "../dom.js";
import { keep, recall } from "../storage.js";

/** Milliseconds for which a move is shown. @type {Record<string, number>} */
const PACES = { Slow: 1100, Normal: 600, Fast: 250, Instant: 0 };

/** The size of battle that the paces are meant for. In a larger one, moves are shown several at a time. */
const USUAL_UNITS = 30;

export class Pace {
  #menu;
  #units;

  /** @param {number} units in the battle */
  constructor(units) {
    const chosen = recall("pace") ?? "Normal";
    const options = Object.keys(PACES).map((pace) =>
      html("option", { selected: pace === chosen }, pace),
    );
    this.#units = units;
    this.#menu = html("select", { onclick: (event) => event.stopPropagation() }, ...options);
    this.#menu.addEventListener("change", () => keep("pace", this.#menu.value));
    this.element = html("label", {}, "Pace ", this.#menu);
  }

  /** How many lines of the log are shown at a time, or 0 for all of a side's move. */
  get lines() {
    return PACES[this.#menu.value] === 0 ? 0 : this.#units > 2 * USUAL_UNITS ? 6 : 1;
  }

  /** @param {number} beats */
  pause(beats) {
    const haste = Math.max(1, this.#units / (1.5 * USUAL_UNITS));
    const milliseconds = (beats * PACES[this.#menu.value]) / haste;
    return milliseconds > 0 && new Promise((resolve) => setTimeout(resolve, milliseconds));
  }
}
