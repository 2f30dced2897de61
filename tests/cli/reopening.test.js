// Whatever was accepted opens again unchanged, with any names and text and at any size.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { newGame } from "../support/hosting.js";
import { engine, scratch, serve } from "../support/program.js";

const PIECES = [
  ..."\u0001\t\n\r\u001b\u007f\u0080\u0085\u0092\u009f\u00a0\u2028\u2029\ufeff\ufffd\ufffe\uffff",
  ..."🏇\u{10ffff}é я\"'\\#:-?*&!|>%@`[]~",
  ...[" \u00a0", "-\u00a0", ": ", " #", "\n\n", "\n ", "\r\n", "---", "<<", "null", "\\ud83c"],
];
let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const some = (pieces, most) =>
  Array.from({ length: 1 + below(most) }, () => pieces[below(pieces.length)]).join("");
const text = () => some(PIECES, 6) + "x".repeat(below(4) === 0 ? 1100 : 0);
const id = () =>
  some(
    PIECES.filter((piece) => [...piece].every((c) => c > " ")),
    4,
  );

const scenarioOf = (scenario) => engine({ op: "export", scenario })[0].scenario;
const BATTLES = ["the-open-flank", "auerstedt", "the-late-order", "the-stone-wall", "the-trap"].map(
  scenarioOf,
);

function generated(round) {
  let json = JSON.stringify(BATTLES[round % BATTLES.length]);
  const { sides } = JSON.parse(json);
  for (const [index, side] of (Array.isArray(sides) ? sides : Object.keys(sides)).entries()) {
    const name = JSON.stringify(round + index === 0 ? "<<" : id() + index);
    json = json.replaceAll(`"${side.id ?? side}"`, () => name);
  }
  const battle = JSON.parse(json);
  for (const unit of battle.units) unit.name = text();
  return { ...battle, name: text(), briefing: text() };
}

test("generated names and notes come back from YAML and from JSON", () => {
  for (let round = 0; round < 10; round++) {
    const battle = generated(round);
    const start = { op: "new", text: JSON.stringify(battle) };
    const [started, { position }] = engine(start, { op: "position" });
    assert.equal(started.error, undefined);
    const ending = [
      { op: "game" },
      { op: "view", side: "umpire" },
      { op: "record" },
      { op: "history" },
    ];
    const played = engine(
      start,
      ...Array(12).fill({ op: "decide" }),
      { op: "correct", text: position, note: text() },
      ...ending,
    );
    assert.deepEqual(
      played.filter(({ ok }) => !ok),
      [],
    );
    const [game, , { record }, { history }] = played.slice(-4);
    assert.deepEqual([game.name, game.briefing], [battle.name, battle.briefing]);
    for (const stored of [record, JSON.stringify(history)]) {
      const [loaded, ...again] = engine({ op: "load", text: stored }, ...ending);
      assert.equal(loaded.error ?? loaded.difference, undefined);
      assert.deepEqual(again, played.slice(-4));
    }
  }
});

test("generated names and chat come back after a restart", async (t) => {
  const server = await serve("--data", scratch("names"));
  t.after(() => server.stop());
  const games = [];
  const look = (game) => Promise.all(["", "/summary"].map((route) => game.ask("spectator", route)));
  for (let round = 0; round < 5; round++) {
    const game = await newGame(server, {
      scenario: undefined,
      text: JSON.stringify(generated(round)),
    });
    for (let step = 0; step < 4; step++) assert.equal((await game.step()).status, 200);
    const [side] = Object.keys(game.tokens);
    assert.equal((await game.ask(side, "/chat", { text: text() })).status, 200);
    games.push([game, await look(game)]);
  }
  await server.kill();
  Object.assign(server, await serve("--data", scratch("names")));
  for (const [game, before] of games) assert.deepEqual(await look(game), before);
});

test("a long key in JSON is read as a key", () => {
  const [{ error }] = engine({
    op: "check",
    text: JSON.stringify({ ...BATTLES[0], ["k".repeat(2000)]: 1 }),
  });
  assert.match(error, /unknown key "k{2000}"/);
});

test("a game that was stored past 64 MiB opens and plays on, though a file may not be so large", async (t) => {
  const server = await serve("--data", scratch("large"));
  t.after(() => server.stop());
  const game = await newGame(server);
  await game.step();
  await server.kill();
  const line = "json_object('rule', 'umpire', 'secrecy', 7, 'text', hex(zeroblob(33 << 20)))";
  execFileSync("sqlite3", [
    scratch("large/games.sqlite"),
    `UPDATE steps SET step = json_insert(step, '$.log[#]', ${line}) WHERE number = 0`,
  ]);
  Object.assign(server, await serve("--data", scratch("large")));
  assert.equal((await game.step()).status, 200);
  const file = scratch("large.yaml", `record: 1\n${"#".repeat(64 << 20)}`);
  assert.match(engine({ op: "load", file })[0].error, /limit of 64 MiB/);
});

test("a game cannot outgrow a record", () => {
  const start = { op: "new", scenario: "the-open-flank" };
  const [, { position }] = engine(start, { op: "position" });
  const correction = { op: "correct", text: position, note: "\x7f".repeat(6 << 20) };
  const [, , before, refused, after] = engine(
    start,
    { op: "decide" },
    { op: "status" },
    correction,
    { op: "status" },
  );
  assert.match(refused.error, /limit of 40 MiB/);
  assert.deepEqual(after, before);
});
