// A file saved or typed in an ordinary way reads as the clean one does, and a faulty one is named.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, run, runJson, scratch } from "../support/program.js";

const CLEAN = `format: 1
name: Château
rules: cards
sides: [union, confederate]
switches: {enfilade: true}
settings: {front-arc: 30, two-centre.copies: 4}
map:
  columns: 13
  rows: 9
  terrain: {woods: [C4]}
units:
  - {id: u1, side: union, type: infantry, at: G3, facing: 12}
  - {id: c1, side: confederate, type: infantry, at: H3}
`;

function positionOf(content, name = "scenario.yaml") {
  const [started, { position }] = engine(
    { op: "new", scenario: scratch(name, content) },
    { op: "position" },
  );
  assert.equal(started.error, undefined);
  return position;
}

const utf16 = Buffer.from(`\ufeff${CLEAN}`, "utf16le");
const VARIANTS = {
  "a byte order mark": `\ufeff${CLEAN}`,
  "UTF-16LE": utf16,
  "UTF-16BE": Buffer.from(utf16).swap16(),
  CRLF: CLEAN.replaceAll("\n", "\r\n"),
  CR: CLEAN.replaceAll("\n", "\r"),
  "trailing spaces and no final newline": CLEAN.replaceAll("\n", "  \n").trimEnd(),
  "other letter case": CLEAN.replace(/type: infantry|rules: cards|side: \w+|woods/g, (t) =>
    t.toUpperCase(),
  ).replace("G3", "g3"),
  "other spellings": CLEAN.replace("front-arc", "Front Arc").replace("two-centre", "two_center"),
  "no-break spaces": CLEAN.replaceAll(": ", ":\u00a0").replaceAll("  ", "\u00a0\u00a0"),
  "quoted numbers": CLEAN.replace("13", '"13"').replace("12", "'12'"),
  "spaces inside quotes": CLEAN.replace("infantry", '" infantry "'),
  "on for true": CLEAN.replace("true", "On"),
  comments: `# A flank\n---\n${CLEAN.replace("rows: 9", "rows: 9 # as printed")}`,
  anchors: CLEAN.replace("- {id: u1", "- &foot {id: u1").replace(
    "type: infantry, at: H3",
    "<<: *foot, at: H3, facing: 6",
  ),
  "nested settings": CLEAN.replace("two-centre.copies: 4", "two-centre: {copies: 4}"),
};

for (const [name, content] of Object.entries(VARIANTS))
  test(`a scenario with ${name} reads the same`, () =>
    assert.equal(positionOf(content), positionOf(CLEAN)));

test("a file that is not UTF-8 is refused at its place, and read once its encoding is named", () => {
  const file = scratch("western.yaml", Buffer.from(CLEAN, "latin1"));
  assert.equal(
    run(["check", file]).stderr,
    `${file}:2:9: this is not UTF-8 text; save the file as UTF-8, or name its encoding, as in --encoding windows-1252\n`,
  );
  const [, { position }] = engine(
    { op: "new", file, encoding: "windows-1252" },
    { op: "position" },
  );
  assert.equal(position, positionOf(CLEAN));
  assert.equal(runJson("check", file, "--encoding", "cp1251")[0].name, "Chвteau");
  assert.match(run(["check", file, "--encoding", "ascii"]).stderr, /:2:9: this is not ascii text/);
  for (const name of ["klingon", "", "utf-8//IGNORE"])
    assert.match(run(["check", file, "--encoding", name]).stderr, /unknown encoding/);
});

test("every command that reads a file takes its encoding", () => {
  const named = (...words) => {
    const { status, stdout, stderr } = run([...words, "--encoding", "windows-1252"]);
    assert.equal(status, 0, stderr);
    return stdout;
  };
  const file = scratch("western.yaml", Buffer.from(CLEAN, "latin1"));
  assert.match(named("export", file), /name: Château/);
  assert.match(named("odds", file, "battle c1 u1"), /%/);
  assert.match(named("lab", file, "--games", "2"), /Château/);
  const [, { record }] = engine({ op: "new", text: CLEAN }, { op: "record" });
  const saved = scratch("western.record.yaml", Buffer.from(record, "latin1"));
  assert.match(named("replay", saved), /Château[^]*Verified/);
  for (const path of [file, saved]) assert.match(named("play", path), /Château/);
});

test("an encoding changes neither a request's text nor a bundled battle", () => {
  const [given, bundled] = engine(
    { op: "check", text: CLEAN, encoding: "koi8-r" },
    { op: "check", scenario: "jena", encoding: "utf-16" },
  );
  assert.deepEqual([given.name, bundled.ok], ["Château", true]);
});

