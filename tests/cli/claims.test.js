// Claiming a seat gives it a token that only the claimant knows.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { call, gameAt, newGame } from "../support/hosting.js";
import { scratch, serve } from "../support/program.js";

cpSync("tests/released/1.0.0/games.sqlite", scratch("club/games.sqlite"));
const server = await serve("--data", scratch("club"));
after(() => server.stop());

async function crash() {
  await server.kill();
  Object.assign(server, await serve("--data", scratch("club")));
}

const claim = (game, token, body = {}) => call(game.address("/claim"), { token, body });
const look = async (game, token) => (await call(game.address(""), { token })).status;

test("a claim shuts the old token out of every route, and ends its streams alone", async () => {
  const game = await newGame(server);
  const headers = { Authorization: `Bearer ${game.tokens.union}` };
  const stream = await fetch(game.address("/events"), { headers });
  const next = await game.listen("confederate");
  await next();
  const { status, token, side } = await claim(game, game.tokens.union);
  assert.deepEqual([status, side], [200, "union"]);
  assert.doesNotMatch(await stream.text(), /claimed/);
  assert.deepEqual(JSON.parse(await next()).claimed, ["union"]);
  const gets = ["", "/summary", "/record", "/events"].map((route) => [route]);
  const posts = ["/questions", "/actions", "/nonce", "/chat", "/resign", "/take-back"];
  for (const [route, body] of [...gets, ...posts.map((post) => [post, {}])]) {
    const refusal = await game.ask("union", route, body);
    assert.deepEqual([refusal.status, refusal.moved], [403, true], route);
    assert.match(refusal.error, /claimed, or moved/);
  }
  game.tokens.union = token;
  assert.equal((await game.act("union", "play two-centre")).status, 200);
  assert.equal((await claim(game, "f".repeat(32))).moved, undefined);
});

test("a claim can be repeated until its token is used, across crashes", async () => {
  const game = await newGame(server);
  const invitation = game.tokens.confederate;
  const lost = await claim(game, invitation);
  await crash();
  assert.equal(await look(game, invitation), 403);
  const again = await claim(game, invitation);
  assert.deepEqual([again.status, again.used, again.claims], [200, false, 2]);
  assert.equal((await claim(game, lost.token)).moved, true);
  assert.equal(await look(game, again.token), 200);
  await crash();
  assert.equal((await claim(game, invitation)).moved, true);
  assert.deepEqual([await look(game, lost.token), await look(game, again.token)], [403, 200]);
});

test("of claims made at once, the one with the highest count holds the seat", async () => {
  const game = await newGame(server);
  await crash();
  const replies = await Promise.all([1, 2, 3, 4].map(() => claim(game, game.tokens.union)));
  for (const { token, claims } of replies.sort((a, b) => a.claims - b.claims))
    assert.equal(await look(game, token), claims === 4 ? 200 : 403);
});

test("a claim tells of a look with the invitation, and of a token that was passed on", async () => {
  const game = await newGame(server);
  await game.ask("confederate", "/record");
  await crash();
  assert.equal((await claim(game, game.tokens.confederate)).used, true);
  assert.equal((await claim(game, game.tokens.confederate)).used, true);
  const first = await claim(game, game.tokens.union);
  assert.equal(first.used, false);
  assert.equal((await claim(game, first.token)).used, true);
  assert.equal((await claim(game, game.tokens.union)).status, 403);
});

test("the spectators' token cannot be claimed, and outlives the players' claims", async () => {
  const game = await newGame(server);
  assert.equal((await claim(game, game.tokens.spectator)).status, 403);
  assert.deepEqual(await claim(game, game.tokens.spectator, { if_needed: true }), {
    status: 200,
    ok: true,
    side: "spectator",
  });
  for (const side of ["union", "confederate"])
    assert.ok((await claim(game, game.tokens[side], { if_needed: true })).token);
  assert.equal(await look(game, game.tokens.spectator), 200);
});

test("a seat of 1.0 is claimed only on purpose, and the other keeps its link", async () => {
  const [made] = JSON.parse(readFileSync("tests/released/1.0.0/seats.json", "utf8"));
  const game = gameAt(server, made);
  assert.equal((await claim(game, game.tokens.union, { if_needed: true })).token, undefined);
  assert.equal((await game.ask("union", "/summary")).lasting, true);
  const { token, used } = await claim(game, game.tokens.union);
  assert.deepEqual([used, await look(game, game.tokens.union)], [true, 403]);
  assert.equal((await call(game.address("/summary"), { token })).lasting, false);
  assert.equal((await game.ask("confederate", "/summary")).lasting, true);
});

test("a seat can have the spectator's copy of the record, and nobody else's", async () => {
  const game = await newGame(server);
  await game.act("union", "play two-centre");
  const { record } = await game.ask("union", "/record?for=spectator");
  assert.equal(record, (await game.ask("spectator", "/record")).record);
  assert.notEqual(record, (await game.ask("union", "/record")).record);
  for (const reader of ["confederate", "umpire", "spectators", ""])
    assert.equal((await game.ask("union", `/record?for=${reader}`)).status, 400);
});
