// The server itself: whom it answers, and its limits.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { after, test } from "node:test";
import { call as callAt, newGame } from "../support/hosting.js";
import { run, scratch, serve } from "../support/program.js";

const server = await serve("--name", "club.example");
after(() => server.stop());

const call = (path, options) => callAt(server.url + path, options);

/** `fetch` will not send another Host. */
async function statusWith(headers, path = "", body = undefined) {
  const [response] = await once(
    request(server.url + path, { headers, method: body ? "POST" : "GET" }).end(
      JSON.stringify(body),
    ),
    "response",
  );
  return response.resume().statusCode;
}

test("it listens on loopback, and sends the page with a content security policy", async () => {
  const page = await fetch(server.url);
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  assert.match(await page.text(), /<title>Sandtable/);
  assert.match(page.headers.get("content-security-policy"), /default-src 'self'/);
  assert.equal((await call("nothing.html")).status, 404);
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
  assert.equal(await statusWith({ Host: "localhost.example" }), 403);
  assert.equal(await statusWith({ Origin: "http://other.example" }), 403);
  assert.equal(await statusWith({ Host: "club.example", Origin: "https://club.example" }), 200);
  assert.equal(await statusWith({}, "api/engines", " ".repeat(100_000)), 413);
  assert.match(
    (await call("api/games", { body: " ".repeat(13 << 20) })).error,
    /over the limit of 12288 KiB/,
  );
});

test("behind a proxy, only the host may use the lab", async () => {
  const { id } = await call("api/engines", { body: {} });
  const lab = (headers) =>
    statusWith(headers, `api/engines/${id}`, { op: "trial", scenario: "the-trap", count: 1 });
  assert.deepEqual(
    [
      await lab({}),
      await lab({ Host: "club.example" }),
      await lab({ "X-Forwarded-For": "192.0.2.1" }),
    ],
    [200, 403, 403],
  );
});

test("games and connections are limited, each with a reason", async () => {
  const small = await serve(
    "--data",
    scratch("small"),
    "--max-games",
    "1",
    "--max-connections",
    "3",
  );
  await newGame(small);
  assert.match(
    (await callAt(`${small.url}api/games`, { body: { scenario: "the-trap" } })).error,
    /limit of games/,
  );
  const idle = [1, 2, 3].map(() => connect(new URL(small.url).port, "127.0.0.1"));
  await Promise.all(idle.map((socket) => once(socket, "connect")));
  const [response] = await once(request(small.url, { agent: false }).end(), "response");
  assert.deepEqual(
    [response.statusCode, /limit of connections/.test(await response.toArray())],
    [503, true],
  );
  for (const socket of idle) socket.destroy();
  await small.stop();
});

test("searches wait their turn, and too many are refused", async () => {
  const ids = [];
  while (ids.length < 18) ids.push((await call("api/engines", { body: {} })).id);
  const ask = (id, body) => call(`api/engines/${id}`, { body });
  for (const id of ids) await ask(id, { op: "new", scenario: "ramillies" });
  let left = ids.length;
  const searches = ids.map((id) =>
    ask(id, { op: "decide", player: "search:1000000" }).finally(() => left--),
  );
  assert.match((await Promise.race(searches)).error, /limit of searches/);
  while (left > 0) for (const id of ids) await call(`api/engines/${id}/stop`, { body: {} });
});

test("games are kept in the user's data folder unless another is named", () => {
  assert.ok(existsSync(scratch("home/sandtable/games.sqlite")));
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
  const { port } = new URL(server.url);
  const done = run(["serve", "--no-browser", "--port", port, "--data", scratch("other")]);
  assert.equal(done.status, 2);
  assert.match(done.stderr, /cannot listen on 127\.0\.0\.1 port \d+/);
});
