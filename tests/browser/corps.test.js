import assert from "node:assert/strict";
import { test } from "node:test";
import {
  begin,
  centreOf,
  openFile,
  openSite,
  pick,
  piece,
  press,
  settled,
} from "../support/browser.js";
import { scratch } from "../support/program.js";

const site = await openSite();
const { count, shows } = site;
let page;
const pickable = () =>
  page.locator(".pickable").evaluateAll((all) => all.map((one) => one.dataset.piece));

async function open(name, yaml) {
  page = await site.visit();
  await openFile(page, scratch("position.yaml", `name: ${name}\nrules: corps\n${yaml}`));
  await shows(".story h2", name);
  await page.getByRole("button", { name: "Begin the battle" }).click();
  await settled(page);
}

/** The empty hex in reach that is nearest to a point of the screen. */
async function reachNearest([x, y]) {
  const dots = await page.locator(".reach circle").evaluateAll((all) =>
    all
      .map((dot) => dot.getBoundingClientRect())
      .map((box) => [box.x + box.width / 2, box.y + box.height / 2])
      .filter((at) => !document.elementFromPoint(...at).closest(".piece")),
  );
  return dots.sort((a, b) => Math.hypot(a[0] - x, a[1] - y) - Math.hypot(b[0] - x, b[1] - y))[0];
}

/** Answers what the dice have led to: retreats, advances and the placing of guns. */
async function answer() {
  for (;;) {
    const prompt = await page.locator(".prompt").innerText();
    if (/retreats to/.test(prompt)) await pick(page, page.locator(".reach circle").first());
    else if (/choose/.test(prompt)) await press(page, / to |^At |^Go on /);
    else return;
  }
}

async function playTurn(goal) {
  for (const id of await pickable()) {
    if (!(await pickable()).includes(id)) continue;
    await pick(page, piece(page, id));
    const dot = await reachNearest(goal);
    if (dot && !(await count(".target"))) await page.mouse.click(...dot);
    await settled(page);
  }
  for (const id of await pickable())
    while ((await pickable()).includes(id)) {
      await pick(page, piece(page, id));
      if (!(await count(".target"))) break;
      await pick(page, page.locator(".target").first());
      await answer();
    }
  // A turn with nothing left to do ends by itself, and the last one ends the game.
  if (await count("dialog.ending")) return;
  await press(page, "End turn");
  await answer();
}

test("Auerstedt is played to its end by pointing and clicking", async () => {
  page = await site.visit();
  await page.locator(".battles b", { hasText: "Auerstedt" }).click();
  await shows(".story .reading", /own the printed game.*Ed Wimble.*will differ/);
  await begin(page, "Auerstedt");
  await shows(".score-row", /French.*12 points.*3 in hand, 9 for ground/);
  const hassenhausen = await centreOf(piece(page, "gudin"));
  for (let turns = 0; !(await count("dialog.ending")); turns++) {
    assert.ok(turns < 5);
    await playTurn(hassenhausen);
  }
  await shows(".log", /Schmettau assaults/);
  await shows(".log .house", /The track of III Corps rises/);
});

test("a stack opens, deploys into line, shows its multiples, and assaults two hexes", async () => {
  await open(
    "Line",
    `sides: [prussian, french]
units:
  - {id: foot, side: prussian, type: infantry, division: d, strength: 9, at: E5}
  - {id: guns, side: prussian, type: artillery, division: d, strength: 3, at: E5}
  - {id: horse, side: prussian, type: cavalry, strength: 2, at: E5}
  - {id: a, side: french, type: infantry, strength: 5, at: D4}
  - {id: b, side: french, type: infantry, strength: 5, at: E4}`,
  );
  await pick(page, piece(page, "foot"));
  assert.equal(await count(".stack .counter"), 3);
  await press(page, "Detach horse");
  await pick(page, page.locator('[data-cell="E8"] circle'));
  await press(page, "Undo");
  await pick(page, page.locator('[data-cell="E7"] circle'));
  await shows(".stack .join", "Join foot");
  await press(page, "Next stack");
  await press(page, "Deploy…");
  await pick(page, page.locator('[data-facing="0"] circle'));
  await press(page, "Extend to F5");
  const multiples = await page.locator(".multiples text").allTextContents();
  assert.deepEqual(multiples, ["×1", "×2", "×1", "×0.5", "×0.5", "×1", "×0.5", "×0.5"]);
  await page.mouse.move(...(await centreOf(piece(page, "b"))));
  await press(page, "Or: Assault D4 and E4 (2:1 odds)");
  await shows(".odds .reasons", "9 × 3");
  await shows(".odds .total", "2:1");
  await press(page, "Roll the dice");
  await shows(".log", "27 against 10");
});

test("a line that has closed up in mid-assault is asked which hex it goes on against", async () => {
  await open(
    "Closed up",
    `sides: [prussian, french]
units:
  - {id: foot, side: prussian, type: infantry, strength: 4, at: E5, formation: line, facing: 12, marks: [assaulted, attacking]}
  - {id: a, side: french, type: infantry, strength: 4, at: D4, marks: [defending]}
  - {id: b, side: french, type: infantry, strength: 2, at: E4, marks: [defending]}
state: {pending: [assault, renew], assault: {hexes: [D4, E4], renewed: true}}`,
  );
  await shows(".prompt", "choose the one hex");
  await press(page, "Go on against E4");
  await shows(".log", "8 against 2");
});

test("a forced march shows its cost first, and a bivouac takes fatigue off the track", async () => {
  await open(
    "Night",
    `sides: [french, prussian]
hour: 18
corps: [{id: iii, name: III Corps, level: 14}]
units:
  - {id: f, side: french, type: infantry, corps: iii, strength: 9, at: E10}
  - {id: p, side: prussian, type: infantry, strength: 5, at: A1}`,
  );
  await pick(page, page.locator('[data-cell="E9"] circle'));
  await press(page, "End turn");
  await shows(".stack .warning", "adds 2 to the track of III Corps, making 3 of 14");
  await shows(".track", "0 casualties, 1 fatigue, 1 march");
  await press(page, "Bivouac: III Corps");
  assert.equal(await count(".status.in-bivouac"), 1);
  await press(page, "End turn");
  await shows(".track", "0 casualties, 0 fatigue, 0 marches");
});

test("a house rule takes those that need it along", async () => {
  page = await site.visit();
  await page.locator(".battles b", { hasText: "Jena" }).click();
  await shows(".story h2", "Jena");
  const boxes = ["morale-track", "fatigue", "sustained-march"].map((name) =>
    page.locator(`[value="${name}"]`),
  );
  const ticked = () => Promise.all(boxes.map((box) => box.isChecked()));
  await boxes[0].click();
  assert.deepEqual(await ticked(), [false, false, false]);
  await boxes[1].click();
  assert.deepEqual(await ticked(), [true, true, false]);
});
