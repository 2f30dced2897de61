// Twin games at one screen differ only in the first side's secrets. Whenever that side does not have
// the screen, their pages must be the same.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openFile, openSite, pick, piece, press, settled, shoot } from "../support/browser.js";
import { engine, scratch } from "../support/program.js";

const site = await openSite();
const { count } = site;
let page;

const lesson = (id) => ({
  ...engine({ op: "export", scenario: id })[0].scenario,
  lesson: undefined,
});

/** Notes each state of the page, except on the screens that a side has asked to be shown. */
function watch(name) {
  window.seen = [];
  let own = false;
  addEventListener(
    "click",
    ({ target }) => (own ||= target.textContent.startsWith(`Show the ${name}`)),
    true,
  );
  let screen;
  new MutationObserver(() => {
    const game = document.querySelector(".game");
    if (!game) return;
    if (game !== screen) [screen, game.own, own] = [game, own, false];
    // When the map pans depends on the clock.
    const body = document.body.innerHTML.replace(/ viewBox="[^"]*"| about-to-move/g, "");
    const text = document.title + body;
    if (!game.own && text !== window.seen.at(-1)) window.seen.push(text);
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
}

/** @returns all that others have seen, and the page as the first side first saw it */
async function sitThrough(scenario, name, realDice, play) {
  await page?.context().close();
  page = await site.visit();
  await openFile(page, scratch("twin.json", JSON.stringify({ ...scenario, name: "Twins" })));
  await site.shows(".story h2", "Twins");
  await page.locator(".choice b", { hasText: "A friend at this screen" }).click();
  if (realDice) await page.locator(".choice b", { hasText: "Real dice" }).click();
  await page.evaluate(watch, name);
  await page.getByRole("button", { name: "Begin the battle" }).click();
  await settled(page);
  const own = await play(realDice);
  // The last screen may still answer to the mouse that rests on it, so it is left to come to rest.
  await settled(page);
  for (
    let before, now;
    (now = await page.evaluate(() => window.seen.length)) !== before;
    before = now
  )
    await page.waitForTimeout(600);
  assert.deepEqual(page.errors, []);
  return { own, seen: await page.evaluate(() => window.seen) };
}

function twins(title, name, scenarios, play) {
  for (const realDice of [false, true])
    test(`${title}${realDice ? ", with real dice" : ""}`, async () => {
      const one = await sitThrough(scenarios[0], name, realDice, (dice) => play(dice, 0));
      const other = await sitThrough(scenarios[1], name, realDice, (dice) => play(dice, 1));
      assert.notEqual(one.own, other.own);
      assert.ok(one.seen.length > 5);
      assert.equal(one.seen.length, other.seen.length);
      one.seen.forEach((text, i) => assert.equal(text, other.seen[i]));
    });
}

const pageText = () => page.locator(".game").innerHTML();

const button = (name) => page.getByRole("button", { name }).count();

async function draw(label) {
  await page.getByLabel("What came up").selectOption({ label });
  await settled(page);
}

/** Its die shows only flags, so that the defender has a retreat to pick. */
const holding = (card) => ({
  ...lesson("the-open-flank"),
  settings: {
    ...Object.fromEntries(
      ["infantry", "sabres", "artillery", "cavalry"].map((face) => [`${face}.faces`, 0]),
    ),
    "infantry.dice": [1],
    "enfilade-dice": 0,
  },
  state: {
    hands: {
      union: ["three-centre", "two-left", "two-right", card],
      confederate: ["one-left", "one-right", "one-centre", "two-centre"],
    },
  },
});

twins(
  "cards: a retreat, a hidden hand and a draw",
  "Union",
  ["marksman", "rally"].map(holding),
  async (realDice) => {
    await press(page, "Show the Union cards");
    const own = await pageText();
    await press(page, /Three in the Centre/);
    await pick(page, piece(page, "maine"));
    await press(page, "No more orders");
    await shoot(page, "one-screen-hand");
    if (!realDice) await press(page, "Hide the Union cards");
    // The odds have to come first, or they would race with the click.
    await piece(page, "georgia").hover({ force: true });
    await site.shows(".odds button", "Roll the dice");
    await pick(page, piece(page, "georgia"));
    if (realDice) await press(page, "flag");
    await site.shows(".prompt", "Georgia");
    assert.equal(await count(".hand .card"), 0);
    await shoot(page, "one-screen-retreat");
    await pick(page, page.locator(".reach circle").first());
    if (realDice) {
      await press(page, "Show the Union cards");
      await draw("Raid");
    }
    await press(page, "Show the Confederate cards");
    if (realDice) {
      await press(page, "Pass…");
      await press(page, /Two in the Centre/);
      assert.equal(await count('.actions option:text-matches("^(Marksman|Rally)$")'), 2);
    }
    return own;
  },
);

const lateOrder = lesson("the-late-order");

twins(
  "orders: a written order, and the rolls for it",
  "Allied",
  [lateOrder, lateOrder],
  async (realDice, twin) => {
    for (let turn = 0; turn < 2; turn++) {
      await press(page, "Show the Allied side");
      if (twin && turn === 0) {
        await press(page, "Lumley");
        await pick(page, piece(page, "lumley-2"));
        await press(page, /^Defend/);
        await press(page, /^Send the order/);
        if (realDice) await press(page, "9");
      }
      const own = await pageText();
      await press(page, "End orders");
      if (realDice && twin && turn === 1) await press(page, "9");
      await shoot(page, "one-screen-orders");
      if (turn === 1) return own;
      while (!/Turn 2/.test(await page.locator(".turn").innerText())) {
        await press(page, /^Show the/);
        while (await count(".finish")) await press(page, await page.locator(".finish").innerText());
      }
    }
  },
);

/** The dummy and the cavalry change places. */
function hiding(twin) {
  const trap = lesson("the-trap");
  const places = twin ? ["camp", "north-field"] : ["north-field", "camp"];
  for (const [i, id] of ["ruse", "stuart"].entries())
    trap.units.find((unit) => unit.id === id).at = places[i];
  return trap;
}

twins(
  "areas: hidden pieces, while a battle is rolled",
  "Confederate",
  [0, 1].map(hiding),
  async (realDice) => {
    await press(page, "Show the Confederate side");
    const own = await pageText();
    await pick(page, piece(page, "confederate@west-farm"));
    await pick(page, page.locator('[data-area="crossroads"]'));
    await press(page, "Attack in The Crossroads");
    for (const name of ["Ready", "Ready", "Mark no line", "Fight the round"]) {
      await press(page, /^Show the/);
      await press(page, name);
    }
    assert.equal(await button("Roll for me"), Number(realDice));
    await shoot(page, "one-screen-areas");
    while (await button("Roll for me")) await press(page, "3");
    await press(page, /^Show the/);
    return own;
  },
);
