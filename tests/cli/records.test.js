import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { engine, run, runJson, scratch } from "../support/program.js";

function play(scenario, ...flags) {
  const path = scratch("game.yaml", "");
  const result = runJson(
    "play",
    scenario,
    "--players",
    "quick,random",
    "--seed",
    "4",
    "--save",
    path,
    ...flags,
  );
  return { result, path, text: readFileSync(path, "utf8") };
}

function replay(text) {
  const done = run(["replay", scratch("altered.yaml", text), "--json"]);
  return { status: done.status, ...JSON.parse(done.stdout || "{}"), stderr: done.stderr };
}

test("a seed gives the same record, which verifies with its own figures", () => {
  const flags = ["--off", "enfilade", "--set", "infantry.dice=6,1"];
  const { result, path, text } = play("the-open-flank", ...flags);
  assert.equal(play("the-open-flank", ...flags).text, text);
  assert.deepEqual(runJson("replay", path), { ...result, verified: true });
  assert.match(run(["replay", path]).stdout, /Turn 1: Union to play[^]*Verified/);
});

test("sides keep their spelling", () => {
  const text = readFileSync("scenarios/cards/the-open-flank.yaml", "utf8").replaceAll(
    "union",
    "USA",
  );
  assert.equal(replay(play(scratch("usa.yaml", text)).text).verified, true);
});

const ALTERATIONS = {
  "a roll": [
    /do: roll (infantry|sabres)/,
    "do: roll flag",
    /step \d+ .*the seed gives another result/,
  ],
  "an action": [
    /do: order \w+/,
    "do: order texas",
    /step \d+ .*"order texas": Texas is not on the Union side/,
  ],
  "a figure": [
    "infantry.dice: [4,",
    "infantry.dice: [2,",
    /step \d+ .*the record says .* the rules say/,
  ],
  "the log": ["Union plays", "Union flays", /step \d+ .*Union flays/],
  "the last position": [/(\nposition:[^]*to-play: )\w+/, "$1confederate", /the last position/],
};

for (const [what, [pattern, replacement, message]] of Object.entries(ALTERATIONS))
  test(`a record with ${what} altered opens, and says where it differs`, () => {
    const { result, text } = play("the-open-flank");
    const { status, verified, difference, winner, actions } = replay(
      text.replace(pattern, replacement),
    );
    assert.deepEqual(
      [status, verified, winner, actions],
      [1, false, result.winner, result.actions],
    );
    assert.match(difference, message);
  });

test("a record whose last position has other units is refused with the place", () => {
  const { status, stderr } = replay(
    play("the-open-flank").text.replace(/(\nposition:[^]*?type: )infantry/, "$1cavalry"),
  );
  assert.equal(status, 2);
  assert.match(stderr, /:\d+:\d+: the scenario has ohio as infantry/);
});

test("another revision's wording verifies, and is kept", () => {
  const text = play("the-open-flank")
    .text.replace(/revision: \d+/, "revision: 999")
    .replaceAll("is ordered", "gets an order");
  const [loaded, { log }] = engine({ op: "load", text }, { op: "view" });
  assert.equal(loaded.verified, true);
  assert.ok(log.some((entry) => entry.text.includes("gets an order")));
});

test("after a rule has changed, a record keeps its log and plays on to the end", () => {
  const moves = Array(12).fill({ op: "decide" });
  const before = engine(
    { op: "new", scenario: "the-open-flank" },
    ...moves,
    { op: "view" },
    { op: "record" },
  );
  const text = before.at(-1).record.replace("enfilade-dice: 1", "enfilade-dice: 3");
  const after = engine(
    { op: "load", text },
    { op: "view" },
    { op: "undo" },
    ...Array(400).fill({ op: "decide" }),
    { op: "record" },
  );
  const sentences = ({ log }) => log.map((entry) => entry.text);
  assert.equal(after[0].verified, false);
  assert.deepEqual(sentences(after[1]), sentences(before.at(-2)));
  assert.deepEqual(after[1].pieces, before.at(-2).pieces);
  assert.equal(after[2].ok, false);
  assert.equal(replay(after.at(-1).record).finished, true);
});

// If one fails, the rules or their wording have changed: see docs/development.md.
for (const name of readdirSync("tests/records"))
  test(`the stored playthrough ${name} verifies`, () => {
    assert.equal(runJson("replay", `tests/records/${name}`).difference, undefined);
  });
