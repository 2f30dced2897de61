// The general pages alone, as a rule set gets them that has no folder and only the plainest forms.
import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, openSite, pick, piece, press, settled, shoot } from "../support/browser.js";

const { visit, count, shows } = await openSite();
const PLAINEST = [
  "ok",
  "blank",
  "types",
  "unit",
  "battle",
  "progress",
  "passing",
  "legend",
  "hooks",
];

/** @param {(forms: object) => void} [change] */
async function visitPlainly(change) {
  const page = await visit();
  await page.route("**/js/rules/index.js", (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: "export const pagesFor = () => ({}), placeInLobby = () => 0, drawFace = () => {};",
    }),
  );
  await page.route("**/api/engines/*", async (route) => {
    if (route.request().postDataJSON().op !== "forms") return route.continue();
    const forms = await (await route.fetch()).json();
    change?.(forms);
    await route.fulfill({ json: Object.fromEntries(PLAINEST.map((key) => [key, forms[key]])) });
  });
  await page.reload();
  return page;
}

test("each kind of board can be played on, and has a key", async () => {
  const page = await visitPlainly();
  for (const battle of ["The Oblique Order", "The Trap", "The Stone Wall"]) {
    await begin(page, battle);
    assert.ok((await count(".piece .body")) > 1);
    await press(page, "Decide for me");
    await shoot(page, `general-${battle}`);
    await press(page, "Key");
    await shows("dialog p", /an objective/);
    await page.reload();
  }
});

test("the referee and the editor do without the forms that are left out", async () => {
  const page = await visitPlainly();
  await press(page, "Referee");
  await press(page, "A card-driven Civil War battle");
  await settled(page);
  assert.equal(await page.getByRole("button", { name: "Calculator" }).count(), 0);
  assert.ok((await count(".piece .initial")) > 0, "a general has a plain counter");
  await pick(page, page.locator(".piece.side-0:not(:has(.initial)) .body").first());
  await pick(page, page.locator(".piece.side-1:not(:has(.initial)) .body").first());
  await shows(".panel .odds", "against");
  for (const tab of ["Roster", "Battle", "Rules", "Figures", "Files", "Marks"])
    await press(page, tab);
  assert.equal(await page.getByRole("button", { name: "Objective" }).count(), 0);
});

test("a field that is fixed is not offered for correction, and words may be numbers", async () => {
  const page = await visitPlainly(({ unit }) => {
    unit.figures.fixed = true;
    unit.facing.words = unit.facing.words.map(Number);
  });
  await begin(page, "The Open Flank");
  await press(page, "Umpire");
  await press(page, "Correct the position");
  await page.locator('.correction[aria-busy="false"]').waitFor();
  await pick(page, piece(page, "maine"));
  assert.equal(await page.getByLabel("Facing, by the clock").locator("option").count(), 13);
  assert.equal(await page.getByLabel("Figures").count(), 0);
});
