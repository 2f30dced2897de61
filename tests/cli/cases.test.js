// The worked examples. A line `# ask: ACTION [FLAGS] => JSON` in a scenario gives part of the reply
// of `odds`; its "chance" adds up outcomes by result, and its "loses" by a unit's losses.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { run } from "../support/program.js";

const divisor = (a, b) => (b === 0n ? a : divisor(b, a % b));

function sum(outcomes) {
  let [top, bottom] = [0n, 1n];
  for (const { p } of outcomes) {
    const [n, d = 1n] = p.split("/").map(BigInt);
    [top, bottom] = [top * d + n * bottom, bottom * d];
  }
  const common = divisor(top, bottom);
  return bottom === common ? `${top / common}` : `${top / common}/${bottom / common}`;
}

function assertHolds(actual, expected, path) {
  if (typeof expected === "number" && !Number.isInteger(expected))
    return assert.ok(Math.abs(actual - expected) < 0.001, `${path} is ${actual}, not ${expected}`);
  if (typeof expected !== "object" || Array.isArray(expected))
    return assert.deepEqual(actual, expected, path);
  for (const key of Object.keys(expected))
    assertHolds(actual?.[key], expected[key], `${path}.${key}`);
}

const files = readdirSync("tests/cases", { recursive: true }).filter((name) =>
  name.endsWith(".yaml"),
);

for (const file of files) {
  const path = `tests/cases/${file}`;
  for (const [, question, answer] of readFileSync(path, "utf8").matchAll(/^# ask: (.+) => (.+)$/gm))
    test(`${file}: ${question}`, () => {
      const [action, ...flags] = question.split(/ (?=--)/);
      const done = run([
        "odds",
        path,
        action,
        "--json",
        ...flags.flatMap((flag) => flag.split(" ")),
      ]);
      const reply = JSON.parse(done.stdout);
      const { chance = {}, loses = {}, ...expected } = { legal: true, ...JSON.parse(answer) };
      assertHolds(reply, expected, "reply");
      assert.equal(done.status, expected.legal ? 0 : 1);
      if (expected.legal) assert.equal(sum(reply.outcomes), "1");
      for (const [name, p] of Object.entries(chance))
        assert.equal(sum(reply.outcomes.filter(({ result }) => result === name)), p);
      for (const [unit, spread] of Object.entries(loses))
        for (const [lost, p] of Object.entries(spread))
          assert.equal(
            sum(reply.outcomes.filter(({ losses }) => `${losses[unit] ?? 0}` === lost)),
            p,
          );
    });
}
