// The first page: a battle, a side, an opponent and the house rules.
import { makeBoard } from "./board/boards.js";
import { hasServer, notices } from "./carrier.js";
import { button, fill, html, paragraphs, showDialog } from "./dom.js";
import { Engine, ask, freshSeed } from "./engine.js";
import { drawMyGames, hostGame } from "./remote/tickets.js";
import { showRulebook } from "./rulebook.js";
import { downloadRecord, pickFiles, readText, recall } from "./storage.js";

/** @import {Battle, Game, Rulebook, Switch, View} from "./types.js" */
/** @import {Routes, Source} from "./main.js" */

/** From the easiest to learn. */
const GAMES = ["cards", "areas", "corps", "brigades", "orders"];

/** Sets up the battle that is being looked at, which must never replace a game that has just been opened. */
const showcase = new Engine();

const OPPONENTS = [
  ["quick", "A colonel", "The computer plays at once, and knows the house rules."],
  ["search:100", "A general", "It tries out a few plans each turn."],
  ["search", "A marshal", "It thinks for a second or two each turn."],
  ["random", "A bungler", "It moves at random, while you find your feet."],
  ["human", "A friend at this screen", "Any secrets stay covered between turns."],
  [
    "remote",
    "A friend elsewhere",
    hasServer
      ? "You get a link to send. The game can wait for weeks."
      : "This alone needs Sandtable's server, and not the offline page.",
  ],
];

/** @param {Battle} battle */
function whenOf({ date }) {
  const day = new Date(`${date}T00:00:00Z`);
  if (!date || Number.isNaN(day.getTime())) return date ?? "An exercise";
  return day.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

/** @param {Battle} battle */
const summaryOf = (battle) =>
  [whenOf(battle), battle.minutes && `about ${battle.minutes} minutes`].filter(Boolean).join(" · ");

/**
 * @param {"radio" | "checkbox"} type
 * @param {string} name
 * @param {string[]} option its value, label and note
 * @param {boolean} checked
 */
const choice = (type, name, [value, label, note], checked) =>
  html(
    "label",
    { class: "choice" },
    html("input", { type, name, value, checked, disabled: value === "remote" && !hasServer }),
    html("span", {}, html("b", {}, label), note && html("small", {}, note)),
  );

/** @param {string} legend @param {Node[]} choices */
const group = (legend, choices) => html("fieldset", {}, html("legend", {}, legend), ...choices);

/** The browser keeps one game, so an unfinished one is offered for saving first. @param {() => void} goOn */
export function beforeReplacingGame(goOn) {
  const [name, record] = [recall("unfinished"), recall("record")];
  if (!name || !record) return goOn();
  /** @param {boolean} saving */
  const leave = (saving) => {
    if (saving) downloadRecord(name, record);
    dialog.close();
    goOn();
  };
  const dialog = showDialog(`${name} is unfinished`, [
    html("p", {}, "This browser keeps one game at a time."),
    html(
      "div",
      { class: "actions" },
      button("Save it to a file first", () => leave(true), { class: "primary" }),
      button("Abandon it", () => leave(false)),
    ),
  ]);
}

/** Ticks what a house rule needs, and unticks what needs or excludes it. @param {HTMLFormElement} form @param {Switch[]} switches @param {HTMLInputElement} box */
function followSwitch(form, switches, box) {
  const changed = switches.find(({ name }) => box.name === "on" && name === box.value);
  for (const other of changed ? switches : []) {
    const its = /** @type {HTMLInputElement} */ (
      form.querySelector(`[name="on"][value="${CSS.escape(other.name)}"]`)
    );
    const clashes = other.excludes === box.value || changed?.excludes === other.name;
    const flips = box.checked
      ? its.checked
        ? clashes
        : changed?.needs === other.name
      : its.checked && other.needs === box.value;
    if (!flips) continue;
    its.checked = !its.checked;
    followSwitch(form, switches, its);
  }
}

/** @param {FormData} chosen @param {Switch[]} switches */
function switchesOf(chosen, switches) {
  const on = chosen.getAll("on").map(String);
  return { on, off: switches.map(({ name }) => name).filter((name) => !on.includes(name)) };
}

async function listBattles() {
  /** @type {Battle[]} */
  const battles = (await ask({ op: "scenarios" })).scenarios;
  battles.sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));
  return battles.sort((a, b) => GAMES.indexOf(a.rules) - GAMES.indexOf(b.rules));
}

/** Each rule set's title, by its id. @param {Battle[]} battles */
const gamesOf = (battles) => new Map(battles.map(({ rules, game }) => [rules, game]));

export class Lobby {
  #battles = html("nav", { class: "battles", "aria-label": "Battles" });
  #details = html("main", { class: "details" });
  #routes;
  #choices = 0;
  #bundled = listBattles();

