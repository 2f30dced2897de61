// Everything on the page for one viewer of a game. It shows what it is given, and decides nothing.
import { makeBoard } from "../board/boards.js";
import { sideClass } from "../board/sides.js";
import { Viewport, zoomButtons } from "../board/viewport.js";
import { fill, html, pageHeader } from "../dom.js";
import { ruleLink } from "../rulebook.js";
import { drawBattle } from "./battle-board.js";
import { drawDice } from "./dice.js";
import { Log, inLines } from "./log.js";
import { drawLines, drawPlayed, drawScore, drawTracks } from "./panels.js";

/** @import {Entry, Game, Rulebook, View} from "../types.js" */
/** @import {Listener} from "../board/viewport.js" */
/** @import {Coach} from "./coach.js" */
/** @import {Child} from "../dom.js" */

const THROWS_SHOWN = 3;

export class Screen {
  prompt = html("p", { class: "prompt", role: "status" });
  actions = html("div", { class: "actions" });
  hand = html("div", { class: "hand", role: "group", "aria-label": "Your cards" });
  /** For the button that shows or hides the secrets at one screen. */
  cover = html("div", { class: "covering" });
  odds = html("section", { class: "odds", "aria-label": "Odds", "aria-live": "polite" });
  stack = html("section", { class: "stack", "aria-label": "The stack" });
  recap = html("section", { class: "recap", "aria-label": "Since you moved" });
  /** Whose line is at the bottom of the battle board. */
  #side;
  #coach;
  #battle = html("section", { class: "battle", "aria-label": "Battle board" });
  #tracks = html("section", { class: "tracks", "aria-label": "Formations" });
  #turn = html("span");
  /** Who the viewer is, in a hosted game. */
  role = html("b", { class: "role" });
  #score = html("section", { class: "score", "aria-label": "Score" });
  #played = html("div", { class: "in-play" });
  #notice = html("div", { class: "notice", role: "alert" });
  #tray = html("div", { class: "tray" });
  #map = html("div", { class: "map" });
  #log;
  #game;
  #book;

  /** @param {Game} game @param {Rulebook} book @param {{side: string, coach: Coach}} viewer @param {Listener} listener @param {Child[]} menu */
  constructor(game, book, { side, coach }, listener, menu) {
    this.#game = game;
    this.#book = book;
    this.#side = side;
    this.#log = new Log(book);
    this.#coach = coach;
    this.board = makeBoard(game, side === game.sides[1]);
    this.viewport = new Viewport(this.board, listener);
    this.#map.append(this.board.element);
    // The second half of a double click would land on whatever button has taken the first one's place.
    this.actions.addEventListener(
      "click",
      (event) => {
        if (event.detail > 1 && !(/** @type {Element} */ (event.target).closest(".repeats")))
          event.stopPropagation();
      },
      { capture: true },
    );
    this.soFar = html("div", { class: "so-far" }, this.#score, this.#log.element);
    const aside = html(
      "aside",
      {},
      this.#coach.element,
      html("div", { class: "in-hand" }, this.odds, this.recap, this.stack, this.#tracks),
      this.soFar,
    );
    this.element = html(
      "div",
      { class: "game" },
      pageHeader(game.name, [this.#turn, this.role], menu),
      html(
        "div",
        { class: "command" },
        this.prompt,
        game.hides !== "cards" && this.cover,
        this.actions,
      ),
      html(
        "main",
        { class: "field" },
        this.#map,
        this.#notice,
        this.#tray,
        zoomButtons(() => this.viewport),
      ),
      html(
        "footer",
        {},
        this.#played,
        this.hand,
        game.hides === "cards" && this.cover,
        this.#battle,
      ),
      aside,
    );
  }

  /** Takes no more choices until the next is offered. */
  freeze() {
    this.element.ariaBusy = "true";
    this.notify();
    for (const control of this.element.querySelectorAll(
      ":is(.actions, .covering, .hand, .stack, .battle, .tracks) :is(button, input, select), .odds .roll",
    ))
      control.setAttribute("disabled", "");
  }

  /** @param {View} view */
  show(view) {
    /** @param {string} kind */
    const panel = (kind) => view.panels.find((one) => one.kind === kind);
    this.board.show(view);
    this.board.highlight({});
    this.#turn.textContent = [`Turn ${view.turn} of ${view.turns}`, panel("clock")?.title]
      .filter(Boolean)
      .join(" · ");
    this.#map.classList.toggle("dark", Boolean(panel("clock")?.dark));
    this.prompt.textContent = view.prompt;
    this.prompt.className = `prompt ${sideClass(this.#game, view.to_move ?? view.winner ?? undefined)}`;
    fill(this.#score, ...drawScore(this.#game, panel("score")));
    fill(this.#played, drawPlayed(this.#game, panel("played")));
    fill(this.odds);
    fill(this.stack);
    this.showRows(view);
    this.showBattle(view);
    fill(this.recap);
    this.#log.show(view.log);
    this.#coach.hear(view.log);
  }

  /** @param {View} view @param {import("./panels.js").RowControls} [controls] */
  showRows(view, controls) {
    /** @param {string} kind */
    const rows = (kind) => view.panels.find((panel) => panel.kind === kind)?.rows ?? [];
    fill(
      this.#tracks,
      ...drawTracks(this.#game, rows("tracks"), controls),
      ...drawLines(this.#game, rows("lines"), controls),
    );
  }

  /** @param {View} view @param {import("./battle-board.js").BattleControls} [controls] */
  showBattle(view, controls) {
    const panel = view.panels.find(({ kind }) => kind === "battle");
    this.#battle.classList.toggle(
      "turned",
      this.#game.sides.includes(this.#side) && panel?.attacker !== this.#side,
    );
    fill(this.#battle, ...(panel ? drawBattle(this.#game, panel, controls) : []));
  }

  /** Shows the last throws among some events, each with what came of it; or else nothing. @param {Entry[]} events */
  showDice(events) {
    const lines = inLines(events);
    const throws = lines.flatMap((line, i) => {
      const [[next] = [], [result] = []] = lines.slice(i + 1);
      const totals = next?.kind === "roll" && result?.text;
      return line[0].face
        ? html("div", {}, drawDice(line), next?.text, totals && ` ${totals}`)
        : [];
    });
    const house = this.#book.rules.filter(
      (rule) =>
        rule.switch && events.some(({ kind, rule: id }) => kind === "modifier" && id === rule.id),
    );
    const reasons = throws.length > 0 ? house.map(({ id }) => ruleLink(this.#book, id)) : [];
    const shown = throws.slice(-THROWS_SHOWN);
    const last = shown.length > 0 && events.findLast(({ tale }) => tale === "outcome")?.text;
    const untold = last && !shown.some(({ textContent }) => textContent?.includes(last));
    fill(this.#tray, ...shown, untold && html("div", {}, html("b", {}, last)), ...reasons);
  }

  /** @param {string} [text] nothing clears it @param {string} [rule] that forbids something @param {Child} [remedy] */
  notify(text, rule, remedy) {
    this.#notice.classList.toggle("refusal", Boolean(rule));
    fill(this.#notice, text && html("span", {}, text), rule && ruleLink(this.#book, rule), remedy);
  }

  /** Keeps the keyboard's place when the focused button goes. @param {Child[]} buttons */
  offer(...buttons) {
    fill(this.actions, ...buttons);
    if (!document.activeElement?.matches("dialog *, header *, aside *, .board"))
      this.board.element.focus({ preventScroll: true });
  }
}
