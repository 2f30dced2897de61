// Writes a target's first inputs into a folder: node seeds.js TARGET FOLDER
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ENCODINGS, fields, geojson, randomFrom, tilesOf, tmj, tmx, tsx } from "../support/maps.js";
import { engine } from "../support/program.js";

const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));
const read = (path) => readFileSync(path, "utf8");
const scenarios = filesIn("scenarios").flatMap(filesIn);
const lessons = scenarios.filter((path) => /^house-rules:/m.test(read(path)));
const idOf = (path) => basename(path, ".yaml");
const textOf = (id) => read(lessons.find((path) => idOf(path) === id));
const rulesOf = (id) => textOf(id).match(/^rules: (.*)/m)[1];
const houseRulesOf = (id) => textOf(id).match(/(?<=^ {2}- name: ).*/gm);
const everyLesson = (make) => lessons.map(idOf).flatMap(make);

function after(scenario, decisions, request) {
  const on = houseRulesOf(scenario);
  const moves = Array(decisions).fill({ op: "decide" });
  return engine({ op: "new", scenario, on }, ...moves, request).at(-1);
}

const sheet = (scenario, as) => engine({ op: "export", scenario, as })[0].text;
const actions = (scenario) =>
  after(scenario, 30, { op: "history" })
    .history.steps.filter((step) => step.by !== "chance")
    .map((step) => step.do);

const hexes = {
  width: 3,
  height: 2,
  classes: ["woods", "hill"],
  layers: { ground: [1, 0, 2, 3, 0x80000001, 0], woods: [0, 3, 0, 0, 0, 0] },
};
const blankOf = (rules, text) => `${rules}\n${text}`;
const chunk = '<chunk x="-2" y="0" width="3" height="2">$1</chunk>';

const maps = () => [
  ...ENCODINGS.flatMap((encoding) => [
    tmx({ ...hexes, encoding }),
    tmj({ ...hexes, encoding, axis: "x", index: "even" }),
  ]),
  tmx(hexes)
    .replace("<map", '<map infinite="1"')
    .replace(/\n([\d,]+)\n/g, chunk),
  tmx(hexes).replace(/<layer.*<\/layer>/s, '<group name="hill">$&</group><objectgroup/>'),
  `${tmx({ ...hexes, tilesets: [{ firstgid: 1, source: "a.tsx" }] })}\f${tsx({ tiles: tilesOf(["woods"]) })}`,
];

function requests(scenario) {
  const [action] = actions(scenario);
  const text = after(scenario, 3, { op: "position" }).position;
  const rules = rulesOf(scenario);
  const [{ tally }] = engine({ op: "trial", scenario, count: 2 });
  const start = { op: "new", scenario, seed: 2, players: ["human", "quick"] };
  const [{ sides }] = engine(start);
  const side = sides[0];
  const sealed = { ...start, dice: "sealed", seed: "5".repeat(64), wait: true };
  return [
    [start, { op: "preview", action, ahead: true }, { op: "act", action }, { op: "undo", side }],
    [{ ...start, dice: "manual" }, { op: "decide" }, { op: "view", side, step: 0 }],
    [start, { op: "correct", text, note: "a" }, { op: "record", side }, { op: "status" }],
    [sealed, { op: "nonce", side, nonce: "a1" }, { op: "resign", side }, { op: "history" }],
    [start, { op: "hint", player: "search:2" }, { op: "position", step: 1 }, { op: "game" }],
    [{ op: "odds", scenario, action, set: ["a=1"], off: [] }],
    [{ op: "study", scenario, arms: ["a: +b seed=2", "c:"] }],
    [{ op: "trial", scenario, first: 1, count: 1, rows: true }],
    [{ op: "findings", scenario, tallies: [tally], report: true }],
    [{ op: "import", rules, text: sheet(scenario, "roster"), tiles: ["1=woods"], beside: {} }],
    [{ op: "export", scenario, as: "tables" }],
    ...["forms", "rules"].map((op) => [{ op, rules }]),
    ...["draft", "check"].map((op) => [{ op, scenario }]),
  ].map((list) => list.map((one) => JSON.stringify(one)).join("\n"));
}

const SEEDS = {
  scenario: () => [
    ...scenarios.map(read),
    ...everyLesson((id) => [4, 15, 40].map((n) => after(id, n, { op: "position" }).position)),
  ],
  record: () => [
    ...filesIn("tests/records").map(read),
    ...everyLesson((id) => [1, 6].map((n) => after(id, n, { op: "record" }).record)),
    ...everyLesson((scenario) => {
      const text = after(scenario, 3, { op: "position" }).position;
      const start = { op: "new", scenario, on: houseRulesOf(scenario) };
      return engine(start, { op: "correct", text }, { op: "record" })[2].record;
    }),
  ],
  action: () => everyLesson((id) => [id, ...actions(id)].join("\n")),
  csv: () =>
    everyLesson((id) =>
      [
        sheet(id, "roster"),
        sheet(id, "tables"),
        "sep=;\nTitle\n\nname;side;type\n'=a;union;infantry\n",
        "Die\t1:01\t2:1\n1\tAr\tEX\n2\tAr\tDr\n3\tDr\tDr\n",
      ].flatMap((text) => [`${id}\n${text}`, blankOf(rulesOf(id), text)]),
    ),
  tiled: () => ["cards", "corps", "orders"].flatMap((id) => maps().map((map) => blankOf(id, map))),
  geojson: () =>
    [0, 1].flatMap((gap) => {
      const map = geojson(fields(2 + gap, 2, { random: randomFrom(gap), gap }));
      const several = map.replace(
        /"Polygon","coordinates":(.*?\]\]\])/,
        '"MultiPolygon","coordinates":[$1,$1]',
      );
      return [map, several].map((text) => blankOf("areas", text));
    }),
  requests: () => everyLesson(requests),
};

const [target, folder] = process.argv.slice(2);
SEEDS[target]().forEach((text, i) => writeFileSync(join(folder, `seed-${i}`), text));
