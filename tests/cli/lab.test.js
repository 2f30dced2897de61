import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { engine, program, run, runJson, scratch } from "../support/program.js";

const lab = (...flags) =>
  runJson("lab", "the-open-flank", "--games", "120", "--compare", "enfilade", ...flags);

test("the lab compares off with on, whatever the number of threads", () => {
  const { timing, ...one } = lab("--threads", "1");
  const [off, on] = one.arms;
  assert.deepEqual({ ...lab("--threads", "3"), timing }, { ...one, timing });
  assert.notDeepEqual(lab("--seed", "2").arms, one.arms);
  assert.deepEqual([off.switches, on.switches, off.fired], [[], ["enfilade"], {}]);
  assert.ok(on.fired["enfilade.die"] > 0 && timing.actions > 0);
  for (const { wins, draws } of one.arms) assert.equal(wins.union + wins.confederate + draws, 120);
  assert.ok(Math.abs(one.effect.difference - (on.wins.union - off.wins.union) / 120) < 1e-12);
  assert.ok(one.effect.low < one.effect.difference && one.effect.difference < one.effect.high);
});

test("without --compare the lab has one arm, whose first game is the one that play gives", () => {
  const found = runJson("lab", "antietam", "--games", "1", "--seed", "9");
  const played = runJson("play", "antietam", "--players", "quick,quick", "--seed", "9");
  assert.equal(found.effect, undefined);
  assert.deepEqual(
    found.arms.map(({ wins, actions }) => [wins[played.winner], actions]),
    [[1, played.actions]],
  );
});

const LESSON = ["lab", "the-open-flank", "--compare", "enfilade"];
const untimed = (findings) => ({ ...findings, timing: undefined });
const read = (path) => readFileSync(path, "utf8");
const dataOf = (page) => JSON.parse(page.match(/id="report-data">(.*?)<\/script>/)[1]);
const rowsOf = (path) =>
  read(path)
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.replaceAll('"', "").split(","));

test("the change in losses and length is that of the arms, and firings are split by side", () => {
  const {
    arms: [off, on],
    effect,
  } = lab();
  const near = (a, b) => assert.ok(Math.abs(a - b) < 1e-9);
  near(effect.turns.difference, on.mean_turns - off.mean_turns);
  near(effect.losses.union.difference, on.mean_losses.union - off.mean_losses.union);
  const { union, confederate } = on.fired_by_side["enfilade.die"];
  assert.ok(union > confederate && union + confederate === on.fired["enfilade.die"]);
});

test("a rule that never fires is untested, and so is a figure that changes no game", () => {
  const apart = scratch(
    "apart.yaml",
    `{rules: areas, sides: [a, b], turns: 2, map: {areas: [{id: x, borders: edge}, {id: y, borders: edge}]},
      units: [{id: u, side: a, type: infantry, at: x}, {id: v, side: b, type: infantry, at: y}]}`,
  );
  const found = runJson("lab", apart, "--games", "20", "--compare", "coordinated-attacks");
  assert.equal(found.effect.verdict, "untested");
  assert.match(found.answer, /untested.*none of its rules ever fired/);
  assert.ok(found.arms[1].untested.includes("coordinated-attacks.roll"));
  assert.match(runJson("lab", apart, "--games", "20", "--sweep", "rounds=3,4").answer, /untested/);
});

test("a ranking tells each switch from off to on, the largest first", () => {
  const games = ["the-trap", "--games", "60"];
  const { effects } = runJson("lab", ...games, "--rank");
  const sizes = effects
    .filter(({ verdict }) => verdict !== "untested")
    .map(({ difference }) => Math.abs(difference));
  assert.deepEqual(
    sizes,
    [...sizes].sort((a, b) => b - a),
  );
  assert.equal(effects.length, 4);
  for (const { arm, low, losses } of effects) {
    const { effect } = runJson("lab", ...games, "--compare", arm);
    assert.deepEqual([low, losses], [effect.low, effect.losses]);
  }
});

