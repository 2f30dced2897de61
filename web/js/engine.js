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
  #carrier = new Carrier();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  #record;

  /** @param {() => string} [record] gives the game to put back if the session is lost */
  constructor(record = () => "") {
    this.#record = record;
  }

  /** @param {Request} request @returns {Promise<any>} */
  ask(request) {
    const asked = this.#queue.then(async () => {
      const reply = await this.#carrier.carry(request, this.#record);
      if (reply.ignored) console.error(`"${request.op}" does not take ${reply.ignored}`);
      if (!reply.ok) throw new EngineError(reply);
      return reply;
    });
    this.#queue = asked.catch(() => {});
    return asked;
  }

  stop() {
    return this.#carrier.stop();
  }

  /** Frees the session. Another request would open a new one. */
  close() {
    this.#queue = this.#queue.then(() => this.#carrier.close());
  }
}

export const freshSeed = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);
