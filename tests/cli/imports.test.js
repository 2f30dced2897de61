// Rosters, tables and maps from other programs read the same however they were saved.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { ENCODINGS, fields, geojson, polygon, randomFrom } from "../support/maps.js";
import { tilesOf, tmj, tmx, tsx } from "../support/maps.js";
import { engine, program, run, scratch } from "../support/program.js";

function imported(content, how = { rules: "cards" }) {
  const [reply] = engine({ op: "import", file: scratch("Schlacht бой é.txt", content), ...how });
  assert.equal(reply.error, undefined);
  return reply;
}

function faultsOf(content, rules = "cards") {
  const path = scratch("faulty.txt", content);
  const done = run(["import", path, "--rules", rules]);
  assert.equal(done.status, 2);
  assert.equal(done.stdout, "");
  return done.stderr.trimEnd().replaceAll(path, "");
}

const exported = (source, as) => engine({ op: "export", ...source, as })[0];

const ROSTER = `id,name,side,type,at,figures
u1,Zouaves d'Orléans,union,infantry,G7,3
c1,Stuart,confederate,cavalry,H3,
`;
const TABLE = `Ground,cost,cover
woods,2.5,2

The odds table,1,2,3,4,5,6
3:1,Ar,Ar,EX,EX,Dr,Dr2
`;
const HEXES = {
  width: 3,
  height: 2,
  classes: ["woods", "hill"],
  layers: { Gelände: [1, 0, 2, 0, 0, 1] },
};
const TERRAIN = { woods: ["A1", "C2"], hill: ["C1"] };
const square = (x, y, size = 100) => [
  [x, y],
  [x + size, y],
  [x + size, y + size],
  [x, y + size],
];
const AREAS = geojson([
  polygon({ name: "Château", terrain: "Town" }, square(0, 0)),
  polygon({ id: "e", name: "East" }, square(100, 0)),
]);

const FILES = {
  "a roster": [ROSTER, "cards"],
  "a table": [TABLE.replace("Ground", "Gelände"), "corps"],
  "a .tmx": [tmx(HEXES), "cards"],
  "a .tmj": [tmj(HEXES), "cards"],
  GeoJSON: [AREAS, "areas"],
};

test("a roster gives its units", () =>
  assert.deepEqual(
    imported(ROSTER).scenario.units.map(({ id, name, side, type, at }) => [
      id,
      name,
      side,
      type,
      at,
    ]),
    [
      ["u1", "Zouaves d'Orléans", "union", "infantry", "G7"],
      ["c1", "Stuart", "confederate", "cavalry", "H3"],
    ],
  ));

test("a table gives its figures", () =>
  assert.deepEqual(imported(TABLE, { rules: "corps" }).scenario.settings, {
    "woods.cost": 2.5,
    "woods.cover": 2,
    "3:1.results": ["Ar", "Ar", "EX", "EX", "Dr", "Dr2"],
  }));

