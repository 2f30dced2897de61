// What helps a newcomer: the lessons' prompts, the recap and the handicap.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TABLET,
  begin,
  centreOf,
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
    await page.reload();
  }
});

test("The Open Flank can be followed to the letter", async () => {
  const page = await visit();
  await begin(page, "The Open Flank");
  await page.locator(".hand button", { hasText: "Three in the Centre" }).click();
  await settled(page);
  await shows(".coach", "Lesson, 2 of");
  for (const id of ["ohio", "maine", "troopers", "troopers"]) await pick(page, piece(page, id));
  await pick(page, page.locator('.reach[data-cell="G6"]'));
  await shows(".coach", "Lesson, 3 of");
  await pick(page, piece(page, "maine"));
  await pick(page, piece(page, "georgia"));
  await shows(".coach", "Lesson, 4 of");
  assert.equal(await count(".recap details"), 0);
  while ((await count(".log .heading")) < 2) await press(page, "Finish for me");
  await shows(".coach", "Lesson, 5 of");
});

test("in each game, the recap tells the opponent's and what came of them", async () => {
  const page = await visit();
  for (const [battle, told] of [
    ["First Bull Run", /attacks .* with \d (dice|die)\./],
    ["Auerstedt", /(assaults|bombards) .*\. ./],
    ["Cemetery Ridge", /The fire at .* points?\. .* (is|loses) /],
    ["Ramillies", /shocks .*\. .* is beaten\./],
    ["The Seven Days", /army attacks in .* against \d+\./],
  ]) {
    await page.reload();
    await begin(page, battle);
    while ((await count(".recap details[open]")) === 0) await press(page, "Finish for me");
    await shoot(page, `recap-${battle}`);
    const recap = await page.locator(".recap").innerText();
    assert.match(recap, /^Since you moved: (\d+ moves? and )?[1-9]\d* fights?/);
    assert.match(recap, told);
    assert.doesNotMatch(recap, / draws | moves to /);
  }
  // The defender has a say in that battle, so its rounds are told after his answer.
  while ((await count(".log li:has-text('worn down'), .log li:has-text('driven in')")) === 0)
    await press(page, "Decide for me");
  await shows(".recap", / is (worn down|driven in)/);
});

test("the recap tells of the attack that is to be answered, and starts afresh after the answer", async () => {
  const page = await visit();
  await begin(page, "First Bull Run");
  const fights = () => page.locator(".recap li").allInnerTexts();
  const retreating = async () =>
    /falls? back|retreat/i.test(await page.locator(".prompt").innerText());
  while (!(await retreating())) await press(page, "Decide for me");
  const answered = (await fights()).at(-1);
  assert.match(answered, / attacks .* (dice|die)\./);
  while (await retreating()) await pick(page, page.locator(".reach").first());
  assert.ok(!(await fights()).includes(answered));
});

test("the recap tells of ground that has changed hands", async () => {
  const page = await visit();
  await begin(page, "Second Manassas");
  while ((await count(".log li:has-text('Confederate army takes')")) === 0)
    await press(page, "Finish for me");
  await shows(".recap", /The Confederate army takes /);
});

const step = (number) => shows(".coach", `Lesson, ${number} of`);
const hex = (page, id) => page.locator(`.reach[data-cell="${id}"]`);

test("The Oblique Order can be followed to the letter, on a tablet", async () => {
  const page = await visit(TABLET);
  const tap = (where) => pick(page, where, true);
  await begin(page, "The Oblique Order");
  for (const [id, to] of [
    ["gazan", "F4"],
    ["suchet", "D4"],
    ["treilhard", "D3"],
  ]) {
    await tap(piece(page, id));
    await tap(hex(page, to));
  }
  await step(3);
  await tap(piece(page, "gazan"));
  await tap(piece(page, "muffling"));
  await shows(".odds", "Roll the dice");
  assert.equal(await count(".odds .warning"), 0);
  await shoot(page, "oblique-order");
  await press(page, "Roll the dice");
  await step(4);
  await press(page, "Finish for me");
  await step(5);
});

test("The Stone Wall can be followed to the letter, and fire can be left to itself", async () => {
  const page = await visit({ ...TABLET, viewport: { width: 1180, height: 820 } });
  const tap = (id) => pick(page, page.locator(`[data-piece="${id}"] > g`), true);
  await begin(page, "The Stone Wall");
  for (const [i, [unit, target]] of [
    ["wright", "webb"],
    ["wilcox", "wright"],
    ["mahone", "hall"],
  ].entries()) {
    await tap(unit);
    await tap(target);
    await page.locator(".odds .roll").waitFor();
    await shoot(page, `stone-wall-${unit}`);
    await tap(target);
    await step(i + 2);
  }
  await press(page, "Undo");
  await step(3);
  await press(page, "Skip");
  await press(page, "End the move");
  await press(page, "Always fire at will");
  await step(5);
  await shoot(page, "stone-wall");
  for (let turn = 0; turn < 2; turn++) {
    assert.equal(await page.getByRole("button", { name: "Fire", exact: true }).count(), 0);
    await press(page, "Finish for me");
  }
});