test("a sweep and named arms are the runs that the same flags would give", () => {
  const games = ["lab", "the-open-flank", "--games", "40"];
  const alone = (...flags) => runJson(...games, ...flags).arms[0].signature;
  const signatures = (...flags) =>
    runJson(...games, ...flags).arms.map(({ signature }) => signature);
  const wanted = [alone("--set", "enfilade-dice=0"), alone(), alone("--set", "enfilade-dice=2")];
  assert.equal(new Set(wanted).size, 3);
  assert.deepEqual(signatures("--sweep", "enfilade-dice=0..2"), wanted);
  assert.deepEqual(signatures("--sweep", "infantry.dice=4,3,2,1/5,3,1"), [
    alone(),
    alone("--set", "infantry.dice=5,3,1"),
  ]);
  assert.deepEqual(
    signatures(
      "--arm",
      "none: -enfilade",
      "--arm",
      "original",
      "--arm",
      "mine: +enfilade enfilade-dice=2",
    ),
    [alone("--off", "enfilade"), wanted[1], wanted[2]],
  );
});

test("across scenarios the effect is told for whoever defends", () => {
  const {
    scenarios: [trap, days],
    defenders,
    answer,
  } = runJson("lab", "the-trap", "seven-days", "--games", "20", "--sweep", "rounds=4,1");
  // The first side attacks in the one and defends in the other.
  assert.ok(
    Math.abs(defenders[0].difference - (days.effect.difference - trap.effect.difference) / 2) <
      1e-9,
  );
  assert.match(answer, /across 2 scenarios/);
});

test("a clause is counted for its own side, worded in the report, and followed from battle to battle", () => {
  const yell = [
    {
      name: "yell",
      title: "Rebel yell",
      clauses: [{ in: "combat", when: { side: "confederate" }, add: 4 }],
    },
  ];
  const [ridge, winchester] = ["cemetery-ridge", "third-winchester"].map((id) =>
    scratch(`${id}.json`, JSON.stringify({ ...runJson("export", id), "house-rules": yell })),
  );
  const path = scratch("yell.html");
  const { scenarios, answer } = runJson(
    "lab",
    ridge,
    winchester,
    "--games",
    "60",
    "--compare",
    "yell",
    "--report",
    path,
  );
  const { union, confederate } = scenarios[0].arms[1].fired_by_side["yell.1"];
  assert.deepEqual([union, confederate > 0], [0, true]);
  assert.match(
    answer,
    /Confederate attack in Cemetery Ridge, and the Confederate defence in Third Winchester\.$/,
  );
  const [{ name, title, text }, ...others] = dataOf(read(path)).house_rules;
  assert.deepEqual([name, title, others], ["yell", "Rebel yell", []]);
  assert.match(text, /4/);
});

test("a second player repeats every tenth game, and a disagreement is flagged", () => {
  // Feeble fire costs a real attacker the battle, and a random one had lost it anyway.
  const feeble = "feeble: infantry.dice=1 infantry.figures=8 cavalry.dice=1 artillery.dice=1";
  const asked = ["lab", "the-open-flank", "--games", "400", "--arm", "usual", "--arm", feeble];
  const same = runJson(...asked, "--confirm", "quick").effect.confirm;
  assert.deepEqual([same.games, same.disagrees], [40, false]);
  const other = runJson(...asked, "--players", "random,random", "--confirm", "search:4");
  assert.ok(other.effect.confirm.disagrees);
  assert.match(other.answer, /search:4 disagrees/);
});

test("it stops at a wanted precision, at the same game however many threads play", () => {
  const [one, three] = ["1", "3"].map((threads) =>
    untimed(runJson(...LESSON, "--precision", "6", "--threads", threads)),
  );
  assert.deepEqual(one, three);
  assert.ok(
    one.precision <= 0.06 && runJson(...LESSON, "--games", `${one.games - 100}`).precision > 0.06,
  );
});

test("each row of the CSV is a game that play gives again", () => {
  const path = scratch("games.csv");
  const { arms } = runJson(...LESSON, "--games", "6", "--players", "search:8,quick", "--csv", path);
  const rows = rowsOf(path);
  assert.equal(rows.length, 12);
  assert.equal(
    rows.filter((row) => row[1] === "off" && row[8] === "union").length,
    arms[0].wins.union,
  );
  const [, , , seed, , , , , winner, turns, actions] = rows.at(-1);
  const played = runJson("play", "the-open-flank", "--players", "search:8,quick", "--seed", seed);
  assert.deepEqual(
    [played.winner, played.turns, played.actions],
    [winner, Number(turns), Number(actions)],
  );
});

