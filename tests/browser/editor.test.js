// A small battle of each kind is built from nothing, played, and run in the lab.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  centreOf,
  drop,
  openSite,
  pick,
  playOut,
  press,
  saved,
  settled,
  shoot,
} from "../support/browser.js";
import { engine } from "../support/program.js";

const { visit, count, shows } = await openSite();

async function newBattle(game) {
  const page = await visit();
  await press(page, "New battle");
  await page.locator(".games button", { hasText: game }).click();
  await settled(page);
  return page;
}

const hex = (page, id) => page.locator(".labels text", { hasText: new RegExp(`^${id}$`) });

async function drag(page, ...points) {
  await page.mouse.move(...points[0]);
  await page.mouse.down();
  for (const point of points.slice(1)) await page.mouse.move(...point, { steps: 8 });
  await page.mouse.up();
  await settled(page);
}

/** Places on the map as it is drawn now, by shares of its width and height. */
async function sheet(page) {
  const { x, y, width, height } = await page.locator(".terrain .ground").first().boundingBox();
  const at = (right, down) => [x + right * width, y + down * height];
  const tap = async (...places) => {
    for (const place of places) {
      await page.mouse.click(...at(...place));
      await settled(page);
    }
  };
  return { at, tap };
}

async function use(page, ...tools) {
  for (const name of tools)
    await page.locator(".toolbar").getByRole("button", { name, exact: true }).last().click();
}

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).last().fill(text);
  await page.keyboard.press("Enter");
  await settled(page);
}

async function choose(page, label, option) {
  await page
    .locator(".field-row", { hasText: label })
    .last()
    .locator("select")
    .selectOption({ label: option });
  await settled(page);
}

async function savedFile(page) {
  const [{ scenario }] = engine({ op: "export", text: await saved(page, "Save") });
  return scenario;
}

async function playAndTest(page) {
  await press(page, "Play");
  await page.getByRole("button", { name: "Begin the battle" }).click();
  await page.locator(".prompt").waitFor();
  await playOut(page);
  await page.locator("dialog").getByRole("button", { name: "Another battle" }).click();
  await press(page, "Go on editing");
  await settled(page);
  await press(page, "Lab");
  await page.getByLabel("How many games").selectOption("200");
  await press(page, "Run the games");
  await shows(".running", "Played 200 games");
}

test("hexes: paint, draw, place, invent a rule, play and test", async () => {
  const page = await newBattle(/card/i);
  await use(page, "Ground", "Woods");
  const middleOf = async (id) => centreOf(hex(page, id)).then(([x, y]) => [x, y + 25]);
  await drag(page, await middleOf("C4"), await middleOf("E4"));
  await use(page, "Lines", "Road");
  await pick(page, hex(page, "A5"));
  await pick(page, hex(page, "D5"));
  await use(page, "River");
  const [above, below] = [await centreOf(hex(page, "J5")), await centreOf(hex(page, "K5"))];
  await page.mouse.click((above[0] + below[0]) / 2 - 2, above[1] + 20);
  await settled(page);
  await use(page, "Units", "Infantry");
  for (const id of ["F6", "G6", "H6"]) await pick(page, hex(page, id));
  await use(page, "Confederate");
  for (const id of ["F4", "G4", "G3"]) await pick(page, hex(page, id));
  await type(page, "Name", "<b>Stonewall</b>");
  await pick(page, hex(page, "G6"));
  await shows(".notice", "G6 already holds");
  await use(page, "Ground", "Rough");
  await pick(page, hex(page, "A1"));
  await press(page, "Undo");
  await use(page, "Marks", "Objective");
  await pick(page, hex(page, "G5"));
  await press(page, "Battle");
  await type(page, "Name of the battle", "A Test");
  await type(page, "Turns", "none");
  await shows(".faults", "use a whole number");
  await type(page, "Turns", "4");
  assert.equal(await count(".faults li"), 0);
  await press(page, "Rules");
  await press(page, "Invent a house rule");
  await choose(page, "Only when", "Range");
  await type(page, '"Range" is at most', "1");
  await shoot(page, "hex");

  const { map, units, objectives, "house-rules": own } = await savedFile(page);
  assert.deepEqual(map.terrain, { woods: ["C4", "D4", "E4"] });
  assert.deepEqual([map.roads, map.edges], [[["A5", "B5", "C5", "D5"]], { river: [["J5", "K5"]] }]);
  assert.deepEqual(units.map(({ at }) => at).join(), "F6,G6,H6,F4,G4,G3");
  assert.equal(units[5].name, "<b>Stonewall</b>");
  assert.deepEqual(objectives, [{ at: "G5" }]);
  assert.deepEqual(own[0].clauses, [{ in: "battle", when: { range: { from: 1, to: 1 } }, add: 1 }]);
  await playAndTest(page);
  await shows("main", '"own-1"');
});

