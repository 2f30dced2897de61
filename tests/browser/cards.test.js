import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  begin,
  centreOf,
  openFile,
  openSite,
  pick,
  piece,
  press,
  settled,
} from "../support/browser.js";
import { runJson, scratch } from "../support/program.js";

const site = await openSite();
const { count, shows } = site;
let page;

async function orderTheLesson(device = DESKTOP) {
  page = await site.visit(device);
  await begin(page, "The Open Flank");
  await press(page, /Three in the Centre/);
  for (const id of ["ohio", "maine", "troopers", "maine"])
    await pick(page, piece(page, id), device.hasTouch);
}

/** Takes whatever lights up: attacks if it can, and otherwise marches up the map. */
async function takeOneDecision(rested) {
  const prompt = await page.locator(".prompt").innerText();
  if (await count(".hand .card:enabled")) {
    rested.clear();
    await page.locator(".hand .card:enabled").first().click();
    return settled(page);
  }
  if (/choose the section/.test(prompt)) return press(page, "The centre");
  if (await count(".target")) return pick(page, page.locator(".target").first());
  if (await count(".reach")) return pick(page, page.locator(".reach circle").first());
  const ids = await page
    .locator(".pickable")
    .evaluateAll((all) => all.map((one) => one.dataset.piece));
  const ordering = /to order/.test(prompt);
  const next = ids.find((id) => ordering || !rested.has(id));
  if (!next) return press(page, /^End turn/);
  if (!ordering) rested.add(next);
  return pick(page, piece(page, next));
}

test("First Bull Run is played to its end by clicking, saved, opened and stepped through", async () => {
  page = await site.visit();
  await begin(page, "First Bull Run");
  const rested = new Set();
  for (let clicks = 0; !(await count("dialog.ending")); clicks++) {
    assert.ok(clicks < 2000);
    await takeOneDecision(rested);
  }
  await shows(".log .house", "enfilade");
  const headline = await page.locator("dialog h2").innerText();
  const saving = page.waitForEvent("download");
  await page.locator("dialog").getByRole("button", { name: "Save the record" }).click();
  const path = scratch("bull-run.yaml");
  await (await saving).saveAs(path);
  const { verified, winner } = runJson("replay", path);
  assert.deepEqual([verified, `${winner} victory`], [true, headline.toLowerCase()]);
  assert.match(readFileSync(path, "utf8"), /by: union\s+do: battle/);

  await press(page, "Another battle");
  await openFile(page, path);
  await page.locator("dialog").getByRole("button", { name: "Step through the game" }).click();
  await shows(".prompt", "Move 0 of");
  assert.equal(await count(".piece"), 26);
  await press(page, "Next");
  await shows(".prompt", /Move 1 of \d+\. Union plays/);
  await press(page, "Next turn");
  await shows(".log li:last-child", "Confederate to play");
  await press(page, "End");
  await shows(".prompt", "wins");
  assert.ok((await count(".piece")) < 26);
});

test("pointing at a target shows the odds, the arc and the rule", async () => {
  await orderTheLesson();
  await page.mouse.move(...(await centreOf(piece(page, "georgia"))));
  await shows(".odds .total", "5 dice");
  assert.equal(await count(".wedge"), 1);
  await shows(".odds .chances", /Destroyed\s*19%/);
  await page.locator(".odds .house").click();
  await shows("dialog", "side or back rolls 1 more die");
  await page.getByRole("button", { name: "Read it in the rulebook" }).click();
  await shows("dialog.rulebook", "Barry Kendall");
});

test("an illegal move or attack shows the rule that forbids it", async () => {
  await orderTheLesson();
  await pick(page, piece(page, "texas"));
  await shows(".notice.refusal", /may battle only a neighbour.*The enemy at hand/);
  await pick(page, page.locator(".labels text", { hasText: /^K5$/ }));
  await shows(".notice.refusal", "Maine moves 1 hex, and K5 is 3 away");
  await pick(page, piece(page, "vermont"));
  await shows(".notice.refusal", "Vermont has no order");
});

