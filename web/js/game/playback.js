// Shows moves on one viewer's screen: the line of an attack first, then its dice and what they did.

/** @import {Entry, Measure, View} from "../types.js" */

/** @param {Entry[]} events */
const measuresIn = (events) =>
  events.flatMap(({ measure, secret }) => (measure && !secret ? measure : []));

export class Playback {
  /** The lines of what has happened since the viewer last moved. @type {Measure[]} */
  trail = [];
  #screen;
  #pace;

  /** @param {import("./screen.js").Screen} screen @param {import("./pace.js").Pace} pace */
  constructor(screen, pace) {
    this.#screen = screen;
    this.#pace = pace;
  }

  /**
   * @param {Entry[]} events
   * @param {View} view after them
   * @param {{slowly: boolean, lingering: boolean}} how `slowly` lets someone who did not make the move follow it, and `lingering` pauses before the next
   */
  async show(events, view, { slowly, lingering }) {
    const { board, viewport } = this.#screen;
    const measures = measuresIn(events);
    const rolled = events.some(({ face }) => face);
    this.trail = [
      ...this.trail.map((line) => (line.kind === "arc" ? { ...line, kind: "line" } : line)),
      ...measures,
    ];
    board.highlight({});
    board.measure(rolled ? measuresIn(view.log.slice(view.latest)).slice(0, 1) : this.trail);
    if (slowly) {
      this.#screen.offer();
      viewport.reveal(
        measures.flatMap(({ from, to }) => [from, to].map((end) => board.geometry.point(end))),
      );
    }
    if (rolled || !slowly) this.#screen.showDice([]);
    await this.#pace.pause(slowly && rolled ? 1 : 0);
    if (rolled) this.#screen.showDice(events);
    this.#screen.show(view);
    if (slowly || lingering) await this.#pace.pause(rolled ? 2.2 : measures.length > 0 ? 1 : 0.4);
  }
}
