// Thousands of seeded games, so these run on the optimised build only.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runJson } from "../support/program.js";

const GAMES = 400;
const lab = (id, players) =>
  runJson("lab", id, "--games", `${GAMES}`, "--players", players).arms[0];

const scenarios = runJson("scenarios");
const even = new Map(scenarios.map(({ id }) => [id, lab(id, "quick,quick")]));

for (const { id, sides, date } of scenarios) {
  test(`${id}: quick beats random in 95% of games, on either side`, () => {
    assert.ok(lab(id, "quick,random").wins[sides[0]] >= 0.95 * GAMES);
    assert.ok(lab(id, "random,quick").wins[sides[1]] >= 0.95 * GAMES);
  });

  if (date)
    test(`${id}: between quick players each side wins a quarter`, () => {
      const { wins } = even.get(id);
      for (const side of sides) assert.ok(wins[side] >= 0.25 * GAMES, `${side} won ${wins[side]}`);
    });
}

for (const rules of new Set(scenarios.map((one) => one.rules)))
  test(`${rules}: quick uses every house rule that it has to`, () => {
    const required = runJson("rules", rules).rules.filter((rule) => rule.must_fire);
    const arms = scenarios.filter((one) => one.rules === rules).map(({ id }) => even.get(id));
    assert.ok(required.length > 0);
    for (const { id } of required)
      assert.ok(
        arms.some(({ fired }) => fired[id] > 0),
        id,
      );
  });
