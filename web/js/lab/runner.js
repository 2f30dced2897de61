// Plays a study's games on several engines at once, a short trial at a time.
import { Engine, EngineError } from "../engine.js";

const ENGINES = Math.max(1, Math.min(navigator.hardwareConcurrency ?? 2, 4));
const LONGEST_TRIAL = 100;
const MILLISECONDS_A_TRIAL = 200;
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
        (Math.floor(this.played / LONGEST_TRIAL) + 1) * LONGEST_TRIAL,
      );
      const tallies = await this.#playUpTo(end);
      if (!tallies) return;
      const { findings, tally } = await this.#sum([this.#tally, ...tallies], false);
      [this.#tally, this.played] = [tally, end];
      if (end % LONGEST_TRIAL === 0 && findings.precision <= precision) return;
      if (performance.now() - started < MILLISECONDS_A_TRIAL)
        length = Math.min(2 * length, LONGEST_TRIAL);
    }
  }

  /** Nothing, if it was stopped on the way. @param {number} end */
  async #playUpTo(end) {
    const start = (/** @type {number} */ i) =>
      this.played + Math.floor(((end - this.played) * i) / ENGINES);
    const trials = engines.map((engine, i) =>
      engine.ask({
        op: "trial",
        ...this.#study,
        mapped: true,
        first: start(i),
        count: start(i + 1) - start(i),
      }),
    );
    try {
      return (await Promise.all(trials)).map(({ tally }) => tally);
    } catch (error) {
      if (this.#stopped && error instanceof EngineError) return undefined;
      throw error;
    }
  }

  /** @param {object[]} tallies @param {boolean} report */
  #sum(tallies, report) {
    return engines[0].ask({ op: "findings", ...this.#study, tallies, report });
  }

  /** Its data, and the page to save. @returns {Promise<{data: import("./report.js").Report, page: string}>} */
  async report() {
    const { report_data: data, report: page } = await this.#sum([this.#tally], true);
    return { data, page };
  }

  async stop() {
    this.#stopped = true;
    await Promise.all(engines.map((engine) => engine.stop()));
  }
}
