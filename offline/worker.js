// One session of the core. Its first message is the WebAssembly, and each later one a request.
import { startCore } from "./core.js";

/** @type {ReturnType<typeof startCore> | undefined} */
let core;

self.addEventListener("message", async ({ data }) => {
  if (!core) return void (core = startCore(data));
  try {
    self.postMessage({ reply: (await core)(data) });
  } catch (error) {
    self.postMessage({ broken: String(error) });
  }
});
