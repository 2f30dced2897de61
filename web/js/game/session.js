// Runs a game for one seat at a time: its decisions, the opponent's moves and the end.
import { hasServer } from "../carrier.js";
import { button, closeError, fill, html, paragraphs, showDialog } from "../dom.js";
import { EngineError } from "../engine.js";
import { HostedPanel } from "../remote/hosted-panel.js";
import { showRulebook } from "../rulebook.js";
import { pagesFor } from "../rules/index.js";
import { Coach } from "./coach.js";
import { Cover } from "./cover.js";
import { Decision } from "./decision.js";
import { drawOutcomes } from "./dice.js";
import { showEnding } from "./ending.js";
import { showKey } from "./key.js";
import { LocalGame } from "./local-game.js";
import { showLuck } from "./luck.js";
import { Pace } from "./pace.js";
import { sideName } from "./panels.js";
import { Playback } from "./playback.js";
import { Recap } from "./recap.js";
import { review } from "./review.js";
import { Routines } from "./routines.js";
import { saveGame } from "./saving.js";
import { Screen } from "./screen.js";
import { deciderOf } from "./seat.js";
import { showUmpire } from "./umpire.js";

/** @import {Entry, Game, Rulebook, View} from "../types.js" */
/** @import {Routes} from "../main.js" */
/** @import {Seat} from "./seat.js" */
/** @typedef {LocalGame | import("../remote/seat.js").Seat} Host */
/** All that is on the page for one seat. @typedef {{seat: Seat, screen: Screen, playback: Playback, recap: Recap}} Sitting */

/** Milliseconds. */
const PATIENCE = 300;

export class GameSession {
  #host;
  #game;
  #book;
  #routes;
  #pace;
  #cover;
  #coach;
  #hostedPanel;
  /** @type {Sitting} */
  #sitting;
  /** Where each side had the map when it gave up the screen. @type {Map<string, Screen["viewport"]>} */
  #viewports = new Map();
  /** @type {Decision | undefined} */
  #decision;
  /** The pieces that the player has left to act by themselves. @type {Set<string>} */
  #automatic = new Set();
  #busy = false;
  #left = false;
  /** It is set after a failure, while the game waits to be tried again. */
  #stalled = false;
  #routines = new Routines();
  #exit = button("All battles", () => this.leave());
  /** The step that is on show while a finished game is stepped through. @type {number | undefined} */
  #moment;

  /** @param {Host} host @param {Routes} routes */
  static async create(host, routes) {
    const asker = host instanceof LocalGame ? host.engine : host;
    /** @type {[Game, Rulebook]} */
    const [game, book] = await Promise.all([asker.ask({ op: "game" }), asker.ask({ op: "rules" })]);
    if ("side" in host)
      game.players = game.sides.map((side) => (side === host.side ? "human" : "remote"));
    return new GameSession(host, game, book, routes);
  }

  /** @param {Host} host @param {Game} game @param {Rulebook} book @param {Routes} routes */
  constructor(host, game, book, routes) {
    this.#host = host;
    this.#game = game;
    this.#book = book;
    this.#routes = routes;
    this.#pace = new Pace(game.units);
    this.#coach = new Coach(game.players[0] === "human" ? (game.lesson ?? []) : []);
    this.#cover = new Cover(game, game.sides[game.players.indexOf("human")] ?? "umpire", () =>
      this.#run(() => this.#changeSeat(false)),
    );
    this.#hostedPanel =
      "side" in host ? new HostedPanel(host, (text) => this.#screen.notify(text)) : undefined;
    this.#sitting = this.#sit();
    host.onnews = () => this.#hearNews();
  }

  get element() {
    return this.#screen.element;
  }

