// What is seen is what is sent: no press does more, or other, than was meant.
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
  shoot,
} from "../support/browser.js";
import { scratch } from "../support/program.js";

const site = await openSite();
const { count, shows } = site;
let page;

const named = (name) => page.getByRole("button", { name }).first();
const log = () => page.locator(".log").textContent();

async function open(file) {
  await openFile(page, scratch("position.yaml", file));
  await shows(".story h2", /^name: (.*)/m.exec(file)[1]);
  await named("Begin the battle").click();
  await settled(page);
}

/** A mouse or a finger. `between` runs between the two presses of a double one. */
async function pointerFor(finger) {
  const session = await page.context().newCDPSession(page);
  // The events carry their own times, so that a slow machine cannot part a double tap.
  const touch = (type, at, timestamp) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: at ? [{ x: at[0], y: at[1] }] : [],
      timestamp,
    });
  const down = async (at, clickCount = 1, time = undefined) =>
    finger
      ? touch("touchStart", at, time)
      : (await page.mouse.move(...at), page.mouse.down({ clickCount }));
  const up = (clickCount = 1, time = undefined) =>
    finger ? touch("touchEnd", undefined, time) : page.mouse.up({ clickCount });
  return {
    down,
    up,
    move: (at) => (finger ? touch("touchMove", at) : page.mouse.move(...at)),
    async double(at, between = () => settled(page)) {
      const start = Date.now() / 1000;
      await down(at, 1, start);
      await up(1, start + 0.02);
      await between();
      await down(at, 2, start + 0.15);
      await up(2, start + 0.17);
    },
  };
}

async function writeOrder(finger) {
  await begin(page, "The Late Order");
  await press(page, "Lumley");
  if (finger) await named("Zoom out").click({ clickCount: 4 });
  await pick(page, piece(page, "egmont-1"), finger);
  await page.getByText("Width, approach and timing").click();
  await page.getByLabel("Start").selectOption("on");
  await shows(".verdict button", "Send the order:");
}

for (const [hand, device] of Object.entries({ mouse: DESKTOP, finger: PHONE })) {
  const finger = device === PHONE;
  const push = (name) => named(name)[finger ? "tap" : "click"]();

  test(`${hand}: a wrong number is refused, and one just typed is sent`, async () => {
    page = await site.visit(device);
    await writeOrder(finger);
    const [turn, before] = [page.getByLabel("Turn", { exact: true }), await log()];
    for (const wrong of ["", "0", "2.5", "999"]) {
      await turn.fill(wrong);
      await push(/^Send the order/);
      await shows(".verdict .warning", /turn/i);
      assert.deepEqual([await log(), await turn.inputValue()], [before, wrong]);
    }
    await turn.fill("6");
    await push(/^Send the order/);
    await shows(".track", /attack the mill.* turn 6/);
  });

  test(`${hand}: a zoomed map keeps still through a drag, and the line goes where it is put`, async () => {
    // In a small window, picking a commander closes in on him.
    page = await site.visit({ ...device, viewport: PHONE.viewport });
    await begin(page, "The Late Order");
    for (const name of ["End orders", "Fire the guns", "Fire the guns anyway"])
      await press(page, name);
    const pointer = await pointerFor(finger);
    await named("Zoom out").click({ clickCount: 4 });
    const places = () =>
      Promise.all(["orkney", "orkney-3", "orkney-5"].map((id) => centreOf(piece(page, id))));
    await page.locator(".board").evaluate(
      (board, [clientX, clientY]) => {
        board.dispatchEvent(new WheelEvent("wheel", { deltaY: -15, clientX, clientY }));
      },
      (await places())[2],
    );
    const before = await places();
    const [start, [x, y], [, behind]] = before;
    await pointer.down(start);
    await pointer.move([start[0], start[1] + 20]);
    await shows(".prompt", "pick where the middle of his line should go");
    await pointer.move([x, y + 2 * (behind - y)]);
    assert.deepEqual((await places()).flat().map(Math.round), before.flat().map(Math.round));
    await pointer.up();
    await shows(".log", "Orkney 3 moves to F10");
  });

  test(`${hand}: a double press on the cover plays no card`, async () => {
    page = await site.visit(device);
    await begin(page, "The Open Flank", "A friend at this screen");
    const before = await log();
    const pointer = await pointerFor(finger);
    const [x, y] = await centreOf(named(/^Show the Union/));
    await pointer.double([x + 30, y], () => page.locator(".hand .card").first().waitFor());
    await settled(page);
    assert.equal(await log(), before);
    assert.equal(await count(".card.played"), 0);
  });

  test(`${hand}: a double press on the map picks once, but Undo repeats`, async () => {
    page = await site.visit(device);
    await begin(page, "The Stone Wall");
    const pointer = await pointerFor(finger);
    await pointer.double(await centreOf(page.locator('[data-piece="wright"] > g')), () => {});
    assert.match(await page.locator(".prompt").innerText(), /^Wright has/);
    for (const way of ["left", "right"]) await press(page, `Wheel 15° ${way}`);
    assert.equal((await log()).match(/Wright wheels/g).length, 2);
    await pointer.double(await centreOf(named("Undo")));
    await settled(page);
    assert.doesNotMatch(await log(), /Wright wheels/);
  });

  test(`${hand}: a double press on Begin hosts one game`, async () => {
    page = await site.visit(device);
    await page.locator(".choice b", { hasText: "A friend elsewhere" }).click();
    let hosted = 0;
    let answer;
    const slowly = new Promise((resolve) => (answer = resolve));
    await page.route(/\/games$/, async (route) => {
      hosted += route.request().method() === "POST";
      await slowly;
      await route.continue();
    });
    await named("Begin the battle").scrollIntoViewIfNeeded();
    const pointer = await pointerFor(finger);
    await pointer.double(await centreOf(named("Begin the battle")), () => {});
    await named("Begin the battle").press("Enter");
    answer();
    await page.locator(".details form").waitFor({ state: "detached" });
    assert.equal(hosted, 1);
  });

  test(`${hand}: the map does not withdraw an army, and its button does`, async () => {
    page = await site.visit(device);
    await begin(page, "The Trap", "A friend at this screen");
    await press(page, "Show the Confederate side");
    await pick(page, piece(page, "confederate@west-farm"), finger);
    await pick(page, page.locator('[data-area="crossroads"]'), finger);
    for (let steps = 0; !(await count(".actions .withdraw")); steps++) {
      assert.ok(steps < 30);
      await press(page, /^(Attack in|Show the|Ready|Mark no line|Fight the round)/);
    }
    const before = await log();
    await pick(page, page.locator(".reach circle").first(), finger);
    await shows(".notice", "To leave the battle for good");
    assert.equal(await log(), before);
    await shoot(page, `withdrawal-${hand}`);
    await page.locator(".withdraw.primary").click();
    await shows(".log", /withdraws? to/);
  });
}

