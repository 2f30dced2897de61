import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { begin, openSite, press, shoot } from "../support/browser.js";
import { runJson, scratch } from "../support/program.js";

const site = await openSite();
const { count, shows } = site;
let page;

async function openLab(battle) {
  page = await site.visit();
  await page.locator(".battles b", { hasText: battle }).click();
  await shows(".story h2", battle);
  await press(page, "Test its rules in the lab");
}

async function downloaded(name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = scratch(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("the page's lab finds what the command does, and its report works as a file", async () => {
  await openLab("The Open Flank");
  await page.locator("[name=compare]").selectOption("enfilade");
  await page.getByLabel("How many games").selectOption("200");
  await press(page, "Run the games");
  await shows(
    ".report h1",
    runJson("lab", "the-open-flank", "--compare", "enfilade", "--games", "200").answer,
  );
  await page.goto(pathToFileURL(await downloaded("Save the report")).href);
  assert.equal(readFileSync(await downloaded("Save the picture")).toString("latin1", 1, 4), "PNG");
  assert.ok(runJson("replay", await downloaded("Save its record")).verified);
});

/** Opens the report of a command, and checks that it asks for nothing else. */
async function openReport(command, ...flags) {
  const path = scratch("report.html");
  const findings = runJson(command, ...flags, "--report", path);
  const asked = [];
  page.on("request", (request) => request.url().startsWith("data:") || asked.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  assert.equal(await page.locator(".report h1").textContent(), findings.answer);
  assert.deepEqual(asked, [pathToFileURL(path).href]);
  return findings;
}

test("a saved report stands alone, keeps a user's names as text, and prints", async () => {
  const name = "</script><!--<script><img src=x> 100% é#";
  const marked = { ...runJson("export", "the-open-flank"), name };
  const flags = ["--games", "40", "--arm", "usual", "--arm", `${name}: -enfilade`];
  const shard = runJson(
    "lab",
    scratch("marked.json", JSON.stringify(marked)),
    ...flags,
    "--shard",
    "1/2",
  );
  page = await site.visit();
  const { arms } = await openReport("merge", scratch("shard.json", JSON.stringify(shard)));
  await shows(".report h2", name);
  await shows(".report b", "shards are missing from this report: 20 games");
  assert.equal(await count("img"), 0);
  assert.deepEqual(
    (await page.locator("tr").nth(2).locator("th, td").allTextContents()).slice(0, 4),
    [name, arms[1].wins.union, arms[1].wins.confederate, arms[1].draws].map(String),
  );
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await count("button:visible"), await count("svg[role=img]:visible")], [0, 5]);
});

test("a report draws each kind of board, with the losses on it", async () => {
  page = await site.visit();
  await openReport("lab", "the-open-flank", "the-trap", "the-stone-wall", "--games", "2");
  await shows(".firings", "Facing");
  const maps = await page.locator(".losses").evaluateAll((boards) =>
    boards.map((board) => {
      const [ground, discs] = [".terrain", ".discs"].map((part) =>
        board.querySelector(part).getBBox(),
      );
      const [x, y] = [discs.x + discs.width / 2 - ground.x, discs.y + discs.height / 2 - ground.y];
      return discs.width > 0 && x > 0 && x < ground.width && y > 0 && y < ground.height;
    }),
  );
  assert.deepEqual(maps, [true, true, true]);
});

test("a sweep suggests values that its figure can take", async () => {
  await openLab("The Open Flank");
  await page.getByLabel("The question").selectOption("sweep");
  await page.locator("[name=figure]").selectOption("front-arc");
  await page.getByLabel("How many games").selectOption("200");
  await press(page, "Run the games");
  await shows(".report h1", '"front-arc=90", against "front-arc=60"');
  await shoot(page, "lab-sweep");
});

test("a ranking is stopped, goes on, and one of its games is replayed", async () => {
  await openLab("The Trap");
  await page.getByLabel("The question").selectOption("rank");
  await page.getByLabel("How many games").selectOption("5000");
  await press(page, "Run the games");
  await shows(".running", /\d+ of 5000 games/);
  await press(page, "Stop");
  await shows(".report h1", "The largest of 4 effects");
  await press(page, "Go on");
  await press(page, "Stop");
  await press(page, "Replay it");
  await shows(".prompt", "Move 0 of");
  await press(page, "End");
  await shows(".log", /army wins/);
  await press(page, "Back to the lab");
  await shows(".report h1", "The largest of 4 effects");
});

test("a hint is given with its reasons and carried out, and the marshal answers", async () => {
  page = await site.visit();
  await begin(page, "First Bull Run", "A marshal");
  await press(page, "Hint");
  await shows(".why", /best of \d+ plans/);
  const first = await page.locator(".hint li").first().innerText();
  assert.ok((await count(".hint li")) > 1);
  // The hint may be for a whole turn, so the marshal may start to think at once.
  const hurry = page.waitForFunction(() =>
    document.querySelector(".actions").innerText.includes("Move now"),
  );
  await press(page, "Do this");
  await shows(".log", first);
  while ((await count(".log .heading")) < 5) await press(page, "Finish for me");
  await hurry;
  await shows(".log", /Confederate plays/);
});
