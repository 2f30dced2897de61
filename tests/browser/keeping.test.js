// A game in the browser is stored move by move, whatever other tabs and the storage do.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  begin,
  openFile,
  openSite,
  pick,
  piece,
  press,
  saved,
  settled,
  shoot,
} from "../support/browser.js";
import { engine, scratch } from "../support/program.js";

const site = await openSite();
const { count, shows } = site;
let page;

const logOf = (tab) => tab.locator(".log").innerText();

async function resume(tab, battle = "The Open Flank") {
  await tab.goto(page.url());
  await tab.getByRole("button", { name: `Continue ${battle}` }).click();
  await settled(tab);
  return tab;
}

async function playACard(...choices) {
  page = await site.visit();
  await begin(page, "The Open Flank", ...choices);
  await press(page, /Three in the Centre/);
}

/** A record of a game against the computer, as soon as a condition holds of the person's view. */
function recordWhere(scenario, side, holds, decisions) {
  const players = engine({ op: "new", scenario })[0].sides.map((one) =>
    one === side ? "human" : "quick",
  );
  const upTo = (steps, ...then) =>
    engine(
      { op: "new", scenario, players },
      ...Array(steps)
        .fill([{ op: "decide" }, ...then.slice(1)])
        .flat(),
      then[0],
    );
  const views = upTo(
    decisions,
    { op: "status" },
    { op: "view", side, brief: true, since: 1e6 },
  ).filter(({ pieces }) => pieces);
  const steps = views.findIndex((view) => view.to_move === side && holds(view)) + 1;
  assert.ok(steps > 0);
  return upTo(steps, { op: "record" }).at(-1).record;
}

test("a second tab follows the first, and either can move", async () => {
  await playACard();
  const other = await resume(await page.context().newPage());
  await pick(page, piece(page, "maine"));
  await other.locator(".log", { hasText: "Maine is ordered" }).waitFor();
  await settled(other);
  await pick(other, piece(other, "ohio"));
  await shows(".log", "Ohio is ordered");
  await settled(page);
  await press(page, "Finish for me");
  await other.locator(".prompt", { hasText: "Union" }).waitFor();
  const log = await logOf(page);
  assert.equal(await logOf(await resume(other)), log);
});

test("an old tab that has heard nothing cannot roll the game back", async () => {
  await playACard();
  const old = await page.context().newPage();
  await old.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
  await resume(old);
  await pick(page, piece(page, "maine"));
  await pick(page, piece(page, "troopers"));
  await pick(old, piece(old, "ohio"));
  await old.locator(".notice", { hasText: "moved on in another tab" }).waitFor();
  assert.equal(await logOf(old), await logOf(page));
  assert.equal(await logOf(await resume(old)), await logOf(page));
});

const fillStorage = (full) =>
  page.evaluate((refuse) => {
    const { prototype } = IDBObjectStore;
    window.realPut ??= prototype.put;
    prototype.put = refuse
      ? () => {
          throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
        }
      : window.realPut;
  }, full);

test("a failure to store stays on the screen, and no move is lost once there is room", async () => {
  await playACard();
  await fillStorage(true);
  await pick(page, piece(page, "maine"));
  await pick(page, piece(page, "ohio"));
  await shows(".unstored", "could not store The Open Flank");
  await shoot(page, "unstored");
  const log = await logOf(page);
  await press(page, "All battles");
  await press(page, "Try again");
  assert.equal(await count(".unstored"), 1);
  await fillStorage(false);
  await press(page, "Try again");
  await page.locator(".unstored").waitFor({ state: "detached" });
  assert.equal(await logOf(await resume(page)), log);
});

test("an unfinished game is saved whole, or as a copy with no secret and no seed", async () => {
  await playACard();
  await press(page, "Save");
  await shoot(page, "saving");
  const safe = await saved(page, "Save a copy that is safe to send");
  assert.match(safe, /^seat: spectator$/m);
  assert.doesNotMatch(safe, /^seed:|draws (?!up)/m);
  await press(page, "Save");
  assert.equal(
    engine({ op: "load", text: await saved(page, "Save the whole game") })[0].verified,
    true,
  );
});

test("the log tells when the umpire has looked at the secrets", async () => {
  await playACard();
  await press(page, "Umpire");
  await press(page, "Correct the position");
  await press(page, "Leave it as it was");
  await shows(".log", "The umpire looks at both sides' secrets");
});

test("after a reload, the recap has the attack to be answered and none of one's own", async () => {
  const answering = ({ prompt, turn }) => turn > 2 && /must fall back/.test(prompt);
  page = await site.visit();
  await openFile(
    page,
    scratch("retreat.yaml", recordWhere("first-bull-run", "union", answering, 300)),
  );
  await settled(page);
  await resume(page, "First Bull Run");
  const attacks = (await logOf(page)).match(/^.* attacks .*$/gm);
  const recap = await page.locator(".recap").innerText();
  assert.ok(recap.includes(attacks.at(-1)));
  const own = engine({ op: "export", scenario: "first-bull-run" })[0].scenario.units.filter(
    ({ side }) => side === "union",
  );
  for (const { name } of own) assert.ok(!recap.includes(`${name} attacks`), name);
});

test("late in Ramillies, an action is one request of under 100 kB", async () => {
  const late = ({ turn, offers }) => turn >= 7 && offers.filter(({ cells }) => cells).length > 12;
  page = await site.visit();
  await openFile(page, scratch("late.yaml", recordWhere("ramillies", "allied", late, 700)));
  await settled(page);
  const sizes = [];
  page.on("response", (response) =>
    sizes.push(response.body().then(({ length }) => length + response.request().postData().length)),
  );
  await press(page, "Decide for me");
  assert.equal(sizes.length, 1);
  assert.ok((await sizes[0]) < 100_000, `${await sizes[0]} bytes`);
});
