import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  begin,
  centreOf,
  openFile,
  openSite,
  piece,
  press,
  settled,
  shoot,
} from "../support/browser.js";
import { scratch } from "../support/program.js";

const site = await openSite();
const unit = (page, id) => centreOf(page.locator(`[data-piece="${id}"] > g`));

async function click(page, at) {
  await page.mouse.click(...at);
  await settled(page);
}

async function drag(page, [x, y], [right, down], whileHeld = async () => {}) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 6 });
  await whileHeld();
  await page.mouse.up();
  await settled(page);
}

test("a brigade is dragged and wheeled, with the distance left shown", async () => {
  const page = await site.visit();
  await begin(page, "Cemetery Ridge");
  const start = await unit(page, "posey");
  await drag(page, start, [0, -70], async () => {
    await site.shows(".stakes.role", /[78][.\d]*″ left/);
    assert.equal(await site.count(".block"), 1);
  });
  await site.shows(".log", /Posey moves [34]/);
  await drag(page, await centreOf(page.locator('[data-handle="-1"] circle')), [5, -40]);
  await site.shows(".log", /Posey wheels \d+° to the right/);
  await press(page, "Undo");
  await press(page, "Undo");
  assert.deepEqual((await unit(page, "posey")).map(Math.round), start.map(Math.round));
});

test("what is not allowed is refused with its rule", async () => {
  const page = await site.visit();
  await begin(page, "Cemetery Ridge");
  await drag(page, await unit(page, "lane"), [0, -60]);
  await site.shows(".notice.refusal", "has to limber");
  await click(page, await unit(page, "wright"));
  await click(page, await unit(page, "webb"));
  await site.shows(".notice.refusal", "too little of its move to reach Webb");
  await page.getByLabel("Change").selectOption("Supported line");
  await site.shows(".log", "Wright forms a supported line");
});

test("the rulebook's manoeuvre table has a column for each roll", async () => {
  const page = await site.visit();
  await begin(page, "The Stone Wall");
  await press(page, "Rulebook");
  const table = page.locator("table", { hasText: "The manoeuvre roll" });
  assert.match(await table.innerText(), /less\t1-2\t3-4.*\nIn order\tretires\tbacks-off\tholds/);
});

test("a leader advances all his brigades at once", async () => {
  const page = await site.visit();
  await begin(page, "Cemetery Ridge");
  await click(page, await unit(page, "anderson"));
  await press(page, /Advance his 7 brigades/);
  assert.equal(await page.locator(".log li", { hasText: " moves " }).count(), 7);
});

test("a charge shows its measurement, and the lesson is played to its end by pointing", async () => {
  const page = await site.visit();
  await begin(page, "The Stone Wall");
  await click(page, await unit(page, "wright"));
  await page.mouse.move(...(await unit(page, "webb")));
  await site.shows(".odds", "Hall is incidental, with 1 of its 4 stands in front");
  await site.shows(".odds", "Hard pressed");
  await site.shows(".stakes.role", "attached");
  for (const drawn of [".arrow.attack", ".clash-line", ".zone .around", ".block"])
    assert.equal(await site.count(drawn), 1, drawn);
  assert.ok((await site.count(".shot")) >= 11);
  await click(page, await unit(page, "webb"));
  await click(page, await unit(page, "wilcox"));
  await page.mouse.move(...(await unit(page, "wright")));
  await site.shows(".odds", "the attacker is supported from behind");
  await click(page, await unit(page, "wright"));
  await site.shows(".log", "Wilcox moves up behind Wright");
  for (let clicks = 0; (await site.count("dialog.ending")) === 0; clicks++) {
    assert.ok(clicks < 60);
    await press(page, /^(End the move|Fire|Halt|Go straight on|Add \d)/);
  }
  await site.shows(".log", "Close combat: Wright against Webb");
});

test("refused stands are drawn turned outward, behind the end of the line", async () => {
  const page = await site.visit();
  const bent = `{format: 1, name: Bent, rules: brigades, sides: [confederate, union], units: [
    {id: a, side: confederate, type: infantry, stands: 6, at: [21, 14.75]},
    {id: e, side: union, type: infantry, stands: 5, at: [25.5, 14], refused-right: 2}]}`;
  await openFile(page, scratch("bent.yaml", bent));
  await site.shows(".story h2", "Bent");
  await page.getByRole("button", { name: "Begin the battle" }).click();
  await settled(page);
  await piece(page, "e").first().waitFor();
  const boxes = await Promise.all((await piece(page, "e").all()).map((one) => one.boundingBox()));
  assert.deepEqual(
    boxes.map(({ width, height }) => width > height),
    [true, true, true, false, false],
  );
  await shoot(page, "brigades-refused");
});

test("a finger asks before it moves", async () => {
  const page = await site.visit(PHONE);
  await begin(page, "The Stone Wall");
  await page.touchscreen.tap(...(await unit(page, "wright")));
  await site.shows(".prompt", "Wright has");
  const [x, y] = await unit(page, "wright");
  await page.touchscreen.tap(x, y - 40);
  await site.shows(".stakes.role", "left");
  assert.equal(await page.locator(".log li", { hasText: "Wright moves" }).count(), 0);
  await page.touchscreen.tap(x, y - 40);
  await site.shows(".log", "Wright moves");
});