test("faults in JSON have their line and column", () => {
  const json =
    '{"name": "\\ud83c\\udfc7 é\\"", "rules": "cards",\r\n\t"sides": ["a", "b"], "units": [],\r\n "é": 1, "format": 1.5}';
  assert.deepEqual(faultsOf(json).match(/^:\d+:\d+/gm), [":3:2", ":3:20"]);
  assert.match(
    faultsOf(json.replace('"é"', '"Units"')),
    /^:3:2: duplicate key "Units", first on line 2/,
  );
  assert.match(faultsOf(json.replace('"b"],', '"b"]')), /^:2:28: .*check the commas/);
  assert.match(faultsOf('{"name": "\\u0000"}'), /^:1:10: text cannot hold a null character/);
  assert.match(faultsOf(`{"a": ${"[".repeat(99)}${"]".repeat(99)}}`), /limit of 64 levels/);
});

test("ids match in either case in any script, and those that differ only so stay apart", () => {
  const dice = (text, action) => runJson("odds", scratch("ids.yaml", text), action).facts?.dice;
  for (const [id, typed] of [
    ["Ștefan", "șTEFAN"],
    ["Άρης", "άΡΗΣ"],
    ["Ґонта", "ґОНТА"],
    ["Վան", "վԱՆ"],
  ])
    assert.equal(dice(CLEAN.replace("u1", id), `battle c1 ${typed}`), 5, id);
  const twins = CLEAN.replace("u1", "Șa").replace("c1", "șa");
  assert.equal(dice(twins, "battle șA ȘA"), 5);
  assert.equal(dice(twins, "battle ȘA șA"), dice(CLEAN, "battle u1 c1"));
  assert.match(faultsOf(CLEAN.replace("u1", "Ä").replace("c1", "ä")), /duplicate id/);
});

test("JSON with a surrogate pair, in a file with an accent in its name", () => {
  const json = `{"name": "\\ud83c\\udfc7 \\\\u00e9", "rules": "cards", "sides": ["a", "b"], "units": []}`;
  assert.equal(runJson("check", scratch("бой é.json", json))[0].name, "🏇 \\u00e9");
});

test("ids in other scripts match in either case", () => {
  const text = CLEAN.replace("[union,", "[Север,")
    .replace("side: union", "side: север")
    .replace("u1", "Ärger");
  assert.equal(runJson("odds", scratch("scripts.yaml", text), "battle c1 äRGER").facts.dice, 5);
});

test("four-digit labels stay labels", () => {
  const text = CLEAN.replace("rows: 9", "rows: 9\n  labels: digits")
    .replace("C4", "0304")
    .replace("G3", "0703")
    .replace("H3", "803");
  assert.match(positionOf(text), /at: "0703".*\n.*at: "0803"/);
});

test("an action may have any case and spacing", () => {
  const path = scratch("clean.yaml", CLEAN);
  assert.deepEqual(
    runJson("odds", path, "  BATTLE\tC1   U1 "),
    runJson("odds", path, "battle c1 u1"),
  );
});

