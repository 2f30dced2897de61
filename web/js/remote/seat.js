// A seat in a hosted game, which the server tells only what its side may know.
import { EngineError } from "../engine.js";
import { reach } from "../carrier.js";
import { follow } from "../game/seat.js";

/** @import {Entry, View} from "../types.js" */
/** @import {SeatToken} from "./seat-tokens.js" */
/** @typedef {{side: string, text: string}} Message */
/** @typedef {{seq: number, to_move: string | null, winner: string | null, turn: number, awaited?: string[], claimed?: string[], take_back?: string, chat: Message[]}} News */
/** @typedef {News & import("../types.js").Game & {side: string, lasting: boolean}} Summary */

/** The server's `seq` jumps by this much at a take-back, which may shorten the log. */
const SEQ_A_TAKE_BACK = 1_000_000;
/** In milliseconds. The server writes at least every 15 seconds. */
const SILENCE = 40_000;
const RETRY = 1500;

/** The seat has been claimed with this token, or moved, and has another. */
export class SeatMoved extends EngineError {}

/** @param {{game: string, token: string}} seatToken @param {string} route @param {object} [body] @returns {Promise<any>} */
export async function call({ game, token }, route, body) {
  const response = await reach(`api/games/${game}${route}`, body, {
    headers: { Authorization: `Bearer ${token}` },
  });
  const reply = await response.json();
  if (!response.ok) throw new (reply.moved ? SeatMoved : EngineError)(reply);
  return reply;
}

export class Seat {
  /** @type {Message[]} */
  chat = [];
  connected = true;
  /** @type {() => void} */
  onnews = () => {};
  /** @type {() => void} */
  onmoved = () => {};
  /** @type {View | undefined} */
  view;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {() => void} */
  #wake = () => {};
  #leaving = new AbortController();

  /** @param {SeatToken} seatToken @param {Summary} summary */
  constructor(seatToken, summary) {
    this.seatToken = seatToken;
    this.summary = summary;
    this.side = summary.side;
    /** @type {News} */
    this.news = summary;
    this.#listen();
  }

  /** Adds this browser's nonce to the sealed dice, if the game is waiting for it. @param {SeatToken} seatToken */
  static async take(seatToken) {
    /** @type {Summary} */
    const { side, awaited } = await call(seatToken, "/summary");
    const nonce = [...crypto.getRandomValues(new BigUint64Array(2))]
      .map((half) => half.toString(16))
      .join("");
    if (awaited?.includes(side)) await call(seatToken, "/nonce", { nonce });
    return new Seat(seatToken, await call(seatToken, "/summary"));
  }

  leave() {
    this.#leaving.abort();
  }

  /** Whether the game has moved on from the view that the page has. */
  get behind() {
    return (
      !this.view ||
      this.news.seq > this.view.seq ||
      (this.news.seq === this.view.seq && this.news.to_move !== this.view.to_move)
    );
  }

  async #listen() {
    while (!this.#leaving.signal.aborted) {
      await this.#readStream().catch(() => {}); // it says so, and tries again
      this.connected = false;
      if (!this.#leaving.signal.aborted) this.onnews();
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }

  async #readStream() {
    const { game, token } = this.seatToken;
    const dropping = new AbortController();
    const drop = () => dropping.abort();
    this.#leaving.signal.addEventListener("abort", drop, { signal: dropping.signal });
    const { ok, status, body } = await fetch(`api/games/${game}/events`, {
      headers: { Authorization: `Bearer ${token}` },
      signal: dropping.signal,
    });
    if (status === 403) return (this.leave(), this.onmoved());
    const reader = ok && body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let text = "", first = true; reader;) {
      const watchdog = setTimeout(drop, SILENCE);
      const { done, value } = await reader.read().finally(() => clearTimeout(watchdog));
      if (done) return;
      const events = (text + value).split("\n\n");
      text = events.pop() ?? "";
      for (const [, data] of events.join("\n").matchAll(/^data: ([^\n]*)/gm)) {
        this.news = JSON.parse(data);
        this.chat = [...(first ? [] : this.chat), ...this.news.chat];
        [first, this.connected] = [false, true];
        this.#wake();
        this.onnews();
      }
    }
  }

  /** Calls a route that answers with a view. Only the log's new lines are sent. @param {string} route @param {object} [body] @returns {Promise<Entry[]>} */
  #update(route, body) {
    const done = this.#queue.then(async () => {
      const known = this.view;
      /** @type {View} */
      let reply = await call(
        this.seatToken,
        `${route}?brief=1&since=${known?.log.length ?? 0}`,
        body && { ...body, seq: known?.seq },
      );
      if (reply.seq === undefined) return [];
      const rewound =
        known &&
        Math.floor(reply.seq / SEQ_A_TAKE_BACK) !== Math.floor(known.seq / SEQ_A_TAKE_BACK);
      if (rewound) reply = await call(this.seatToken, "?brief=1");
      this.view = follow(known?.log ?? [], reply);
      return known && !rewound ? reply.log : [];
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  look() {
    return this.#update("");
  }

  /** @param {string} action */
  act(action) {
    return this.#update("/actions", { action });
  }

  decide() {
    return this.#update("/actions", { delegate: true });
  }

  /** Asks the opponent for a take-back. */
  undo() {
    return this.#update("/take-back", {});
  }

  async awaitOpponent() {
    while (!this.behind) await new Promise((resolve) => (this.#wake = () => resolve(0)));
    return this.look();
  }

  /** @param {import("../engine.js").Request} question @returns {Promise<any>} */
  ask(question) {
    return call(this.seatToken, "/questions", question);
  }

  /** @param {boolean} safe to send to anyone @returns {Promise<string>} */
  async record(safe) {
    return (await call(this.seatToken, safe ? "/record?for=spectator" : "/record")).record;
  }

  /** @param {boolean} agree */
  answerTakeBack(agree) {
    return call(this.seatToken, "/take-back", { agree, seq: this.news.seq });
  }

  resign() {
    return call(this.seatToken, "/resign", { seq: this.news.seq });
  }

  /** @param {string} text */
  say(text) {
    return call(this.seatToken, "/chat", { text });
  }
}
