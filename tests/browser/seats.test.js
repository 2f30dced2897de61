// A seat belongs to the browser that opens its invitation.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { PHONE, launch, saved, shoot, visit } from "../support/browser.js";
import { gameAt, newGame } from "../support/hosting.js";
import { scratch, serve } from "../support/program.js";

const LAPTOP = { viewport: { width: 1366, height: 768 } };

cpSync("tests/released/1.0.0/games.sqlite", scratch("club/games.sqlite"));
const server = await serve("--data", scratch("club"));
const browser = await launch();
const pages = [];
afterEach(async () => {
  const errors = pages.flatMap((page) => page.errors);
  for (const page of pages.splice(0)) await page.context().close();
  assert.deepEqual(
    errors.filter((error) => !/ERR_|status of 403/.test(error)),
    [],
  );
});
after(async () => {
  await browser.close();
  await server.stop();
});

async function newcomer(device = LAPTOP) {
  const page = await visit(browser, server.url, device);
  pages.push(page);
  return page;
}

const linkOf = (game, side) => `${server.url}#game=${game.id}&seat=${game.tokens[side]}`;
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const told = (page, name) => page.getByRole("heading", { name }).waitFor();

const sits = (page, side) =>
  page.locator(".role", { hasText: side }).waitFor({ state: "attached" });

async function startGame(page) {
  await page.locator(".battles b", { hasText: "The Open Flank" }).click();
  await page.locator(".story h2", { hasText: "The Open Flank" }).waitFor();
  await page.getByText("A friend elsewhere").click();
  await click(page, "Begin the battle");
}

const storedSeats = (page) =>
  page.evaluate(async () => {
    const { resultOf, transact } = await import("./js/library/database.js");
    return transact(["seats"], "readonly", (seats) => resultOf(seats.getAll()));
  });

test("an invitation seats one browser, and the starter's lets go of it", async () => {
  const [starter, friend, late] = [await newcomer(), await newcomer(), await newcomer(PHONE)];
  await startGame(starter);
  const invitation = await starter.getByLabel("Send this").inputValue();
  await shoot(starter, "seat-waiting");
  await starter.goto(invitation);
  await told(starter, "This is your friend's invitation");
  await click(starter, "Back to my own seat");
  await starter.getByLabel("Send this").waitFor();

  await friend.goto(invitation);
  await sits(friend, "confederate");
  await sits(starter, "union");
  for (const page of [starter, friend]) assert.match(page.url(), /#game=\w+$/);
  await starter.reload();
  await sits(starter, "union");
  assert.ok(!JSON.stringify(await storedSeats(starter)).includes(invitation.split("=").at(-1)));
  const again = await friend.context().newPage();
  await again.goto(invitation);
  await sits(again, "confederate");

  await late.goto(invitation);
  await told(late, "This link has already been used");
  await shoot(late, "seat-spent");
  await late.goto(friend.url());
  await told(late, "This browser has no seat in that game");
});

test("a lost reply is asked for again, and a reload does not lose the seat either", async () => {
  const [game, page] = [await newGame(server), await newcomer()];
  const lose = async (route) => (await route.fetch(), route.abort());
  await page.route("**/claim", lose, { times: 1 });
  await page.goto(linkOf(game, "union"));
  await sits(page, "union");

  const swallowed = new Promise((resolve) =>
    page.route("**/claim", (route) => resolve(route.fetch()), { times: 1 }),
  );
  await page.goto(linkOf(game, "confederate"));
  await swallowed;
  await page.reload();
  await sits(page, "confederate");
});

test("two tabs that claim at once share the seat, whichever reply comes last", async () => {
  for (const slow of [0, 1]) {
    const [game, first] = [await newGame(server), await newcomer()];
    const tabs = [first, await first.context().newPage()];
    const deliveries = [];
    for (const tab of tabs) {
      let hold;
      const held = new Promise((resolve) => (hold = resolve));
      await tab.route("**/claim", hold, { times: 1 });
      await tab.goto(linkOf(game, "union"));
      const route = await held;
      const response = await route.fetch();
      deliveries.push(() => route.fulfill({ response }));
    }
    for (const i of [1 - slow, slow]) {
      await deliveries[i]();
      await sits(tabs[i], "union");
    }
    await first.reload();
    await sits(first, "union");
    assert.equal((await storedSeats(first)).length, 1);
  }
});

test("a friend is told once that somebody looked with the invitation", async () => {
  const [game, page] = [await newGame(server), await newcomer()];
  await game.ask("confederate");
  await page.goto(linkOf(game, "confederate"));
  await told(page, "Somebody has sat here before you");
  await page.reload();
  await told(page, "Somebody has sat here before you");
  await shoot(page, "seat-used");
  await click(page, "Go to the game");
  await sits(page, "confederate");
  await page.reload();
  await sits(page, "confederate");
});

async function moveLink(page) {
  if (page.viewportSize().width === PHONE.viewport.width) await click(page, "Menu");
  await click(page, "Links");
  await click(page, "Move this seat to another device");
  await shoot(page, `seat-move-${page.viewportSize().width}`);
  return page.getByLabel("Open this on the other device").inputValue();
}

test("a seat moves to another device and back, and its standing says where it is", async () => {
  const [game, desk, phone] = [await newGame(server), await newcomer(), await newcomer(PHONE)];
  const standing = async () => {
    await desk.evaluate(
      async ([seat]) => {
        const { drawStanding } = await import("./js/remote/seat-tokens.js");
        document.querySelector("#screen > *").append(drawStanding(seat));
      },
      await storedSeats(desk),
    );
    return desk.locator(".seat-standing:has(b)").textContent();
  };
  await desk.goto(linkOf(game, "union"));
  await sits(desk, "union");
  assert.equal(await standing(), "The Open Flank (Union) Turn 1: your move");
  for (const [from, to] of [
    [desk, phone],
    [phone, desk],
  ]) {
    const link = await moveLink(from);
    // The old device hears of the move before the new one has used its token.
    await to.route(
      "**/claim",
      async (route) => {
        const response = await route.fetch();
        await told(from, "This seat has moved");
        await route.fulfill({ response });
      },
      { times: 1 },
    );
    await to.goto(link);
    await click(to, "Go to the game");
    await sits(to, "union");
    assert.equal(await from.locator(".hand, dialog").count(), 0);
    if (from === desk) assert.match(await standing(), /has moved to another device/);
  }
  assert.equal((await storedSeats(desk)).length, 1);
});

const BREAKAGES = {
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  off: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  },
};