test("turning and advancing all can be undone, and a roll cannot", async () => {
  await orderTheLesson();
  await press(page, "Turn…");
  await pick(page, page.locator('[data-facing="90"] circle'));
  await shows(".log", "Maine turns to face 3 o'clock");
  await press(page, "All advance ↗");
  assert.equal(await count(".status.moved"), 2);
  await press(page, "Undo");
  await press(page, "Undo");
  assert.equal(await count(".status.moved"), 0);
  assert.doesNotMatch(await page.locator(".log").innerText(), /3 o'clock/);
  await pick(page, piece(page, "georgia"));
  await shows(".notice", "Michigan has not moved");
  await pick(page, piece(page, "georgia"));
  assert.equal(await count(".tray .die"), 5);
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
});

test("a turn is not lost to a double click, nor ended unawares with an attack to make", async () => {
  page = await site.visit();
  await begin(page, "The Open Flank");
  await press(page, /Three in the Centre/);
  await pick(page, piece(page, "maine"));
  await page.getByRole("button", { name: "No more orders" }).dblclick({ delay: 150 });
  await press(page, "End turn");
  await shows(".notice", "Maine can still attack");
  await pick(page, piece(page, "maine")); // it was in hand already, and stays so
  await shows(".prompt", /^Maine: /);
});

test("on a phone, the first tap on a target asks and the second rolls", async () => {
  await orderTheLesson(PHONE);
  await pick(page, piece(page, "georgia"), true);
  await shows(".odds .total", "5 dice");
  assert.equal(await count(".die"), 0);
  await pick(page, piece(page, "georgia"), true);
  assert.equal(await count(".tray .die"), 5);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );
});

test("the board pans, zooms and picks by keyboard and mouse", async () => {
  await orderTheLesson();
  const board = page.locator(".board");
  const window = async () => (await board.getAttribute("viewBox")).split(" ").map(Number);
  const whole = await window();
  for (const key of ["ArrowUp", "Enter", "Enter"]) await board.press(key); // the cursor starts in the middle
  await shows(".log", "Maine attacks Georgia");
  await board.press("+");
  const near = await window();
  assert.ok(near[2] < whole[2]);
  await page.mouse.move(500, 400);
  await page.mouse.down();
  await page.mouse.move(460, 400, { steps: 4 });
  await page.mouse.up();
  assert.ok((await window())[0] > near[0]);
});

test("with enfilade off there are no facings, and the second side sits at the bottom", async () => {
  page = await site.visit();
  await begin(page, "Antietam", "Confederate", "Enfilade");
  assert.equal(await count(".front"), 0);
  const [[, own], [, enemy]] = [
    await centreOf(piece(page, "toombs")),
    await centreOf(piece(page, "campbell")),
  ];
  assert.ok(own > enemy);
  await shows(".log", "Union plays");
  assert.doesNotMatch(await page.locator(".log").innerText(), /Union draws (?!up)/);
});

test("two people at one screen never see each other's cards", async () => {
  page = await site.visit();
  await begin(page, "The Open Flank", "A friend at this screen");
  assert.equal(await count(".hand .card"), 0);
  await press(page, "Show the Union cards");
  await press(page, "Pass…");
  await press(page, /Two in the Centre/);
  assert.equal(await count(".hand .card"), 0);
  await press(page, "Show the Confederate cards");
  assert.equal(await count(".hand .card"), 4);
  await shows(".prompt", "Confederate: play a card");
  assert.doesNotMatch(await page.locator(".log").innerText(), /Union draws (?!up)/);
});

test("a game survives a restart of the server, and a reload", async () => {
  await orderTheLesson();
  await page
    .locator(".stakes")
    .nth((await count(".target")) - 1)
    .waitFor(); // nothing is in flight
  await site.restart();
  await pick(page, page.locator('[data-cell="I5"] circle'));
  await page.reload();
  await page.getByRole("button", { name: "Continue The Open Flank" }).click();
  await shows(".log", "Maine moves to I5");
  page.errors = page.errors.filter((error) => !error.includes("404")); // the forgotten engine
});

test("a game that is continued before the first page has loaded is not replaced", async () => {
  await orderTheLesson();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/api/engines/*", async (route) => {
    if (route.request().postDataJSON().op === "scenarios") await held;
    await route.continue();
  });
  await page.reload({ waitUntil: "commit" });
  await page.getByRole("button", { name: "Continue The Open Flank" }).click();
  release();
  await shows(".log", "Maine is ordered");
});

test("a faulty file is named, and a user's names stay text", async () => {
  page = await site.visit();
  const lesson = readFileSync("scenarios/cards/the-open-flank.yaml", "utf8");
  await openFile(page, scratch("bad.yaml", lesson.replace("at: F6", "at: Z6")));
  await shows("dialog", /bad\.yaml:\d+:\d+: Z6 is off the map/);
  await press(page, "Close");
  page.errors = [];
  const marked = lesson
    .replace("The Open Flank", "<img src=x>")
    .replace("name: Ohio", "name: <b>Ohio");
  await openFile(page, scratch("mine.yaml", marked));
  await shows(".story h2", "<img src=x>");
  await shows(".name", "<b>Ohio");
  assert.equal(await count("img"), 0);
});
