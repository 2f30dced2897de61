// Drives the pages in headless Chromium, only by what a user can point at.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";
import { program, serveWith } from "./program.js";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  return ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });

/** A fresh visitor whose games all start from `seed`. Page errors gather in `page.errors`. */
export async function visit(browser, url, device = DESKTOP, seed = 1) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 20_000));
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (line) => line.type() === "error" && page.errors.push(line.text()));
  await page.addInitScript((fixed) => {
    localStorage.setItem("sandtable.pace", "Instant");
    crypto.getRandomValues = (array) =>
      array.fill(array instanceof BigUint64Array ? BigInt(fixed) : fixed);
  }, seed);
  await page.goto(url);
  await page.locator(".details form").waitFor();
  return page;
}

/** A server and a browser for one file of tests, each of which fails on any error in its page. */
export async function openSite(executable = program) {
  let server = await serveWith(executable);
  let page;
  const browser = await launch();
  afterEach(async () => {
    // Node 18 also calls this after a test that it has skipped.
    if (!page) return;
    assert.deepEqual(page.errors, []);
    await page.context().close();
  });
  after(async () => {
    await browser.close();
    await server.stop();
  });
  return {
    visit: async (device) => (page = await visit(browser, server.url, device)),
    count: (selector) => page.locator(selector).count(),
    shows: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
    async restart() {
      await server.stop();
      server = await serveWith(executable, "--port", new URL(server.url).port);
    },
  };
}

/** Keeps a picture of the page, if SHOTS names a folder. */
export const shoot = (page, name) =>
  process.env.SHOTS && page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });

/** Waits for the game, and for a map that keeps still in case of a double click. */
export const settled = (page) =>
  page.locator('.game[aria-busy="false"]:not(:has(.about-to-move))').waitFor();

/** Unfolds the menu of a narrow screen, if the button is in it. */
async function unfold(page, name) {
  const folded = page.locator(".game nav:not(.open) button", { hasText: name });
  if ((await folded.count()) > 0 && !(await folded.first().isVisible()))
    await page.locator(".menu").click();
}

export async function press(page, name) {
  await unfold(page, name);
  await page
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();
  await page.waitForFunction(() => !document.querySelector('.game:not([aria-busy="false"])'));
}

/** Gives the first page's button a file. */
export async function openFile(page, path) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open a file…" }).click(),
  ]);
  await chooser.setFiles(path);
}

export async function begin(page, battle, ...choices) {
  await page.locator(".battles b", { hasText: battle }).click();
  await page.locator(".story h2", { hasText: battle }).waitFor();
  for (const choice of choices) await page.locator(".choice b", { hasText: choice }).click();
  await page.getByRole("button", { name: "Begin the battle" }).click();
  await settled(page);
}

export const piece = (page, id) => page.locator(`[data-piece="${id}"] .body`);

export async function centreOf(locator) {
  const box = await locator.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Clicks where something is drawn, whatever lies on top of it. */
export async function pick(page, locator, finger = false) {
  const at = await centreOf(locator);
  await (finger ? page.touchscreen.tap(...at) : page.mouse.click(...at));
  await settled(page);
}

/** The text of the file that a button saves. */
export async function saved(page, name) {
  await unfold(page, name);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).last().click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

/** Drops files, given as text by name, on the page. */
export const drop = (page, files) =>
  page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts))
      dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, files);

/** Has the computer play for the person until the battle ends. */
export async function playOut(page) {
  for (await settled(page); (await page.locator("dialog.ending").count()) === 0;)
    await press(page, "Finish for me");
}