  get #screen() {
    return this.#sitting.screen;
  }

  get #seat() {
    return this.#sitting.seat;
  }

  get #view() {
    return /** @type {View} */ (this.#seat.view);
  }

  leave() {
    this.#left = true;
    this.#routes.lobby();
  }

  /** @param {string} [warning] */
  async open(warning) {
    document.title = `${this.#game.name} · Sandtable`;
    if (warning) showDialog("This record is not verified", [html("p", {}, warning)]);
    await this.#run(() => this.#look());
  }

  /** Opens a finished game at its first move. @param {string} exit what the way out is called */
  async replay(exit) {
    this.#exit.textContent = exit;
    await this.#look();
    await review(this.#screen, this.#view.stops ?? [], this.#hindsight);
    this.element.ariaBusy = "false";
  }

  #hindsight = {
    viewAt: (/** @type {number} */ step) => this.#seat.ask({ op: "view", side: "umpire", step }),
    shown: (/** @type {number} */ step) => void (this.#moment = step),
  };

  #menu() {
    const [host, game, book, cover] = [this.#host, this.#game, this.#book, this.#cover];
    /** @type {Routes["editor"]} */
    const edit = (source, purpose) => ((this.#left = true), this.#routes.editor(source, purpose));
    return [
      button("Briefing", () => showDialog(game.name, paragraphs(game.briefing))),
      button("Key", () => showKey(game)),
      button("Rulebook", () => showRulebook(book)),
      button("Save", () => saveGame(this.#seat, game)),
      button("Luck", async () => showLuck(game, (await this.#seat.ask({ op: "luck" })).luck)),
      ...(this.#hostedPanel?.buttons(() => this.#seat.undo()) ?? []),
      host instanceof LocalGame &&
        button("Umpire", () =>
          showUmpire(game, book, host.seat(cover.side, cover.down), this.#moment, edit),
        ),
      this.#routines.element,
      this.#pace.element,
      this.#exit,
    ];
  }

  /** Builds the page anew for whoever has the screen, so that nothing of another's is left. @returns {Sitting} */
  #sit() {
    const [host, { side, down, hiding }] = [this.#host, this.#cover];
    const learns = !hiding && side === this.#game.sides[0];
    const screen = new Screen(
      this.#game,
      this.#book,
      { side, coach: learns ? this.#coach : new Coach([]) },
      {
        point: (spot) => this.#decision?.picker.point(spot),
        pick: (spot) => this.#decision?.picker.pick(spot),
        grab: (spot) => this.#decision?.picker.grab(spot),
        cancel: () => this.#decision?.picker.select(undefined),
      },
      this.#menu(),
    );
    if (this.#hostedPanel) {
      screen.soFar.append(this.#hostedPanel.element);
      screen.role.textContent = this.#hostedPanel.role;
      screen.element.classList.add("hosted");
    }
    return {
      seat: host instanceof LocalGame ? host.seat(side, down) : host,
      screen,
      playback: new Playback(screen, this.#pace),
      recap: new Recap((measures) => screen.board.measure(measures)),
    };
  }

  /** @param {boolean} withNews so that both players see the move that passed the screen on */
  async #changeSeat(withNews) {
    const { element } = this;
    const { side, down } = this.#cover;
    const earlier = down ? undefined : this.#viewports.get(side);
    this.#sitting = this.#sit();
    this.element.ariaBusy = "true";
    element.replaceWith(this.element);
    if (earlier) this.#screen.viewport.follow(earlier);
    if (!down) this.#viewports.set(side, this.#screen.viewport);
    await this.#seat.look();
    await this.#show(withNews ? this.#view.log.slice(this.#view.latest) : [], false);
  }

  #hearNews() {
    const host = this.#host;
    const connected = !("connected" in host) || host.connected;
    this.#hostedPanel?.show();
    if (this.#left || this.#busy) return;
    if (this.#stalled && connected) closeError();
    if (this.#stalled ? connected : host.behind) this.#run(() => this.#look());
  }

  async #look() {
    await this.#show(await this.#seat.look(), false);
  }

  /** @param {View} view */
  #isOpponents(view) {
    const player = this.#game.players[this.#game.sides.indexOf(deciderOf(view) ?? "")];
    return (player ?? "human") !== "human";
  }

  /** @param {Entry[]} events @param {boolean} slowly */
  async #show(events, slowly) {
    const [view, { down }] = [this.#view, this.#cover];
    this.#cover.follow(view);
    if (this.#cover.down !== down) return this.#changeSeat(true);
    const lingering = events.length > 0 && (!view.to_move || this.#isOpponents(view));
    await this.#sitting.playback.show(events, view, { slowly, lingering });
  }

  /** Does something, lets the opponent answer, and asks for the next decision. @param {() => Promise<unknown>} work @param {string} [selected] the piece to have in hand afterwards */
  async #run(work, selected = this.#decision?.picker.selected) {
    if (this.#busy) return;
    const { seat } = this.#sitting;
    if (this.#decision) this.#decision.picker.closed = true;
    this.#decision = undefined;
    [this.#busy, this.#stalled] = [true, false];
    this.#sitting.playback.trail = [];
    this.#screen.freeze();
    try {
      let refused = await this.#attempt(work);
      for (let next; !this.#left && (next = this.#nextUnasked(refused));)
        if (await next()) refused = true;
      if (!this.#left) this.#ask(seat === this.#seat ? selected : undefined);
    } catch (error) {
      this.#stalled = true;
      this.#screen.offer(
        button("Try again", () => this.#run(() => this.#look()), { class: "primary" }),
      );
      throw error;
    } finally {
      this.#busy = false;
      this.element.ariaBusy = "false";
    }
  }

  /** @param {() => Promise<unknown>} work @returns {Promise<boolean>} whether it was refused */
  async #attempt(work) {
    try {
      await work();
      return false;
    } catch (error) {
      if (!(error instanceof EngineError) || !this.#seat.view) throw error;
      await this.#look();
      this.#screen.notify(error.message, error.rule);
      return true;
    }
  }

  /**
   * What happens next without a decision of the viewer's.
   * @param {boolean} refused so that a routine step is not tried for ever
   * @returns {(() => Promise<boolean | void>) | undefined} which tells if it was refused
   */
  #nextUnasked(refused) {
    const view = this.#view;
    if (this.#isOpponents(view)) return () => this.#awaitOpponent();
    if (this.#seat.behind) return async () => this.#show(await this.#seat.look(), true);
    const offer =
      !refused && (this.#nextAutomatic(this.#automatic) ?? this.#routines.takenUnasked(view));
    if (!offer) return undefined;
    return () => this.#attempt(async () => this.#show(await this.#seat.act(offer.action), true));
  }

  /** @param {Set<string>} pieces that are to act by themselves */
  #nextAutomatic(pieces) {
    return pieces.size > 0
      ? pagesFor(this.#game.rules).nextAutomatic?.(this.#view, pieces)
      : undefined;
  }

  async #awaitOpponent() {
    const name = sideName(this.#game, deciderOf(this.#view));
    if (this.#hostedPanel) this.#screen.offer(html("i", {}, `Waiting for the ${name} side…`));
    await this.#show(await this.#thinking(this.#seat.awaitOpponent(this.#pace.lines)), true);
  }

  /** A computer player that takes a noticeable time can be told to move. @param {Promise<Entry[]>} move */
  async #thinking(move) {
    const host = this.#host;
    if (!(host instanceof LocalGame)) return move;
    const thinking = html("i", {}, "Thinking…");
    const hurry = hasServer && button("Move now", () => host.engine.stop());
    const timer = setTimeout(() => this.#screen.offer(thinking, hurry), PATIENCE);
    return move.finally(() => {
      clearTimeout(timer);
      if (thinking.isConnected) this.#screen.offer();
    });
  }

  /** @param {string | undefined} selected the piece that was in hand */
  #ask(selected) {
    const view = this.#view;
    const side = deciderOf(view);
    if (!view.to_move)
      showEnding(this.#screen, this.#game, view, {
        save: () => saveGame(this.#seat, this.#game),
        leave: () => this.leave(),
        ...this.#hindsight,
      });
    else if (side && this.#cover.hiding && view.offers.length === 0) {
      this.#screen.prompt.textContent = this.#cover.promptFor(side);
      this.#screen.offer();
    } else if (view.to_move === "dice") this.#askForRoll(view);
    else this.#askForDecision(view, view.to_move, selected);
    fill(this.#screen.cover, side && this.#cover.toggle(side));
  }

  /** @param {() => Promise<Entry[]>} move @param {string} [next] the piece to have in hand afterwards */
  #make(move, next) {
    return this.#run(async () => this.#show(await move(), false), next);
  }

  /** Asks what the real dice showed. @param {View} view */
  #askForRoll(view) {
    this.#screen.offer(
      ...drawOutcomes(view.legal, (action) => this.#make(() => this.#seat.act(action))),
      button("Roll for me", () => this.#make(() => this.#seat.decide()), { class: "repeats" }),
    );
  }

  /** @param {string} piece */
  async #carryOut(piece) {
    for (let next; !this.#left && (next = this.#nextAutomatic(new Set([piece])));)
      await this.#show(await this.#seat.act(next.action), true);
  }

  /** @param {string} side @param {boolean} whole for the rest of its turn */
  async #delegate(side, whole) {
    const seat = this.#seat;
    do await this.#show(await seat.decide(whole ? this.#pace.lines : undefined), true);
    while (whole && !this.#left && seat === this.#seat && this.#view.to_move === side);
  }

  /** @param {View} view @param {string} side @param {string} [selected] */
  #askForDecision(view, side, selected) {
    const { seat, screen, playback, recap } = this.#sitting;
    /** @type {import("./decision.js").Moves} */
    const moves = {
      ask: (question) => seat.ask({ ...question, side }),
      act: (action, next) => this.#make(() => seat.act(action), next),
      undo: () => this.#make(() => seat.undo()),
      carryOut: (piece) => this.#run(() => this.#carryOut(piece)),
      delegate: (whole) => this.#run(() => this.#delegate(side, whole)),
      automatic: this.#automatic,
      hints: !this.#hostedPanel && !this.#cover.hiding,
      resume: () => this.#run(async () => {}),
      always: (routine) => this.#run(async () => this.#routines.add(routine)),
    };
    this.#decision = new Decision(screen, view, this.#book, moves, {
      selected,
      trail: playback.trail,
    });
    this.#decision.show();
    fill(screen.recap, recap.draw(view));
  }
}
