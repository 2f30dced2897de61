// Hosted games: seats, secrets, sealed dice and manners.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { after, test } from "node:test";
import { call, gameAt, newGame } from "../support/hosting.js";
import { engine, run, runJson, scratch, serve } from "../support/program.js";

const server = await serve();
after(() => server.stop());

const status = async (reply) => (await reply).status;

test("the server sends the engine no field that it ignores", async () => {
  const game = await newGame(server);
  const questions = [
    { op: "game" },
    { op: "rules" },
    { op: "luck" },
    { op: "preview", action: "play two-centre" },
  ];
  const replies = await Promise.all([
    ...["", "/summary", "/record"].map((route) => game.ask("union", route)),
    ...questions.map((question) => game.ask("union", "/questions", question)),
  ]);
  replies.push(await game.act("union", "end"), await game.post("union", "/take-back", {}));
  await game.post("union", "/resign", {});
  for (const op of ["view", "position"])
    replies.push(await game.ask("union", "/questions", { op, step: 0 }));
  for (const { ok, status, ignored } of replies)
    assert.deepEqual([ok || status === 422, ignored], [true, undefined]);
});

test("a seat's question is told that it cannot change the rules", async () => {
  const game = await newGame(server);
  for (const op of ["rules", "luck"])
    assert.deepEqual((await game.ask("union", "/questions", { op, off: ["all"] })).ignored, [
      "off",
    ]);
});

test("a seat's token gives its own view, and moves only for its own side", async () => {
  const game = await newGame(server);
  const { seq, legal } = await game.ask("union");
  assert.deepEqual((await game.ask("confederate")).legal, []);
  assert.equal(await status(game.act("confederate", legal[0])), 403);
  assert.equal(await status(game.act("union", "end")), 422);
  assert.equal(await status(game.ask("union", "/actions", "{")), 400);
  const twice = await Promise.all(
    [1, 2].map(() => status(game.ask("union", "/actions", { action: legal[0], seq }))),
  );
  assert.deepEqual(twice.sort(), [200, 409]);
});

test("every route refuses no token and a stranger's, and tells the other seat no secret", async () => {
  const game = await newGame(server);
  const stranger = (await newGame(server)).tokens.union;
  await game.act("union", "play two-centre");
  const before = await game.ask("union");
  const { seq } = await game.ask("confederate");
  const routes = [
    ["", undefined, 200],
    ["/summary", undefined, 200],
    ["/record", undefined, 200],
    ["/questions", { op: "game" }, 200],
    ["/questions", { op: "luck", side: "umpire" }, 200],
    ["/questions", { op: "preview", action: "order maine", side: "union" }, 422],
    ["/questions", { op: "view", side: "union" }, 403],
    ["/questions", { op: "position" }, 403],
    ["/questions", { op: "history" }, 403],
    ["/actions", { action: "order maine", side: "union", seq }, 403],
    ["/actions", { delegate: true, seq }, 403],
    ["/take-back", { seq }, 422],
    ["/take-back", { seq, agree: true }, 409],
    ["/nonce", { nonce: "no colons:" }, 422],
    ["/chat", { text: "Well played" }, 200],
    ["/resign", { seq: seq + 1 }, 409],
  ];
  for (const [route, body, expected] of [...routes, ["/events"]]) {
    assert.equal(await status(call(game.address(route), { body })), 401, route);
    assert.equal(await status(call(game.address(route), { body, token: stranger })), 403, route);
    if (body && route !== "/questions")
      assert.equal(await status(game.ask("spectator", route, body)), 403, route);
    if (!expected) continue;
    const reply = await game.ask("confederate", route, body);
    assert.equal(reply.status, expected, `${route} ${JSON.stringify(body)}`);
    assert.ok(!JSON.stringify(reply).includes(game.tokens.union));
  }
  assert.deepEqual(await game.ask("union"), before);
  assert.ok(!(await game.ask("spectator")).panels.some(({ kind }) => kind === "hand"));
});

async function everythingSentTo(game, side, nextEvent) {
  const sent = [await nextEvent()];
  for (const [route, body] of [
    [""],
    ["/summary"],
    ["/record"],
    ["/questions", { op: "game" }],
    ["/questions", { op: "luck" }],
  ])
    sent.push(JSON.stringify(await game.ask(side, route, body)));
  return sent.join("\n").replaceAll(/(\\")?[0-9a-f]{64}(\\")?/g, "COMMITMENT");
}

test("games that differ only in the other side's hand send a seat the same bytes", async () => {
  const games = [await newGame(server), await newGame(server), await newGame(server)];
  const hands = new Set();
  const sent = [];
  for (const game of games) {
    hands.add(JSON.stringify((await game.ask("confederate")).panels));
    await game.act("union", "play two-centre; order maine; done");
    sent.push(await everythingSentTo(game, "union", await game.listen("union")));
  }
  assert.ok(hands.size > 1);
  assert.equal(sent[0], sent[1]);
  assert.equal(sent[0], sent[2]);
});

test("and so do games that differ only in a written order", async () => {
  const first = await serve("--data", scratch("one"));
  const { made } = await newGame(first, { scenario: "the-late-order" });
  await first.stop();
  cpSync(scratch("one"), scratch("other"), { recursive: true });
  const sent = [];
  for (const [folder, orders] of [
    ["one", ["order lumley attack J3"]],
    ["other", ["order lumley move H7", "order orkney attack F4"]],
  ]) {
    const twin = await serve("--data", scratch(folder));
    const game = gameAt(twin, made);
    const nextEvent = await game.listen("french");
    const opening = await nextEvent();
    for (const order of orders) assert.equal(await status(game.act("allied", order)), 200);
    await game.act("allied", "end");
    sent.push([opening, await everythingSentTo(game, "french", nextEvent)]);
    await twin.stop();
  }
  assert.deepEqual(sent[0], sent[1]);
});

