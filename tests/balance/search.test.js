// Short runs that would notice a `search` gone weak. docs/opponent.md has the full figures.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { program, runJson } from "../support/program.js";

function scoreOf(player, scenario, games) {
  const [first, second] = [`${player},quick`, `quick,${player}`].map(
    (players) =>
      runJson("lab", scenario, "--players", players, "--games", `${games}`).arms[0].score.mean,
  );
  return (first + 1 - second) / 2;
}

for (const [scenario, player, games] of [
  ["auerstedt", "search:32", 30],
  ["seven-days", "search:16", 15],
  ["cemetery-ridge", "search:1", 150],
  ["blenheim", "search:1", 60],
])
  test(`${player} scores over 60% against quick in ${scenario}`, () =>
    assert.ok(scoreOf(player, scenario, games) > 0.6));

// It changes only if some game does. See "Changing behaviour" in docs/development.md.
test("the benchmark's signature is the pinned one", () =>
  assert.equal(runJson("bench", "--signature").signature, "f196919f6fb458ab"));

for (const [lesson, changed] of [
  ["styles", /boldness.*/],
  ["weights", /late.*/],
])
  test(`a lesson in ${lesson} changes those figures of the schooling, by how long it is`, () => {
    const school = (games) =>
      spawnSync(join(dirname(program), "school"), [lesson, games, "the-open-flank"], {
        encoding: "utf8",
      }).stdout;
    const [short, long] = [school("100"), school("200")];
    const kept = lesson === "styles" ? /late.*/ : /boldness.*/;
    assert.notEqual(short.match(changed)[0], long.match(changed)[0]);
    assert.equal(short.match(kept)[0], long.match(kept)[0]);
  });
