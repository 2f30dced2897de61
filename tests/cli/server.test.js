import assert from "node:assert/strict";
import { get } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { after, test } from "node:test";
import { run, runJson, scratch, serve } from "../support/program.js";

const folder = scratch("data");
const server = await serve("--data", folder);
after(() => server.stop());

async function call(path, { token, body, headers } = {}) {
  const response = await fetch(server.url + path, {
    method: body === undefined ? "GET" : "POST",
    body: typeof body === "object" ? JSON.stringify(body) : body,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
  });
  return { status: response.status, ...(await response.json()) };
}

async function newGame(players = ["human", "human"]) {
  const { status, id, seats } = await call("api/games", {
    body: { scenario: "the-open-flank", players },
  });
  assert.equal(status, 201);
  return { id, path: `api/games/${id}`, ...seats };
}

test("it listens on loopback, and sends the page with a content security policy", async () => {
  const page = await fetch(server.url);
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  assert.match(await page.text(), /<title>Sandtable/);
  assert.match(page.headers.get("content-security-policy"), /default-src 'self'/);
  assert.equal((await call("nothing.html")).status, 404);
});

test("a seat's token gives its own view, and moves only for its own side", async () => {
  const { path, union, confederate } = await newGame();
  const { seq, legal } = await call(path, { token: union });
  const post = async (token, body) => (await call(`${path}/actions`, { token, body })).status;
  const theirs = await call(path, { token: confederate });
  assert.deepEqual(theirs.legal, []);
  assert.equal((await call(path)).status, 401);
  assert.equal((await call(path, { token: (await newGame()).union })).status, 403);
  assert.equal(await post(undefined, { action: legal[0], seq }), 401);
  assert.equal(await post(confederate, { action: legal[0], seq: theirs.seq }), 403);
  assert.equal(await post(union, { action: "end", seq }), 422);
  assert.equal(await post(union, "{"), 400);
  assert.equal(await post(union, { action: legal[0], seq }), 200);
  assert.equal(await post(union, { action: legal[0], seq }), 409);
});

test("the event stream sends the view, and then each change", async () => {
  const { path, union, confederate } = await newGame();
  const stream = await fetch(`${server.url}${path}/events`, {
    headers: { Authorization: `Bearer ${confederate}` },
  });
  const reader = stream.body.pipeThrough(new TextDecoderStream()).getReader();
  async function nextView() {
    let text = "";
    while (!text.endsWith("\n\n")) text += (await reader.read()).value;
    return JSON.parse(text.match(/^data: (.*)$/m)[1]);
  }
  const first = await nextView();
  const { seq } = await call(path, { token: union });
  await call(`${path}/actions`, { token: union, body: { action: "play two-centre", seq } });
  const second = await nextView();
  assert.equal(second.seq, first.seq + 1);
  assert.equal(second.log.at(-1).text, "Union plays Two in the Centre.");
  // The stream is left open: the server has to stop cleanly all the same.
});

test("the computer answers, and the finished game's record is in the data folder", async () => {
  const { id, path, union, confederate } = await newGame(["human", "quick"]);
  assert.equal(confederate, undefined);
  let view = await call(path, { token: union });
  while (view.to_move)
    view = await call(`${path}/actions`, {
      token: union,
      body: { action: view.legal.at(-1), seq: view.seq },
    });
  const { verified, winner } = runJson("replay", `${folder}/${id}.yaml`);
  assert.deepEqual([verified, winner], [true, view.winner]);
});

test("no request reads a file", async () => {
  const scenario = "scenarios/cards/antietam.yaml";
  const { id } = await call("api/engines", { body: {} });
  assert.equal((await call("api/games", { body: { scenario } })).status, 400);
  assert.match(
    (await call(`api/engines/${id}`, { body: { op: "new", scenario } })).error,
    /cannot read/,
  );
});

test("other sites and oversized requests are turned away", async () => {
  const body = { scenario: "antietam" };
  const misnamed = await new Promise((resolve) =>
    get(server.url, { headers: { Host: "localhost.example" } }, resolve),
  );
  misnamed.resume();
  assert.equal(misnamed.statusCode, 403);
  assert.equal(
    (await call("api/games", { body, headers: { Origin: "http://other.example" } })).status,
    403,
  );
  assert.equal((await call("api/games", { body: " ".repeat(100_000) })).status, 413);
});

test("a long search can be told to move", async () => {
  const { id } = await call("api/engines", { body: {} });
  const ask = (body) => call(`api/engines/${id}`, { body });
  await ask({ op: "new", scenario: "ramillies" });
  let decided;
  const deciding = ask({ op: "decide", player: "search:1000000" }).then(
    (reply) => (decided = reply),
  );
  for (let tries = 0; !decided; tries++) {
    assert.ok(tries < 500);
    await call(`api/engines/${id}/stop`, { body: {} });
    await Promise.race([deciding, pause(20)]);
  }
  assert.ok(decided.ok);
});

test("a port that is taken is named", () => {
  const done = run(["serve", "--no-browser", "--port", new URL(server.url).port]);
  assert.equal(done.status, 2);
  assert.match(done.stderr, /cannot listen on 127\.0\.0\.1 port \d+/);
});
