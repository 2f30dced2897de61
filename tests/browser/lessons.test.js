// What helps a newcomer: the lessons' prompts, the recap and the handicap.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TABLET,
  begin,
  openSite,
  pick,
  piece,
  press,
  saved,
  settled,
  shoot,
} from "../support/browser.js";
import { engine } from "../support/program.js";

const { visit, count, shows } = await openSite();
const battles = engine({ op: "scenarios" })[0].scenarios;

test("each rule set has a lesson, and a historical battle that fits in 90 minutes", async () => {
  const page = await visit(TABLET);
  for (const rules of new Set(battles.map((battle) => battle.rules))) {
    const own = battles.filter((battle) => battle.rules === rules);
    assert.ok(
      own.some(({ date, minutes }) => date && minutes <= 90),
      rules,
    );
    await begin(page, own.find(({ date }) => !date).name);
    await shows(".coach", "Lesson, 1 of");
    await shoot(page, `lesson-${rules}`);
    await press(page, "Finish for me");
    assert.doesNotMatch(await page.locator(".coach").innerText(), /Lesson, 1 of/, rules);
    await page.evaluate(() => localStorage.removeItem("sandtable.unfinished"));
    await page.reload();
  }
});

test("a lesson goes on as its steps are taken, and the recap tells the opponent's turn", async () => {
  const page = await visit();
  await begin(page, "The Open Flank");
  await page.locator(".hand button", { hasText: "Three in the Centre" }).click();
  await settled(page);
  await shows(".coach", "Lesson, 2 of");
  for (const id of ["ohio", "maine", "troopers", "troopers"]) await pick(page, piece(page, id));
  await pick(page, page.locator('.reach[data-cell="H6"]'));
  await shows(".coach", "Lesson, 3 of");
  assert.equal(await count(".recap details"), 0);
  while ((await page.getByRole("button", { name: /^End turn/ }).count()) > 0)
    await press(page, /^End turn/);
  while ((await count(".recap details[open]")) === 0) await press(page, "Finish for me");
  await shoot(page, "recap");
  const recap = await page.locator(".recap").innerText();
  assert.match(
    recap,
    /Since you moved: \d moves? and [1-9] attacks?\s+(Georgia|Alabama|Texas|Virginia) attacks/,
  );
  assert.doesNotMatch(recap, /Michigan moves/);
});

test("a handicap adds to the weaker player's attacks, and the log says why", async () => {
  const page = await visit();
  await page.locator(".battles b", { hasText: "The Open Flank" }).click();
  await shows(".story h2", "The Open Flank");
  await page.getByLabel("Help the weaker player").selectOption("0 2");
  await page.getByRole("button", { name: "Begin the battle" }).click();
  await settled(page);
  const attack = "play three-centre; order maine; done; battle maine georgia";
  const [, odds] = engine(
    { op: "load", text: await saved(page, "Save") },
    { op: "preview", action: attack },
  );
  assert.deepEqual([odds.facts.dice, odds.reasons.at(-1).text], [6, "Handicap for the Union side"]);
});