test("a map on a phone waits for a double tap to end before it closes in", async () => {
  page = await site.visit(PHONE);
  await begin(page, "Cemetery Ridge");
  const wright = page.locator('[data-piece="wright"] > g');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const size = async () => Math.round((await wright.boundingBox()).width);
  await named("Zoom out").click({ clickCount: 4 });
  const before = await size();
  await page.touchscreen.tap(...(await centreOf(wright)));
  await shows(".prompt", "Wright has");
  assert.equal(await size(), before);
  await page.clock.runFor(1000);
  assert.ok((await size()) > before);
});

test("a held Enter presses once", async () => {
  page = await site.visit();
  await begin(page, "The Open Flank");
  await named("Briefing").focus();
  for (let i = 0; i < 2; i++) await page.keyboard.down("Enter");
  assert.equal(await count("dialog[open]"), 1);
});

test("an arrow key opens a menu of actions, and only Enter takes one", async () => {
  page = await site.visit();
  await begin(page, "Cemetery Ridge");
  await pick(page, page.locator('[data-piece="wright"] > g'));
  const before = await log();
  await page.getByLabel("Change").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Escape"]) await page.keyboard.press(key);
  await settled(page);
  assert.equal(await log(), before);
  await page.getByLabel("Change").first().focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await shows(".log", /Wright (forms|faces)/);
});

test("a split bombardment shows each target its own guns", async () => {
  page = await site.visit();
  await open(readFileSync("tests/cases/corps/two-targets.yaml", "utf8"));
  await pick(page, piece(page, "foot"));
  await page.mouse.move(...(await centreOf(piece(page, "a"))));
  await shows('[data-caption="c"]', "3 guns");
  await press(page, "Or: Bombard the whole front, and not assault (2 + 1 guns)");
  await shows('[data-caption="c"]', "1 gun");
  await shoot(page, "split-bombardment");
  assert.deepEqual(await page.locator("[data-caption]").allTextContents(), ["2 guns", "1 gun"]);
  await shows(".odds", /bombards D4 with 2 batteries.*bombards F4 with 1 battery/);
});

test("each throw in the tray stands beside its own results", async () => {
  page = await site.visit();
  const rows = await page.evaluate(async () => {
    const { drawTray } = await import("./js/game/dice.js");
    const die = (face) => ({ kind: "roll", rule: "fire", face, text: "" });
    const events = [
      die("6"),
      { kind: "modifier", text: "massed" },
      { kind: "deed", text: "Left is hit." },
      { kind: "deed", recap_role: "outcome", text: "Left breaks." },
      die("1"),
      { kind: "deed", text: "Right is unharmed." },
      die("3"),
      { kind: "heading", text: "Turn 2" },
    ];
    return drawTray(events, { rules: [] }).map((row) => row.lastChild.textContent);
  });
  assert.deepEqual(rows, ["Left is hit. Left breaks.", "Right is unharmed.", ""]);
});

for (const battle of [
  "The Trap",
  "The Stone Wall",
  "The Open Flank",
  "Auerstedt",
  "The Late Order",
])
  test(`the tray agrees with the log in ${battle}`, async () => {
    page = await site.visit();
    await begin(page, battle);
    for (let turns = 0; !(await count(".tray .dice")); turns++) {
      assert.ok(turns < 30);
      await press(page, "Finish for me");
    }
    const [tray, logged] = await page.evaluate(() =>
      [".tray div", ".log li"].map((rows) =>
        [...document.querySelectorAll(`${rows}:has(.dice)`)].map((row) => [
          [...row.querySelectorAll(".die")].map((die) => die.ariaLabel).join(),
          (rows === ".log li" ? row.nextSibling : row.lastChild)?.textContent ?? "",
        ]),
      ),
    );
    for (const [dice, words] of tray)
      assert.ok(
        logged.some(([faces, result]) => faces === dice && words.startsWith(result)),
        `${dice}: ${words}`,
      );
  });
