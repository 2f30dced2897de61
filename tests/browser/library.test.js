// The library: what 1.0 kept, drafts that must not be lost, and one file for it all.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  PHONE,
  drop,
  openFile,
  openSite,
  press,
  saved,
  settled,
  shoot,
} from "../support/browser.js";

const { visit, count, shows } = await openSite();
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const { underWay, finished } = JSON.parse(
  readFileSync("tests/released/1.0.0/local-storage.json", "utf8"),
);
const { "sandtable.tickets": tickets, ...local } = underWay;

const write = (page, values) =>
  page.evaluate((all) => void Object.assign(localStorage, all), values);
const keysOf = (page) => page.evaluate(() => Object.keys(localStorage).sort());
const click = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const holds = (page, entries) =>
  page.getByRole("button", { name: `Library (${entries})` }).waitFor();
const row = (page, hasText) => page.locator(".catalogue li", { hasText });

async function anotherTab(page, path = "") {
  const tab = await page.context().newPage();
  await tab.goto(page.url() + path);
  return tab;
}

async function exported(page) {
  await press(page, /^Library/);
  const text = await saved(page, "Export all");
  await click(page, "Close");
  return text;
}

const itemsIn = (text) => text.trim().split("\n").slice(1).map(JSON.parse);

async function nameBattle(page, name) {
  await press(page, "Battle");
  await page.getByLabel("Name of the battle").fill(name);
  await page.keyboard.press("Enter");
  await settled(page);
}

function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  window.makeRoom = () => (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  };
}

test("what 1.0 kept is taken over once, by two tabs at a time", async () => {
  const page = await visit(LAPTOP);
  const [ticket] = JSON.parse(tickets);
  await page.context().route("**/api/games/**", (route) =>
    route.fulfill({
      json: { ok: true, name: "The Open Flank", sides: [], side_names: [], awaited: true },
    }),
  );
  await write(page, underWay);
  await Promise.all([page.reload(), anotherTab(page)]);
  await holds(page, 5);
  await shows(".details", "Begin the battle");
  await shoot(page, "library");
  assert.deepEqual(await keysOf(page), ["sandtable.pace"]);
  const items = itemsIn(await exported(page));
  const on = (wanted) => items.filter(({ shelf }) => shelf === wanted);
  assert.equal(on("games")[0].text, underWay["sandtable.record"]);
  assert.deepEqual(
    new Set(on("drafts").map(({ text }) => text)),
    new Set([
      ...JSON.parse(underWay["sandtable.drafts"]).map((file) => JSON.stringify(file)),
      underWay["sandtable.position.brigades"],
    ]),
  );
  const [{ entry: seat }] = on("seats");
  assert.deepEqual(seat, { ...ticket, id: seat.id, game: ticket.id, changed: seat.changed });

  await press(page, "Go on editing");
  await row(page, "Ball's Bluff").locator(".entry").click();
  await settled(page);
  assert.equal(
    await count(".roster button"),
    JSON.parse(underWay["sandtable.drafts"])[0].units.length,
  );
  await press(page, "All battles");
  await click(page, "Referee");
  await page.locator(".games button").nth(3).click();
  await shows(".sensitivity", "Support would take no part.");
  await press(page, "All battles");
  await press(page, "Continue The Open Flank");
  await shows(".log", "Union plays");
});

test("an open tab of 1.0 goes on with its game and its draft, and leaves one of each", async () => {
  const page = await visit();
  const old = await anotherTab(page, "icon.svg");
  await write(old, local);
  await holds(page, 4);
  const [draft, other] = JSON.parse(local["sandtable.drafts"]);
  for (const name of ["Leesburg", "Harrison's Island"]) {
    await write(old, { "sandtable.drafts": JSON.stringify([{ ...draft, name }, other]) });
    await shows(".library", name);
  }
  await write(old, finished);
  await shows(".library", "Finished");
  await page.reload();
  await holds(page, 4);
  assert.equal(await page.getByRole("button", { name: /^Continue/ }).count(), 0);
});

test("what 1.0 kept stays where it is until it can be stored", async () => {
  const page = await visit();
  await write(page, local);
  await page.addInitScript(fillStorage);
  await page.reload();
  await shows(".details", "Begin the battle");
  await shows(".unstored", "your game from Sandtable 1.0");
  assert.deepEqual(await keysOf(page), Object.keys(local).sort());
  await page.evaluate(() => window.makeRoom());
  await click(page, "Try again");
  await holds(page, 4);
  await page.locator(".unstored").waitFor({ state: "detached" });
});

test("the first page and the referee work with no database", async () => {
  const page = await visit();
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.reload();
  await shows(".library", "will not open its library");
  await click(page, "Referee");
  await page.locator(".games button").nth(3).click();
  await shows(".chances", "Defender");
});

