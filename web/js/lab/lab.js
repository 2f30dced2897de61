// The lab's page: a question, the games as they are played, and the report.
import { button, fill, html } from "../dom.js";
import { workshop } from "../editor/draft.js";
import { download } from "./downloads.js";
import { drawQuestion, questionOf } from "./question.js";
import { drawReport } from "./report.js";
import { Runner } from "./runner.js";

/** @import {Battle, Game, Rulebook} from "../types.js" */
/** @import {Routes, Source} from "../main.js" */
/** @typedef {{source: {scenario: string, text?: string}, game: Game, book: Rulebook, on: string[], off: string[]}} Subject */

const GAMES_FOR_PRECISION = 100_000;

/** @param {string} page */
const saveReport = (page) =>
  download(new Blob([page], { type: "text/html" }), "sandtable-report.html");

export class Lab {
  #asking = html("div");
  #status = html("div", { class: "running" });
  #report = html("div");
  /** @type {Runner | undefined} */
  #runner;
  #routes;

  /** @param {Source} chosen @param {Routes} routes */
  static async open(chosen, routes) {
    /** @type {{game: Game, book: Rulebook}} */
    const { game, book } = await workshop.ask({ op: "draft", ...chosen });
    const { on = game.switches, off = [], ...source } = chosen;
    return new Lab({ source, game, book, on, off }, routes);
  }

  /** @param {Subject} subject @param {Routes} routes */
  constructor(subject, routes) {
    this.#routes = routes;
    document.title = `The lab: ${subject.game.name} · Sandtable`;
    this.element = html(
      "div",
      { class: "lobby lab" },
      html(
        "header",
        {},
        html("h1", {}, "The lab"),
        html("p", {}, subject.game.name),
        button("Edit the battle", () => (this.#runner?.stop(), routes.editor(subject.source))),
        button("All battles", () => (this.#runner?.stop(), routes.lobby())),
      ),
      this.#asking,
      this.#status,
      this.#report,
    );
    this.#offerQuestion(subject);
  }

  /** @param {Subject} subject */
  async #offerQuestion(subject) {
    /** @type {Battle[]} */
    const battles = (await workshop.ask({ op: "scenarios" })).scenarios;
    const form = drawQuestion(
      subject,
      battles.filter(
        ({ id, rules, date }) =>
          date && rules === subject.game.rules && id !== subject.source.scenario,
      ),
    );
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const chosen = new FormData(form);
      const extent = Number(chosen.get("extent"));
      await this.#run(
        await Runner.create(await questionOf(subject, chosen)),
        extent < 1 ? GAMES_FOR_PRECISION : extent,
        extent < 1 ? extent : 0,
      );
    });
    fill(this.#asking, form);
  }

  /** @param {Runner} runner @param {number} games @param {number} precision */
  async #run(runner, games, precision) {
    const [started, before] = [performance.now(), runner.played];
    const bar = html("progress", {
      max: games,
      value: !precision && before,
      "aria-label": "Games played",
    });
    const count = html("span", {}, "Starting…");
    let stopped = false;
    this.#runner = runner;
    this.#asking.inert = true;
    fill(this.#report);
    fill(
      this.#status,
      bar,
      count,
      button("Stop", () => ((stopped = true), runner.stop())),
    );
    try {
      await runner.play(games, precision, () => {
        const left =
          ((performance.now() - started) * (games - runner.played)) /
          (runner.played - before) /
          1000;
        if (!precision) bar.value = runner.played;
        count.textContent = precision
          ? `${runner.played} games so far`
          : `${runner.played} of ${games} games, ${Math.ceil(left)} s left`;
      });
      const report = runner.played > 0 ? await runner.report() : undefined;
      fill(
        this.#report,
        report && drawReport(report.data, (record) => this.#routes.replay(record)),
      );
      this.#status.scrollIntoView();
      fill(
        this.#status,
        html(
          "span",
          { role: "status" },
          `${stopped ? "Stopped after" : "Played"} ${runner.played} games.`,
        ),
        stopped && button("Go on", () => this.#run(runner, games, precision)),
        report && button("Save the report", () => saveReport(report.page)),
      );
    } catch (error) {
      fill(this.#status);
      throw error;
    } finally {
      this.#asking.inert = false;
    }
  }
}
