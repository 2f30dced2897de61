// Everything on the page for one viewer of a game. It shows what it is given, and decides nothing.
import { makeBoard } from "../board/boards.js";
import { sideClass } from "../board/sides.js";
import { Viewport, zoomButtons } from "../board/viewport.js";
import { fill, html, pageHeader } from "../dom.js";
import { ruleLink } from "../rulebook.js";
import { pagesFor } from "../rules/index.js";
import { drawTray } from "./dice.js";
import { Log } from "./log.js";
import { drawScore, panelOf } from "./panels.js";

/** @import {Entry, Game, Rulebook, View} from "../types.js" */
/** @import {Listener} from "../board/viewport.js" */
/** @import {Coach} from "./coach.js" */
/** @import {Child} from "../dom.js" */

export class Screen {
  prompt = html("p", { class: "prompt", role: "status" });
  actions = html("div", { class: "actions" });
  /** Holds the button that shows or hides the secrets at one screen. */
  cover = html("div", { class: "covering" });
  odds = html("section", { class: "odds", "aria-label": "Odds", "aria-live": "polite" });
  stack = html("section", { class: "stack", "aria-label": "The stack" });
  recap = html("section", { class: "recap", "aria-label": "Since you moved" });
  #coach;
  #turn = html("span");
  /** Who the viewer is, in a hosted game. */
  role = html("b", { class: "role" });
  #score = html("section", { class: "score", "aria-label": "Score" });
  #notice = html("div", { class: "notice", role: "alert" });
  #tray = html("div", { class: "tray" });
  #map = html("div", { class: "map" });
  /** The parts whose controls make moves. */
  #controlled;
  #log;
  #book;

  /** @param {Game} game @param {Rulebook} book @param {{side: string, coach: Coach}} viewer @param {Listener} listener @param {Child[]} menu */
  constructor(game, book, { side, coach }, listener, menu) {
    this.game = game;
    this.#book = book;
    this.panels = pagesFor(game.rules).makePanels?.(game, side);
    const { footer = [], aside: beside = [] } = this.panels ?? {};
    this.#controlled = [this.actions, this.cover, this.stack, ...footer, ...beside];
    this.#log = new Log(book);
    this.#coach = coach;
    this.board = makeBoard(game, side === game.sides[1]);
    this.viewport = new Viewport(this.board, listener);
    this.#map.append(this.board.element);
    this.soFar = html("div", { class: "so-far" }, this.#score, this.#log.element);
    const aside = html(
      "aside",
      {},
      this.#coach.element,
      html("div", { class: "in-hand" }, this.odds, this.recap, this.stack, ...beside),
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
      html("footer", {}, ...footer, game.hides === "cards" && this.cover),
      aside,
    );
  }

  /** Takes no more choices until the next is offered. */
  freeze() {
    this.element.ariaBusy = "true";
    this.notify();
    const controls = this.#controlled.flatMap((part) => [
      ...part.querySelectorAll("button, input, select"),
    ]);
    for (const control of [...controls, ...this.odds.querySelectorAll(".roll")])
      control.setAttribute("disabled", "");
  }

  /** @param {View} view @param {boolean} [reviewing] a finished game is being stepped through */
  show(view, reviewing) {
    this.board.show(view);
    this.board.highlight({});
    this.#turn.textContent = [`Turn ${view.turn} of ${view.turns}`, panelOf(view, "clock")?.title]
      .filter(Boolean)
      .join(" · ");
    this.#map.classList.toggle("dark", Boolean(panelOf(view, "clock")?.dark));
    this.prompt.textContent = view.prompt;
    this.prompt.className = `prompt ${sideClass(this.game, view.to_move ?? view.winner ?? undefined)}`;
    fill(this.#score, ...drawScore(this.game, panelOf(view, "score")));
    fill(this.odds);
    fill(this.stack);
    this.panels?.show(view, { reviewing });
    fill(this.recap);
    this.#log.show(view.log);
    this.#coach.hear(view.log);
  }

  /** Shows the last throws among some events, each with what came of it; or else nothing. @param {Entry[]} events */
  showDice(events) {
    fill(this.#tray, ...drawTray(events, this.#book));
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