  /** @param {Routes} routes */
  constructor(routes) {
    this.#routes = routes;
    const [saved, draft] = [recall("unfinished") && recall("record"), recall("draft")];
    this.element = html(
      "div",
      { class: "lobby" },
      html(
        "header",
        {},
        html("h1", {}, "Sandtable"),
        html("p", {}, "Fight a whole battle, with every rule enforced and explained."),
        saved &&
          button(`Continue ${recall("unfinished")}`, () => this.#load(saved), { class: "primary" }),
        draft && button("Go on editing", () => routes.draft(JSON.parse(draft))),
        button("Referee", () => this.#chooseGame("A ruling in which game?", routes.referee)),
        button("Calculator", () => this.#chooseGame("Odds in which game?", routes.calculator)),
        button("New battle", () =>
          this.#chooseGame("A battle for which game?", (rules) => this.#newBattle(rules)),
        ),
        button("Open a file…", () => pickFiles("", (files) => this.takeFiles(files))),
      ),
      hasServer && drawMyGames(routes.hosted),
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

  /** @param {string} question @param {(rules: string) => unknown} take */
  async #chooseGame(question, take) {
    const choices = [...gamesOf(await this.#bundled)].map(([rules, title]) =>
      button(title, () => (dialog.close(), take(rules))),
    );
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
      html("small", {}, `${battle.date?.slice(0, 4) ?? "A lesson"} · ${battle.minutes} minutes`),
    );
  }

  /** @param {string} text @param {string} [file] */
  async #load(text, file) {
    const { difference } = await ask({ op: "load", text, file });
    await this.#routes.table(
      difference &&
        `This record does not agree with the present rules at ${difference} ` +
          "Its log is kept, and play goes on from its last position.",
    );
  }

  /** Anything but a scenario or a record goes to the editor. @param {File[]} files */
  async takeFiles(files) {
    const [file] = files;
    const text = file.type.startsWith("image/") ? "" : await readText(file);
    if (
      /\.(csv|tsv|tmx|tmj|tsx|tsj|geojson|xlsx?|ods)$/i.test(file.name) ||
      /"(layers|features|tilecount)"\s*:/.test(text) ||
      file.type.startsWith("image/")
    )
      return this.#chooseGame(`Import ${file.name} into which game?`, async (rules) =>
        (await this.#newBattle(rules)).takeFiles(files),
      );
    const { kind } = await ask({ op: "check", text, file: file.name });
    if (kind === "record") beforeReplacingGame(() => this.#load(text, file.name));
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
      this.#form(source, game, book),
    );
  }

  /** @param {Source} source @param {Game} game @param {Rulebook} book */
  #form(source, game, book) {
    const chosen = () => ({ ...source, ...switchesOf(new FormData(form), book.switches) });
    /** @type {HTMLFormElement} */
    const form = html(
      "form",
      {},
      group(
        "Your side",
        game.side_names.map((name, i) => choice("radio", "side", [String(i), name], i === 0)),
      ),
      group(
        "Your opponent",
        OPPONENTS.map((option, i) => choice("radio", "opponent", option, i === 0)),
      ),
      group(
        "House rules",
        book.switches.map((one) =>
          choice("checkbox", "on", [one.name, one.title, one.text], one.on),
        ),
      ),
      group("Dice", [
        choice(
          "checkbox",
          "dice",
          [
            "manual",
            "Real dice and cards",
            "You roll and draw at the table, and Sandtable keeps the books.",
          ],
          false,
        ),
      ]),
      button("Read the rulebook", () => showRulebook(book)),
      button("Test its rules in the lab", () => this.#routes.lab(chosen())),
      button("Open it in the editor", () => this.#routes.editor(chosen())),
      html("button", { class: "primary begin" }, "Begin the battle"),
    );
    form.addEventListener("change", (event) =>
      followSwitch(form, book.switches, /** @type {HTMLInputElement} */ (event.target)),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const data = new FormData(form);
      if (data.get("opponent") === "remote") this.#host(chosen(), game, data);
      else beforeReplacingGame(() => this.#begin(source, data, book.switches));
    });
    return form;
  }

  /** @param {Source} source @param {Game} game @param {FormData} chosen */
  async #host(source, { sides }, chosen) {
    if (chosen.get("dice"))
      throw new Error(
        "A game with a friend elsewhere uses the server's sealed dice. Untick real dice.",
      );
    await this.#routes.hosted(
      await hostGame(source, chosen.get("side") === "0" ? sides : [...sides].reverse()),
    );
  }

  /** @param {Source} source @param {FormData} chosen @param {Switch[]} switches */
  async #begin(source, chosen, switches) {
    const players = ["0", "1"].map((side) =>
      side === chosen.get("side") ? "human" : chosen.get("opponent"),
    );
    await ask({
      op: "new",
      ...source,
      seed: freshSeed(),
      players,
      dice: chosen.get("dice"),
      ...switchesOf(chosen, switches),
    });
    await this.#routes.table();
  }
}