const shard = (name, ...flags) =>
  scratch(name, run([...LESSON, "--games", "50", ...flags, "--json"]).stdout);

test("shards merge into the whole and its report, in any order", () => {
  const shards = [3, 1, 2].map((i) => shard(`${i}.json`, "--shard", `${i}/3`));
  const [whole, merged] = [scratch("whole.html"), scratch("merged.html")];
  assert.deepEqual(
    untimed(runJson("merge", ...shards, "--report", merged)),
    untimed(runJson(...LESSON, "--games", "50", "--report", whole)),
  );
  assert.equal(read(merged), read(whole));
  assert.match(run(["merge", shards[0]]).stderr, /17 of the 50 games/);
});

test("merge reads a shard that PowerShell saved, and names the place where one is cut short", () => {
  const plain = shard("plain.json", "--shard", "1/1");
  const wide = scratch("wide.json", Buffer.from(`\uFEFF${read(plain)}`, "utf16le"));
  assert.match(run(["merge", wide]).stderr, /wide.json:1:1: .*--encoding utf-16\n$/);
  assert.deepEqual(runJson("merge", wide, "--encoding", "utf-16"), runJson("merge", plain));
  assert.match(
    run(["merge", scratch("cut.json", read(plain).slice(0, 50))]).stderr,
    /cut.json:\d+:\d+: /,
  );
});

test("merge refuses shards that overlap or do not belong together", () => {
  const first = shard("first.json", "--shard", "1/2");
  for (const [other, reason] of [
    [first, /overlap/],
    [shard("third.json", "--shard", "2/3"), /overlap/],
    [shard("seed.json", "--shard", "2/2", "--seed", "2"), /differ in their/],
    [shard("figure.json", "--shard", "2/2", "--set", "general-dice=2"), /differ in their/],
    [shard("whole.json"), /not a part of a run/],
  ]) {
    const { status, stderr } = run(["merge", first, other]);
    assert.equal(status, 2);
    assert.match(stderr, reason);
  }
});

test("Ctrl-C gives the result so far, and the run goes on to the same end", async () => {
  const [kept, rows, wholeRows] = ["kept.json", "rows.csv", "whole.csv"].map((name) =>
    scratch(name),
  );
  const flags = ["--resume", kept, "--csv", rows];
  const child = spawn(program, [...LESSON, "--games", "10000000", ...flags, "--json"]);
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  while (!existsSync(rows) || read(rows).length < 2000) await pause(10);
  child.kill("SIGINT");
  await once(child, "close");
  const games = ["--games", `${JSON.parse(output).games + 30}`];
  assert.deepEqual(
    untimed(runJson(...LESSON, ...games, ...flags)),
    untimed(runJson(...LESSON, ...games, "--csv", wholeRows)),
  );
  assert.equal(read(rows), read(wholeRows));
  assert.match(run([...LESSON, "--seed", "2", "--resume", kept]).stderr, /is of another run/);
});

test("a run writes over neither its scenario nor rows that are not its own", () => {
  const [own, kept] = [
    scratch("own.yaml", read("scenarios/cards/the-open-flank.yaml")),
    scratch("own.json"),
  ];
  const other = scratch("other.csv", "1,2,3\n".repeat(2000));
  const before = [read(own), read(other)];
  const stderrOf = (...flags) => run(["lab", own, "--games", "4", ...flags]).stderr;
  assert.match(stderrOf("--csv", own), /would write over/);
  assert.match(stderrOf("--csv", other, "--report", other), /both name/);
  stderrOf("--resume", kept, "--csv", scratch("own.csv"));
  for (const rows of [other, scratch("absent.csv")])
    assert.match(stderrOf("--resume", kept, "--csv", rows), /lacks the rows/);
  assert.deepEqual([read(own), read(other)], before);
});

test("a result says which way an arm was switched, and what it falls short of", () => {
  const { arms } = runJson("lab", "the-trap", "--games", "2", "--rank");
  assert.deepEqual([arms[1].name, arms[3].name], ["without area-defense", "with troop-density"]);
  assert.match(run([...LESSON, "--games", "50", "--precision", "1"]).stderr, /ran out before/);
  const report = scratch("partial.html");
  run(["merge", shard("half.json", "--shard", "1/2"), "--report", report]);
  assert.equal(dataOf(read(report)).missing, 25);
});

