// The same smoke test in Firefox, and in WebKit where Debian's webkit2gtk-driver and xvfb are installed.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { scratch } from "../support/program.js";

const FILE = pathToFileURL("build/sandtable.html").href;
const TRIES = 300;

/** `evaluate` gives the value of an expression in the page. */
async function smokeTest({ open, evaluate }) {
  async function find(selector, text, then = "textContent") {
    for (let tries = 0; tries < TRIES; tries++, await pause(100)) {
      const found = await evaluate(
        `(([one]) => one && [one.${then} ?? ""])([...document.querySelectorAll(${JSON.stringify(selector)})].filter((one) => one.textContent.includes(${JSON.stringify(text)})))`,
      );
      if (found) return found[0];
    }
    assert.fail(`no ${selector} says "${text}" in: ${await evaluate("document.body.innerText")}`);
  }
  const ready = '.game[aria-busy="false"]';
  await open(FILE);
  await find(".details form", "");
  await evaluate('localStorage.setItem("sandtable.pace", "Instant")');
  await find(".battles button", "The Stone Wall", "click()");
  await find(".story h2", "The Stone Wall");
  await find("button", "Begin the battle", "click()");
  await find(`${ready} button`, "Finish for me", "click()");
  const log = await find(`${ready} .log`, "");
  await open(FILE);
  await find("button", "Continue The Stone Wall", "click()");
  assert.equal(await find(`${ready} .log`, ""), log);
  await open(FILE);
  await find(".details form", "");
  await find("button", "Referee", "click()");
  await find(".games button", "brigades", "click()");
  await find(".chances", "Defender swept away");
}

// Playwright drives only its own build of Firefox.
test("Firefox", async (context) => {
  // As root, Firefox refuses to start if one of these three belongs to another user.
  const session = { HOME: scratch("firefox"), XDG_RUNTIME_DIR: undefined, XAUTHORITY: undefined };
  mkdirSync(session.HOME);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    env: { ...process.env, ...session },
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await smokeTest({ open: (url) => page.goto(url), evaluate: (script) => page.evaluate(script) });
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

if (existsSync("/usr/bin/WebKitWebDriver") && existsSync("/usr/bin/xvfb-run"))
  test("WebKit", async (context) => {
    const port = await freePort();
    const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    context.after(() => process.kill(-driver.pid));
    const post = async (path, body) =>
      (
        await (
          await fetch(`http://127.0.0.1:${port}/session${path}`, {
            method: "POST",
            body: JSON.stringify(body),
          })
        ).json()
      ).value;
    let session;
    for (let tries = 0; !session && tries < TRIES; tries++)
      session = await post("", { capabilities: {} }).catch(() => pause(100));
    assert.ok(session?.sessionId, session?.message);
    await smokeTest({
      open: (url) => post(`/${session.sessionId}/url`, { url }),
      evaluate: (script) =>
        post(`/${session.sessionId}/execute/sync`, { script: `return ${script}`, args: [] }),
    });
  });
