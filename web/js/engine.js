// The pages' one way to the core: a JSON request and its reply, here carried by HTTP.

/** A request that the engine turned down. */
export class EngineError extends Error {
  /** @param {{error: string, rule?: string}} reply */
  constructor(reply) {
    super(reply.error);
    this.rule = reply.rule;
  }
}

let address = "";
/** The game to put back if the server has been restarted, or has forgotten this page. */
let record = "";
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {string} path @param {object} body */
async function post(path, body) {
  try {
    return await fetch(path, { method: "POST", body: JSON.stringify(body) });
  } catch {
    throw new Error("Sandtable is not answering. Start it again, and then carry on from here.");
  }
}

async function open() {
  const opened = await (await post("api/engines", {})).json();
  if (!opened.id) throw new EngineError(opened);
  address = `api/engines/${opened.id}`;
  if (record) await post(address, { op: "load", text: record });
}

/** @param {object} request */
async function carry(request) {
  let response = address ? await post(address, request) : undefined;
  if (!response || response.status === 404) {
    await open();
    response = await post(address, request);
  }
  const reply = await response.json();
  if (!reply.ok) throw new EngineError(reply);
  return reply;
}

/**
 * Requests are answered in the order in which they were made.
 * @param {{op: string} & Record<string, unknown>} request
 * @returns {Promise<any>}
 */
export function ask(request) {
  const reply = queue.then(() => carry(request));
  queue = reply.catch(() => {});
  return reply;
}

/** The record of the game as it stands, which is also kept for recovery. */
export async function takeRecord() {
  record = (await ask({ op: "record" })).record;
  return record;
}
