import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, centreOf, openSite, pick, piece, press, settled } from "../support/browser.js";

const site = await openSite();
const { count, shows } = site;
let page;

async function drag(from, to) {
  await page.mouse.move(...(await centreOf(from)));
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
  await settled(page);
}

test("the lesson is won purely as the general, and the replay shows both sides' orders", async () => {
  page = await site.visit();
  await begin(page, "The Late Order");
  assert.equal(await count(".plan.army-french"), 0);
  await drag(piece(page, "orkney"), await centreOf(piece(page, "la-guiche-1")));
  await shows(".verdict", "the new order is an attack");
  assert.deepEqual([await count(".axis"), await count(".range")], [1, 2]);
  await press(page, "Send the order: 60%");
  await press(page, "Lumley");
  await pick(page, piece(page, "egmont-1"));
  await press(page, "Send the order: 80%");
  await page.getByLabel("All by themselves").click();
  await settled(page);
  for (let turns = 0; !(await count("dialog.ending")); turns++) {
    assert.ok(turns < 9);
    await press(page, "End orders");
  }
  await shows("dialog.ending h2", "Allied victory");
  await page.locator("dialog.ending").getByText("Step through").click();
  await shows(".track.army-french", "defend the village");
  await shows(".track.army-allied", "defend F8");
});

test("a line marches in one gesture, and its order forbids a move", async () => {
  page = await site.visit();
  await begin(page, "The Late Order");
  await press(page, "End orders");
  await press(page, "Fire the guns");
  await shows(".notice", "No gun has been aimed");
  await press(page, "Fire the guns anyway");
  const [x, y] = await centreOf(piece(page, "orkney-3"));
  const row = (await centreOf(piece(page, "orkney-5")))[1] - y;
  await pick(page, piece(page, "orkney-3"));
  await page.mouse.click(x, y - 2 * row);
  await shows(".notice.refusal", /The order of Orkney is to defend F8/);
  await drag(piece(page, "orkney"), [x, y + 2 * row]);
  await shows(".log", "Orkney 3 moves to F10");
  await shows(".log", "Orkney 2 moves to E10");
});

test("an attack goes forward by itself, but for a battery that is told to hold", async () => {
  page = await site.visit();
  await begin(page, "Blenheim");
  await press(page, "End orders");
  await press(page, "Fire the guns");
  await press(page, "Fire the guns anyway");
  await pick(page, piece(page, "cutts-guns"));
  await press(page, "Hold");
  await press(page, "End turn");
  await shows(".log", "Holstein battery moves to");
  assert.doesNotMatch(await page.locator(".log").textContent(), /Cutts battery moves/);
});

test("an order waits for a trigger, and two people do not see each other's", async () => {
  page = await site.visit();
  await begin(page, "The Late Order", "A friend at this screen");
  assert.equal(await count(".plan"), 0);
  await press(page, "Show the Allied side");
  await press(page, "Lumley");
  await pick(page, piece(page, "egmont-1"));
  await page.getByText("Width, approach and timing").click();
  await page.getByLabel("Start").selectOption("when taken");
  await pick(page, piece(page, "la-guiche-1"));
  await press(page, "Send the order: rolled for later");
  await shows(".track", /waiting: attack the mill.* when the village.* is taken/);
  await press(page, "End orders");
  assert.equal(await count(".plan, .track, .axis"), 0);
  await press(page, "Show the French side");
  assert.equal(await count(".army-allied.plan, .army-allied.track, .axis"), 0);
  assert.doesNotMatch(await page.locator(".log").innerText(), /Lumley/);
});
