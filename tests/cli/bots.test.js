import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { run, runJson, scratch } from "../support/program.js";

const BOT = ["--bot", "python3 examples/seat_bot.py"];

test("an outside bot plays a game that verifies", () => {
  const { finished } = runJson(
    "play",
    "the-open-flank",
    "--players",
    "quick,bot",
    ...BOT,
    "--save",
    scratch("bot.yaml"),
  );
  assert.deepEqual([finished, runJson("replay", scratch("bot.yaml")).verified], [true, true]);
});

test("and the lab's games, the same on any number of threads", () => {
  const [one, two] = ["1", "2"].map(
    (threads) =>
      runJson(
        "lab",
        "the-open-flank",
        "--players",
        "bot,quick",
        ...BOT,
        "--games",
        "20",
        "--threads",
        threads,
      ).arms,
  );
  assert.deepEqual(one, two);
  assert.equal(one[0].wins.union + one[0].wins.confederate, 20);
});

test("it is shown only its own side's view, and told why an action is refused", () => {
  const seen = scratch("seen.jsonl");
  const done = run([
    "play",
    "the-open-flank",
    "--players",
    "quick,bot",
    "--bot",
    `while read -r view; do printf '%s\\n' "$view" >> ${seen}; echo end; done`,
  ]);
  assert.deepEqual([done.status, /three illegal actions/.test(done.stderr)], [2, true]);
  const views = readFileSync(seen, "utf8").trim().split("\n").map(JSON.parse);
  assert.deepEqual(
    views[0].panels.filter(({ kind }) => kind === "hand").map(({ side }) => side),
    ["confederate"],
  );
  assert.deepEqual(
    views.map(({ error }) => Boolean(error)),
    [false, true, true],
  );
});

test("one that ends, or was not named, stops the run with a reason", () => {
  const lab = (...flags) => run(["lab", "the-open-flank", "--players", "bot,quick", ...flags]);
  assert.match(lab("--bot", "true").stderr, /the bot has ended/);
  assert.deepEqual([lab().status, lab("--bot", "true").status], [2, 2]);
});
