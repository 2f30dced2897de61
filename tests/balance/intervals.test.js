// A game against itself on other dice has no true difference, so one finding in twenty is false.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../support/program.js";

const [TRIALS, GAMES] = [400, 60];

test("a game compared with itself excludes zero about 5% of the time", () => {
  const studies = Array.from({ length: TRIALS }, (_, i) => ({
    scenario: "the-trap",
    players: ["random", "random"],
    set: ["leader-points=20"],
    arms: [`one: seed=${2 * i}`, `other: seed=${2 * i + 1}`],
  }));
  const played = engine(...studies.map((study) => ({ op: "trial", ...study, count: GAMES })));
  const effects = engine(
    ...studies.map((study, i) => ({ op: "findings", ...study, tallies: [played[i].tally] })),
  ).map(({ findings }) => findings.effect);
  for (const change of [(effect) => effect, (effect) => effect.losses.union]) {
    const share =
      effects.map(change).filter(({ low, high }) => low > 0 || high < 0).length / TRIALS;
    assert.ok(share > 0.02 && share < 0.08, `${share}`);
  }
});
