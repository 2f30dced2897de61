// The core gives the same answers in WebAssembly as it does natively.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { startCore } from "../../offline/core.js";
import { engine, run, scratch } from "../support/program.js";

const core = await startCore(readFileSync("build/web/core.wasm"));
const ask = (request) => JSON.parse(core(JSON.stringify(request)));

function assertSameRecord(scenario, players) {
  run([
    "play",
    scenario,
    "--players",
    players.join(),
    "--seed",
    "7",
    "--save",
    scratch("native.yaml", ""),
    "--json",
  ]);
  for (let reply = ask({ op: "new", scenario, players, seed: "7" }); reply.to_move;)
    reply = ask({ op: "decide" });
  assert.equal(ask({ op: "record" }).record, readFileSync(scratch("native.yaml"), "utf8"));
}

for (const { id, date } of engine({ op: "scenarios" })[0].scenarios)
  test(`${id} gives the same record, byte for byte`, () => {
    assertSameRecord(id, ["quick", "quick"]);
    assertSameRecord(id, ["random", date ? "quick" : "search:8"]);
  });

test("odds, imports, the lab and sealed dice give the same replies", () => {
  const layer = deflateSync(Buffer.from(new Uint32Array([1, 0, 0, 1]).buffer)).toString("base64");
  const requests = [
    { op: "odds", scenario: "the-stone-wall", action: "charge wright webb" },
    { op: "import", rules: "corps", text: "name;side;type;at\nBlücher;prussian;cavalry;E5\n" },
    {
      op: "import",
      rules: "cards",
      text: `<map orientation="hexagonal" width="2" height="2"><layer name="woods" width="2" height="2"><data encoding="base64" compression="zlib">${layer}</data></layer></map>`,
    },
    { op: "trial", scenario: "the-trap", compare: "area-defense", count: 20 },
    { op: "new", scenario: "antietam", dice: "sealed", seed: "18".repeat(32) },
    { op: "record" },
    { op: "load", text: readFileSync("tests/records/the-late-order.yaml", "utf8") },
  ];
  const replies = requests.map(ask);
  assert.ok(replies.every(({ ok }) => ok) && replies.at(-1).verified);
  assert.deepEqual(replies, engine(...requests));
});

test("the page is under 5 MB", () => assert.ok(statSync("build/sandtable.html").size < 5_000_000));
