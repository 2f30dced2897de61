// One server holds a folder, and keeps what is in it private and whole.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
} from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { gameAt, newGame } from "../support/hosting.js";
import { program, run, scratch, serve } from "../support/program.js";

const modeOf = (path) => statSync(path).mode & 0o777;

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 1000);
    await pause(20);
  }
}

async function assertHolds(database, made, folder) {
  cpSync(database, scratch(`${folder}/games.sqlite`));
  const server = await serve("--data", scratch(folder));
  const { status } = await gameAt(server, made).ask("union");
  await server.stop();
  assert.equal(status, 200);
}

test("a second server leads to the first, until that is killed", async (t) => {
  const data = ["--data", scratch("held")];
  const server = await serve(...data);
  t.after(() => server.stop());
  const second = (...flags) => run(["serve", "--no-browser", ...data, ...flags]);
  for (const flags of [[], ["--port", new URL(server.url).port], ["--host", "localhost"]]) {
    const { status, stdout } = second(...flags);
    assert.deepEqual([status, stdout.includes(server.url)], [0, true]);
  }
  for (const flags of [
    ["--port", "0"],
    ["--host", "127.0.0.2"],
    ["--name", "club.example"],
  ]) {
    const { status, stderr } = second(...flags);
    assert.deepEqual([status, stderr.includes(server.url)], [2, true]);
  }
  const BROWSER = scratch("browser", `#!/bin/sh\necho "$1" > '${scratch("opened")}'`);
  chmodSync(BROWSER, 0o700);
  spawnSync(program, ["serve", ...data], { env: { ...process.env, BROWSER } });
  assert.equal(readFileSync(scratch("opened"), "utf8").trim(), server.url);
  await server.kill();
  Object.assign(server, await serve(...data));
  await newGame(server);
});

test("it takes no other port when the usual one is taken", async (t) => {
  const squatter = createServer();
  const held = await new Promise((resolve) =>
    squatter.on("error", () => resolve(false)).listen(1861, "127.0.0.1", () => resolve(true)),
  );
  if (!held) return t.skip("another program has port 1861");
  const done = run(["serve", "--no-browser", "--data", scratch("usual")]);
  squatter.close();
  assert.deepEqual([done.status, /port 1861.*--port/.test(done.stderr)], [2, true]);
});

test("the database and its backups are private, in a folder that is not", async (t) => {
  const folder = scratch("open");
  mkdirSync(folder);
  chmodSync(folder, 0o755);
  const server = await serve("--data", folder);
  t.after(() => server.stop());
  const { made } = await newGame(server);
  const files = ["", "-wal", "-shm"].map((ending) => `${folder}/games.sqlite${ending}`);
  assert.deepEqual(files.map(modeOf), [0o600, 0o600, 0o600]);
  await server.kill();
  for (const file of files) chmodSync(file, 0o644);
  Object.assign(server, await serve("--data", folder));
  const backup = scratch("backup.sqlite");
  assert.equal(run(["backup", backup, "--data", folder]).status, 0);
  assert.deepEqual([folder, ...files, backup].map(modeOf), [0o755, 0o600, 0o600, 0o600, 0o600]);
  await assertHolds(backup, made, "restored");
  assert.match(run(["backup", files[0], "--data", folder]).stderr, /exists already/);
  assert.match(run(["backup", scratch("none"), "--data", scratch("")]).stderr, /cannot read/);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
  test(`after ${signal} the database is one whole file`, async () => {
    const server = await serve("--data", scratch(signal));
    const { made } = await newGame(server);
    process.kill(server.pid, signal);
    await until(() => !existsSync(scratch(`${signal}/server.lock`)));
    assert.deepEqual(readdirSync(scratch(signal)), ["games.sqlite"]);
    await assertHolds(scratch(`${signal}/games.sqlite`), made, `${signal}-copy`);
  });
