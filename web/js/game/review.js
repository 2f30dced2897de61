// Stepping through a finished game, with nothing hidden.
import { button, fill, html } from "../dom.js";
import { ask } from "../engine.js";
import { drawHand } from "./panels.js";

/** @import {View} from "../types.js" */
/** @import {Screen} from "./screen.js" */

/** @param {Screen} screen @param {number[]} stops the steps at which each command was complete */
export async function review(screen, stops) {
  const slider = html("input", {
    type: "range",
    max: stops.length - 1,
    value: 0,
    "aria-label": "Moment of the game",
  });
  /** @param {number} index */
  const viewAt = (index) => ask({ op: "view", side: "umpire", step: stops[Math.max(0, index)] });

  /** @param {number} wanted */
  async function go(wanted) {
    const index = Math.max(0, Math.min(wanted, stops.length - 1));
    slider.value = String(index);
    /** @type {View[]} */
    const [before, view] = await Promise.all([viewAt(index - 1), viewAt(index)]);
    if (Number(slider.value) !== index) return;
    const events = view.log.slice(before.log.length);
    const told = events.filter(({ kind }) => kind === "deed");
    const hand = view.panels.find(({ kind, side }) => kind === "hand" && side === view.to_move);
    screen.show(view, view.log);
    screen.showDice(events);
    screen.board.measure(events.flatMap(({ measure }) => measure ?? []));
    screen.prompt.textContent =
      `Move ${index} of ${stops.length - 1}. ` +
      (view.to_move ? ((told.find(({ measure }) => measure) ?? told[0])?.text ?? "") : view.prompt);
    fill(screen.hand, ...drawHand(hand, [], { take() {}, point() {} }));
  }

  slider.addEventListener("input", () => go(Number(slider.value)));
  const next = button("Next", () => go(Number(slider.value) + 1), { class: "primary" });
  screen.notify();
  screen.offer(
    button("Start", () => go(0)),
    button("Back", () => go(Number(slider.value) - 1)),
    slider,
    next,
    button("End", () => go(Infinity)),
  );
  next.focus();
  await go(0);
}