test("The Late Order can be followed to the letter", async () => {
  const page = await visit();
  await begin(page, "The Late Order");
  for (const [i, [line, target]] of [
    ["Orkney", "la-guiche-1"],
    ["Lumley", "egmont-1"],
  ].entries()) {
    await press(page, line);
    await pick(page, piece(page, target));
    await press(page, /^Send the order/);
    await step(i + 2);
  }
  await shows(".actions", "Fire the guns");
  await settled(page);
  await pick(page, piece(page, "la-guiche-3"));
  await press(page, "Fire the guns");
  await shows(".log", "Orkney battery fires at La Guiche 3");
  await page.mouse.move(...(await centreOf(piece(page, "orkney"))));
  await page.mouse.down();
  const [x, y] = await centreOf(piece(page, "la-guiche-1"));
  await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
  await step(4);
  await settled(page);
  await page.mouse.move(x, y + 60, { steps: 3 });
  await press(page, "Finish for me");
  await step(5);
  assert.equal(await count("dialog"), 0);
});

test("on a tablet, Undo stays in sight in a long row, and cards are whole", async () => {
  const page = await visit(TABLET);
  const clipped = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.filter((one) => one.scrollHeight > one.clientHeight + 1).length);
  await begin(page, "The Open Flank");
  await shoot(page, "cards-tablet");
  assert.equal(await clipped(".card"), 0);
  await page.reload();
  await begin(page, "Cemetery Ridge");
  await pick(page, page.locator('[data-piece="anderson"] > g'), true);
  await shoot(page, "long-row");
  const at = await centreOf(page.getByRole("button", { name: "Undo" }));
  assert.equal(
    await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.textContent, at),
    "Undo",
  );
});

test("a step that is taken unasked and refused is left to the player", async () => {
  const page = await visit();
  await begin(page, "The Late Order");
  await page.route("**/api/engines/*", (route) =>
    route.request().postDataJSON()?.action === "end"
      ? route.fulfill({ json: { ok: false, error: "The disk is full." } })
      : route.continue(),
  );
  for (const line of ["Orkney", "Lumley"]) {
    await press(page, line);
    await pick(page, piece(page, "la-guiche-1"));
    await press(page, /^Send the order/);
  }
  await shows(".notice", "The disk is full.");
  await shows(".actions", "End orders");
});

test("The Trap can be followed to the letter, on a tablet, with its panels in sight", async () => {
  const page = await visit(TABLET);
  const tap = (where) => pick(page, where, true);
  async function send(from, names, ...way) {
    await tap(piece(page, `confederate@${from}`));
    await press(page, `Only ${names[0]}`);
    for (const name of names.slice(1)) await page.locator(".muster label", { hasText: name }).tap();
    await shoot(page, `trap-${from}`);
    for (const id of way) await tap(page.locator(`[data-area="${id}"]`));
  }
  await begin(page, "The Trap");
  await send("west-farm", ["Hill", "Jackson"], "crossroads");
  await step(2);
  await send("camp", ["Hood", "Longstreet"], "north-field", "crossroads");
  await shows(".log", "Hood moves from North Field to The Crossroads");
  await send("west-farm", ["Ewell"], "south-ford", "crossroads");
  await tap(piece(page, "confederate@west-farm"));
  await tap(page.locator('[data-area="east-road"]'));
  await page.locator(".actions .attack").tap();
  await page.locator(".odds .chances").waitFor();
  await step(2);
  await page.locator(".odds .roll").tap();
  await step(3);
  await shoot(page, "trap-placing");
  await press(page, "Ready");
  await step(4);
  await page.locator(".odds .chances").waitFor();
  await shoot(page, "trap-orders");
  const [panels, board] = [
    await page.locator("aside").boundingBox(),
    await page.locator("footer").boundingBox(),
  ];
  assert.ok(panels.height > 250 && panels.y + panels.height <= board.y + 1);
  await press(page, "Fight the round");
  await step(5);
});

test("a handicap adds to the weaker player's attacks, and the log says why", async () => {
  const page = await visit();
  await page.locator(".battles b", { hasText: "The Open Flank" }).click();
  await shows(".story h2", "The Open Flank");
  await page.getByLabel("Help the weaker player").selectOption("0 2");
  await page.getByRole("button", { name: "Begin the battle" }).click();
  await settled(page);
  const attack = "play three-centre; order maine; done; battle maine georgia";
  await press(page, "Save");
  const [, odds] = engine(
    { op: "load", text: await saved(page, "Save the whole game") },
    { op: "preview", action: attack },
  );
  assert.deepEqual([odds.facts.dice, odds.reasons.at(-1).text], [6, "Handicap for the Union side"]);
});
