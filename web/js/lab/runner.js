// Plays a study's games on several engines at once, in short runs.
import { Engine, EngineError } from "../engine.js";

const ENGINES = Math.max(1, Math.min(navigator.hardwareConcurrency ?? 2, 4));
const LONGEST_RUN = 100;
const MILLISECONDS_A_RUN = 200;
const engines = Array.from({ length: ENGINES }, () => new Engine());

export class Runner {
  /** The games from the first on that have been played, with no gap. */
  played = 0;
  #tally = {};
  #stopped = false;
  #study;

  /** @param {Record<string, unknown>} question */
  static async create(question) {
    return new Runner((await engines[0].ask({ op: "study", ...question })).study);
  }

  /** @param {Record<string, unknown>} study */
  constructor(study) {
    this.#study = study;
  }

  /**
   * Plays on from where it stopped.
   * @param {number} games
   * @param {number} precision at which to stop early, or 0
   * @param {() => void} progressed
   */
  async play(games, precision, progressed) {
    this.#stopped = false;
    for (let length = 1; !this.#stopped && this.played < games; progressed()) {
      const started = performance.now();
      const end = Math.min(
        games,
        this.played + length * ENGINES,
        (Math.floor(this.played / LONGEST_RUN) + 1) * LONGEST_RUN,
      );
      const tallies = await this.#playUpTo(end);
      if (!tallies) return;
      const { findings, tally } = await this.#sum([this.#tally, ...tallies], false);
      [this.#tally, this.played] = [tally, end];
      if (end % LONGEST_RUN === 0 && findings.precision <= precision) return;
      if (performance.now() - started < MILLISECONDS_A_RUN)
        length = Math.min(2 * length, LONGEST_RUN);
    }
  }

  /** Nothing, if it was stopped on the way. @param {number} end */
  async #playUpTo(end) {
    const start = (/** @type {number} */ i) =>
      this.played + Math.floor(((end - this.played) * i) / ENGINES);
    const runs = engines.map((engine, i) =>
      engine.ask({
        op: "trial",
        ...this.#study,
        mapped: true,
        first: start(i),
        count: start(i + 1) - start(i),
      }),
    );
    try {
      return (await Promise.all(runs)).map(({ tally }) => tally);
    } catch (error) {
      if (this.#stopped && error instanceof EngineError) return undefined;
      throw error;
    }
  }

  /** @param {object[]} tallies @param {boolean} report */
  #sum(tallies, report) {
    return engines[0].ask({ op: "findings", ...this.#study, tallies, report });
  }

  /** As HTML, in which the core has escaped all that came from a user. @returns {Promise<string>} */
  async report() {
    return (await this.#sum([this.#tally], true)).report;
  }

  async stop() {
    this.#stopped = true;
    await Promise.all(engines.map((engine) => engine.stop()));
  }
}
