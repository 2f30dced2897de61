// Starts the core's WebAssembly. It asks nothing of its host but the time, and an empty environment.

/** WASI's answer for a call that is not there. */
const NO_SYSTEM_CALL = 52;

/** @param {BufferSource} wasm @returns {Promise<(request: string) => string>} */
export async function startCore(wasm) {
  /** @type {Record<string | symbol, (...values: any[]) => number>} */
  const calls = {
    environ_sizes_get(count, bytes) {
      for (const place of [count, bytes]) new DataView(core.memory.buffer).setUint32(place, 0);
      return 0;
    },
    clock_time_get(clock, precision, result) {
      new DataView(core.memory.buffer).setBigUint64(
        result,
        BigInt(Math.round(performance.now() * 1e6)),
        true,
      );
      return 0;
    },
  };
  const system = new Proxy(calls, { get: (known, name) => known[name] ?? (() => NO_SYSTEM_CALL) });
  /** @type {any} */
  const core = (await WebAssembly.instantiate(wasm, { wasi_snapshot_preview1: system })).instance
    .exports;
  core._initialize();
  return (request) => {
    const bytes = new TextEncoder().encode(request);
    const place = core.malloc(bytes.length + 1) >>> 0;
    if (!place) throw new Error("out of memory");
    new Uint8Array(core.memory.buffer).set(bytes, place);
    const start = core.answer(place, bytes.length) >>> 0;
    core.free(place);
    const memory = new Uint8Array(core.memory.buffer);
    return new TextDecoder().decode(memory.subarray(start, memory.indexOf(0, start)));
  };
}
