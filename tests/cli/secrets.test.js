// Twin games that differ only in one side's secrets must give the other side the same replies.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { engine } from "../support/program.js";

const ORDERS = JSON.stringify({
  rules: "orders",
  sides: ["allies", "french"],
  map: { columns: 16, rows: 20 },
  "breaks-at": 100,
  units: [
    { id: "wing", side: "allies", type: "wing-commander", at: "H18", initiative: 2, range: 12 },
    { id: "ork", side: "allies", type: "line-commander", at: "H14", initiative: 2, wing: "wing" },
    { id: "fl", side: "french", type: "line-commander", at: "H3" },
    { id: "a1", side: "allies", type: "infantry", at: "H14", line: "ork" },
    { id: "f1", side: "french", type: "infantry", at: "H3", line: "fl" },
  ],
});
const CARDS = readFileSync("scenarios/cards/the-open-flank.yaml", "utf8");

const AREAS = (first, second) =>
  readFileSync("scenarios/areas/the-trap.yaml", "utf8").replace(
    /^units:\n/m,
    `$&  - {id: smoke, side: union, type: dummy, at: ${first}}
  - {id: foot, side: union, type: infantry, strength: 2, at: ${second}}\n`,
  );
const [HERE, THERE] = new Set(
  engine({ op: "export", scenario: "the-trap" })[0]
    .scenario.units.filter(({ side }) => side === "union")
    .map(({ at }) => at),
);

/** Each game is its scenario and then its actions, with real dice. */
const TWINS = {
  "an order that is written": ["french", [ORDERS], [ORDERS, "order ork attack H9"]],
  "an order that has arrived": [
    "french",
    [ORDERS, "end"],
    [ORDERS, "order ork attack H9", "roll 0", "end"],
  ],
  "a card that is drawn": ["union", [CARDS, "draw raid"], [CARDS, "draw rally"]],
  "a dummy": ["confederate", [AREAS(HERE, THERE)], [AREAS(THERE, HERE)]],
};

function repliesTo(side, [text, ...actions]) {
  const questions = [
    ...["status", "position", "history", "record", "luck"].map((op) => ({ op, side })),
    ...[0, 1, 2, 3].flatMap((step) =>
      ["position", "history", "view"].map((op) => ({ op, side, step })),
    ),
  ];
  const replies = engine(
    { op: "new", text, dice: "manual" },
    ...actions.map((action) => ({ op: "act", action })),
    ...questions,
  );
  for (const { ok, error } of replies.slice(0, -questions.length)) assert.ok(ok, error);
  return replies.slice(-questions.length);
}

for (const [secret, [side, one, other]] of Object.entries(TWINS))
  test(`no request for the other side tells of ${secret}`, () => {
    assert.deepEqual(repliesTo(side, one), repliesTo(side, other));
    assert.notDeepEqual(repliesTo("umpire", one), repliesTo("umpire", other));
  });

test("a side's position opens, and says that it is partly a guess", () => {
  const { position } = repliesTo("french", TWINS["an order that has arrived"][2])[1];
  assert.match(position, /^# .* is a guess/);
  assert.equal(engine({ op: "new", text: position })[0].to_move, "french");
});
