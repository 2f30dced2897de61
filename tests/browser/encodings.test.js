// The page never guesses a file's encoding.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openFile, openSite, press, shoot } from "../support/browser.js";
import { tmx } from "../support/maps.js";
import { scratch } from "../support/program.js";

const { visit } = await openSite();
const battle = (name) => `name: ${name}\nrules: cards\nsides: [a, b]\nunits: []\n`;

test("a file that is not UTF-8 opens in the encoding that is chosen", async () => {
  const page = await visit();
  await openFile(page, scratch("wide.yaml", Buffer.from(`\ufeff${battle("Łódź")}`, "utf16le")));
  await page.getByRole("heading", { name: "Łódź" }).waitFor();

  const path = scratch("polish.yaml", Buffer.from(battle("Rac\xb3awice"), "latin1"));
  await openFile(page, path);
  await press(page, "Close");
  await openFile(page, path);
  const dialog = page.getByRole("dialog", { name: "polish.yaml is not UTF-8 text" });
  await dialog.getByLabel("Encoding").selectOption("Central European (Windows)");
  assert.equal(await dialog.getByRole("status").innerText(), "name: Racławice");
  await shoot(page, "encoding");
  await dialog.getByRole("button", { name: "Open" }).click();
  await page.getByRole("heading", { name: "Racławice" }).waitFor();
});

test("a roster's encoding is asked for once, and XML gives its own", async () => {
  const roster = "id,name,side,type\nz,Orl\xe9ans,union,infantry\n";
  const map = tmx({ width: 2, height: 2, classes: ["forêt"], layers: { a: [1, 0, 0, 0] } });
  for (const [name, text, shown] of [
    ["roster.csv", roster, /roster.csv is imported/],
    ["map.tmx", map.replace("UTF-8", "ISO-8859-1"), /forêt/],
  ]) {
    const page = await visit();
    await openFile(page, scratch(name, Buffer.from(text, "latin1")));
    if (text === roster) await page.getByRole("button", { name: "Open", exact: true }).click();
    await page.locator(".games button").first().click();
    await page.getByText(shown).first().waitFor();
  }
});
