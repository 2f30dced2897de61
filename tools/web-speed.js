// The lab's games a second on one core, in the offline page's WebAssembly and in the native program.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { startCore } from "../offline/core.js";

const SCENARIOS = ["first-bull-run", "auerstedt", "seven-days", "ramillies", "cemetery-ridge"];
const REPEATS = 5;
const GAMES = 100;

const ask = await startCore(readFileSync("build/web/core.wasm"));

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];

console.log("| scenario | native | WebAssembly | share |\n|---|---|---|---|");
for (const scenario of SCENARIOS) {
  const [native, wasm] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const lab = execFileSync(
      "build/sandtable",
      ["lab", scenario, "--games", `${GAMES}`, "--threads", "1", "--json"],
      { encoding: "utf8" },
    );
    native.push(GAMES / JSON.parse(lab).timing.seconds);
    const started = performance.now();
    const { ok, error } = JSON.parse(ask(JSON.stringify({ op: "trial", scenario, count: GAMES })));
    if (!ok) throw new Error(error);
    wasm.push((1000 * GAMES) / (performance.now() - started));
  }
  const [theirs, ours] = [median(native), median(wasm)];
  console.log(
    `| \`${scenario}\` | ${theirs.toFixed(0)} | ${ours.toFixed(0)} | ${((100 * ours) / theirs).toFixed(0)}% |`,
  );
}
