// Rulings at the table: the referee, the calculator, real dice and the umpire's corrections.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TABLET,
  begin,
  openSite,
  pick,
  piece,
  playOut,
  press,
  saved,
  settled,
  shoot,
} from "../support/browser.js";
import { engine } from "../support/program.js";

const { visit, count, shows } = await openSite();

const answered = (page) =>
  page.locator(':is(.editor[aria-busy="false"], .calculator) [aria-busy="false"]').waitFor();
const field = (page, label) =>
  page.locator(".field-row", { hasText: label }).locator("input, select");
const facts = (page) => page.locator(".facts tr").allInnerTexts();

async function open(page, tool, game) {
  await press(page, tool);
  await page.locator(".games button").nth(game).click();
  await answered(page);
}

async function fill(page, label, text) {
  await field(page, label).fill(text);
  await page.keyboard.press("Enter");
  await answered(page);
}

test("a disputed charge is settled on a tablet", async () => {
  const page = await visit(TABLET);
  await open(page, "Referee", 3);
  await field(page, "Start from").selectOption({ label: "A neighbour drawn in" });
  await field(page, "On and off").selectOption("neighbours");
  await answered(page);
  await shoot(page, "referee");
  const [on, off] = await page.locator(".side-by-side .facts").allInnerTexts();
  assert.match(on, /Neighbour: roles\s+incidental/);
  assert.doesNotMatch(off, /Neighbour: roles/);

  await page.getByText("Base sizes").tap();
  await fill(page, "Width of a stand", "1.25");
  assert.equal(await count(".faults li"), 0);
  assert.match((await facts(page)).join(), /Attacker: roles\s+contact/);

  await field(page, "Start from").selectOption({ label: "One on one" });
  await answered(page);
  await page.getByText("Tape measurements").tap();
  await fill(page, "Gap in inches", "11 7/8");
  assert.match((await facts(page)).join(), /Distance\s+11.8\d″/);
  await shows(".sensitivity", /With Attacker ¼″ further down, it would not be allowed/);
  await fill(page, "Gap in inches", "6");
  assert.equal(await page.locator(".sensitivity").innerText(), "");

  await pick(page, piece(page, "d").first(), true);
  await pick(page, piece(page, "a").first(), true);
  await shows(".side-by-side", "With");
});

test("a supporter can follow a charge, and a unit changes sides where it stands", async () => {
  const page = await visit(TABLET);
  await open(page, "Referee", 3);
  await field(page, "Start from").selectOption({ label: "With support behind" });
  await answered(page);
  await shows(".sensitivity", "Support would take no part.");
  await page.getByText("Tape measurements").tap();
  await fill(page, "Gap in inches", "3 1/2");
  await shows(".in-short", "Support could follow in support.");
  assert.doesNotMatch((await facts(page)).join(), /Support: roles/);
  await page.getByLabel("Support follows in support").tap();
  await field(page, "On and off").selectOption("support");
  await answered(page);
  await shoot(page, "follows");
  const [on, off] = await page.locator(".side-by-side .facts").allInnerTexts();
  assert.match(on, /Support: roles\s+support/);
  assert.doesNotMatch(off, /Support: roles/);

  await press(page, "Roster");
  await press(page, /^Attacker /);
  const before = await piece(page, "b").first().boundingBox();
  await field(page, /^Side/).selectOption("union");
  await page.locator('.piece.army-union[data-piece="a"]').waitFor();
  assert.deepEqual(await piece(page, "b").first().boundingBox(), before);
  assert.equal(await count(".faults li"), 0);
});

test("every common position has a legal attack", async () => {
  const page = await visit();
  for (let game = 0; game < 5; game++) {
    await open(page, "Referee", game);
    for (let index = await field(page, "Start from").locator("option").count(); --index > 0;) {
      await field(page, "Start from").selectOption({ index });
      await answered(page);
      assert.deepEqual(
        [game, index, await count(".faults li"), await count(".chances")],
        [game, index, 0, 1],
      );
    }
    await press(page, "All battles");
  }
});

test("each choice of each calculator changes the answer, and it rolls", async () => {
  const page = await visit();
  const answer = async () => (
    await answered(page),
    page.locator(".odds").evaluate((odds) => odds.textContent)
  );
  const idle = [];
  for (let game = 0; game < 5; game++) {
    await open(page, "Calculator", game);
    const plain = await answer();
    for (const box of await page.locator(".panel > .tick").all()) {
      await box.click();
      if ((await answer()) === plain || (await count(".chances")) === 0)
        idle.push(await box.innerText());
      await box.click();
    }
    for (const menu of await page.locator(".panel select").all()) {
      await menu.selectOption({ index: 1 });
      if ((await answer()) === plain) idle.push(`${game} ${await menu.inputValue()}`);
      await menu.selectOption({ index: 0 });
    }
    await press(page, "Roll");
    await page.locator(".rolled .die").first().waitFor();
    if (game === 3) await shoot(page, "calculator");
    await press(page, "All battles");
  }
  assert.deepEqual(idle, []);
});

test("real dice are typed in, the umpire corrects the position, and the record says so", async () => {
  const page = await visit();
  await begin(page, "The Stone Wall", "Real dice");
  await press(page, "10");
  await shows(".log", "Wright rolls 10");
  while ((await count(".actions .face")) > 0) await press(page, "Roll for me");
  await press(page, "Umpire");
  await press(page, "Correct the position");
  await page.locator(".roster button", { hasText: "Webb" }).click();
  await field(page, /^Stands/).fill("3");
  await page.keyboard.press("Enter");
  await press(page, "Correct the game");
  await page.locator("dialog input").pressSequentially("two stands were missed\n");
  await shows(".log", "The umpire corrects the position: two stands were missed");
  await settled(page);
  await press(page, "Save");
  const [loaded, status] = engine(
    { op: "load", text: await saved(page, "Save the whole game") },
    { op: "status" },
  );
  assert.deepEqual([loaded.verified, status.corrections], [true, 1]);
});

test("a finished battle gives an illustrated report, and any moment opens in the editor", async () => {
  const page = await visit();
  await begin(page, "The Open Flank");
  await playOut(page);
  const report = await saved(page, "Save a battle report");
  assert.ok(report.match(/<figure>/g).length >= 2);
  assert.match(report, /<li>\w+ attacks \w+ with \d di/);
  await press(page, "Step through the game");
  await shows(".prompt", "Move 0 of");
  await press(page, "Umpire");
  await press(page, "Open this moment in the editor");
  await shows(".roster button", /Georgia\s+G5/);
});

test("the referee keeps its position, takes millimetres, and measures any unit", async () => {
  const page = await visit(TABLET);
  await open(page, "Referee", 3);
  await field(page, "Start from").selectOption({ label: "A neighbour drawn in" });
  await answered(page);
  await page.getByText("Base sizes").tap();
  await fill(page, "Width of a stand", "30mm");
  await page.getByText("Tape measurements").tap();
  await field(page, "Which unit").selectOption({ label: "Neighbour" });
  await fill(page, "Gap in inches", "5");
  await field(page, "On and off").selectOption("neighbours");
  await shows(".in-short", /most likely .* The rule changes nothing here/);
  await shoot(page, "referee-measuring");
  await page.reload();
  await open(page, "Referee", 3);
  await page.getByText("Base sizes").tap();
  assert.equal(await field(page, "Width of a stand").inputValue(), "1.18");
  await shows(".board", "Neighbour");
});