test("a hint gives only reasons that bear on it, and is never rated below routine play", () => {
  const lines = [1, 2, 3, 4, 5, 6].flatMap((seed) => [
    { op: "new", scenario: "the-open-flank", seed: `${seed}` },
    { op: "hint", player: `search:${8 * seed}` },
  ]);
  const hints = engine(...lines)
    .filter(({ reasons }) => reasons)
    .map(({ reasons }) => reasons.join(" "));
  assert.equal(hints.length, 6);
  for (const hint of hints) {
    const [, own, routine = own] = hint.match(/about (\d+)(?:, and routine play at (\d+))?/);
    assert.ok(Number(own) >= Number(routine) && !/objectives/.test(hint), hint);
  }
});

test("a report's data adds up, and a request gives the page that the command saves", () => {
  const path = scratch("report.html");
  const findings = runJson(...LESSON, "--games", "40", "--report", path);
  const study = { scenario: "the-open-flank", compare: "enfilade" };
  const [{ tally }] = engine({ op: "trial", ...study, count: 40, mapped: true });
  const [{ report, report_data: data }] = engine({
    op: "findings",
    ...study,
    tallies: [tally],
    report: true,
  });
  assert.equal(report, read(path));
  assert.deepEqual(dataOf(report), data);
  assert.deepEqual(untimed(data.findings), untimed(findings));
  const [{ game, plotted, firings, typical }] = data.battles;
  const total = (counts, side) =>
    Object.values(counts).reduce((sum, row) => sum + (row[side] ?? 0), 0);
  for (const [arm, { wins, mean_losses }] of findings.arms.entries())
    for (const [i, side] of game.sides.entries()) {
      assert.equal(total(plotted[arm].lengths, i), wins[side]);
      // The map also has the losses that a rally made good.
      assert.ok(total(plotted[arm].places, i) >= Math.round(40 * mean_losses[side]));
    }
  assert.ok(firings.some(({ title }) => title === "Facing"));
  assert.deepEqual(
    typical.map(({ record }) => runJson("replay", scratch("typical.yaml", record)).winner),
    game.sides,
  );
});

for (const [flags, reason] of [
  [["--shard", "0/3"], /I from 1 to N/],
  [["--shard", "1/2", "--precision", "2"], /give --games instead/],
  [["--rank", "--compare", "enfilade"], /one question at a time/],
  [["--sweep", "enfilade-dice=1"], /write NAME=1,2,3/],
  [["--sweep", "enfilade-dice=1,9"], /enfilade-dice/],
  [["--arm", "mine", "--arm", "mine: -enfilade"], /two arms are named/],
  [["--arm", "a", "--arm", "-enfilade"], /write it as/],
  [["--confirm", "random"], /no effect to confirm/],
  [["the-open-flank"], /named twice/],
  [["--players", "search:0,quick"], /write search:N/],
  [["jena", "--rank"], /within one rule set/],
  [["--report", "/no/such/folder/report.html"], /cannot write/],
])
  test(`lab ${flags.join(" ")} is refused`, () => {
    const { status, stderr } = run(["lab", "the-open-flank", ...flags]);
    assert.equal(status, 2);
    assert.match(stderr, reason);
  });

// MPI listens on every interface, so it gets a network of its own.
const isolated = (command) =>
  spawnSync(
    "unshare",
    [process.getuid() === 0 ? "-n" : "-rn", "sh", "-c", `ip link set lo up && exec ${command}`],
    { encoding: "utf8", timeout: 60_000 },
  );
const lacksMpi = !/libmpi/.test(spawnSync("ldd", [program]).stdout)
  ? "built without MPI"
  : isolated("true").status !== 0 && "no network namespaces here";

test("three ranks of MPI give what one thread does", { skip: lacksMpi }, () => {
  const asked = [...LESSON, "--precision", "6"];
  const { stdout } = isolated(`mpirun -n 3 '${program}' ${asked.join(" ")} --json`);
  assert.deepEqual(untimed(JSON.parse(stdout)), untimed(runJson(...asked, "--threads", "1")));
});
