import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, begin, openSite, pick, piece, press, saved, settled } from "../support/browser.js";

const site = await openSite();
const { count, shows } = site;
let page;

const area = (id) => page.locator(`[data-area="${id}"]`);
const offered = async (name) =>
  (await page.locator(".actions").getByRole("button", { name }).count()) > 0;

async function send(from, names, ...way) {
  await pick(page, piece(page, `confederate@${from}`));
  await press(page, `Only ${names[0]}`);
  for (const name of names.slice(1)) await page.locator(".muster label", { hasText: name }).click();
  for (const id of way) await pick(page, area(id));
  await page.keyboard.press("Escape");
}

/** Takes the obvious button at each step. */
async function playOn(until) {
  for (let steps = 0; !(await until()); steps++) {
    assert.ok(steps < 200);
    for (const name of [
      /^Combine/,
      "Fight the round",
      "Ready",
      "Mark no line",
      "Press on",
      "Break off",
      "Stand",
      /^Withdraw/,
      "Let it pass",
      /^End turn/,
      "Decide for me",
    ])
      if (await offered(name)) {
        await press(page, name);
        break;
      }
  }
}

test("the lesson's trap is sprung by pointing and clicking", async () => {
  page = await site.visit();
  await begin(page, "The Trap");
  assert.doesNotMatch(await page.locator(".game").innerHTML(), /King|Ricketts|Pickets/);
  await send("west-farm", ["Hill", "Jackson"], "crossroads");
  await send("west-farm", ["Ewell"], "south-ford", "crossroads");
  await pick(page, piece(page, "confederate@west-farm"));
  await pick(page, area("east-road"));
  await send("camp", ["Hood", "Longstreet", "Lee"], "north-field", "crossroads");
  assert.equal(await count(".marker.is-arrow"), 3);
  await page.getByRole("button", { name: "Attack in The Crossroads" }).hover();
  await shows(".odds .unseen", "only from what your side knows");
  await press(page, "Attack in The Crossroads");
  await shows(".post.defending.at-reserve", "placed in secret");
  await press(page, /^Lee/);
  await press(page, "Place on the right");
  await shows(".post.attacking.at-right", "Lee");
  await press(page, /^Lee/);
  await press(page, "Place on the reserve");
  await press(page, "Ready");
  assert.equal(await count(".marker.is-way-out"), 0);
  for (const position of ["left", "center"]) {
    await page.getByLabel(`Order for the ${position}`).selectOption("Assault on the center");
    await settled(page);
  }
  await shows(".actions button", /Combine left and center on the center \(\d+%\)/);
  await playOn(() => count("dialog.ending"));
  await shows(".log", "King has no way out, and surrenders");
  await shows("dialog.ending h2", "Confederate victory");
  const report = await saved(page, "Save a battle report");
  assert.doesNotMatch(report, /Everything that happened<\/summary><p class="small"><\/p>/);
});

test("on a phone a defender marks his line by its borders, and is told what he may not mark", async () => {
  page = await site.visit(PHONE);
  await begin(page, "The Trap", "A friend at this screen");
  await press(page, "Show the Confederate side");
  await pick(page, piece(page, "confederate@west-farm"), true);
  await pick(page, area("crossroads"), true);
  await press(page, "Attack in The Crossroads");
  await press(page, "Show the Union side");
  await press(page, "Ready");
  await press(page, "Show the Confederate side");
  await press(page, "Ready");
  await press(page, "Show the Union side");
  assert.equal(await count(".marker.is-way-out"), 3);
  await pick(page, area("west-farm"), true);
  await shows(".notice", "has a Confederate arrow");
  for (const id of ["east-road", "south-ford", "marsh"])
    await pick(page, page.locator(`[data-piece="border:${id}"]`), true);
  await press(page, "Mark this line");
  await shows('.marker.is-left[data-border="south-ford"]', "L");
  await shows('.marker.is-right[data-border="marsh"]', "R");
  assert.equal(await count(".marker.is-way-out"), 2);
});

test("the Seven Days are played to their end", async () => {
  page = await site.visit();
  await begin(page, "The Seven Days");
  await playOn(() => count("dialog.ending"));
  await shows(".turn", "Turn 7 of 7");
});
