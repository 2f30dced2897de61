import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { program, run, runJson, scratch } from "../support/program.js";

test("scenarios lists each with its sides and units", () => {
  const { name, rules, sides, units } = runJson("scenarios").find(
    ({ id }) => id === "first-bull-run",
  );
  assert.deepEqual(
    { name, rules, sides, units },
    { name: "First Bull Run", rules: "cards", sides: ["union", "confederate"], units: 28 },
  );
  assert.match(run(["scenarios"]).stdout, /first-bull-run +cards +First Bull Run/);
});

test("rules gives the switches, and texts with the figures in force", () => {
  const book = runJson("rules", "cards", "--set", "woods.cover=3");
  assert.deepEqual(
    book.switches.map((one) => [one.name, one.default]),
    [["enfilade", true]],
  );
  assert.match(book.rules.find(({ id }) => id === "base.woods").text, /lose 3/);
  assert.doesNotMatch(JSON.stringify(book.rules), /\{[a-z]/);
  assert.match(run(["rules", "cards"]).stdout, /Barry Kendall[^]*\[enfilade\.die\]/);
});

test("odds tells people the reasons, or the rule that forbids it", () => {
  assert.match(
    run(["odds", "the-open-flank", "battle maine georgia"]).stdout,
    /\+1 +enfilade.*\[enfilade\.die\][^]*as quick would/,
  );
  const refused = run(["odds", "the-open-flank", "battle maine texas"]);
  assert.equal(refused.status, 1);
  assert.match(refused.stdout, /^Not allowed: .*\[base\.neighbour\]/);
});

const MISUSES = [
  [["odsd"], /did you mean "odds"/],
  [["odds", "first-bull-run"], /usage: sandtable odds/],
  [["odds", "first-bul-run", "end"], /did you mean "first-bull-run"/],
  [["odds", "first-bull-run", "battle keys bee"], /unknown unit "keys"; did you mean "keyes"/],
  [["odds", "first-bull-run", "end"], /odds takes battle, move/],
  [["rules", "chess"], /unknown rule set "chess"/],
  [["lab", "antietam", "--gmaes", "3"], /did you mean "games"/],
  [["lab", "antietam", "--games", "0"], /--games is "0"/],
  [["lab", "antietam", "--compare", "flank"], /unknown switch "flank"/],
  [["lab", "antietam", "--players", "human,quick"], /computer players only/],
  [["play", "antietam", "--on", "enfilade", "--off", "enfilade"], /both on and off/],
  [["play", "antietam", "--set", "front-arc"], /write NAME=VALUE/],
  [["play", "antietam", "--seed", "-1"], /the seed must be/],
  [["play", "antietam", "--save", "/no/such/folder/game"], /cannot save/],
  [["replay", "scenarios/cards/antietam.yaml"], /not a saved game/],
];

for (const [args, message] of MISUSES)
  test(`sandtable ${args.join(" ")} is bad usage`, () => {
    const done = run(args);
    assert.equal(done.status, 2);
    assert.match(done.stderr, message);
    assert.equal(done.stdout, "");
  });

test("play draws the board, takes actions, and goes on from a saved game", () => {
  const saved = scratch("unfinished.yaml");
  const typed =
    "play three-centre\norder ohio\nundo\norder maine\ndone\nmove maine A1\nodds battle maine georgia\nquit\n";
  const done = run(["play", "the-open-flank", "--save", saved], typed);
  assert.match(
    done.stdout,
    /\(I4\) +\[I4\][^]*G5 +H5[^]*Maine attacks Georgia with 5 dice[^]*unfinished/,
  );
  assert.match(done.stderr, /Not allowed: .*\[base\.move\]/);
  const resumed = run(["play", saved], "list\n").stdout;
  assert.match(resumed, /move maine G4/);
  assert.doesNotMatch(resumed, /move ohio/);
});

test("at a terminal, Tab completes and the up arrow recalls", async () => {
  const terminal = spawn("script", ["-qec", `'${program}' play the-open-flank`, "/dev/null"], {
    env: { ...process.env, TERM: "xterm" },
  });
  let screen = "";
  terminal.stdout.on("data", (chunk) => (screen += chunk));
  async function type(keys) {
    while (!screen.endsWith("> "))
      await once(terminal.stdout, "data", { signal: AbortSignal.timeout(20_000) });
    screen += "\0";
    terminal.stdin.write(keys);
  }
  try {
    for (const keys of ["pl\tthr\t\r", "order mai\t\r", "\x1b[A\r", "quit\r"]) await type(keys);
    await once(terminal, "exit");
  } finally {
    terminal.kill();
  }
  assert.match(
    screen,
    /plays Three in the Centre[^]*Maine is ordered[^]*Maine has its order already/,
  );
});

test("a scenario can come through a pipe", () => {
  const command = `cat scenarios/cards/the-open-flank.yaml | '${program}' lab /dev/stdin --games 2 --json`;
  assert.equal(JSON.parse(spawnSync("sh", ["-c", command]).stdout).games, 2);
});

test("the manual's rulebook is the one that the program prints", () => {
  for (const rules of new Set(runJson("scenarios").map((one) => one.rules)))
    assert.equal(readFileSync(`docs/rules/${rules}.md`, "utf8"), run(["rules", rules]).stdout);
});

test("flags may stand anywhere, and a negative number is no flag", () => {
  const words = ["the-open-flank", "battle maine georgia"];
  const { stdout } = run(["odds", ...words, "--off", "enfilade", "--json"]);
  assert.equal(run(["odds", "--json", words[0], "--off=enfilade", "--", words[1]]).stdout, stdout);
  assert.match(run(["check", "-12.5"]).stderr, /cannot read -12.5/);
  assert.match(run(["check", "--", "--json"]).stderr, /unknown scenario "--json"/);
  assert.match(run(["odds", "x", "-h"]).stdout, /^ {2}sandtable odds/);
});

test("a flag that is typed wrongly is named", () => {
  for (const [flag, message] of [
    ["--jsno=1", /unknown flag "jsno"; did you mean "json"/],
    ["--json=1", /--json takes no value/],
    ["--help=1", /--help takes no value/],
    ["--set", /--set needs a value/],
    ["--o", /unknown flag "o"/],
    ["-json", /"-json" is not a flag/],
  ]) {
    const { status, stderr } = run(["check", "jena", flag]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});
