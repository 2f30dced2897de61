// Runs a game: whose move it is, the computer's pace, saving, and the end.
import { hasServer } from "../carrier.js";
import { button, closeError, fill, html, paragraphs, showDialog } from "../dom.js";
import { EngineError, ask, engine, takeRecord } from "../engine.js";
import { Company } from "../remote/company.js";
import { showRulebook } from "../rulebook.js";
import { downloadRecord, keep } from "../storage.js";
import { Decision } from "./decision.js";
import { drawOutcomes } from "./dice.js";
import { showEnding } from "./ending.js";
import { showKey } from "./key.js";
import { showLuck } from "./luck.js";
import { Pace } from "./pace.js";
import { drawHand, sideName } from "./panels.js";
import { Recap } from "./recap.js";
import { review } from "./review.js";
import { Routines } from "./routines.js";
import { Screen } from "./screen.js";
import { secretsIn } from "./secrets.js";
import { showUmpire } from "./umpire.js";

/** @import {Entry, Game, Measure, Rulebook, View} from "../types.js" */

/** @import {Routes} from "../main.js" */
/** @import {Seat} from "../remote/seat.js" */

/** Milliseconds. */
const PATIENCE = 300;

export class Table {
  #game;
  #book;
  #screen;
  #pace;
  /** The side whose secrets may be on the screen. */
  #viewer;
  /** Between two people, the side that has asked to see its hand. @type {string | undefined} */
  #uncovered;
  /** @type {Decision | undefined} */
  #decision;
  /** The lines of what has happened since the viewer last moved. @type {Measure[]} */
  #trail = [];
  /** The lines that carry out their orders unasked. @type {Set<string>} */
  #byItself = new Set();
  #recap = new Recap((measures) => this.#screen.board.measure(measures));
  #left = false;
  /** Since something failed, the game waits to be tried again. */
  #stalled = false;
  #routines = new Routines();
  #seat;
  #exit = button("All battles", () => this.leave());
  /** The step that is on show while a finished game is stepped through. @type {number | undefined} */
  #moment;

  /** @param {Routes} routes @param {Seat} [seat] in a hosted game */
  static async create(routes, seat) {
    const [game, book] = await Promise.all([ask({ op: "game" }), ask({ op: "rules" })]);
    return new Table(game, book, routes, seat);
  }

