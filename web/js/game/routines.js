// The steps that decide nothing, and those that a player has chosen always to take.
import { html } from "../dom.js";

/** @import {View} from "../types.js" */

export class Routines {
  /** This goes in the menu, where a choice can be taken back. */
  element = html("span", { class: "routines" });
  /** @type {Map<string, HTMLInputElement>} */
  #chosen = new Map();

  /** @param {string} routine */
  add(routine) {
    const box = this.#chosen.get(routine) ?? html("input", { type: "checkbox" });
    if (!this.#chosen.has(routine)) this.element.append(html("label", {}, box, ` ${routine}`));
    box.checked = true;
    this.#chosen.set(routine, box);
  }

  /** A lone way to finish is taken too, unless the player might want to undo a move first. @param {View} view */
  takenUnasked({ offers, can_undo }) {
    if (offers.length === 1 && offers[0].gesture === "finish" && !can_undo) return offers[0];
    return offers.find(({ routine = "" }) => this.#chosen.get(routine)?.checked);
  }
}
