// The service worker by itself, in several copies on one host.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { launch } from "../support/browser.js";

const source = readFileSync("offline/service-worker.js", "utf8");
let release = "one";
const host = createServer(({ url }, response) => {
  const isWorker = url.endsWith(".js");
  response
    .setHeader("Content-Type", isWorker ? "text/javascript" : "text/html")
    .end(isWorker ? source.replace("HASH", release) : `${url} ${release}`);
});
await once(host.listen(0, "127.0.0.1"), "listening");
const site = `http://127.0.0.1:${host.address().port}`;
const browser = await launch();
const page = await browser.newPage();
after(async () => {
  await browser.close();
  host.close();
});

async function install(path) {
  await page.goto(site + path);
  await page.evaluate(async () => {
    const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.register("service-worker.js")).update();
    await taken;
    const { controller } = navigator.serviceWorker;
    if (controller.state !== "activated")
      await new Promise((resolve) => (controller.onstatechange = resolve));
  });
}

test("it deletes only its own older caches", async () => {
  await page.goto(site);
  await page.evaluate(async () => {
    await (await caches.open("sandtable-own")).add("/club/");
    await (await caches.open("sandtable-shared")).addAll(["/club/", "/other/"]);
  });
  await install("/club/");
  await install("/club/trial/");
  release = "two";
  await install("/club/");
  assert.deepEqual(await page.evaluate(() => caches.keys()), [
    "sandtable-shared",
    `sandtable ${site}/club/trial/ one`,
    `sandtable ${site}/club/ two`,
  ]);
  assert.ok(await page.evaluate(async () => Boolean(await caches.match("/other/"))));
});

test("it refills its cache when that has been emptied", async () => {
  await install("/home/");
  await page.evaluate(async () => Promise.all((await caches.keys()).map((n) => caches.delete(n))));
  await page.reload();
  await page.evaluate(async () => {
    while (!(await caches.match("./"))) await new Promise((resolve) => setTimeout(resolve, 20));
  });
  host.close();
  host.closeAllConnections();
  await page.goto(`${site}/home/index.html?from=icon`);
  assert.equal(await page.innerText("body"), `/home/ ${release}`);
});
