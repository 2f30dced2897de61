// What happens at the table: an umpire's corrections, and real dice.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, run, scratch } from "../support/program.js";

const LESSONS = [
  "the-open-flank",
  "the-stone-wall",
  "the-oblique-order",
  "the-trap",
  "the-late-order",
];
const decisions = (count) => Array(count).fill({ op: "decide" });
const POSITION = { op: "position" };
const RECORD = { op: "record" };

/** The request that corrects a game, begun by `opening`, as `change` alters its position. */
function correction(opening, change) {
  const { position } = engine(...opening, POSITION).at(-1);
  const [{ scenario }] = engine({ op: "export", text: position });
  change(scenario);
  return { op: "correct", text: JSON.stringify(scenario), note: "knocked over" };
}

const FLANK = [{ op: "new", scenario: "the-open-flank" }];
const weakened = () => correction(FLANK, ({ units }) => (units[0].figures = 1));

test("a correction changes the position, and the record says so", () => {
  const [, done, { position }, status, { record }] = engine(
    ...FLANK,
    weakened(),
    POSITION,
    { op: "status" },
    RECORD,
  );
  assert.equal(done.error, undefined);
  assert.match(position, /id: ohio.*figures: 1/);
  assert.equal(status.corrections, 1);
  assert.match(record, /The umpire corrects the position: knocked over/);
  assert.match(record, /Ohio: "figures" was (4|as usual) and is 1\./);
});

for (const scenario of LESSONS)
  test(`${scenario}: a corrected game verifies, replays and goes on`, () => {
    const start = { op: "new", scenario, seed: 4 };
    const [, opening] = engine(start, POSITION);
    const before = [start, ...decisions(9)];
    const back = { op: "correct", text: opening.position };
    const played = engine(...before, back, { op: "status" }, ...decisions(9), POSITION, RECORD);
    const [done, { steps }] = played.slice(before.length);
    const [last, { record }] = played.slice(-2);
    assert.equal(done.error, undefined);
    const file = scratch("corrected.yaml", record);
    const [loaded, ...rest] = engine(
      { op: "load", file },
      { ...POSITION, step: steps },
      POSITION,
      RECORD,
    );
    assert.equal(loaded.verified, true);
    assert.deepEqual(rest, [opening, last, { ok: true, record }]);
    assert.match(run(["replay", file]).stdout, /The umpire corrects the position/);
  });

test("a record whose correction was altered does not verify", () => {
  const { record } = engine(...FLANK, weakened(), RECORD).at(-1);
  const text = record.replace(/(id: ohio.*figures: )1/, "$12");
  assert.notEqual(text, record);
  assert.equal(engine({ op: "load", text })[0].verified, false);
});

test("undo stops at a correction", () => {
  const undo = { op: "undo" };
  const replies = engine(...FLANK, weakened(), POSITION, { op: "decide" }, undo, undo, POSITION);
  const [corrected, , first, second, after] = replies.slice(2);
  assert.deepEqual([first.ok, second.error], [true, "only a move can be undone"]);
  assert.deepEqual(after, corrected);
});

const BEYOND = {
  "the map": ({ map }) => (map.terrain = { ...map.terrain, woods: ["A1"] }),
  "a unit's type": ({ units }) => (units[0].type = "cavalry"),
  "a unit's name": ({ units }) => (units[0].name = "Iowa"),
  "the units": ({ units }) => units.push({ id: "x", side: "union", type: "cavalry", at: "A1" }),
  "a figure": (scenario) => (scenario.settings = { "infantry.move": 3 }),
};

for (const [what, change] of Object.entries(BEYOND))
  test(`a correction cannot change ${what}`, () => {
    const [, before, refused, after] = engine(...FLANK, RECORD, correction(FLANK, change), RECORD);
    assert.match(refused.error, /^a correction can change where the units are/);
    assert.deepEqual(after, before);
  });

test("a correction that changes nothing, or is faulty, is refused", () => {
  const errorOf = (change) => engine(...FLANK, correction(FLANK, change))[1].error;
  assert.match(
    errorOf(() => {}),
    /the position as it stands/,
  );
  assert.match(
    errorOf(({ units }) => (units[0].at = "Z9")),
    /^text:1:\d+: Z9 is off the map/,
  );
});

function toldOf(opening, change, side) {
  const requests = ["view", "record"].map((op) => ({ op, side }));
  const [done, view, { record }] = engine(
    ...opening,
    correction(opening, change),
    ...requests,
  ).slice(-3);
  assert.equal(done.error, undefined);
  assert.match(record, /The umpire corrects the position/);
  return JSON.stringify(view) + record;
}

test("the other side cannot tell which hidden unit was corrected", () => {
  const opening = [{ op: "new", scenario: "the-trap" }];
  const told = (side, unit) =>
    toldOf(opening, ({ units }) => (units[unit].effective = false), side);
  assert.match(told("confederate", 0), /Hill: "effective" was as usual and is false/);
  assert.equal(told("union", 0), told("union", 1));
  assert.equal(told("spectator", 0), told("spectator", 1));
});

test("nor which card was put in a hand", () => {
  const told = (side, card) => toldOf(FLANK, ({ state }) => (state.hands.union[0] = card), side);
  assert.notEqual(told("union", "rally"), told("union", "raid"));
  assert.equal(told("confederate", "rally"), told("confederate", "raid"));
});

for (const scenario of LESSONS)
  test(`${scenario}: with manual dice, decide makes one roll at a time, and the record verifies`, () => {
    const replies = engine(
      { op: "new", scenario, dice: "manual" },
      ...decisions(150).flatMap((decide) => [decide, { op: "status" }]),
      RECORD,
    );
    const moments = replies.filter(({ steps, turn }) => turn && steps);
    const rolls = moments.slice(0, -1).flatMap((one, i) => (one.to_move === "dice" ? i : []));
    assert.ok(rolls.length > 0);
    for (const i of rolls) assert.equal(moments[i + 1].steps, moments[i].steps + 1);
    assert.equal(engine({ op: "load", text: replies.at(-1).record })[0].verified, true);
  });
