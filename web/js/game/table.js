// Runs a game: whose move it is, the computer's pace, saving, and the end.
import { button, fill, html, paragraphs, showDialog } from "../dom.js";
import { EngineError, ask, takeRecord } from "../engine.js";
import { showRulebook } from "../rulebook.js";
import { downloadRecord, keep, recall } from "../storage.js";
import { Decision } from "./decision.js";
import { showKey } from "./key.js";
import { drawHand, drawScore, sideName } from "./panels.js";
import { review } from "./review.js";
import { Screen } from "./screen.js";

/** @import {Entry, Game, Measure, Rulebook, View} from "../types.js" */

/** Milliseconds for which a move is shown. @type {Record<string, number>} */
const PACES = { Slow: 1100, Normal: 600, Fast: 250, Instant: 0 };

function paceMenu() {
  const chosen = recall("pace") ?? "Normal";
  const options = Object.keys(PACES).map((pace) =>
    html("option", { selected: pace === chosen }, pace),
  );
  const select = html("select", { onclick: (event) => event.stopPropagation() }, ...options);
  select.addEventListener("change", () => keep("pace", select.value));
  return select;
}

export class Table {
  #game;
  #book;
  #screen;
  #pace = paceMenu();
  /** The side whose secrets may be on the screen. */
  #viewer;
  /** Between two people, the side that has asked to see its hand. @type {string | undefined} */
  #uncovered;
  /** @type {Decision | undefined} */
  #decision;
  /** The lines of what has happened since the viewer last moved. @type {Measure[]} */
  #trail = [];
  #left = false;

  /** @param {() => void} leave */
  static async create(leave) {
    const [game, book] = await Promise.all([ask({ op: "game" }), ask({ op: "rules" })]);
    return new Table(game, book, leave);
  }

  /** @param {Game} game @param {Rulebook} book @param {() => void} leave */
  constructor(game, book, leave) {
    this.#game = game;
    this.#book = book;
    this.#viewer = game.sides[game.players.indexOf("human")] ?? "umpire";
    this.leave = () => {
      this.#left = true;
      leave();
    };
    /** @type {import("../board/viewport.js").Listener} */
    const listener = {
      point: (spot) => this.#decision?.picker.point(spot),
      pick: (spot) => this.#decision?.picker.pick(spot),
      grab: (spot) => this.#decision?.picker.grab(spot),
      cancel: () => this.#decision?.picker.select(undefined),
    };
    this.#screen = new Screen(game, book, this.#viewer === game.sides[1], listener, [
      button("Briefing", () => showDialog(game.name, paragraphs(game.briefing))),
      button("Key", showKey),
      button("Rulebook", () => showRulebook(book)),
      button("Save", () => this.#save()),
      html("label", {}, "Pace ", this.#pace),
      button("All battles", this.leave),
    ]);
    this.element = this.#screen.element;
  }

  /** @param {string} [warning] */
  async open(warning) {
    document.title = `${this.#game.name} · Sandtable`;
    if (warning) showDialog("This record is not verified", [html("p", {}, warning)]);
    await this.#run(async () => {});
  }

