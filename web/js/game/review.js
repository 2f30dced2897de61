// Stepping through a finished game, with nothing hidden.
import { button, html } from "../dom.js";

/** @import {View} from "../types.js" */
/** @import {Screen} from "./screen.js" */

/**
 * @param {Screen} screen
 * @param {NonNullable<View["stops"]>} stops where each command was complete, and which open a turn
 * @param {{viewAt: (step: number) => Promise<View>, shown: (step: number) => void}} hindsight
 */
export async function review(screen, stops, { viewAt, shown }) {
  const slider = html("input", {
    type: "range",
    max: stops.length - 1,
    value: 0,
    "aria-label": "Moment of the game",
  });
  /** @param {number} index */
  const stopAt = (index) => viewAt(stops[Math.max(0, index)].step);

  /** @param {number} wanted */
  async function go(wanted) {
    const index = Math.max(0, Math.min(wanted, stops.length - 1));
    slider.value = String(index);
    /** @type {View[]} */
    const [before, view] = await Promise.all([stopAt(index - 1), stopAt(index)]);
    if (Number(slider.value) !== index) return;
    shown(stops[index].step);
    const events = view.log.slice(before.log.length);
    const told = events.filter(({ kind }) => kind === "deed");
    screen.show(view, true);
    screen.showDice(events);
    screen.board.measure(events.flatMap(({ measure }) => measure ?? []));
    screen.prompt.textContent =
      `Move ${index} of ${stops.length - 1}. ` +
      (view.to_move ? ((told.find(({ measure }) => measure) ?? told[0])?.text ?? "") : view.prompt);
  }

  slider.addEventListener("input", () => go(Number(slider.value)));
  const next = button("Next", () => go(Number(slider.value) + 1), { class: "primary repeats" });
  const nextTurn = () =>
    stops.findIndex(
      ({ opens }, i) => (opens && i > Number(slider.value)) || i === stops.length - 1,
    );
  screen.notify();
  screen.offer(
    button("Start", () => go(0)),
    button("Back", () => go(Number(slider.value) - 1), { class: "repeats" }),
    slider,
    next,
    button("Next turn", () => go(nextTurn()), { class: "repeats" }),
    button("End", () => go(Infinity)),
  );
  slider.focus(); // so that the arrow keys step
  await go(0);
}
