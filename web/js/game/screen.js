// Everything on the page during a game. It shows what it is given, and leaves decisions to the table.
import { makeBoard } from "../board/boards.js";
import { sideClass } from "../board/sides.js";
import { Viewport, zoomButtons } from "../board/viewport.js";
import { fill, html, pageHeader } from "../dom.js";
import { ruleLink } from "../rulebook.js";
import { drawBattle } from "./battle-board.js";
import { Coach } from "./coach.js";
import { drawTray } from "./dice.js";
import { Log } from "./log.js";
import { drawLines, drawPlayed, drawScore, drawTracks } from "./panels.js";

/** @import {Entry, Game, Rulebook, View} from "../types.js" */
/** @import {Listener} from "../board/viewport.js" */
/** @import {Child} from "../dom.js" */

export class Screen {
  prompt = html("p", { class: "prompt", role: "status" });
  actions = html("div", { class: "actions" });
  hand = html("div", { class: "hand", role: "group", "aria-label": "Your cards" });
  odds = html("section", { class: "odds", "aria-label": "Odds", "aria-live": "polite" });
  stack = html("section", { class: "stack", "aria-label": "The stack" });
  recap = html("section", { class: "recap", "aria-label": "Since you moved" });
  /** Whose line is at the bottom of the battle board. @type {string | undefined} */
  viewer;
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
  #listener;

  /** @param {Game} game @param {Rulebook} book @param {boolean} turned @param {Listener} listener @param {Child[]} menu */
  constructor(game, book, turned, listener, menu) {
    this.#game = game;
    this.#book = book;
    this.#listener = listener;
    this.#log = new Log(book);
    this.#coach = new Coach(game.players[0] === "human" ? (game.lesson ?? []) : []);
    this.board = makeBoard(game, turned);
    this.viewport = new Viewport(this.board, listener);
    this.#map.append(this.board.element);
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
      html("div", { class: "command" }, this.prompt, this.actions),
      html(
        "main",
        { class: "field" },
        this.#map,
        this.#notice,
        this.#tray,
        zoomButtons(() => this.viewport),
      ),
      html("footer", {}, this.#played, this.hand, this.#battle),
      aside,
    );
  }

  /** @param {boolean} turned so that the second side is at the bottom */
  turnBoard(turned) {
    if (turned === this.board.geometry.turned || this.#game.board.north_up) return;
    this.board = makeBoard(this.#game, turned);
    this.viewport = new Viewport(this.board, this.#listener);
    fill(this.#map, this.board.element);
  }

  /** @param {View} view @param {Entry[]} log */
  show(view, log) {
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
    this.#log.show(log);
    this.#coach.hear(log);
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
      Boolean(
        this.viewer && this.#game.sides.includes(this.viewer) && panel?.attacker !== this.viewer,
      ),
    );
    fill(this.#battle, ...(panel ? drawBattle(this.#game, panel, controls) : []));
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