  get #shared() {
    return this.#game.players.every((player) => player === "human");
  }

  /** @param {string | null} side */
  #isComputer(side) {
    return (this.#game.players[this.#game.sides.indexOf(side ?? "")] ?? "human") !== "human";
  }

  /** Does something, lets the computer answer, and asks for the next decision. @param {() => Promise<unknown>} work @param {string} [selected] the piece to have in hand afterwards */
  async #run(work, selected = this.#decision?.picker.selected) {
    if (this.#decision) this.#decision.picker.closed = true;
    this.#decision = undefined;
    this.#trail = [];
    this.element.ariaBusy = "true";
    this.#screen.notify();
    for (const control of this.element.querySelectorAll(
      ".actions button, .actions select, .hand button, .odds .roll, .stack button, .tracks button",
    ))
      control.setAttribute("disabled", "");
    try {
      await work().catch((error) => {
        if (!(error instanceof EngineError)) throw error;
        this.#screen.notify(error.message, error.rule);
      });
      await this.#playWhile((side) => this.#isComputer(side));
      if (!this.#left) await this.#settle(selected);
    } catch (error) {
      this.#screen.offer(
        button("Try again", () => this.#run(async () => {}), { class: "primary" }),
      );
      throw error;
    } finally {
      this.element.ariaBusy = "false";
    }
  }

  /** @param {(side: string | null) => boolean} isDelegated */
  async #playWhile(isDelegated) {
    let { to_move } = await ask({ op: "status" });
    while (!this.#left && isDelegated(to_move)) to_move = await this.#move({ op: "decide" }, true);
  }

  /** @returns {Promise<View>} */
  async #refresh() {
    /** @type {View} */
    const view = await ask({ op: "view", side: this.#viewer });
    this.#screen.show(view, this.#shared ? view.log.filter(({ secret }) => !secret) : view.log);
    return view;
  }

  /** @param {number} beats */
  #pause(beats) {
    const milliseconds = beats * PACES[this.#pace.value];
    return milliseconds > 0 && new Promise((resolve) => setTimeout(resolve, milliseconds));
  }

  /**
   * Makes a move and shows it: the line of an attack first, then its dice and what they did.
   * @param {{op: string, action?: string}} request
   * @param {boolean} slowly so that someone who did not make it can follow
   * @returns {Promise<string | null>} who is to move next
   */
  async #move(request, slowly) {
    /** @type {{to_move: string | null, events: Entry[]}} */
    const { to_move, events } = await ask({ ...request, side: this.#viewer });
    const { board, viewport } = this.#screen;
    const measures = events.flatMap(({ measure }) => measure ?? []);
    const rolled = events.some(({ face }) => face);
    this.#trail = [
      ...this.#trail.map((line) => (line.kind === "arc" ? { ...line, kind: "line" } : line)),
      ...measures,
    ];
    board.highlight({});
    board.measure(rolled ? measures.slice(0, 1) : this.#trail);
    if (slowly) {
      this.#screen.offer();
      viewport.reveal(
        measures.flatMap(({ from, to }) => [from, to].map((end) => board.geometry.point(end))),
      );
    }
    if (rolled || !slowly) this.#screen.showDice([]);
    await this.#pause(slowly && rolled ? 1 : 0);
    if (rolled) this.#screen.showDice(events);
    const view = await this.#refresh();
    const watched = slowly || !to_move || this.#isComputer(to_move);
    if (this.#shared) fill(this.#screen.hand);
    else if (watched) this.#showIdleHand(view);
    await this.#pause(!watched ? 0 : rolled ? 2.2 : measures.length > 0 ? 1 : 0.4);
    return to_move;
  }

  /** @param {View} view */
  #showIdleHand(view) {
    const hand = view.panels.find(({ kind }) => kind === "hand");
    fill(this.#screen.hand, ...drawHand(hand, [], { take() {}, point() {} }));
  }

  /** @param {string} [selected] the piece that was in hand */
  async #settle(selected) {
    const { to_move } = await ask({ op: "status" });
    if (this.#game.sides.includes(to_move)) this.#viewer = to_move;
    const stored =
      keep("record", await takeRecord()) && keep("unfinished", to_move ? this.#game.name : "");
    if (!stored)
      this.#screen.notify("This browser will not keep your game. Use Save before you leave.");
    const view = await this.#refresh();
    if (view.to_move) this.#ask(view, selected);
    else this.#end(view);
  }

  /** @param {View} view @param {string} [selected] */
  #ask(view, selected) {
    const side = view.to_move ?? "";
    const needsHand = view.offers.some(({ card }) => card);
    if (this.#shared && needsHand && this.#uncovered !== side) return this.#cover(view, side);
    const moves = {
      act: (/** @type {string} */ action, /** @type {string | undefined} */ next) =>
        this.#run(() => this.#move({ op: "act", action }, false), next),
      undo: () => this.#run(() => ask({ op: "undo", side })),
      delegate: (/** @type {boolean} */ whole) =>
        this.#run(() =>
          whole ? this.#playWhile((mover) => mover === side) : this.#move({ op: "decide" }, true),
        ),
    };
    this.#decision = new Decision(this.#screen, view, this.#book, moves, {
      selected,
      trail: this.#trail,
    });
    this.#decision.show();
    if (!this.#shared || this.#uncovered === side) this.#decision.showHand();
    else fill(this.#screen.hand);
  }

  /** @param {View} view @param {string} side */
  #cover(view, side) {
    const uncover = () => {
      this.#uncovered = side;
      this.#screen.turnBoard(side === this.#game.sides[1]);
      this.#screen.board.show(view);
      this.#ask(view);
    };
    const name = sideName(this.#game, side);
    this.#screen.offer();
    this.#screen.prompt.textContent = `${name}: take the screen, and show your cards.`;
    fill(this.#screen.hand, button(`Show the ${name} cards`, uncover, { class: "primary cover" }));
  }

  /** @param {View} view */
  #end(view) {
    const headline = view.winner
      ? `${sideName(this.#game, view.winner)} victory`
      : "A drawn battle";
    /** @param {() => void} [close] */
    const choices = (close) =>
      /** @type {const} */ ([
        ["Step through the game", () => review(this.#screen, view.stops ?? [], this.#game)],
        ["Save the record", () => this.#save()],
        ["Another battle", this.leave],
      ]).map(([label, then], i) =>
        button(label, () => (close?.(), then()), { class: i === 0 && "primary" }),
      );
    const score = drawScore(
      this.#game,
      view.panels.find(({ kind }) => kind === "score"),
    );
    fill(this.#screen.hand);
    this.#screen.viewport.showAll();
    this.#screen.offer(...choices());
    const dialog = showDialog(
      headline,
      [
        html("p", {}, view.log.at(-1)?.text),
        html("div", { class: "score" }, ...score),
        html("div", { class: "actions" }, ...choices(() => dialog.close())),
      ],
      "ending",
    );
  }

  async #save() {
    downloadRecord(this.#game.name, await takeRecord());
  }
}
