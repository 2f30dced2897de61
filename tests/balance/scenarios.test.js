// Thousands of seeded games, so these run on the optimised build only.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runJson } from "../support/program.js";

const GAMES = 400;
const lab = (id, players) =>
  runJson("lab", id, "--games", `${GAMES}`, "--players", players).arms[0];

for (const { id, rules, sides, date } of runJson("scenarios")) {
  test(`${id}: quick beats random in 95% of games, on either side`, () => {
    assert.ok(lab(id, "quick,random").wins[sides[0]] >= 0.95 * GAMES);
    assert.ok(lab(id, "random,quick").wins[sides[1]] >= 0.95 * GAMES);
  });

  test(`${id}: between quick players the house rules fire${date ? ", and each side wins a quarter" : ""}`, () => {
    const { wins, fired } = lab(id, "quick,quick");
    const required = runJson("rules", rules).rules.filter((rule) => rule.must_fire);
    assert.ok(required.length > 0);
    for (const rule of required) assert.ok(fired[rule.id] > 0, rule.id);
    for (const side of date ? sides : [])
      assert.ok(wins[side] >= 0.25 * GAMES, `${side} won ${wins[side]}`);
  });
}
