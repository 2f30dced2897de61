// What the server has acknowledged is never lost, and what a release has stored always opens.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { gameAt, newGame } from "../support/hosting.js";
import { engine, run, runJson, scratch, serve } from "../support/program.js";

const logOf = async (game) => (await game.ask("spectator")).log.map(({ text }) => text);

async function finish(game, name) {
  while (await game.step());
  return runJson("replay", scratch(name, (await game.ask("spectator", "/record")).record));
}

test("after kill -9 at any moment, every acknowledged action and its rolls are there", async () => {
  const start = () => serve("--data", scratch("killed"));
  const server = await start();
  const game = await newGame(server, { scenario: "first-bull-run" });
  let acknowledged = [];
  let actions = 0;
  for (let round = 0; round < 25; round++) {
    const killing = pause(5 + ((round * 37) % 60) + (actions ? 0 : 20 * round)).then(server.kill);
    try {
      for (let view; (view = await game.step()); actions++) {
        assert.equal(view.status, 200);
        acknowledged = view.log.filter(({ secret }) => !secret).map(({ text }) => text);
      }
    } catch (error) {
      if (error instanceof assert.AssertionError) throw error;
    }
    await killing;
    Object.assign(server, await start());
    const stored = (await logOf(game)).filter((text) => acknowledged.includes(text));
    assert.deepEqual(stored.slice(0, acknowledged.length), acknowledged);
  }
  assert.ok(actions > 0);
  assert.equal((await finish(game, "killed.yaml")).verified, true);
  await server.stop();
});

test("a full disk refuses the action, shows no roll, and loses nothing", async () => {
  const server = await serve("--data", scratch("full"));
  const game = await newGame(server);
  await game.act("union", "play three-centre; order maine; done");
  const before = await game.ask("union");
  const allowFiles = (bytes) =>
    execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  allowFiles(1);
  const refused = await game.act("union", "battle maine georgia");
  assert.deepEqual([refused.status, Object.keys(refused)], [507, ["status", "ok", "error"]]);
  assert.deepEqual(await game.ask("union"), before);
  allowFiles("unlimited");
  assert.equal((await game.act("union", "battle maine georgia")).status, 200);
  const rolled = await logOf(game);
  await server.kill();
  Object.assign(server, await serve("--data", scratch("full")));
  assert.deepEqual(await logOf(game), rolled);
  await server.stop();
});

test("a database from a later release is left alone", async () => {
  await (await serve("--data", scratch("later"))).stop();
  execFileSync("sqlite3", [scratch("later/games.sqlite"), "PRAGMA user_version = 99"]);
  const done = run(["serve", "--no-browser", "--port", "0", "--data", scratch("later")]);
  assert.deepEqual([done.status, /version 99.*update Sandtable/.test(done.stderr)], [2, true]);
});

for (const release of readdirSync("tests/released")) {
  const folder = `tests/released/${release}`;
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".yaml")))
    test(`${name} of ${release} opens whole, and plays to its end`, () => {
      const file = `${folder}/${name}`;
      const [loaded, { steps }] = engine({ op: "load", file }, { op: "status" });
      assert.ok(loaded.to_move);
      assert.equal(steps, readFileSync(file, "utf8").match(/^- \{?by:/gm).length);
      assert.equal(runJson("play", file).finished, true);
    });

  test(`the database of ${release} opens whole, and its games play to their ends`, async () => {
    cpSync(`${folder}/games.sqlite`, scratch(`${release}/games.sqlite`));
    const server = await serve("--data", scratch(release));
    for (const made of JSON.parse(readFileSync(`${folder}/seats.json`, "utf8"))) {
      const game = gameAt(server, made);
      assert.equal((await logOf(game)).at(-1), made.last);
      assert.equal((await game.ask("spectator", "/summary")).chat.length, 1);
      assert.equal((await finish(game, "released.yaml")).finished, true);
    }
    await server.stop();
  });
}
