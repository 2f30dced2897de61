// Takes the place of web/js/carrier.js in the offline page: requests go to workers, and all that
// the pages need is inside the page.

/** @type {{wasm: string, worker: string, notices: string}} */
const cargo = JSON.parse(document.getElementById("cargo")?.textContent ?? "");
const wasm = Uint8Array.from(atob(cargo.wasm), (letter) => letter.charCodeAt(0));
const workerAddress = URL.createObjectURL(new Blob([cargo.worker], { type: "text/javascript" }));

export const hasServer = false;
export const { notices } = cargo;

/** @returns {Promise<Response>} */
export const reach = () =>
  Promise.reject(
    new Error(
      "A game with a friend elsewhere needs Sandtable's server. Open the link that you were sent in a browser that is online.",
    ),
  );

export class Carrier {
  /** @type {Worker | undefined} */
  #worker;

  /** @param {Worker} worker @param {object} request @returns {Promise<any>} */
  async #put(worker, request) {
    /** @type {{reply: string, broken?: string}} */
    const { reply, broken } = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) =>
        resolve({ reply: "", broken: message ?? "it could not be started" });
      worker.postMessage(JSON.stringify(request));
    });
    if (!broken) return JSON.parse(reply);
    this.close();
    throw new Error(`The engine has stopped (${broken}). Your game is kept, so try again.`);
  }

  /** @param {object} request @param {() => string} record gives the game to put back if the worker has broken down */
  async carry(request, record) {
    if (this.#worker) return this.#put(this.#worker, request);
    const worker = (this.#worker = new Worker(workerAddress));
    worker.postMessage(wasm);
    const text = record();
    if (text) await this.#put(worker, { op: "load", text, kept: true });
    return this.#put(worker, request);
  }

  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** A busy worker hears nothing. A search keeps to its time, and the lab's runs are short. */
  async stop() {}
}
