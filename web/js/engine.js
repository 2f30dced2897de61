// The pages' one way to the core: a JSON request and its reply.
import { Carrier } from "./carrier.js";

/** @typedef {{op: string} & Record<string, unknown>} Request */

/** A request that the engine turned down. */
export class EngineError extends Error {
  /** @param {{error: string, rule?: string, faults?: {line: number, text: string}[], warnings?: string[]}} reply */
  constructor(reply) {
    super([...(reply.warnings ?? []), reply.error].join("\n"));
    this.rule = reply.rule;
    this.faults = reply.faults;
  }
}

/** A session of the core. It answers requests in the order in which they were made. */
export class Engine {
  /** The game to put back if the session is lost. */
  record = "";
  #carrier = new Carrier();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Request} request @returns {Promise<any>} */
  ask(request) {
    const asked = this.#queue.then(async () => {
      const reply = await this.#carrier.carry(request, this.record);
      if (!reply.ok) throw new EngineError(reply);
      return reply;
    });
    this.#queue = asked.catch(() => {});
    return asked;
  }

  stop() {
    return this.#carrier.stop();
  }
}

export const freshSeed = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

/** The one that holds the page's own game. */
export const engine = new Engine();

/** @type {{ask: (request: Request) => Promise<any>}} */
let holder = engine;

/** Has `ask` go to a seat in a hosted game, or back to the page's own. @param {typeof holder} [other] */
export const playAt = (other = engine) => (holder = other);

/** @param {Request} request */
export const ask = (request) => holder.ask(request);

/** The record of the game as it stands. That of the page's own is also kept for recovery. @returns {Promise<string>} */
export async function takeRecord() {
  const { record } = await ask({ op: "record" });
  if (holder === engine) engine.record = record;
  return record;
}