test("the stream tells of each move and message", async () => {
  const game = await newGame(server);
  const next = await game.listen("confederate");
  const { seq } = JSON.parse(await next());
  await game.act("union", "play two-centre");
  const moved = JSON.parse(await next());
  assert.deepEqual(
    [moved.seq, moved.events.at(-1).text],
    [seq + 1, "Union plays Two in the Centre."],
  );
  for (const text of ["<b>Hello</b>", "<b>Hello</b>", "Bye"])
    await game.ask("union", "/chat", { text });
  assert.deepEqual(
    (await game.ask("spectator", "/summary")).chat.map(({ text }) => text),
    ["<b>Hello</b>", "Bye"],
  );
  assert.equal(JSON.parse(await next()).chat[0].side, "union");
  // The stream is left open: the server has to stop cleanly all the same.
});

test("a take-back needs the opponent's word, outdates every seq, and stops at a roll", async () => {
  const game = await newGame(server);
  const opening = await game.ask("union");
  await game.act("union", "play two-centre");
  await game.post("union", "/take-back");
  assert.equal((await game.ask("confederate", "/summary")).take_back, "union");
  assert.equal(await status(game.post("union", "/take-back", { agree: true })), 409);
  await game.post("confederate", "/take-back", { agree: false });
  assert.equal(await status(game.post("confederate", "/take-back", { agree: true })), 409);
  await game.post("union", "/take-back");
  await game.post("confederate", "/take-back", { agree: true });
  assert.deepEqual((await game.ask("union")).legal, opening.legal);
  assert.equal(
    await status(game.ask("union", "/actions", { action: "play two-centre", seq: opening.seq })),
    409,
  );
  await game.act("union", "play two-centre; order maine; done; battle maine georgia");
  assert.match((await game.post("union", "/take-back")).error, /cannot be undone/);
});

test("the dice wait for both nonces, follow from the seed that was committed to, and are checked", async () => {
  const game = await newGame(server, { wait: true, scenario: "the-stone-wall" });
  await game.ask("union", "/nonce", { nonce: "abc" });
  assert.deepEqual((await game.ask("union", "/summary")).awaited, ["confederate"]);
  assert.equal(await status(game.act("confederate", "roll 10")), 422);
  assert.equal(await status(game.ask("union", "/nonce", { nonce: "again" })), 422);
  await game.ask("confederate", "/nonce", { nonce: "xyz" });

  const { record: partial } = await game.ask("union", "/record");
  assert.doesNotMatch(partial, /^seed:/m);
  assert.match(engine({ op: "load", text: partial })[0].difference, /one seat's copy/);

  await game.post("union", "/resign");
  assert.equal((await game.ask("spectator")).winner, "confederate");
  const { record } = await game.ask("spectator", "/record");
  const sha = (bytes, text = "") => createHash("sha256").update(bytes).update(text).digest();
  const [, digits] = record.match(/^seed: "?(\w+)/m);
  const seed = Buffer.from(digits, "hex");
  assert.equal(sha(seed).toString("hex"), game.made.commitment);
  const wrap = (number) => BigInt.asUintN(64, number);
  let bits = wrap(sha(sha(sha(seed, "abc"), "xyz"), "2:0").readBigUInt64BE() + 0x9e3779b97f4a7c15n);
  bits = wrap((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = wrap((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  assert.equal(record.match(/do: roll (\d+)/)[1], String(((bits ^ (bits >> 31n)) % 10n) + 1n));

  assert.deepEqual(runJson("replay", scratch("sealed.yaml", record)).verified, true);
  const forged = run(["replay", scratch("forged.yaml", record.replace(digits, "f".repeat(64)))]);
  assert.deepEqual(
    [forged.status, /not the one that was committed to/.test(forged.stdout)],
    [1, true],
  );
});

test("against the computer, a whole game verifies, and its luck adds up", async () => {
  const game = await newGame(server, { players: ["human", "quick"] });
  assert.equal(game.tokens.confederate, undefined);
  while (await game.step());
  const [view, { record }, { luck }] = [
    await game.ask("union"),
    await game.ask("union", "/record"),
    await game.ask("union", "/questions", { op: "luck" }),
  ];
  const { verified, winner } = runJson("replay", scratch("whole.yaml", record));
  assert.deepEqual([verified, winner], [true, view.winner]);
  assert.equal(luck[0].rolls + luck[1].rolls, view.log.filter(({ face }) => face).length);
  for (const { rolls, faces } of luck) {
    assert.equal(
      Object.values(faces).reduce((sum, { actual }) => sum + actual, 0),
      rolls,
    );
    assert.ok(Math.abs(faces.infantry.expected - rolls / 3) < 1e-9);
  }
});

test("the luck sheet expects what the exact odds do", () => {
  const attack = "play three-centre; order maine; done; battle maine georgia";
  const [, odds, , { luck }] = engine(
    { op: "new", scenario: "the-open-flank" },
    { op: "preview", action: attack },
    { op: "act", action: attack },
    { op: "luck" },
  );
  assert.ok(Math.abs(luck[1].losses.expected - odds.mean_losses.georgia) < 0.35);
  assert.equal(luck[0].losses.expected, 0);
});