test("GeoJSON gives its areas, with north at the top", () => {
  const [west, east] = imported(AREAS, { rules: "areas" }).scenario.map.areas;
  assert.deepEqual([west.id, west.name, west.ground], ["château", "Château", "town"]);
  assert.deepEqual([east.id, east.name], ["e", "East"]);
  assert.equal(east.points.join(" "), "500,500 1000,500 1000,0 500,0");
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const SAVINGS = {
  "a byte order mark": (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "no final newline": (text) => text.trimEnd(),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
};

for (const [kind, [text, rules]] of Object.entries(FILES)) {
  test(`${kind} reads the same with a byte order mark and with any line ends`, () => {
    const clean = imported(text, { rules });
    for (const [name, save] of Object.entries(SAVINGS))
      assert.deepEqual(imported(save(text), { rules }), clean, name);
  });

  test(`${kind} reads the same in any encoding that is named, and is not guessed at`, () => {
    const clean = imported(text, { rules });
    for (const [encoding, bytes] of [
      ["UTF-16", utf16(text)],
      ["UTF-16", utf16(text).swap16()],
      ["UTF-16LE", utf16(text)],
      ["windows-1252", Buffer.from(text, "latin1")],
    ])
      assert.deepEqual(imported(bytes, { rules, encoding }), clean, encoding);
    assert.match(
      faultsOf(Buffer.from(text, "latin1"), rules),
      /^:\d+:\d+: this is not UTF-8 text;.*1252$/,
    );
  });

  test(`${kind} reads the same in a locale with decimal commas`, () => {
    const env = { ...process.env, LC_ALL: "de_DE.UTF-8" };
    const done = spawnSync(program, ["import", scratch("de", text), "--rules", rules], { env });
    assert.equal(String(done.stdout), imported(text, { rules }).text);
  });
}

test("a Polish roster keeps its names", () => {
  const path = scratch(
    "polish.csv",
    Buffer.from(ROSTER.replace("Stuart", "Ko\x9cciuszko"), "latin1"),
  );
  const { stdout } = run(["import", path, "--rules", "cards", "--encoding=windows-1250"]);
  assert.match(stdout, /name: Kościuszko/);
});

test("XML is read in the encoding that it declares, unless it comes as text", () => {
  const map = tmx({ ...HEXES, classes: ["forêt", "hill"] }).replace(/^<\?xml.*?>/, "");
  const declaring = (name) => `<?xml version="1.0" encoding="${name}"?>${map}`;
  const clean = imported(declaring("UTF-8"));
  assert.match(JSON.stringify(clean), /forêt/);
  for (const name of ["ISO-8859-1", "windows-1252"]) {
    assert.deepEqual(imported(Buffer.from(declaring(name), "latin1")), clean);
    assert.deepEqual(engine({ op: "import", rules: "cards", text: declaring(name) })[0], clean);
  }
  for (const bytes of [
    utf16(declaring("UTF-16")),
    utf16(declaring("UTF-8")),
    utf16(map).swap16(),
    declaring("UTF-16"),
  ])
    assert.deepEqual(imported(bytes), clean);
});

const eachCell = (text, change) => text.replace(/[^,\n]+/g, change);
const SHEETS = {
  semicolons: (text) => text.replaceAll(",", ";"),
  tabs: (text) => text.replaceAll(",", "\t"),
  "semicolons and decimal commas": (text) => text.replaceAll(",", ";").replace(".", ","),
  "quoted decimal commas": (text) => text.replace("2.5", '"2,5"'),
  "a sep= line": (text) => `sep=|\n${text.replaceAll(",", "|")}`,
  "title rows": (text) => `Order of battle; first draft,,,\n"July, 1861"\n\n${text}`,
  "empty rows": (text) => text.replaceAll("\n", "\n,,,\n\n"),
  "an empty first column": (text) => text.replace(/^/gm, ","),
  "capital headings": (text) => text.replace(/.*/, (line) => line.toUpperCase()),
  "quoted fields": (text) => eachCell(text, '"$&"'),
  "spaces around fields": (text) => eachCell(text, " $& "),
};

for (const [name, save] of Object.entries(SHEETS))
  test(`a roster and a table with ${name} read the same`, () => {
    assert.deepEqual(imported(save(ROSTER)), imported(ROSTER));
    assert.deepEqual(
      imported(save(TABLE), { rules: "corps" }),
      imported(TABLE, { rules: "corps" }),
    );
  });

test("rows of totals are left out and named, but a unit may be called so", () => {
  const { scenario, warnings } = imported(`${ROSTER},Union total,union,,,3\nTOTAL:,,,,,7\n`);
  assert.deepEqual(scenario, imported(ROSTER).scenario);
  assert.deepEqual(
    warnings,
    [4, 5].map((line) => `Left out: the totals on line ${line}.`),
  );
  assert.equal(imported(ROSTER.replace("Stuart", "Total")).scenario.units[1].name, "Total");
});

const reversed = (text) => text.replace(/.+/g, (line) => line.split(",").reverse().join(","));

test("columns may come in any order", () => {
  assert.deepEqual(imported(reversed(ROSTER)), imported(ROSTER));
  for (const table of ["cover,Ground,cost\n2,woods,2.5\n", "cover,cost,Ground\n2,2.5,woods\n"])
    assert.deepEqual(imported(table, { rules: "corps" }).scenario.settings, {
      "woods.cost": 2.5,
      "woods.cover": 2,
    });
});

test("an extra column is named in a warning", () => {
  const path = scratch(
    "extra.csv",
    ROSTER.replace("figures", "figures,Painted").replace(",3", ",3,no"),
  );
  const done = run(["import", path, "--rules", "cards"]);
  assert.equal(done.stdout, imported(ROSTER).text);
  assert.match(done.stderr, /^\S+extra.csv: warning: Left out: unknown column "Painted"/);
  for (const table of ["Ground,cost,Notes\nwoods,3,dark\n", "Notes,Ground,cost\ndark,woods,3\n"])
    assert.match(imported(table, { rules: "corps" }).warnings[0], /"dark" on line 2.*"Notes"/);
});

test("a roster under the user's own headings is told the right ones", () => {
  const path = scratch("own.csv", "Brigade;Army;Type;Strength\nHall;union;infantry;5\n");
  const { status, stderr } = run(["import", path, "--rules", "brigades"]);
  assert.equal(status, 2);
  assert.match(stderr, /"Army".*headings are id, name, side, .*stands.*:2:1: "side" is missing/s);
});

test("a field may hold an inch mark, a separator or a quote", () => {
  for (const [field, name] of [
    ['3" Rifles', '3" Rifles'],
    ['"3"" Rifles"', '3" Rifles'],
    ['"Stuart, J. E. B."', "Stuart, J. E. B."],
    ['J. E. B. "Jeb" Stuart', 'J. E. B. "Jeb" Stuart'],
  ])
    assert.equal(imported(ROSTER.replace("Stuart", field)).scenario.units[1].name, name);
});

test("a place on a table may have decimal commas and inch marks", () => {
  for (const columns of ["at\n20,5 14", 'at\n20.5", 14"', "x;y\n20,5;14", 'x;y\n20,5";14"']) {
    const roster = `id;side;type;stands;${columns.replace("\n", "\na;union;infantry;4;")}\n`;
    assert.deepEqual(imported(roster, { rules: "brigades" }).scenario.units[0].at, [20.5, 14]);
  }
});

test("505 is the hex 0505", () => {
  const text = "rules: cards\nsides: [a, b]\nmap: {columns: 9, rows: 9, labels: digits}\nunits: []";
  const { scenario } = imported("id,side,type,at\nu,a,infantry,505\n", { into: { text } });
  assert.equal(scenario.units[0].at, "0505");
});

test("odds that a spreadsheet has turned into a time are read back, or named", () => {
  const clean = imported(TABLE, { rules: "corps" });
  for (const time of ["3:01", "03:01", "03:01:00", "3:01:00 AM"])
    assert.deepEqual(imported(TABLE.replace("3:1", time), { rules: "corps" }), clean);
  assert.match(
    faultsOf(TABLE.replace("3:1", "0.125694"), "corps"),
    /^:5:1: unknown row "0.125694"/,
  );
});

test("a printed odds table has the odds across the top and the die down the side", () => {
  const printed = `Combat Results Table
Die,1:2,1:1,3:1
1,Ar2,Ar,EX
2,Ar2,Ar,EX
3,Ar2,EX,Dr
4,Ar,EX,Dr
5,Ar,Dr,Dr2
6,EX,Dr2,Dr2
`;
  const settings = {
    "1:2.results": ["Ar2", "Ar2", "Ar2", "Ar", "Ar", "EX"],
    "1:1.results": ["Ar", "Ar", "EX", "EX", "Dr", "Dr2"],
    "3:1.results": ["EX", "EX", "Dr", "Dr", "Dr2", "Dr2"],
  };
  assert.deepEqual(imported(printed, { rules: "corps" }).scenario.settings, settings);
  assert.deepEqual(imported(reversed(printed), { rules: "corps" }).scenario.settings, settings);
  const extra = imported(printed.replace("1:2", "9:1"), { rules: "corps" });
  assert.match(extra.warnings[0], /^Left out: unknown column "9:1"/);
  assert.match(faultsOf(printed.replace("4,Ar,EX", "4,Ar,XE"), "corps"), /^:6:6: 1:1.results is/);
  const { warnings } = imported(`${printed}7,Dr\n`, { rules: "corps" });
  assert.deepEqual(warnings, ['Left out: "Dr" on line 9, since 1:2 has no column "7".']);
});

test("units with no id get their own, which no other unit has", () => {
  const roster = "side,type,id\nunion,infantry,\nunion,infantry,\nunion,cavalry,infantry\n";
  const first = imported(roster);
  const ids = ({ scenario }) => scenario.units.map(({ id }) => id).join(" ");
  assert.equal(ids(first), "infantry-2 infantry-3 infantry");
  assert.equal(
    ids(imported("side,type\nunion,infantry\n", { into: { text: first.text } })),
    "infantry-2 infantry-3 infantry infantry-4",
  );
});

test("figures in no table are exported too, though their names have a dot", () => {
  const { text } = exported({ scenario: "jena", set: ["fortified-exchange.loss=7"] }, "tables");
  assert.match(text, /^fortified-exchange.loss,7,/m);
});

const terrainOf = (content, how) => imported(content, how).scenario.map.terrain;

test("flip and rotation bits are no part of a tile", () => {
  const tiles = [0x80000001, 0, 0x60000002, 0, 0, 0x10000001];
  for (const encoding of ENCODINGS)
    for (const write of [tmx, tmj])
      assert.deepEqual(terrainOf(write({ ...HEXES, encoding, layers: { tiles } })), TERRAIN);
});

test("ground comes from a tile's class or type, or else its layer's name", () => {
  assert.deepEqual(terrainOf(tmx(HEXES).replaceAll("class=", "type=")), TERRAIN);
  const layers = { Woods: [7, 0, 7, 0, 0, 7], HILL: [0, 0, 8, 0, 0, 0] };
  assert.deepEqual(terrainOf(tmj({ ...HEXES, layers })), TERRAIN);
  assert.deepEqual(terrainOf(tmj({ ...HEXES, layers: { building: [1, 0, 2, 0, 0, 1] } })), TERRAIN);
});

test("a tileset may be a file beside the map", () => {
  const tiles = tilesOf(HEXES.classes);
  scratch("Grün.tsx", tsx({ tiles }));
  scratch("set.tsj", JSON.stringify({ tiles }));
  const mapWith = (source) =>
    tmx({ ...HEXES, tilesets: [{ firstgid: 5, source }], layers: { a: [5, 0, 6, 0, 0, 5] } });
  assert.deepEqual(terrainOf(mapWith("Grün.tsx")), TERRAIN);
  assert.deepEqual(terrainOf(mapWith("set.tsj")), TERRAIN);
  const beside = { "dropped.tsx": tsx({ tiles }) };
  assert.deepEqual(terrainOf(mapWith("../sets/dropped.tsx"), { rules: "cards", beside }), TERRAIN);
  assert.match(imported(mapWith("lost.tsx")).warnings[0], /tileset lost.tsx is not at hand/);
});

test("tiles with no name are clear and listed, and --tile names them", () => {
  const map = tmx({ ...HEXES, classes: [] });
  const { scenario, warnings } = imported(map);
  assert.deepEqual(scenario.map.terrain ?? {}, {});
  assert.match(warnings[0], /count as clear: 1, 2\./);
  const flags = ["--rules", "cards", "--tile", "1=woods", "--tile", "2=Hill", "--json"];
  const done = run(["import", scratch("plain.tmx", map), ...flags]);
  assert.deepEqual(JSON.parse(done.stdout).map.terrain, TERRAIN);
  assert.equal(done.stderr, "");
});

test("an endless map is cut to its tiles", () => {
  const chunk = '<chunk x="-16" y="-4" width="3" height="2">$1</chunk>';
  const map = tmx(HEXES).replace("<map", '<map infinite="1"');
  assert.deepEqual(terrainOf(map.replace(/\n([\d,]+)\n/, chunk)), TERRAIN);
});

test("random hex maps import alike in every encoding and stagger", () => {
  const random = randomFrom(1);
  const classes = ["clear", "woods", "hill", "building"];
  const cases = [tmx, tmj].flatMap((write) =>
    ENCODINGS.flatMap((encoding) =>
      ["x odd", "x even", "y odd", "y even"].map((stagger) => {
        const [axis, index] = stagger.split(" ");
        const [width, height] = [2 + random(20), 2 + random(20)];
        const tiles = Array.from({ length: width * height }, () => random(5));
        const text = write({ width, height, axis, index, encoding, classes, layers: { tiles } });
        return { text, width, height, axis, index, tiles };
      }),
    ),
  );
  const replies = engine(...cases.map(({ text }) => ({ op: "import", rules: "cards", text })));
  cases.forEach(({ width, height, axis, index, tiles }, i) => {
    const { map } = replies[i].scenario;
    // Tiled counts from 0, and a scenario from 1.
    assert.deepEqual(
      [map.columns, map.rows, map.hexes ?? "pointed", map.shifted ?? "even", map.trimmed],
      [width, height, axis === "x" ? "flat" : "pointed", index === "odd" ? "even" : "odd", false],
    );
    const label = (at) => String.fromCharCode(65 + (at % width)) + (1 + Math.floor(at / width));
    for (const ground of classes.slice(1))
      assert.deepEqual(
        map.terrain[ground] ?? [],
        tiles.flatMap((tile, at) => (classes[tile - 1] === ground ? label(at) : [])),
      );
  });
});

// Each field's neighbours, clockwise from the north, as the board is drawn.
test("random polygons have the same neighbours, whatever their winding and gaps", () => {
  const random = randomFrom(2);
  for (const gap of [0, 0, 0.5, 1, 1, 1.5]) {
    const [columns, rows] = [2 + random(5), 2 + random(5)];
    const { text } = imported(geojson(fields(columns, rows, { random, gap })), { rules: "areas" });
    const { cells } = engine({ op: "draft", text })[0].game.board;
    assert.equal(cells.length, columns * rows);
    cells.forEach(({ id, borders }, i) => {
      const [x, y] = [i % columns, Math.floor(i / columns)];
      const due = [
        [x, y + 1],
        [x + 1, y],
        [x, y - 1],
        [x - 1, y],
      ]
        .filter(([across, up]) => across >= 0 && across < columns && up >= 0 && up < rows)
        .map((place) => `f${place.join("-")}`);
      const found = borders.map(({ to }) => to).filter((to) => to !== "edge");
      const first = found.indexOf(due[0]);
      assert.equal(id, `f${x}-${y}`);
      assert.deepEqual([...found.slice(first), ...found.slice(0, first)], due);
      assert.equal(found.length < borders.length, due.length < 4);
    });
  }
});

const FAULTS = [
  [
    ROSTER.replace("cavalry", "cavalery"),
    /^:3:23: unknown type "cavalery"; did you mean "cavalry"/,
  ],
  [ROSTER.replace("c1", "U1"), /^:3:1: duplicate id "U1", first on line 2/],
  [ROSTER.replace("figures", "Type"), /^:1:22: duplicate column "Type"/],
  [ROSTER.replace("H3", "Z30"), /^:3:31: Z30 is off the map/],
  [ROSTER.replace(",3", ",30"), /^:2:40: figures is "30"; use a whole number from/],
  [ROSTER.replace("Stuart", '"Stuart'), /^:3:4: the quote that opens here is not closed/],
  [ROSTER.replace("Zouaves", '"Zouaves').replace("Stuart", '3" guns'), /^:2:4: the quote/],
  ["a,b\n1,2\n", /^:1:1: this is neither a roster/],
  [" \n", /^:1:1: the file is empty/],
  [TABLE.replace("2\n", "2\n,1\n"), /^:3:2: this row has no name/, "corps"],
  ["PK\x03\x04", /^:1:1: .*save it as CSV/],
  [TABLE.replace("2.5", "250"), /^:2:7: woods.cost is "250"/, "corps"],
  [TABLE.replace("Dr2", "Dr3"), /^:5:\d+: 3:1.results is .*Dr3/, "corps"],
  [
    TABLE.replace("2\n", "2\nwods,1,1\n"),
    /^:3:1: unknown row "wods"; did you mean "woods"/,
    "corps",
  ],
  [
    TABLE.replace("2\n", "2\nWoods,3\n"),
    /^:3:7: woods.cost is set twice, first on line 2/,
    "corps",
  ],
  [`${TABLE}3:1,Dr\n`, /^:6:5: 3:1.results is set twice, first on line 5/, "corps"],
  [tmx(HEXES).replace("hexagonal", "isometric"), /^:2:1: the map's orientation is "isometric"/],
  [tmx(HEXES).replace("</layer>", ""), /^:12:3: mismatched tag/],
  [tmx(HEXES).replace("0,0,1", "0,0"), /^:7:1: the layer is damaged/],
  [tmx(HEXES).replace('width="3"', 'width="2"'), /^:2:1: .*tiles outside/],
  [tmj({ ...HEXES, encoding: "zlib" }).replace("zlib", "zstd"), /^:23:3: .*compressed with zstd/],
  [tmj({ ...HEXES, axis: "z" }), /^:5:17: unknown stagger axis "z"/],
  [tmx(HEXES), /^:2:1: a Tiled map is hexes, and "areas" is not/, "areas"],
  [AREAS, /^:1:1: GeoJSON gives areas, and "cards" is not/],
  [AREAS.replace("Town", "twon"), /^:2:1: unknown ground "twon"; did you mean "town"/, "areas"],
  [AREAS.replace("[200,0]", '[200,"x"]'), /^:3:\d+: a position is two numbers/, "areas"],
  [AREAS.replace('"name":"Château"', '"id":"E"'), /^:3:1: the id "e" is taken/, "areas"],
  [
    geojson([polygon({}, square(0, 0)), polygon({}, square(500, 0))]),
    /^:2:1: "area-1" shares no edge with another area/,
    "areas",
  ],
];

for (const [content, message, rules] of FAULTS)
  test(`named with its place: ${message.source}`, () =>
    assert.match(faultsOf(content, rules), message));

test("all of a file's faults come in one go", () => {
  const lines = (...args) =>
    faultsOf(...args)
      .match(/^:\d+/gm)
      .join("");
  const roster = `${ROSTER.replace("G7", "G70").replace("cavalry", "horse")}u1,,union,infantry,A1\n`;
  assert.equal(lines(roster), ":2:3:4");
  assert.equal(
    lines(TABLE.replace("2.5,2\n", "x,2\nwods,1\n").replace("EX", "?"), "corps"),
    ":2:3:6",
  );
  const layers = { a: [1], b: [1, 1, 1, 1, 1, 1], c: [2] };
  assert.equal(lines(tmx({ ...HEXES, layers, axis: "z" })), ":2:7:17");
  assert.equal(lines(AREAS.replace("Town", "twon").replace("[200,0]", "[200]"), "areas"), ":2:3");
});

test("areas whose names differ only in spelling get ids of their own", () => {
  const map = geojson([
    polygon({ name: "Île A" }, square(0, 0)),
    polygon({ name: "île_a" }, square(100, 0)),
  ]);
  const ids = imported(map, { rules: "areas" }).scenario.map.areas.map(({ id }) => id);
  assert.deepEqual(ids, ["Île-a", "area-2"]);
});

// The sanitizers reserve far more address space than the cap, and are several times slower.
const sanitized = program.includes("sanitized");

function capped(content, rules) {
  const cap = sanitized ? "" : "ulimit -v 1048576; ulimit -t 5;";
  const command = [program, "import", scratch("large.txt", content), "--rules", rules];
  return spawnSync("sh", ["-c", `${cap} exec "$@"`, "sh", ...command], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
}

const aliases = (levels) =>
  Array.from({ length: levels }, (_, i) => `&a${i + 1} [${Array(9).fill(`*a${i}`)}]`);
const units = (count, rest = "") =>
  Array.from({ length: count }, (_, i) => `u${i},union,infantry${rest}\n`).join("");
const plain = (size) => Array(size * size).fill(1);
const largest = { ...HEXES, width: 200, height: 200, encoding: "zlib" };
const LIMITS = [
  ["limit of 8 MiB", () => ROSTER + " ".repeat(8 << 20)],
  ["1001 units are over the limit of 1000", () => `id,side,type\n${units(1001)}`],
  ["limit of 1000 units", () => `id,side,type\n${units(300_000)}`],
  ["columns are over the limit of 256", () => ROSTER + "a,".repeat(1e6)],
  ["limit of 64 levels", () => "<map>".repeat(1e5)],
  ["limit of 64 levels", () => `{"features": ${"[".repeat(1e5)}`, "areas"],
  ["limit of 64 levels", () => ROSTER.replace("H3", "[".repeat(900))],
  ["aliases expand past the limit", () => `{"layers": [&a0 [x, x], ${aliases(9)}]}`],
  [
    "aliases expand past the limit",
    () => `id,side,type,at\n${units(1000, `,"[&a0 [x], ${aliases(6)}]"`)}`,
  ],
  ["declares no entities", () => `<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>`],
  ["limit of 200 by 200 hexes", () => tmx({ ...HEXES, width: 201 })],
  ["limit of 200 by 200 hexes", () => tmj({ ...HEXES, height: 2e9 })],
  [
    "does not expand to the limit of 6 tiles",
    () =>
      tmx({ ...HEXES, encoding: "zlib" }).replace(
        /^eJ.*/m,
        deflateSync(Buffer.alloc(1 << 26)).toString("base64"),
      ),
  ],
  [
    "layers expand past the limit of 8 MiB",
    () =>
      tmx({ ...largest, layers: { a: plain(200) } }).replace(/<layer.*<\/layer>/s, "$&".repeat(60)),
  ],
  [
    "tilesets are over the limit of 8 MiB",
    () => {
      scratch("vast.tsx", `<tileset>${'<tile id="1"/>'.repeat(350_000)}</tileset>`);
      return tmx({ ...HEXES, tilesets: Array(64).fill({ firstgid: 1, source: "vast.tsx" }) });
    },
  ],
  ["limit of 1000 areas", () => geojson(fields(77, 13)), "areas"],
];

LIMITS.forEach(([message, make, rules = "cards"], i) =>
  test(`refused within 1 GB and 5 seconds (${i + 1}): ${message}`, () => {
    const done = capped(make(), rules);
    assert.equal(done.status, 2);
    assert.match(done.stderr, new RegExp(`:\\d+:\\d+: .*${message}`));
  }),
);

test("the largest maps, rosters and sheets come in under the same cap", { skip: sanitized }, () => {
  const wide = (first) => `${first}${",x".repeat(255)}\n`;
  for (const [content, rules, status] of [
    [tmx({ ...largest, layers: { a: plain(200) } }), "corps", 0],
    [geojson(fields(40, 25)), "areas", 0],
    [`id,side,type\n${units(1000).replaceAll("infantry", "cavalry")}`, "areas", 0],
    [`Ground,cost\nwoods,3\n${wide("Title").repeat(1000)}`, "corps", 2],
    [wide("Title").repeat(1000) + TABLE, "corps", 0],
  ]) {
    const done = capped(content, rules);
    assert.equal(done.status, status, content.slice(0, 60) + done.stderr.slice(0, 300));
  }
});

test("a failed import leaves the scenario's file and the game as they were", () => {
  const { text } = imported(ROSTER);
  const into = scratch("kept.yaml", text);
  const file = scratch("half.csv", "id,side,type,at\nu1,union,cavalry,A1\nu2,union,foot,A2\n");
  assert.equal(run(["import", file, "--into", into]).status, 2);
  assert.equal(readFileSync(into, "utf8"), text);
  const [, before, failed, after] = engine(
    { op: "new", scenario: into },
    { op: "record" },
    { op: "import", file, into },
    { op: "record" },
  );
  assert.deepEqual([failed.ok, failed.scenario], [false, undefined]);
  assert.deepEqual(after, before);
});

const AWKWARD = [
  "=1+1",
  "+x",
  "-2",
  "@SUM(A1)",
  "'=a",
  "'Tis",
  '3" guns',
  '"Jeb"',
  "a, b; c",
  "1,5",
  "007",
  "3:1",
  "[x]",
  "{y}",
  "null",
  "no",
  "Ärger 軍 🏇",
  "\tTab",
  "two\nlines",
  'a,\n"b", c',
];

test("names stay text in a roster", () => {
  const { scenario } = imported(ROSTER);
  for (const name of ["=1+1", "+x", "-2", "@SUM(A1)"]) {
    Object.assign(scenario.units[0], { name });
    const { text } = exported({ text: JSON.stringify(scenario) }, "roster");
    assert.ok(text.includes(`\nu1,'${name},union,`), text);
  }
});

const bundled = readdirSync("scenarios", { recursive: true })
  .filter((path) => /the-/.test(path))
  .map((path) => basename(path, ".yaml"));

function assertSurvives(scenario, as, emptied) {
  const text = JSON.stringify(scenario);
  const [sheet, whole] = engine({ op: "export", text, as }, { op: "export", text });
  assert.equal(sheet.error, undefined);
  const into = { text: JSON.stringify({ ...scenario, ...emptied }) };
  const [back] = engine({ op: "import", text: sheet.text, into });
  assert.equal(back.error, undefined);
  assert.deepEqual(back.scenario, whole.scenario);
  return back.warnings;
}

for (const id of bundled) {
  test(`${id}: a roster with awkward names survives export and import, at any moment`, () => {
    const random = randomFrom(id.length);
    const moments = [0, 1, 2, 3].flatMap((i) => [
      ...Array(i * (5 + random(20))).fill({ op: "decide" }),
      { op: "position" },
    ]);
    for (const { position } of engine({ op: "new", scenario: id, seed: 3 }, ...moments)) {
      if (!position) continue;
      const { scenario } = exported({ text: position });
      const units = structuredClone(scenario.units);
      const first = random(AWKWARD.length);
      scenario.units.forEach((unit, i) => (unit.name = AWKWARD[(first + i) % AWKWARD.length]));
      assertSurvives(scenario, "roster", { units });
    }
  });

  test(`${id}: a roster rebuilds the armies from nothing`, () => {
    const { scenario } = exported({ scenario: id });
    assert.deepEqual(assertSurvives(scenario, "roster", { units: [] }), []);
  });

  test(`${id}: random figures survive export and import`, () => {
    const random = randomFrom(7);
    const { scenario } = exported({ scenario: id });
    const { settings } = engine({ op: "draft", scenario: id })[0].book;
    const changes = settings.map(({ name, value }) => {
      const change = (one) => (typeof one === "number" ? one + random(2) : one);
      const other = Array.isArray(value)
        ? [...value].reverse()
        : value === !!value
          ? !value
          : change(value);
      return [name, other];
    });
    const tried = changes.filter(() => random(4) === 0);
    const checks = engine(
      ...tried.map(([name, value]) => ({ op: "draft", scenario: id, set: [`${name}=${value}`] })),
    );
    const changed = Object.fromEntries(tried.filter((_, i) => checks[i].ok));
    assert.ok(Object.keys(changed).length > 3);
    const warnings = assertSurvives({ ...scenario, settings: changed }, "tables", { settings: {} });
    assert.deepEqual(warnings, []);
  });
}

test("one stray name of a side is the fault, and the other rows are not", () => {
  const rows = ["Union", "USA", "Confederate", "Union", "Confederate"].map(
    (side) => `${side},infantry`,
  );
  assert.match(
    faultsOf(`side,type\n${rows.join("\n")}\n`),
    /^: warning.*\n:3:1: unknown side "USA".*$/,
  );
});

test("a new battle of any game takes the roster's own sides, with what it said of the old", () => {
  for (const rules of ["cards", "corps", "brigades", "orders", "areas"])
    for (const sides of [
      ["Blue Army", "Grey"],
      ["Yankees", "Union"],
    ]) {
      const rows = sides.map((side) => `${side},infantry,4\n`).join("");
      const { scenario } = imported(`side,type,stands\n${rows}`, { rules });
      assert.deepEqual(
        scenario.sides,
        sides.map((side) => side.replace(" ", "-")),
        rules,
      );
      if (rules === "cards") assert.deepEqual(Object.values(scenario.flags), [3, 3]);
    }
});
