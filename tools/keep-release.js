// Stores a half-played record of each rule set and a database under tests/released, as this version
// writes them. Run it once for a release that changes either format; never edit what it has written.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const PROGRAM = "build/sandtable";
const LESSONS = [
  "the-open-flank",
  "the-oblique-order",
  "the-stone-wall",
  "the-late-order",
  "the-trap",
];
const DECISIONS = 8;

const folder = `tests/released/${execFileSync(PROGRAM, ["--version"], { encoding: "utf8" }).trim().split(" ")[1]}`;
mkdirSync(folder, { recursive: true });
const server = spawn(PROGRAM, ["serve", "--no-browser", "--port", "0", "--data", folder]);
const [url] = (await once(createInterface(server.stdout), "line"))[0].match(/http:\S+/);

/** @param {string} path @param {string} token @param {object} [body] @returns {Promise<any>} */
const call = async (path, token, body) =>
  (
    await fetch(`${url}api/games${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers: { Authorization: `Bearer ${token}` },
    })
  ).json();

const games = [];
for (const scenario of LESSONS) {
  const requests = [
    { op: "new", scenario, players: ["quick", "quick"] },
    ...Array(DECISIONS).fill({ op: "decide" }),
    { op: "record" },
  ];
  const replies = execFileSync(PROGRAM, ["engine"], {
    encoding: "utf8",
    input: requests.map((one) => JSON.stringify(one)).join("\n"),
  });
  writeFileSync(
    `${folder}/${scenario}.yaml`,
    JSON.parse(replies.trim().split("\n").at(-1) ?? "").record,
    { flag: "wx" },
  );

  const { id, seats, spectator } = await call("", "", { scenario, wait: true });
  for (const token of Object.values(seats)) await call(`/${id}/nonce`, token, { nonce: "1861" });
  await call(`/${id}/chat`, Object.values(seats)[0], { text: "Good luck" });
  for (let decision = 0; decision < DECISIONS; decision++) {
    const token = seats[(await call(`/${id}`, spectator)).to_move];
    await call(`/${id}/actions`, token, { delegate: true, seq: (await call(`/${id}`, token)).seq });
  }
  games.push({ id, seats, spectator, last: (await call(`/${id}`, spectator)).log.at(-1).text });
}
writeFileSync(`${folder}/seats.json`, `${JSON.stringify(games, null, 2)}\n`);
server.kill();
