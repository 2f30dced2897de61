// The server under load, on loopback: node tools/load.js [GAMES] [REQUESTS A SECOND] [SECONDS]
// Every seat has a stream open, and a search runs throughout. Every other request is a preview.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";

const [GAMES = 500, RATE = 200, SECONDS = 30] = process.argv.slice(2).map(Number);
/** Decisions that each game has behind it when the measuring starts. */
const HEAD_START = 30;

const folder = mkdtempSync("build/load-");
const server = spawn(
  "build/sandtable",
  ["serve", "--no-browser", "--port", "0", "--data", folder],
  { stdio: ["ignore", "pipe", "inherit"] },
);
const [url] = (await once(createInterface(server.stdout), "line"))[0].match(/http:\S+/);
const agent = new Agent({ keepAlive: true });

/** @param {string} path @param {string} token @param {object} [body] @returns {Promise<import("node:http").IncomingMessage>} */
const open = (path, token, body) =>
  new Promise((resolve, reject) =>
    request(
      `${url}api/${path}`,
      { agent, method: body ? "POST" : "GET", headers: { Authorization: `Bearer ${token}` } },
      resolve,
    )
      .on("error", reject)
      .end(JSON.stringify(body)),
  );

/** @param {string} path @param {string} token @param {object} [body] @returns {Promise<any>} */
async function call(path, token, body) {
  const response = await open(path, token, body);
  const text = Buffer.concat(await response.toArray()).toString();
  if (Number(response.statusCode) >= 300) throw new Error(`${path}: ${text}`);
  return JSON.parse(text);
}

class Game {
  /** How much of the log each side has. @type {Record<string, number>} */
  since = {};
  /** @type {{to_move: string, seq: number, legal: string[], log: unknown[]}} */
  view = { to_move: "", seq: 0, legal: [], log: [] };
  side = "";
  busy = false;

  /** @param {{id: string, seats: Record<string, string>}} made */
  constructor({ id, seats }) {
    this.path = `games/${id}`;
    this.seats = seats;
    [this.side] = Object.keys(seats);
  }

  /** As the pages do, it asks only for the log's new entries. @param {string} route @param {object} [body] */
  async look(route, body) {
    const { log, to_move, seq, legal } = await call(
      `${this.path}${route}?since=${this.since[this.side] ?? 0}`,
      this.seats[this.side],
      body,
    );
    this.view = { log: [], to_move, seq, legal };
    this.since[this.side] = (this.since[this.side] ?? 0) + log.length;
  }

  /** @param {boolean} previewing @param {boolean} [delegate] @returns {Promise<number>} milliseconds */
  async move(previewing, delegate = false) {
    const { legal, seq } = this.view;
    const attacks = legal.filter((action) => /^(shock|fire|bombard)/.test(action));
    const choices = attacks.length > 0 ? attacks : legal;
    const action = choices[Math.floor(Math.random() * choices.length)];
    const started = performance.now();
    if (previewing)
      await call(`${this.path}/questions`, this.seats[this.side], { op: "preview", action });
    else await this.look("/actions", delegate ? { delegate, seq } : { action, seq });
    const taken = performance.now() - started;
    if (this.view.to_move !== this.side) {
      this.side = this.view.to_move;
      await this.look("");
    }
    return taken;
  }
}

const games = [];
let events = 0;
while (games.length < GAMES) {
  const game = new Game(await call("games", "", { scenario: "ramillies" }));
  await game.look("");
  for (let decision = 0; decision < HEAD_START; decision++) await game.move(false, true);
  for (const token of Object.values(game.seats))
    (await open(`${game.path}/events`, token)).on("data", () => events++).on("error", () => {});
  games.push(game);
}

let measuring = true;
const searching = (async () => {
  const { id } = await call("engines", "", {});
  await call(`engines/${id}`, "", { op: "new", scenario: "ramillies" });
  while (measuring) await call(`engines/${id}`, "", { op: "hint" });
})();

/** Requests go out on time, whether or not earlier ones have been answered. */
const timings = [];
const start = performance.now();
for (let sent = 0; sent < RATE * SECONDS; sent++) {
  const due = start + (1000 * sent) / RATE;
  if (due > performance.now()) await pause(due - performance.now());
  const late = Math.max(0, performance.now() - due);
  const game = games.filter(({ busy }) => !busy)[Math.floor((Math.random() * GAMES) / 2)];
  game.busy = true;
  timings.push(game.move(sent % 2 === 1).then((taken) => ((game.busy = false), taken + late)));
}
const sorted = (await Promise.all(timings)).sort((a, b) => a - b);
const [, kilobytes] =
  readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/) ?? [];
measuring = false;
await searching;
const share = (/** @type {number} */ part) =>
  sorted[Math.ceil(part * sorted.length) - 1].toFixed(1);
console.log(
  `${GAMES} games, ${2 * GAMES} streams (${events} events), ${sorted.length} requests at ${RATE} a second`,
);
console.log(
  `median ${share(0.5)} ms, 99th percentile ${share(0.99)} ms, slowest ${share(1)} ms, most memory ${Math.round(Number(kilobytes) / 1024)} MB`,
);
server.kill();
await once(server, "exit");
rmSync(folder, { recursive: true });
agent.destroy();