  /** @param {Game} game @param {Rulebook} book @param {Routes} routes @param {Seat} [seat] */
  constructor(game, book, routes, seat) {
    this.#seat = seat;
    const company = seat && new Company(seat, (text) => this.#screen.notify(text));
    this.#game = game;
    this.#pace = new Pace(game.units);
    this.#book = book;
    this.#viewer = game.sides[game.players.indexOf("human")] ?? seat?.side ?? "umpire";
    this.leave = () => {
      this.#left = true;
      routes.lobby();
    };
    /** @type {Routes["editor"]} */
    const edit = (source, purpose) => ((this.#left = true), routes.editor(source, purpose));
    /** @type {import("../board/viewport.js").Listener} */
    const listener = {
      point: (spot) => this.#decision?.picker.point(spot),
      pick: (spot) => this.#decision?.picker.pick(spot),
      grab: (spot) => this.#decision?.picker.grab(spot),
      cancel: () => this.#decision?.picker.select(undefined),
    };
    this.#screen = new Screen(game, book, this.#viewer === game.sides[1], listener, [
      button("Briefing", () => showDialog(game.name, paragraphs(game.briefing))),
      button("Key", () => showKey(game.rules)),
      button("Rulebook", () => showRulebook(book)),
      button("Save", () => this.#save()),
      button("Luck", async () =>
        showLuck(
          game,
          (await ask({ op: "luck", side: this.#shared ? "spectator" : this.#viewer })).luck,
        ),
      ),
      ...(company?.buttons(() => ask({ op: "undo" })) ?? [
        button("Umpire", () =>
          showUmpire(game, book, { side: this.#viewer, step: this.#moment }, edit),
        ),
      ]),
      this.#routines.element,
      this.#pace.element,
      this.#exit,
    ]);
    this.element = this.#screen.element;
    if (!company) return;
    this.#screen.soFar.append(company.element);
    this.#screen.role.textContent = company.role;
    this.element.classList.add("hosted");
    seat.onnews = () => {
      company.show();
      if (this.#stalled && seat.connected) closeError();
      if (this.#stalled ? seat.connected : seat.behind && this.#decision) this.#run(async () => {});
    };
  }

  /** @param {string} [warning] */
  async open(warning) {
    document.title = `${this.#game.name} · Sandtable`;
    if (warning) showDialog("This record is not verified", [html("p", {}, warning)]);
    if (this.#seat) this.#showIdleHand(await this.#refresh());
    await this.#run(async () => {});
  }

  /** Opens a finished game at its first move. @param {string} exit what the way out is called */
  async replay(exit) {
    this.#exit.textContent = exit;
    const { stops = [] } = await this.#refresh();
    await review(this.#screen, stops, this.#game, (step) => (this.#moment = step));
    this.element.ariaBusy = "false";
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
    this.#stalled = false;
    this.#trail = [];
    this.element.ariaBusy = "true";
    this.#screen.notify();
    for (const control of this.element.querySelectorAll(
      ".actions button, .actions select, .hand button, .odds .roll, .stack :is(button, input), .battle :is(button, select), .tracks :is(button, input)",
    ))
      control.setAttribute("disabled", "");
    try {
      let refused = false;
      await work().catch((error) => {
        if (!(error instanceof EngineError)) throw error;
        refused = true;
        this.#screen.notify(error.message, error.rule);
      });
      do await this.#playWhile((side) => this.#isComputer(side));
      while (await this.#carryOut(this.#byItself));
      if (!this.#left) await this.#settle(selected, refused);
    } catch (error) {
      this.#stalled = true;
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
    if (this.#isComputer(to_move)) await this.#keep(to_move);
    while (!this.#left && isDelegated(to_move)) {
      const mover = to_move;
      /** @type {Entry[]} */
      let before = [];
      let step = await this.#decide(mover);
      while (
        step.to_move === mover &&
        !this.#seat &&
        !this.#pace.isWorthShowing([...before, ...step.events])
      ) {
        before = [...before, ...step.events];
        step = await this.#decide(mover);
      }
      to_move = await this.#show(step, true, before);
    }
  }

  /** A computer player that takes a noticeable time can be told to move. */
  async #decide(/** @type {string} */ mover) {
    if (this.#seat) {
      const delegate = mover === this.#viewer;
      if (!delegate)
        this.#screen.offer(html("i", {}, `Waiting for the ${sideName(this.#game, mover)} side…`));
      return this.#seat.ask({ op: "decide", delegate });
    }
    const thinking = html("i", {}, "Thinking…");
    const hurry = button("Move now", () => engine.stop());
    const timer = setTimeout(() => this.#screen.offer(thinking, hasServer && hurry), PATIENCE);
    try {
      return await ask({ op: "decide", side: this.#viewer });
    } finally {
      clearTimeout(timer);
      if (thinking.isConnected) this.#screen.offer();
    }
  }

  /** Has some lines follow their orders, and ends the phase if that leaves nothing to decide. @param {Set<string>} lines @returns {Promise<boolean>} whether anything was done */
  async #carryOut(lines) {
    for (let done = false; ; done = true) {
      const { to_move: side } = lines.size > 0 && !this.#left && (await ask({ op: "status" }));
      if (!side || side !== this.#viewer) return done;
      /** @type {View} */
      const { offers, panels, log } = await ask({ op: "view", side });
      const rows = panels.find(({ kind }) => kind === "lines")?.rows ?? [];
      const next =
        offers.find(({ gesture, piece = "" }) => gesture === "auto" && lines.has(piece)) ??
        offers.find(({ chore }) => chore && rows.every(({ id = "" }) => lines.has(id)));
      if (!next) return done;
      await this.#move({ op: "act", action: next.action }, true);
      // Lines that go by themselves do so unwatched, so their deeds are news.
      if (lines !== this.#byItself)
        this.#recap.moved(side, (await ask({ op: "view", side })).log, log.length);
    }
  }

  /** @returns {Promise<View>} */
  async #refresh(side = this.#viewer) {
    /** @type {View} */
    const view = await ask({ op: "view", side });
    this.#screen.viewer = side;
    this.#screen.show(view, this.#shared ? view.log.filter(({ secret }) => !secret) : view.log);
    return view;
  }

  /** @param {import("../engine.js").Request} request @param {boolean} slowly */
  async #move(request, slowly) {
    return this.#show(await ask({ ...request, side: this.#viewer }), slowly);
  }

  /**
   * Shows a move: the line of an attack first, then its dice and what they did.
   * @param {{to_move: string | null, events: Entry[]}} step
   * @param {boolean} slowly so that someone who did not make it can follow
   * @param {Entry[]} before what has not been shown yet
   * @returns {Promise<string | null>} who is to move next
   */
  async #show({ to_move, events }, slowly, before = []) {
    const { board, viewport } = this.#screen;
    const measures = [...events, ...before].flatMap(({ measure, secret }) =>
      measure && !secret ? measure : [],
    );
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
    await this.#pace.pause(slowly && rolled ? 1 : 0);
    if (rolled) this.#screen.showDice(events);
    if (slowly && to_move && !this.#seat && this.#pace.instant) return to_move;
    const view = await this.#refresh();
    if (!slowly) this.#recap.moved(this.#viewer, view.log, view.log.length - events.length);
    const watched = slowly || !to_move || this.#isComputer(to_move);
    if (this.#shared) fill(this.#screen.hand);
    else if (watched) this.#showIdleHand(view);
    await this.#pace.pause(!watched ? 0 : rolled ? 2.2 : measures.length > 0 ? 1 : 0.4);
    return to_move;
  }

  /** @param {View} view */
  #showIdleHand(view) {
    const hand = view.panels.find(({ kind }) => kind === "hand");
    fill(this.#screen.hand, ...drawHand(hand, [], { take() {}, point() {} }));
  }

  /** A hosted game is kept by its server. @param {string | null} toMove */
  async #keep(toMove) {
    if (
      this.#seat ||
      (keep("record", await takeRecord()) && keep("unfinished", toMove ? this.#game.name : ""))
    )
      return;
    this.#screen.notify(
      "This browser will not keep your game.",
      undefined,
      button("Download it", () => this.#save()),
    );
  }

  /** @param {string | undefined} selected the piece that was in hand @param {boolean} refused so that a routine step is not tried for ever */
  async #settle(selected, refused) {
    const { to_move } = await ask({ op: "status" });
    if (this.#game.sides.includes(to_move) && !this.#seat) this.#viewer = to_move;
    await this.#keep(to_move);
    if (to_move === "dice") return this.#askForRoll();
    if (this.#shared && to_move && this.#uncovered !== to_move && (await this.#cover(to_move)))
      return;
    const view = await this.#refresh();
    const needless = !refused && this.#routines.takenUnasked(view);
    if (this.#seat && view.to_move && view.to_move !== this.#viewer) this.#run(async () => {});
    else if (needless)
      await this.#run(() => this.#move({ op: "act", action: needless.action }, true));
    else if (view.to_move) this.#ask(view, selected);
    else
      showEnding(this.#screen, this.#game, view, {
        save: () => this.#save(),
        leave: this.leave,
        shown: (step) => (this.#moment = step),
      });
    if (this.#seat?.behind && this.#decision) this.#seat.onnews();
  }

  /** With real dice. What the computer rolls or draws in secret is not asked for. */
  async #askForRoll() {
    const view = await this.#refresh();
    /** @param {{op: string, action?: string}} request */
    const take = (request) =>
      this.#run(async () =>
        this.#show(
          await ask(request).then((step) => ({
            ...step,
            events: step.events.filter((/** @type {Entry} */ { secret }) => !secret),
          })),
          false,
        ),
      );
    if (this.#isComputer(view.secret_of ?? null)) return take({ op: "decide" });
    const owner =
      view.secret_of && `This is the ${sideName(this.#game, view.secret_of)} side's secret. `;
    this.#screen.prompt.textContent = `${owner ?? ""}${view.prompt}`;
    this.#screen.offer(
      ...drawOutcomes(view.legal, (action) => take({ op: "act", action })),
      button("Roll for me", () => take({ op: "decide" }), { class: "repeats" }),
    );
    if (!this.#shared) this.#showIdleHand(view);
  }

  /** @param {View} view @param {string} [selected] */
  #ask(view, selected) {
    const side = view.to_move ?? "";
    const moves = {
      act: (/** @type {string} */ action, /** @type {string | undefined} */ next) =>
        this.#run(() => this.#move({ op: "act", action }, false), next),
      carryOut: (/** @type {string} */ line) => this.#run(() => this.#carryOut(new Set([line]))),
      byItself: this.#byItself,
      hints: !this.#seat,
      resume: () => this.#run(async () => {}),
      always: (/** @type {string} */ routine) => this.#run(async () => this.#routines.add(routine)),
      undo: () => this.#run(() => ask({ op: "undo", side })),
      delegate: (/** @type {boolean} */ whole) =>
        this.#run(async () => {
          await (whole
            ? this.#playWhile((mover) => mover === side)
            : this.#move({ op: "decide", delegate: true }, true));
          this.#recap.moved(side, (await ask({ op: "view", side })).log, view.log.length);
        }),
    };
    this.#decision = new Decision(this.#screen, view, this.#book, moves, {
      selected,
      trail: this.#trail,
    });
    this.#decision.show();
    fill(this.#screen.recap, this.#recap.draw(side, view.log));
    if (!this.#shared || this.#uncovered === side) this.#decision.showHand();
    else fill(this.#screen.hand);
  }

  /** Between two people, keeps a side's secrets off the screen until it asks. @param {string} side @returns {Promise<boolean>} whether it has any that it needs now */
  async #cover(side) {
    /** @type {View} */
    const own = await ask({ op: "view", side });
    const open = await this.#refresh("spectator");
    const secrets = secretsIn(own, open);
    if (!secrets) return false;
    const uncover = () => {
      this.#uncovered = side;
      this.#screen.turnBoard(side === this.#game.sides[1]);
      this.#run(async () => {});
    };
    const name = sideName(this.#game, side);
    const show = button(`Show the ${name} ${secrets}`, uncover, { class: "primary cover" });
    this.#screen.prompt.textContent = `${name}: take the screen, and show your ${secrets}.`;
    this.#screen.offer(secrets !== "cards" && show);
    fill(this.#screen.hand, secrets === "cards" && show);
    return true;
  }

  async #save() {
    downloadRecord(this.#game.name, await takeRecord());
  }
}
