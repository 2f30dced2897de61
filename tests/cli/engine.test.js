import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { engine, run, scratch } from "../support/program.js";

const lesson = { op: "new", scenario: "the-open-flank", seed: "1" };
const act = (action, side) => ({ op: "act", action, side });
const view = (side) => ({ op: "view", side });
const position = { op: "position" };

test("bad lines are answered, and the engine goes on", () => {
  const replies = engine(
    "not json",
    "",
    "[]",
    { op: "viwe" },
    view("union"),
    { op: "new", on: "x" },
    { op: "new", scenario: "nope.yaml" },
    lesson,
  );
  assert.deepEqual(
    replies.map(({ ok }) => ok),
    [false, false, false, false, false, false, false, true],
  );
  assert.match(replies[3].error, /did you mean "view"/);
  assert.match(replies[6].error, /cannot read nope.yaml/);
});

test("a misspelt field is named", () => {
  assert.deepEqual(engine({ ...lesson, dcie: "manual" })[0].ignored, ["dcie"]);
});

test("a field of another op is named, whatever its type, and has no effect", () => {
  const preview = { op: "preview", action: "play two-centre" };
  const [, plain, { ignored, ...same }, status] = engine(
    lesson,
    preview,
    { ...preview, off: ["enfilade"], step: "soon" },
    { op: "status", id: 7, action: 3 },
  );
  assert.equal(plain.ignored, undefined);
  assert.deepEqual(ignored, ["off", "step"]);
  assert.deepEqual(same, plain);
  assert.deepEqual([status.ok, status.ignored], [true, ["id", "action"]]);
});

test("a field that the op takes must have its type, or be null", () => {
  const replies = engine(
    { ...lesson, off: "enfilade", colour: "red" },
    { op: "import", text: "", into: 3 },
    { op: "findings", scenario: "the-open-flank", tallies: {} },
    { ...lesson, dice: null, seed: null },
  );
  assert.deepEqual(
    replies.map(({ error }) => error),
    [
      '"off" must be a list of strings',
      '"into" must be a string or an object',
      '"tallies" must be a list',
      undefined,
    ],
  );
  assert.deepEqual(replies[0].ignored, ["colour"]);
});

test("switches that a game or a record cannot take are named", () => {
  const off = ["enfilade"];
  const [, book, { record }] = engine(lesson, { op: "rules", off }, { op: "record" });
  assert.deepEqual(book.ignored, ["off"]);
  const replies = engine({ op: "check", text: record, off }, { op: "load", text: record, off });
  assert.deepEqual(
    replies.map(({ ignored }) => ignored),
    [["off"], ["off"]],
  );
  const { status, stderr } = run(["check", scratch("game.yaml", record), "--off", "enfilade"]);
  assert.equal(status, 0);
  assert.match(stderr, /--off does not apply to a record/);
});

test("rules reads a file, even while another game is open", () => {
  const [, own, other] = engine(
    lesson,
    { op: "rules", rules: "areas" },
    { op: "rules", file: "scenarios/areas/the-trap.yaml" },
  );
  assert.equal(other.title, own.title);
});

test("only the side to move has legal actions, and neither sees the other's hand", () => {
  const [, union, confederate] = engine(lesson, view("union"), view("confederate"));
  assert.equal(union.to_move, "union");
  assert.equal(union.winner, null);
  assert.ok(union.legal.includes("play out-of-supplies"));
  assert.deepEqual(confederate.legal, []);
  assert.doesNotMatch(JSON.stringify(confederate), /supplies/i);
});

test("a refused command names its rule, and none of its steps is taken", () => {
  const [, before, refused, , after] = engine(
    lesson,
    position,
    act("play three-centre; order ohio; order georgia"),
    { op: "new", scenario: "x" },
    position,
  );
  assert.equal(refused.rule, "base.order");
  assert.match(refused.error, /Georgia is not on the Union side.*step 3 of 3/);
  assert.equal(after.position, before.position);
});

test("a refusal does not tell what is left in the deck", () => {
  const probes = ["out-of-supplies", "marksman"].map((card) =>
    act(`discard two-centre; draw ${card}`, "union"),
  );
  const [, held, left] = engine(lesson, ...probes);
  assert.equal(held.ok, false);
  assert.deepEqual(held, left);
});

test("a past step does not tell what was in the deck", () => {
  assert.deepEqual(engine(lesson, { ...view("confederate"), step: 1 })[1].legal, []);
});

test("a side cannot move or preview for the other", () => {
  const replies = engine(lesson, act("play two-centre", "confederate"), {
    op: "preview",
    action: "play two-centre",
    side: "confederate",
  });
  assert.deepEqual(
    replies.slice(1).map(({ error }) => error),
    ["it is not your move", "it is not your move"],
  );
});

test("undo takes back a whole command, and never a roll", () => {
  const replies = engine(
    lesson,
    position,
    act("play three-centre; order ohio, maine; done"),
    { op: "undo" },
    position,
    { op: "undo" },
    act("play three-centre; order ohio, maine; done; battle maine georgia"),
    { op: "undo" },
  );
  assert.equal(replies[4].position, replies[1].position);
  assert.match(replies[5].error, /cannot be undone/);
  assert.ok(replies[6].events.some(({ rule }) => rule === "enfilade.die"));
  assert.match(replies[7].error, /cannot be undone/);
});

test("manual dice wait to be typed in", () => {
  const draws = ["raid", "raid", "rally", "volley"].map((card) => act(`draw ${card}`));
  const replies = engine(
    { ...lesson, dice: "manual" },
    ...draws,
    act("play three-centre; order maine; done; battle maine georgia"),
    view("union"),
    act("roll sabres, sabres, infantry, cavalry, infantry"),
  );
  assert.equal(replies[0].to_move, "dice");
  assert.deepEqual(
    replies[6].legal,
    ["infantry", "cavalry", "artillery", "sabres", "flag"].map((face) => `roll ${face}`),
  );
  assert.ok(
    replies[7].events.some(
      ({ text }) => text === "Georgia is destroyed, and the Union army takes a flag.",
    ),
  );
});

test("a position opens as the same position", () => {
  const [, , first] = engine(lesson, act("play three-centre; order ohio"), position);
  const [, second] = engine(
    { op: "new", scenario: scratch("position.yaml", first.position) },
    position,
  );
  assert.equal(second.position, first.position);
});

test("no place may be an objective twice", () => {
  for (const path of ["corps/the-oblique-order", "orders/the-late-order", "areas/the-trap"]) {
    const text = readFileSync(`scenarios/${path}.yaml`, "utf8").replace(
      /^objectives: \[(\{.*?\})/m,
      "$&, $1",
    );
    assert.match(engine({ op: "check", text })[0].error, /is an objective twice; keep one/, path);
  }
});

test("in The Stone Wall, Wright can charge on the worst roll", () => {
  const replies = engine(
    { op: "new", scenario: "the-stone-wall", dice: "manual" },
    ...[..."1111"].map((face) => ({ op: "act", action: `roll ${face}` })),
    { op: "act", action: "charge wright webb" },
  );
  assert.match(replies.at(-1).events[0].text, /^Wright charges Webb/);
});
