// The pages' one way to the core: a JSON request and its reply, here carried by HTTP.

/** A request that the engine turned down. */
export class EngineError extends Error {
  /** @param {{error: string, rule?: string, faults?: {line: number, text: string}[]}} reply */
  constructor(reply) {
    super(reply.error);
    this.rule = reply.rule;
    this.faults = reply.faults;
  }
}

/** @param {string} path @param {object} body */
async function post(path, body) {
  try {
    return await fetch(path, { method: "POST", body: JSON.stringify(body) });
  } catch {
    throw new Error("Sandtable is not answering. Start it again, and then carry on from here.");
  }
}

/** A session of the core. It answers requests in the order in which they were made. */
export class Engine {
  /** The game to put back if the server has been restarted, or has forgotten this page. */
  record = "";
  #address = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  async #open() {
    const opened = await (await post("api/engines", {})).json();
    if (!opened.id) throw new EngineError(opened);
    this.#address = `api/engines/${opened.id}`;
    if (this.record) await post(this.#address, { op: "load", text: this.record });
  }

  /** @param {object} request */
  async #carry(request) {
    let response = this.#address ? await post(this.#address, request) : undefined;
    if (!response || response.status === 404) {
      await this.#open();
      response = await post(this.#address, request);
    }
    const reply = await response.json();
    if (!reply.ok) throw new EngineError(reply);
    return reply;
  }

  /** @param {Request} request @returns {Promise<any>} */
  ask(request) {
    const reply = this.#queue.then(() => this.#carry(request));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /** Cuts short the search or the games that it is busy with. */
  async stop() {
    if (this.#address) await post(`${this.#address}/stop`, {});
  }
}

/** @typedef {{op: string} & Record<string, unknown>} Request */

export const freshSeed = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

/** The one that holds the page's game. */
export const engine = new Engine();

/** @param {Request} request */
export const ask = (request) => engine.ask(request);

/** The record of the game as it stands, which is also kept for recovery. */
export async function takeRecord() {
  engine.record = (await ask({ op: "record" })).record;
  return engine.record;
}
