// Holds the engine's real replies against the types that the pages rely on. The replies are written
// out as typed literals, in which tsc finds both a field that is missing and one that a type lacks.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { relative, resolve } from "node:path";
import { test } from "node:test";
import { engine, scratch } from "../support/program.js";

const MOMENTS = 12;
const [{ scenarios }] = engine({ op: "scenarios" });

/** The keys and the types of the values. A `kind` or the like counts by its word. */
function shapeOf(value, key) {
  if (Array.isArray(value)) return `[${[...new Set(value.map((one) => shapeOf(one)))].sort()}]`;
  if (value && typeof value === "object")
    return `{${Object.entries(value).map(([name, one]) => `${name}:${shapeOf(one, name)}`)}}`;
  return value === null || ["kind", "recap_role", "hides"].includes(key) ? value : typeof value;
}

/** Keeps one item of each shape, in every list. */
function thinned(value) {
  if (Array.isArray(value))
    return [...new Map(value.map(thinned).map((one) => [shapeOf(one), one])).values()];
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, thinned(one)]));
}

/** Each op's replies, by their shape. */
const samples = new Map();

function sample(...requests) {
  const replies = engine(...requests);
  for (const [i, { ok, ignored, ...reply }] of replies.entries()) {
    assert.equal(ignored, undefined, JSON.stringify(requests[i]));
    const [op, thin] = [ok ? requests[i].op : "failure", thinned(reply)];
    if (op === "decide") continue;
    if (!samples.has(op)) samples.set(op, new Map());
    samples.get(op).set(shapeOf(thin), thin);
  }
  return replies;
}

/** A game is played twice alike: first to find what is on offer, and then to preview that. */
function sampleGame({ id: scenario, sides }) {
  const start = { op: "new", scenario, players: ["quick", "quick"] };
  const stretches = Array.from({ length: MOMENTS }, (_, i) =>
    Array(1 + 3 * i).fill({ op: "decide" }),
  );
  const look = { op: "view", side: "umpire", brief: true };
  const views = sample(start, ...stretches.flatMap((moves) => [look, ...moves])).filter(
    ({ offers }) => offers,
  );
  const previews = ({ offers }) =>
    [offers.find(({ rolls }) => rolls), offers[0]]
      .filter(Boolean)
      .map(({ action, ahead }) => ({ op: "preview", action, ahead, brief: true }));
  const looks = sides.map((side) => ({ op: "seat", side, brief: true, since: 1e6, stored: 1e6 }));
  const replies = sample(
    start,
    { op: "game" },
    ...stretches.flatMap((moves, i) => [...previews(views[i]), ...looks, ...moves]),
    { op: "preview", action: views[0].offers[0].action },
    { op: "seat", side: sides[0], covered: true, stored: 0 },
    ...["status", "luck", "position", "history"].map((op) => ({ op })),
    { op: "resign", side: sides[0] },
    { op: "view", step: 0 },
    { op: "view", since: 1e6 },
    { op: "record" },
  );
  sample({ op: "load", text: replies.at(-1).record });
}

function sampleWorkshop({ id: scenario, rules, sides }) {
  const [forms, , , roster, , { position }] = sample(
    { op: "forms", rules },
    { op: "rules", rules },
    { op: "export", scenario },
    { op: "export", scenario, as: "roster" },
    { op: "new", scenario, dice: "manual" },
    { op: "position" },
    { op: "view", side: sides[0] },
    { op: "check", scenario },
    { op: "draft", scenario },
  );
  const [{ map, units }] = forms.positions;
  const text = JSON.stringify({ ...forms.blank, map: map ?? forms.blank.map, units });
  const gaps = { piece: "a", stack: "a", target: "d", cell: units[1].at };
  sample(
    { op: "import", text: roster.text, into: scenario },
    { op: "new", scenario },
    { op: "hint", player: "search:1" },
    { op: "correct", text: position, note: "A test" },
    ...forms.questions.map(({ action }) => ({
      op: "odds",
      text,
      seed: "1",
      action: action.replace(/{(\w+)}/g, (_, gap) => gaps[gap]),
    })),
  );
}

function sampleLab(scenario) {
  const [, { tally }] = sample(
    { op: "study", scenario },
    { op: "trial", scenario, count: 2, mapped: true },
  );
  sample({ op: "findings", scenario, tallies: [tally] });
}

test("real replies have the fields that the pages' types give them, and no others", () => {
  const bySize = [...scenarios].sort((a, b) => b.units - a.units);
  const smallest = new Map(bySize.map((battle) => [battle.rules, battle]));
  const historical = new Map(
    bySize.filter(({ date }) => date).map((battle) => [battle.rules, battle]),
  );
  for (const battle of smallest.values()) sampleWorkshop(battle);
  for (const battle of new Set([...smallest.values(), ...historical.values()])) sampleGame(battle);
  sampleLab(smallest.get("cards").id);
  sample({ op: "scenarios" }, { op: "check", text: "rules: cards\nunits: 3" }, { op: "game" });

  const source = [...samples].flatMap(([op, replies]) =>
    [...replies.values()].map(
      (reply, i) => `export const ${op}${i}: Replies["${op}"] = ${JSON.stringify(reply, null, 1)};`,
    ),
  );
  const types = relative(scratch(""), resolve("web/js/replies.js"));
  const ops = [...samples.keys()].map((op) => `${op}: true`);
  const file = scratch(
    "replies.ts",
    [
      `import type { Replies } from ${JSON.stringify(types)};`,
      `export const everyOpHasASample: Record<keyof Replies, true> = {${ops}};`,
      ...source,
    ].join("\n"),
  );
  const options =
    "--noEmit --strict --allowJs --skipLibCheck --lib es2022 --moduleResolution bundler --module es2022";
  const tsc = spawnSync(resolve("node_modules/.bin/tsc"), [...options.split(" "), file], {
    cwd: scratch(""),
    encoding: "utf8",
  });
  const complaints = new Set(tsc.stdout.match(/error TS.*/g));
  assert.deepEqual([...complaints], []);
  assert.equal(tsc.status, 0, tsc.stderr);
});
