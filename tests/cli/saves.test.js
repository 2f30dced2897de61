// The commands lose no move, and write over nothing that is not theirs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, linkSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { program, run, runJson, scratch } from "../support/program.js";

const read = (path) => readFileSync(path, "utf8");
const SCENARIO = read("scenarios/cards/the-open-flank.yaml");
const OPENING = "play three-centre\norder maine\n";
const GAME = ["play", "the-open-flank", "--seed", "1"];
const play = (path, typed) => run([...GAME, "--save", path], typed);

async function stopAt(args, typed, sign, signal) {
  const child = spawn(program, args);
  let screen = "";
  child.stdout.on("data", (chunk) => {
    if (!sign.test(screen) && sign.test((screen += chunk))) child.kill(signal);
  });
  child.stdin.write(typed);
  assert.equal((await once(child, "close"))[1], signal);
}

for (const signal of ["SIGINT", "SIGHUP", "SIGKILL"])
  test(`${signal} loses no action, and the save is private`, async () => {
    const path = scratch(signal, "");
    chmodSync(path, 0o666);
    await stopAt([...GAME, "--save", path], OPENING, /Maine is ordered/, signal);
    assert.match(read(path), /do: order maine/);
    assert.equal(runJson("replay", path).verified, true);
    assert.equal(statSync(path).mode & 0o777, 0o600);
  });

test("a game between computers is saved when it is stopped", async () => {
  const path = scratch("stopped.yaml");
  const args = ["play", "ramillies", "--players", "quick,quick", "--seed", "1", "--save", path];
  await stopAt(args, "", /Turn 2/, "SIGTERM");
  assert.ok(runJson("replay", path).turns >= 2);
});

test("a file that is not this game is left alone", () => {
  const [other, later, forked] = ["other", "later", "forked"].map((name) => scratch(name));
  run(["play", "the-open-flank", "--seed", "2", "--save", other]);
  play(later, `${OPENING}done\n`);
  play(forked, "play three-centre\norder ohio\n");
  for (const path of [
    scratch("mine.yaml", SCENARIO),
    scratch("notes", "- milk"),
    other,
    later,
    forked,
  ]) {
    const before = read(path);
    assert.equal(play(path, OPENING).status, 2);
    for (const word of ["save", "share"])
      assert.match(run(GAME, `${OPENING}${word} ${path}\n`).stderr, /cannot save/);
    assert.equal(read(path), before);
  }
  assert.equal(run(["play", scratch("mine.yaml"), "--save", scratch("mine.yaml")]).status, 2);
  assert.equal(read(scratch("mine.yaml")), SCENARIO);
});

test("a seeded command runs again over its own output", () => {
  for (const players of ["quick,quick", "human,quick"]) {
    const again = () => run([...GAME, "--players", players, "--save", scratch(players)], OPENING);
    again();
    const first = read(scratch(players));
    assert.deepEqual([again().status, read(scratch(players))], [0, first]);
  }
});

test("a game goes on in its own file, also after an undo", () => {
  const path = scratch("own.yaml");
  play(path, OPENING);
  assert.equal(run(["play", path, "--save", path], "undo\norder ohio\n").status, 0);
  assert.deepEqual(read(path).match(/do: order \w+/g), ["do: order ohio"]);
});

test("share saves no secret, and replaces only an earlier shared copy", () => {
  const [whole, sent] = [scratch("whole.yaml"), scratch("sent.yaml")];
  run(["play", "first-bull-run", "--save", whole], `share ${sent}\n`);
  const done = run(["play", whole], `auto\nshare ${sent}\nshare ${whole}\nsave ${sent}\n`);
  assert.deepEqual(
    [done.stdout.match(/Saved/g).length, done.stderr.match(/cannot save/g).length],
    [1, 2],
  );
  assert.match(read(sent), /^seat: spectator[^]*by: union/m);
  assert.doesNotMatch(read(sent), /^seed:|do: draw/m);
  assert.match(read(whole), /^seed:[^]*do: draw/m);
});

test("--output writes what would be printed, and may update the scenario imported into", () => {
  const [mine, roster] = [scratch("into.yaml", SCENARIO), scratch("roster.csv")];
  assert.equal(run(["export", mine, "--as", "roster", "--output", roster]).stdout, "");
  assert.equal(read(roster), run(["export", mine, "--as", "roster"]).stdout);
  run(["export", mine, "--json", "--output", scratch("mine.json")]);
  assert.deepEqual(JSON.parse(read(scratch("mine.json"))), runJson("export", mine));
  assert.equal(
    run(["import", scratch("bad.csv", "x"), "--into", mine, "--output", mine]).status,
    2,
  );
  assert.equal(read(mine), SCENARIO);
  scratch("roster.csv", read(roster).replace("Ohio", "Iowa"));
  assert.equal(run(["import", roster, "--into", mine, "--output", mine]).status, 0);
  assert.match(read(mine), /name: Iowa/);
});

test("no output replaces an input, by any of its names", () => {
  const mine = scratch("input.yaml", SCENARIO);
  const roster = scratch("input.csv", run(["export", mine, "--as", "roster"]).stdout);
  const bot = scratch("my bot.py", "pass");
  const before = [mine, roster, bot].map(read);
  symlinkSync(mine, scratch("soft"));
  linkSync(mine, scratch("hard"));
  const lab = ["lab", mine, "--games", "1"];
  for (const args of [
    ...[mine, scratch("soft"), scratch("hard")].flatMap((path) => [
      ["export", mine, "--as", "roster", "--output", path],
      ...["--csv", "--report", "--resume"].map((flag) => [...lab, flag, path]),
    ]),
    ["import", roster, "--into", mine, "--output", roster],
    [...lab, "--players", "bot,quick", "--bot", `python3 '${bot}'`, "--csv", bot],
    [...lab, "--csv", scratch("new"), "--report", `${scratch("")}/./new`],
  ])
    assert.match(run(args).stderr, /would write over|both name/);
  assert.deepEqual([mine, roster, bot].map(read), before);
  assert.ok(!existsSync(scratch("new")));
});
