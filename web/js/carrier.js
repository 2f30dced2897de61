// How a request gets to the core when the pages come from Sandtable's server. The offline page is
// built with offline/carrier.js in this file's place.

/** Only a server can host games, and cut a search short. */
export const hasServer = true;
/** The licences of the libraries that are inside the page. */
export const notices = "";

/** @param {string} path @param {object} [body] @param {RequestInit} [more] */
export async function reach(path, body, more) {
  try {
    return await fetch(path, {
      ...more,
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
    });
  } catch {
    throw new Error("Sandtable is not answering. Once it is running again, carry on from here.");
  }
}

/** One session of the core. */
export class Carrier {
  #address = "";

  /**
   * @param {object} request
   * @param {() => string} record gives the game to put back if the server has been restarted, or has forgotten this page
   * @returns {Promise<any>}
   */
  async carry(request, record) {
    const response = this.#address ? await reach(this.#address, request) : undefined;
    if (response && response.status !== 404) return response.json();
    const opened = await (await reach("api/engines", {})).json();
    if (!opened.id) return opened;
    const [address, text] = [`api/engines/${opened.id}`, record()];
    const loaded = text && (await (await reach(address, { op: "load", text, kept: true })).json());
    if (loaded && !loaded.ok) return loaded;
    this.#address = address;
    return (await reach(this.#address, request)).json();
  }

  /** The server drops the session that has been longest unused. */
  close() {
    this.#address = "";
  }

  /** Cuts short the search or the games that it is busy with. */
  async stop() {
    if (this.#address) await reach(`${this.#address}/stop`, {});
  }
}