async function withoutStorage(how, device) {
  const page = await newcomer(device);
  await page.addInitScript(BREAKAGES[how]);
  await page.reload();
  return page;
}

test("a friend whose storage is off must keep a link, which outlasts a reload", async () => {
  const [game, page] = [await newGame(server), await withoutStorage("off", PHONE)];
  await page.goto(linkOf(game, "union"));
  await told(page, "Keep your way back in");
  await shoot(page, "seat-unstored");
  assert.ok(await page.getByRole("button", { name: "Go to the game" }).isDisabled());
  const link = (await saved(page, "Save it to a file")).trim();
  await click(page, "Go to the game");
  await sits(page, "union");
  await page.reload();
  await sits(page, "union");

  const later = await newcomer();
  await later.goto(link);
  await click(later, "Go to the game");
  await sits(later, "union");
});

test("a starter whose storage is full must keep a link too", async () => {
  const page = await withoutStorage("full");
  await startGame(page);
  await told(page, "Keep your way back in");
  await click(page, "Copy");
  await click(page, "Go to the game");
  const invitation = await page.getByLabel("Send this").inputValue();
  await page.reload();
  assert.equal(await page.getByLabel("Send this").inputValue(), invitation);
});

test("a link of 1.0 works on two devices, until its seat is moved on purpose", async () => {
  const [made] = JSON.parse(readFileSync("tests/released/1.0.0/seats.json", "utf8"));
  const [game, one, other] = [gameAt(server, made), await newcomer(), await newcomer()];
  for (const page of [one, other]) {
    await page.goto(linkOf(game, "union"));
    await sits(page, "union");
  }
  await click(one, "Links");
  await shoot(one, "seat-links");
  assert.equal(await one.getByLabel("Your own link").inputValue(), linkOf(game, "union"));
  assert.equal((await game.ask("union")).status, 200);
  await click(one, "Close");
  await other.goto(await moveLink(one));
  await click(other, "Go to the game");
  await sits(other, "union");
  await told(one, "This seat has moved");
});
