// The first page: the battles, and the ways to everything else.
import { makeBoard } from "./board/boards.js";
import { notices } from "./carrier.js";
import { button, fill, html, paragraphs, showDialog } from "./dom.js";
import { Engine } from "./engine.js";
import { isArchive } from "./library/archive.js";
import { Library } from "./library/library.js";
import { placeInLobby } from "./rules/index.js";
import { drawSetupForm } from "./setup-form.js";
import { pickFiles, readText } from "./storage.js";

/** @import {Battle, Game, Rulebook, View} from "./types.js" */
/** @import {Routes, Source} from "./main.js" */

/** Sets up the battle that is being looked at. */
const showcase = new Engine();

/** @param {Battle} battle */
function whenOf({ date }) {
  const day = new Date(`${date}T00:00:00Z`);
  if (!date || Number.isNaN(day.getTime())) return date ?? "An exercise";
  return day.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

/** @param {Battle} battle */
const summaryOf = (battle) =>
  [whenOf(battle), battle.minutes && `about ${battle.minutes} minutes`].filter(Boolean).join(" · ");

async function listBattles() {
  /** @type {Battle[]} */
  const battles = (await showcase.ask({ op: "scenarios" })).scenarios;
  battles.sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));
  return battles.sort((a, b) => placeInLobby(a.rules) - placeInLobby(b.rules));
}

/** Each rule set's title, by its id. @param {Battle[]} battles */
const gamesOf = (battles) => new Map(battles.map(({ rules, game }) => [rules, game]));

/** @param {string} rules */
const hasCalculator = async (rules) => "calculator" in (await showcase.ask({ op: "forms", rules }));

export class Lobby {
  #battles = html("nav", { class: "battles", "aria-label": "Battles" });
  #details = html("main", { class: "details" });
  #routes;
  #library;
  #choices = 0;
  #bundled = listBattles();

  /** @param {Routes} routes */
  constructor(routes) {
    this.#routes = routes;
    this.#library = new Library(routes);
    this.element = html(
      "div",
      { class: "lobby" },
      html(
        "header",
        {},
        html("h1", {}, "Sandtable"),
        html("p", {}, "Fight a whole battle, with every rule enforced and explained."),
        this.#library.shortcuts,
        button("Referee", () => this.#chooseGame("A ruling in which game?", routes.referee)),
        button("Calculator", () =>
          this.#chooseGame("Odds in which game?", routes.calculator, hasCalculator),
        ),
        button("New battle", () =>
          this.#chooseGame("A battle for which game?", (rules) => this.#newBattle(rules)),
        ),
        button("Open a file…", () => pickFiles("", (files) => this.takeFiles(files))),
      ),
      this.#library.element,
      this.#battles,
      this.#details,
      notices &&
        html(
          "footer",
          {},
          button(
            "Licences",
            () =>
              showDialog("Licences", [html("p", { class: "error small" }, notices)], "rulebook"),
            { class: "rule" },
          ),
        ),
    );
  }

  /** @param {string} question @param {(rules: string) => unknown} take @param {(rules: string) => Promise<boolean>} [qualifies] */
  async #chooseGame(question, take, qualifies = async () => true) {
    const games = [...gamesOf(await this.#bundled)];
    const offered = await Promise.all(games.map(([rules]) => qualifies(rules)));
    const choices = games
      .filter((_, i) => offered[i])
      .map(([rules, title]) => button(title, () => (dialog.close(), take(rules))));
    const dialog = showDialog(question, [html("div", { class: "games" }, ...choices)]);
  }

  /** @param {string} rules */
  async #newBattle(rules) {
    return this.#routes.draft((await showcase.ask({ op: "forms", rules })).blank);
  }

  /** @param {Source} [source] */
  async open(source) {
    const battles = await this.#bundled;
    const games = [...gamesOf(battles).values()].map((title) =>
      html(
        "section",
        {},
        html("h2", {}, title),
        ...battles.filter(({ game }) => game === title).map((battle) => this.#entry(battle)),
      ),
    );
    fill(this.#battles, ...games);
    await this.#choose(
      source ?? { scenario: (battles.find(({ date }) => date) ?? battles[0]).id ?? "" },
    );
  }

  /** @param {Battle} battle */
  #entry(battle) {
    return html(
      "button",
      {
        type: "button",
        value: battle.id,
        onclick: () => this.#choose({ scenario: battle.id ?? "" }),
      },
      html("b", {}, battle.name),
      html(
        "small",
        {},
        [battle.date?.slice(0, 4) ?? "A lesson", battle.minutes && `${battle.minutes} minutes`]
          .filter(Boolean)
          .join(" · "),
      ),
    );
  }

  /** Anything but a library, a scenario or a record goes to the editor. @param {File[]} files */
  async takeFiles(files) {
    const [file] = files;
    if (await isArchive(file)) return this.#library.import(files);
    const text = file.type.startsWith("image/") ? "" : await readText(file);
    if (text === undefined) return;
    if (
      /\.(csv|tsv|tmx|tmj|tsx|tsj|geojson|xlsx?|ods)$/i.test(file.name) ||
      /"(layers|features|tilecount)"\s*:/.test(text) ||
      file.type.startsWith("image/")
    )
      return this.#chooseGame(`Import ${file.name} into which game?`, async (rules) =>
        (await this.#newBattle(rules)).takeFiles(files),
      );
    const { kind } = await showcase.ask({ op: "check", text, file: file.name });
    if (kind === "record") await this.#routes.record(text, file.name);
    else await this.#choose({ scenario: file.name, text });
  }

  /** @param {Source} source */
  async #choose(source) {
    const mine = ++this.#choices;
    /** @type {[unknown, Game, View, Rulebook]} */
    const [, game, view, book] = await Promise.all([
      showcase.ask({ op: "new", ...source }),
      showcase.ask({ op: "game" }),
      showcase.ask({ op: "view" }),
      showcase.ask({ op: "rules" }),
    ]);
    if (mine !== this.#choices) return;
    for (const entry of this.#battles.querySelectorAll("button"))
      entry.ariaCurrent = String(!source.text && entry.value === source.scenario);
    const board = makeBoard(game, false);
    board.show(view);
    fill(
      this.#details,
      html(
        "section",
        { class: "story" },
        html("h2", {}, game.name),
        html("p", { class: "small" }, summaryOf(game)),
        html(
          "div",
          { class: "map", role: "img", "aria-label": "The opening position" },
          board.element,
        ),
        ...paragraphs(game.briefing),
        html(
          "p",
          { class: "reading" },
          html("b", {}, "If you own the printed game: "),
          `${book.credit} ${book.caveat}`,
        ),
      ),
      drawSetupForm(source, game, book, this.#routes),
    );
  }
}
