// A lesson's prompts. Each step ends when the log tells of its rule, or when the learner goes on.
import { button, fill, html } from "../dom.js";

/** @import {Entry, LessonStep} from "../types.js" */

export class Coach {
  element = html("section", { class: "coach", "aria-label": "The lesson", "aria-live": "polite" });
  #step = 0;
  /** How much of the log it has been through. */
  #heard = 0;
  /** Where in the log each step ended. @type {number[]} */
  #ended = [];
  #steps;

  /** @param {LessonStep[]} steps */
  constructor(steps) {
    this.#steps = steps;
    this.#go(0);
  }

  /** @param {Entry[]} log */
  hear(log) {
    let step = this.#step;
    // What has been undone has to be done again.
    while (step > 0 && this.#ended[step - 1] >= log.length) step--;
    for (let i = this.#heard; i < log.length; i++)
      if (log[i].rule === this.#steps[step]?.until) this.#ended[step++] = i;
    this.#ended.length = step;
    this.#heard = log.length;
    if (step !== this.#step) this.#go(step);
  }

  /** @param {number} step */
  #go(step) {
    const { say, until } = this.#steps[(this.#step = step)] ?? {};
    const last = step === this.#steps.length - 1;
    if (!say) return fill(this.element);
    fill(
      this.element,
      html("p", {}, html("b", {}, `Lesson, ${step + 1} of ${this.#steps.length}. `), say),
      html(
        "div",
        { class: "buttons" },
        step > 0 && button("Previous", () => this.#go(step - 1)),
        button(last ? "End the lesson" : until ? "Skip" : "Go on", () => this.#go(step + 1), {
          class: !until && "primary",
        }),
      ),
    );
  }
}
