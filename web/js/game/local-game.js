// A game that is played in this browser. It stands where a server would: it holds the whole record,
// stores each move before that is shown, and hands out seats.
import { Engine, EngineError } from "../engine.js";
import { freshId } from "../library/database.js";
import { Overtaken, readGame, watchGames, writeGame } from "../library/games.js";
import { clearUnstored, reportUnstored } from "../library/unstored.js";
import { downloadRecord } from "../storage.js";
import { LocalSeat } from "./local-seat.js";

/** @import {Change, Standing} from "../library/games.js" */
/** @import {View} from "../types.js" */
/** @typedef {{heading: object, steps: {log?: unknown[]}[], position: object}} Parts */

/** Milliseconds for which another tab is left to go on with the computer's turn. */
const OTHER_TAB_PATIENCE = 5000;
const MOVED_ON = "The game has moved on in another tab, so that was not done.";

export class LocalGame {
  engine = new Engine(() => this.#text());
  /** Another tab has stored a move that this one has not read. */
  behind = false;
  /** Why the record that it was opened from is not verified. @type {string | undefined} */
  difference;
  /** @type {() => void} */
  onnews = () => {};
  /** Its id in the library. A game that is only looked at has none. @type {string | undefined} */
  id;
  #version = 0;
  /** @type {Parts | undefined} */
  #parts;
  /** The first step that the library lacks, or 0 if it lacks the heading too. @type {number | undefined} */
  #unstoredFrom;
  /** It has moves that have been shown, and that the library would not take. */
  unstored = false;
  #reportId = freshId();
  #following = false;
  /** @type {Standing | undefined} */
  #standing;
  #about = { battle: "", rules: "" };
  /** @type {Map<string, LocalSeat>} */
  #seats = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #wake = () => {};
  #unwatch = watchGames((id) => id === this.id && this.#hearOtherTab());

  /** @param {import("../engine.js").Request} request `new` or `load` @param {boolean} [kept] */
  static async start(request, kept = true) {
    const game = new LocalGame();
    game.id = kept ? freshId() : undefined;
    game.difference = await game.#takeUp(request);
    game.#unstoredFrom = 0;
    return game;
  }

  /** @param {string} id */
  static async open(id) {
    const game = new LocalGame();
    game.id = id;
    if (!(await game.#read())) throw new Error("That game is no longer in the library.");
    return game;
  }

  close() {
    this.#unwatch();
    this.engine.close();
  }

  /** @param {string} side @param {boolean} covered */
  seat(side, covered) {
    const key = JSON.stringify([side, covered]);
    const seat = this.#seats.get(key) ?? new LocalSeat(this, side, covered);
    this.#seats.set(key, seat);
    return seat;
  }

  /** @param {boolean} safe without any secret, or the dice to come @returns {Promise<string>} */
  async record(safe) {
    return (await this.engine.ask({ op: "record", side: safe ? "spectator" : "umpire" })).record;
  }

  /**
   * A move that was meant for a position which another tab has since left is not made.
   * @param {object} move
   * @param {() => object} seat who asks, and how much of the log it has
   * @returns {Promise<View>}
   */
  send(move, seat) {
    return this.#inTurn(async () => {
      const view = this.behind ? undefined : await this.#play({ ...move, ...seat() });
      if (view) return view;
      await this.#catchUp();
      if ("action" in move || "undo" in move) throw new EngineError({ error: MOVED_ON });
      return this.#look(seat);
    });
  }

  /** The correction is stored when a seat next looks at the game. @param {object} request as for the op `correct` */
  async correct(request) {
    if (this.behind) throw new EngineError({ error: MOVED_ON });
    await this.engine.ask({ ...request, op: "correct" });
  }

  /** Two tabs would otherwise both play the computer's turn, and keep overtaking each other. */
  async yieldToOtherTab() {
    if (!this.#following || this.behind) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(0);
      setTimeout(resolve, OTHER_TAB_PATIENCE);
    });
  }

  #hearOtherTab() {
    this.behind = true;
    this.#wake();
    this.onnews();
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #text() {
    const parts = this.#parts;
    return parts
      ? JSON.stringify({ ...parts.heading, steps: parts.steps, position: parts.position })
      : "";
  }

  /** @param {import("../engine.js").Request} request @returns {Promise<string | undefined>} any difference */
  async #takeUp(request) {
    const { difference } = await this.engine.ask(request);
    const { steps, position, ...heading } = (await this.engine.ask({ op: "history" })).history;
    this.#parts = { heading, steps, position };
    this.#about = { battle: heading.scenario.name, rules: heading.scenario.rules };
    for (const seat of this.#seats.values()) seat.forget(Infinity);
    return difference;
  }

  async #read() {
    const kept = await readGame(String(this.id));
    if (!kept) return false;
    await this.#takeUp({ op: "load", text: kept.text, kept: true });
    this.#version = kept.version;
    this.#unstoredFrom = kept.inParts ? undefined : 0;
    return true;
  }

  /** Moves that have been shown here but are not stored go on as a game of their own. */
  async #catchUp() {
    this.behind = false;
    try {
      this.#following = !this.unstored && (await this.#read());
    } catch (error) {
      this.behind = true;
      throw error;
    }
    if (!this.#following) [this.id, this.#version, this.#unstoredFrom] = [freshId(), 0, 0];
  }

  /** @param {() => object} seat @returns {Promise<View>} */
  async #look(seat) {
    return (await this.#play(seat())) ?? (await this.#catchUp(), this.#look(seat));
  }

  /** @param {object} request @returns {Promise<View | undefined>} nothing if another tab came first */
  async #play(request) {
    const parts = /** @type {Parts} */ (this.#parts);
    /** @type {{view: View, change: Change}} */
    const { view, change } = await this.engine.ask({
      op: "seat",
      brief: true,
      stored: parts.steps.length,
      ...request,
    });
    const undone = parts.steps.splice(change.first);
    parts.steps = parts.steps.concat(change.steps);
    parts.position = change.position;
    if (undone.length + change.steps.length > 0) {
      this.#unstoredFrom = Math.min(this.#unstoredFrom ?? Infinity, change.first);
      this.#following = false;
    }
    const lines = undone.flatMap(({ log = [] }) => log).length;
    for (const seat of this.#seats.values()) seat.forget(lines);
    this.#standing = { ...this.#about, turn: view.turn, finished: !view.to_move };
    return (await this.#store()) ? view : undefined;
  }

  /** @returns {Promise<boolean>} false if another tab came first */
  async #store() {
    const [id, first, parts, standing] = [this.id, this.#unstoredFrom, this.#parts, this.#standing];
    if (!id || first === undefined || !parts || !standing) return true;
    const heading = first === 0 ? parts.heading : undefined;
    const change = { heading, first, steps: parts.steps.slice(first), position: parts.position };
    try {
      this.#version = await writeGame(id, this.#version, change, standing);
      [this.#unstoredFrom, this.unstored] = [undefined, false];
      clearUnstored(this.#reportId);
    } catch (error) {
      if (error instanceof Overtaken) return false;
      this.unstored = true;
      reportUnstored(this.#reportId, standing.battle, {
        retry: () => this.#inTurn(() => this.#storeAgain()),
        save: async () => downloadRecord(standing.battle, await this.record(false)),
      });
    }
    return true;
  }

  async #storeAgain() {
    if (await this.#store()) return;
    await this.#catchUp();
    await this.#store();
  }
}