test("a table: draw ground, snap to contact, play and test", async () => {
  const page = await newBattle(/miniatures|table/i);
  const { at, tap } = await sheet(page);
  await use(page, "Ground", "Woods");
  await tap([0.1, 0.1], [0.3, 0.1], [0.2, 0.3], [0.1, 0.1]);
  await use(page, "Lines", "Wall");
  await tap([0.6, 0.4], [0.8, 0.4]);
  await press(page, "Finish");
  await use(page, "Units", "Infantry");
  await tap([0.5, 0.7]);
  await use(page, "Union");
  await tap([0.5, 0.5]);
  await use(page, "Artillery");
  await tap([0.7, 0.3]);
  await type(page, "Arrives in turn", "2");
  await use(page, "Select");
  await drag(page, at(0.5, 0.71), at(0.5, 0.52));
  await use(page, "Marks", "Objective");
  await tap([0.5, 0.4]);
  await press(page, "Battle");
  await type(page, "Turns", "3");
  await shoot(page, "table");

  const { map, units } = await savedFile(page);
  assert.deepEqual(
    map.ground.map(({ kind, points }) => `${kind} ${points.length}`),
    ["woods 3", "wall 2"],
  );
  assert.deepEqual(units[0].at, units[1].at);
  assert.equal(units[2].arrives, 2);
  await playAndTest(page);
});

test("areas: draw, mark borders, place, play and test", async () => {
  const page = await newBattle("A Civil War campaign");
  const { tap } = await sheet(page);
  await use(page, "Areas");
  await tap([0.1, 0.1], [0.5, 0.1], [0.5, 0.5], [0.1, 0.5], [0.1, 0.1]);
  await tap([0.5, 0.1], [0.9, 0.1], [0.9, 0.5], [0.5, 0.5], [0.5, 0.1]);
  await tap([0.1, 0.5], [0.5, 0.5], [0.9, 0.5], [0.5, 0.9], [0.1, 0.5]);
  await use(page, "Ground", "Woods");
  await tap([0.7, 0.3]);
  await use(page, "Lines", "Bridge");
  await tap([0.48, 0.3]);
  await use(page, "Units", "Infantry");
  await tap([0.5, 0.6], [0.5, 0.8]);
  await use(page, "Union");
  await tap([0.3, 0.3]);
  await use(page, "Marks", "Objective");
  await tap([0.3, 0.2]);
  await use(page, "Name");
  await tap([0.3, 0.2]);
  await page.locator("dialog input").pressSequentially("The Mill\n");
  await settled(page);
  await shoot(page, "areas");

  const { map, units } = await savedFile(page);
  assert.deepEqual(
    map.areas.map(({ name, ground }) => [name, ground]),
    [
      ["The Mill", undefined],
      ["Area 2", "woods"],
      ["Area 3", undefined],
    ],
  );
  assert.deepEqual(map.edges, { bridge: [["area-1", "area-2"]] });
  assert.equal(units.length, 3);
  await playAndTest(page);
});

test("a dropped roster is imported, a faulty one changes nothing, and the exports hold it", async () => {
  const page = await newBattle(/1806/);
  await drop(page, {
    "army.csv":
      "Name;Side;Type;Strength;Notes\nGudin;French;infantry;9;x\n=Blücher;Prussian;cavalry;3;\n",
  });
  await shows("dialog", 'unknown column "Notes"');
  await press(page, "Close");
  await drop(page, { "more.csv": "id,side,type,at\nx,french,infantri,E5\n" });
  await shows("dialog", 'more.csv:2:10: unknown type "infantri"');
  await press(page, "Close");
  assert.equal(await count(".roster button"), 2);
  await press(page, "Files");
  assert.match(await saved(page, "The roster, as CSV"), /,'=Blücher,prussian,cavalry,/);
  assert.match(await saved(page, "A reference sheet to print"), /The odds table/);
  const drawing = await saved(page, "The map, as SVG");
  const viewer = await page.context().newPage();
  await viewer.goto(`data:image/svg+xml,${encodeURIComponent(drawing)}`);
  assert.equal(await viewer.locator(".piece").count(), 2);
  assert.equal(
    await viewer.locator(".ground").evaluate((ground) => getComputedStyle(ground).fill),
    "rgb(239, 230, 198)",
  );
});

test("a picture is fitted by two points, and stays under the pieces in play", async () => {
  const page = await visit();
  await press(page, "Open it in the editor");
  await press(page, "Picture");
  const buffer = await page.screenshot();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Choose a picture…"),
  ]);
  await chooser.setFiles({ name: "map.png", mimeType: "image/png", buffer });
  await press(page, "Fit it by two points");
  await pick(page, hex(page, "C3"));
  await pick(page, hex(page, "K7"));
  const { picture } = await savedFile(page);
  assert.ok(
    Math.abs(picture.width - 150) < 1 && Math.abs(picture.height - 200) < 1 && picture.left < -20,
  );
  await press(page, "Play");
  await page.getByRole("button", { name: "Begin the battle" }).click();
  await page.locator(".prompt").waitFor();
  assert.equal(await count(".board image"), 1);
});

