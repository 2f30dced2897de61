// The offline page in Chromium, as a file and as a site, with the network off.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  DESKTOP,
  TABLET,
  begin,
  drop,
  launch,
  pick,
  piece,
  playOut,
  press,
  saved,
  settled,
  visit,
} from "../support/browser.js";
import { engine, runJson, scratch } from "../support/program.js";

const FILE = pathToFileURL("build/sandtable.html").href;
const browser = await launch();
after(() => browser.close());

const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

async function withPage(device, use) {
  const page = await visit(browser, FILE, { ...device, offline: true });
  const asked = [];
  page.on(
    "request",
    (request) => /^(file|blob|data):/.test(request.url()) || asked.push(request.url()),
  );
  await use(page);
  assert.deepEqual([page.errors, asked], [[], []]);
  await page.context().close();
}

test("it plays, is reloaded and continues, and its record verifies natively", () =>
  withPage(DESKTOP, async (page) => {
    assert.equal(
      await page.getByLabel(/A friend elsewhere.*needs Sandtable's server/).isDisabled(),
      true,
    );
    await press(page, "Licences");
    await shows(page, "dialog", "GNU LESSER GENERAL PUBLIC LICENSE");
    await press(page, "Close");
    await begin(page, "First Bull Run");
    await press(page, "Finish for me");
    const log = await page.locator(".log").innerText();
    await page.reload();
    await press(page, /^Continue/);
    await settled(page);
    assert.equal(await page.locator(".log").innerText(), log);
    await press(page, "Save");
    assert.equal(
      runJson("replay", scratch("offline.yaml", await saved(page, "Save the whole game"))).verified,
      true,
    );
  }));

test("it takes a native record, imports a roster, and runs the lab in several workers", () =>
  withPage(DESKTOP, async (page) => {
    await drop(page, {
      "native.yaml": engine(
        { op: "new", scenario: "the-trap", players: ["human", "quick"] },
        { op: "record" },
      )[1].record,
    });
    await playOut(page);
    await page.locator("dialog").getByRole("button", { name: "Another battle" }).click();
    await press(page, "Open it in the editor");
    await settled(page);
    await drop(page, { "more.csv": "name,side,type,at\nZouaves,union,infantry,A9\n" });
    await shows(page, ".roster", "Zouaves");
    const before = page.workers().length;
    await press(page, "Lab");
    await page.getByLabel("How many games").selectOption("200");
    await press(page, "Run the games");
    await shows(page, ".running", "Played 200 games");
    assert.ok(
      page.workers().length >=
        before + Math.min(2, await page.evaluate(() => navigator.hardwareConcurrency)),
    );
    assert.match(await saved(page, "Save the report"), /function drawReport/);
  }));

test("on a tablet, an attack is made by touch, and the referee answers", () =>
  withPage(TABLET, async (page) => {
    await begin(page, "The Open Flank");
    await page.locator(".hand button", { hasText: "Three in the Centre" }).tap();
    await settled(page);
    for (const id of ["ohio", "maine", "troopers"])
      if (!/move|battle/i.test(await page.locator(".prompt").innerText()))
        await pick(page, piece(page, id), true);
    await pick(page, piece(page, "maine"), true);
    await pick(page, piece(page, "georgia"), true);
    await page.getByRole("button", { name: "Roll the dice" }).tap();
    await shows(page, ".log", "Maine attacks Georgia with 5 dice");
    await page.goto(FILE);
    await page.getByRole("button", { name: "Referee" }).tap();
    await page.locator(".games button", { hasText: "brigades" }).tap();
    await shows(page, ".chances", "Defender swept away");
  }));

test("where the browser will not store, it says so and offers a download", () =>
  withPage(DESKTOP, async (page) => {
    await page.evaluate(
      () =>
        (IDBObjectStore.prototype.put = () => {
          throw new DOMException("", "QuotaExceededError");
        }),
    );
    await begin(page, "The Trap");
    await shows(page, ".unstored", "could not store The Trap");
    assert.match(await saved(page, "Save it to a file"), /^record: 1/);
  }));

test("the site can be installed, and then opens with its host gone", async () => {
  const types = {
    js: "text/javascript",
    html: "text/html",
    png: "image/png",
    webmanifest: "application/manifest+json",
  };
  const host = createServer(({ url }, response) => {
    const name = url.replace("/club/", "") || "index.html";
    response
      .setHeader("Content-Type", types[name.split(".").at(-1)])
      .end(readFileSync(`build/site/${name}`));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const page = await visit(browser, `http://127.0.0.1:${host.address().port}/club/`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const manifest = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([manifest.errors, JSON.parse(manifest.data).display], [[], "standalone"]);
  host.close();
  host.closeAllConnections();
  await page.reload();
  await begin(page, "The Oblique Order");
  assert.deepEqual(page.errors, []);
});