const FAULTS = [
  ["format: 1", "```yaml", /^:1:1: .*remove the lines of ```/],
  ["format: 1", "remarks: none", /^:1:1: unknown key "remarks"$/],
  ["facing: 12", "faceing: 12", /^:12:51: unknown key "faceing"; did you mean "facing"\?$/],
  [
    "type: infantry, at: G3",
    "type: infantri, at: G3",
    /^:12:33: unknown type "infantri"; did you mean "infantry"\?$/,
  ],
  ["rows: 9", "rows: 9\n  Rows: 8", /^:10:3: duplicate key "Rows", first on line 9/],
  ["id: c1", "id: U1", /^:13:10: duplicate id "U1", first on line 12/],
  ["at: H3", "at: M2", /^:13:53: M2 is off the map.*one hex shorter$/],
  ["at: H3", "at: G3", /^:13:53: G3 already holds u1/],
  ["woods: [C4]", "rough: [H3]", /^:13:53: H3 is rough ground/],
  ["woods: [C4]", "woods: C4, hill: C4", /^:10:30: C4 is both woods and hill/],
  ["facing: 12", "facing: 13", /^:12:59: "13" is not a clock hour/],
  ["front-arc: 30", "front-arc: 45", /^:6:23: front-arc is "45"; use .* 30 to 90, in steps of 30$/],
  ["front-arc: 30", "infantry.dice: ", /^:6:\d+: infantry.dice is ""/],
  ["front-arc: 30", "infantry.dice: [4, 0]", /^:6:27: infantry.dice is "4, 0"/],
  ["front-arc: 30", "two-centre: {copies: 1}", /^:6:37: two-centre.copies is set twice/],
  [
    "enfilade: true",
    "enfilde: true",
    /^:5:12: unknown switch "enfilde"; did you mean "enfilade"\?$/,
  ],
  ["at: H3", "at: reserve, facing: 99", /^:13:70: "99" is not a clock hour/],
  ["format: 1", "format: 2", /^:1:9: format 2 is newer than this program/],
  ["columns: 13", "columns: 201", /^:8:12: columns is "201"; use a whole number from 2 to 200$/],
  ["  rows: 9", "\trows: 9", /^:9:1: .*indent with spaces/],
  ["Château", "Ch\u0001teau", /^:2:9: control characters/],
  ["at: H3}", "at: H3}\nstate: {pending: [move]}", /^:14:8: this position cannot arise/],
  [
    "at: H3}",
    "at: H3}\nstate: {hands: {union: [rally, rally]}}",
    /^:14:32: the deck has only 1 of rally/,
  ],
  [
    "at: H3}",
    "at: H3}\n  - {id: g, side: confederate, type: genral, at: H3}",
    /^:14:38: unknown type "genral"[^\n]*$/,
  ],
];

function faultsOf(content) {
  const path = scratch("faulty.yaml", content);
  const done = run(["check", path]);
  assert.equal(done.status, 2);
  assert.equal(done.stdout, "");
  return done.stderr.trimEnd().replaceAll(path, "");
}

for (const [good, bad, message] of FAULTS)
  test(`${JSON.stringify(bad)} is named with its place`, () =>
    assert.match(faultsOf(CLEAN.replace(good, bad)), message));

test("all of a file's faults come in one go, in order", () => {
  const text = CLEAN.replace(", confederate]", "]")
    .replace("13", "300")
    .replace("12", "13")
    .replace("infantry, at: H3", "foot, at: H3");
  assert.deepEqual(faultsOf(text).match(/^:\d+/gm), [":4", ":8", ":12", ":13"]);
});

test("a corps with no units is named", () => {
  const text = "rules: corps\nsides: [a, b]\ncorps: [{id: x}]\nunits: []";
  assert.equal(faultsOf(text), ':3:9: no unit belongs to corps "x"; remove it');
});

test("a picture stays with its scenario, and can only be inside the file", () => {
  const image = "data:image/png;base64,AAAA";
  const text = `${CLEAN}picture: {left: -2.5, width: 110, image: "${image}"}`;
  const [{ scenario }] = engine({ op: "export", text: positionOf(text) });
  assert.deepEqual(scenario.picture, { left: -2.5, top: 0, width: 110, height: 100, image });
  for (const other of ["map.png", "data:image/svg+xml;base64,AAAA", `${image})`])
    assert.match(faultsOf(text.replace(image, other)), /^:14:42: the image must be a JPEG/);
});

test("an area map keeps its size, and its points must lie on it", () => {
  const text = `rules: areas
sides: [a, b]
units: []
map:
  width: 40
  height: 20
  areas: [{id: x, points: [[0, 0], [10, 0], [10, 10]]}]`;
  const { map } = engine({ op: "export", text })[0].scenario;
  assert.deepEqual([map.width, map.height], [40, 20]);
  assert.match(faultsOf(text.replace("10, 10", "10, 21")), /^:7:45: this point is off the map/);
  assert.match(faultsOf(text.replace("  height: 20\n", "")), /^:5:3: "height" is missing[^\n]*$/);
});

const bomb = Array.from(
  { length: 9 },
  (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`,
);
const LIMITS = {
  "limit of 8 MiB for a scenario": `${CLEAN}#${" ".repeat(8 << 20)}`,
  "limit of 64 levels": `a: ${"[".repeat(100_000)}`,
  "aliases expand past the limit": `a0: &a0 [x, x]\n${bomb.join("\n")}`,
  "1002 units are over the limit of 1000": CLEAN + "  - {}\n".repeat(1000),
  "this is not text": Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]),
  "the file is empty": "",
};

for (const [message, content] of Object.entries(LIMITS))
  test(`refused: ${message}`, () => assert.match(faultsOf(content), new RegExp(message)));

test("a name cannot send escape sequences to the terminal", () => {
  const done = run(["check", scratch("escape.yaml", CLEAN.replace("Château", '"\\e[2Jhi\\x9b"'))]);
  assert.match(done.stdout, /a sound scenario, \?\[2Jhi\?\n$/);
});