test("every bundled battle opens in the editor, and saves as it was", async () => {
  const page = await visit();
  for (const { id, name } of engine({ op: "scenarios" })[0].scenarios) {
    await page.locator(`.battles [value="${id}"]`).click();
    await shows(".story h2", name);
    await press(page, "Open it in the editor");
    for (const panel of ["Battle", "Rules", "Figures"]) await press(page, panel);
    assert.deepEqual(await savedFile(page), engine({ op: "export", scenario: id })[0].scenario);
    await press(page, "All battles");
  }
});

test("a rule goes by its title, also to other battles in the lab, and a new battle loses no other", async () => {
  const page = await visit();
  await press(page, "Open it in the editor");
  await press(page, "Rules");
  await press(page, "Invent a house rule");
  await page.locator(".panel > fieldset:last-of-type input:focus").waitFor();
  await type(page, "Title", "Stonewall's Élan");
  await press(page, "Lab");
  await page.getByLabel("Also in Antietam").check();
  await page.getByLabel("How many games").selectOption("200");
  await press(page, "Run the games");
  await shows(".report h1", /"stonewalls-elan" .* across 2 scenarios/);
  await press(page, "All battles");
  await press(page, "New battle");
  await page.locator(".games button", { hasText: /card/i }).click();
  await settled(page);
  await use(page, "Units", "Infantry");
  await pick(page, hex(page, "F6"));
  await press(page, "All battles");
  await press(page, "Go on editing");
  await page.locator(".catalogue .entry", { hasText: "First Bull Run" }).click();
  await press(page, "Rules");
  await shows(".panel", "Stonewall's Élan");
});

test('"Start from" asks first, and leaves the battle in the library', async () => {
  const page = await visit();
  await press(page, "Open it in the editor");
  await press(page, "Battle");
  await type(page, "Name of the battle", "My own");
  const mine = await savedFile(page);
  await press(page, "Ruling");
  const menu = page.locator(".field-row", { hasText: "Start from" }).locator("select");
  await menu.selectOption("0");
  await press(page, "Stay with this battle");
  assert.deepEqual(await savedFile(page), mine);
  await menu.selectOption("0");
  await press(page, "Open the position");
  assert.equal((await savedFile(page)).units.length, 2);
  await press(page, "All battles");
  await page.locator(".library .entry", { hasText: "My own" }).click();
  await settled(page);
  assert.deepEqual(await savedFile(page), mine);
});

test("a side keeps its roster and its rules under any name", async () => {
  const page = await visit();
  await page.locator('.battles [value="the-oblique-order"]').click();
  await shows(".story h2", "The Oblique Order");
  await press(page, "Open it in the editor");
  await shows(".roster", "Lannes");
  const rosters = () => page.locator(".roster").allInnerTexts();
  const [before, { units }] = [await rosters(), await savedFile(page)];
  const refused = ["prussian", "a, b", "Dice", ""];
  for (const name of ["Grande Armée", "Éire_2.0", "Infantry", "line", "1", ...refused, "Gaul"]) {
    await press(page, "Battle");
    await type(page, "First side, at the bottom", name);
    assert.equal(await count(".notice.refusal:not(:empty)"), Number(refused.includes(name)), name);
    await press(page, "Roster");
    assert.deepEqual([await rosters(), await count(".faults li")], [before, 0], name);
  }
  const file = await savedFile(page);
  assert.deepEqual(file["morale-track"], ["gaul"]);
  assert.deepEqual(
    file.units,
    units.map((unit) => ({ ...unit, side: unit.side.replace("french", "gaul") })),
  );
});

test("an unfinished line or outline outlasts its tool and the editor", async () => {
  const page = await newBattle(/miniatures|table/i);
  const tap = async (...places) => (await sheet(page)).tap(...places);
  await use(page, "Lines", "Road");
  await tap([0.1, 0.8], [0.5, 0.8]);
  await use(page, "Ground", "Woods");
  await tap([0.1, 0.1], [0.3, 0.1]);
  await use(page, "Lines", "Wall");
  await tap([0.6, 0.4], [0.8, 0.4]);
  await press(page, "All battles");
  await shows(".library", "Draft");
  await page.reload();
  await press(page, "Go on editing");
  await settled(page);
  await tap([0.2, 0.3]);
  assert.deepEqual(
    (await savedFile(page)).map.ground.map(({ kind, points }) => `${kind} ${points.length}`),
    ["road 2", "wall 2", "woods 3"],
  );
});