test("a draft that cannot be stored is on the screen until it is", async () => {
  const page = await visit(PHONE);
  await press(page, "Open it in the editor");
  await page.evaluate(fillStorage);
  await nameBattle(page, "Too much");
  await shows(".unstored", "could not store Too much");
  await shoot(page, "unstored");
  const [banner, editor] = await Promise.all(
    [".unstored", ".editor"].map((part) => page.locator(part).boundingBox()),
  );
  assert.deepEqual([editor.y, editor.y + editor.height], [banner.height, PHONE.viewport.height]);
  assert.match(await saved(page, "Save it to a file"), /^name: Too much$/m);
  await nameBattle(page, "Still too much");
  await press(page, "All battles");
  await shows(".unstored", "Still too much");
  await page.evaluate(() => window.makeRoom());
  await click(page, "Try again");
  await shows(".library", "Still too much");
  assert.equal(await count(".unstored"), 0);
});

test("two tabs on one draft each keep their work, and a third sees both", async () => {
  const page = await visit();
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.asked = true)));
  await press(page, "Open it in the editor");
  await nameBattle(page, "Shared");
  await page.waitForFunction(() => window.asked);
  const [second, third] = [await anotherTab(page), await anotherTab(page)];
  await press(second, "Go on editing");
  await nameBattle(page, "First");
  await third.locator(".library", { hasText: "First" }).waitFor();
  await nameBattle(second, "Second");
  await second.locator(".notice", { hasText: "goes on as a copy" }).waitFor();
  await nameBattle(page, "First again");
  await nameBattle(second, "Second again");
  await third.locator(".library", { hasText: "Second again" }).waitFor();
  assert.deepEqual(
    itemsIn(await exported(third)).map(({ text }) => JSON.parse(text).name),
    ["Second again", "First again"],
  );
});

test("a library is named, exported, deleted and imported, and nothing is lost or doubled", async () => {
  const page = await visit(LAPTOP);
  await write(page, local);
  await page.reload();
  await press(page, /^Library/);
  await row(page, "Turn").getByRole("button", { name: "Name" }).click();
  await page.locator(".asking input").fill("<img src=x> Tuesday");
  await click(page, "Done");
  await shows(".catalogue", "<img src=x> Tuesday");
  await shoot(page, "catalogue");
  const file = await saved(page, "Export all");
  for (const answer of ["Keep it", "Delete it"]) {
    await row(page, "Tuesday").getByRole("button", { name: "Delete" }).click();
    await click(page, answer);
  }
  await holds(page, 3);
  await row(page, "Saalfeld").locator(".entry").click();
  await nameBattle(page, "Schleiz");
  await press(page, "All battles");

  for (const [text, outcome] of [
    [file.slice(0, -50), "is damaged at line 5. Nothing was imported."],
    [file.replace(/.*\n$/, ""), "it holds 3 of its 4 entries"],
    [file.replace(":1,", ":2,"), "needs a later version"],
    [file, "Added to the library: 2. Here already: 2."],
  ]) {
    await drop(page, { "backup.txt": text });
    await shows("dialog", outcome);
    await click(page, "Close");
  }
  await openFile(page, { name: "again.jsonl", mimeType: "text/plain", buffer: Buffer.from(file) });
  await shows("dialog", "Added to the library: 0. Here already: 4.");
  await click(page, "Close");
  const [before, after] = [file, await exported(page)].map(itemsIn);
  assert.deepEqual(
    after
      .filter(({ entry }) => entry.battle !== "Schleiz")
      .map(({ text }) => text)
      .sort(),
    before.map(({ text }) => text).sort(),
  );
  assert.equal(after.length, 5);
  await press(page, "Continue <img src=x> Tuesday");
  await shows(".log", "Union plays");
});

test("hundreds of entries take one row of a phone, and any can be found", async () => {
  const page = await visit(PHONE);
  const [, draft] = JSON.parse(local["sandtable.drafts"]);
  const drafts = Array.from({ length: 300 }, (_, i) => ({ ...draft, name: `Skirmish ${i}` }));
  await write(page, { ...local, "sandtable.drafts": JSON.stringify(drafts) });
  await page.reload();
  await holds(page, 302);
  await shoot(page, "library-phone");
  const { width, height } = await page.locator(".library").boundingBox();
  assert.ok(height < 80 && width <= PHONE.viewport.width);
  await press(page, /^Library/);
  await shoot(page, "catalogue-phone");
  await click(page, "Show more");
  assert.equal(await count(".catalogue li"), 60);
  await page.getByRole("searchbox").fill("skirmish 299");
  assert.equal(await count(".catalogue li"), 1);
});
