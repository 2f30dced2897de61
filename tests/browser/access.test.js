// axe-core finds nothing serious on any page.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { begin, openSite, playOut, press, settled } from "../support/browser.js";

const { visit, shows } = await openSite();

async function findFaults(page, where) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.map(
    ({ id, nodes }) =>
      `${where}: ${id} at ${nodes
        .slice(0, 3)
        .map(({ target }) => target)
        .join(" | ")}`,
  );
}

test("the five games, their dialogs and an ending", async () => {
  const page = await visit();
  const faults = await findFaults(page, "the first page");
  for (const battle of [
    "The Oblique Order",
    "The Stone Wall",
    "The Late Order",
    "The Trap",
    "The Open Flank",
  ]) {
    await page.reload();
    await begin(page, battle);
    await press(page, "Decide for me");
    faults.push(...(await findFaults(page, battle)));
  }
  for (const dialog of ["Rulebook", "Luck", "Umpire"]) {
    await press(page, dialog);
    await page.locator("dialog").waitFor();
    faults.push(...(await findFaults(page, dialog)));
    await press(page, "Close");
  }
  await playOut(page);
  assert.deepEqual([...faults, ...(await findFaults(page, "the ending"))], []);
});

test("the referee, the editor's forms, the calculator, the lab and a hosted game", async () => {
  const page = await visit();
  const faults = [];
  const check = async (where) => faults.push(...(await findFaults(page, where)));
  await press(page, "Referee");
  await page.locator(".games button", { hasText: "brigades" }).click();
  await shows(".chances", "Defender swept away");
  for (const panel of [
    "Ruling",
    "Roster",
    "Battle",
    "Figures",
    "Picture",
    "Files",
    "Rules",
    "Start from an example",
  ]) {
    await press(page, panel);
    await check(panel);
  }
  await press(page, "Calculator");
  await page.getByRole("button", { name: "Roll" }).click();
  await page.locator(".rolled .die").first().waitFor();
  await check("the calculator");
  await press(page, "All battles");
  await press(page, "Test its rules in the lab");
  await page.getByLabel("How many games").selectOption("200");
  await press(page, "Run the games");
  await shows(".running", "Played 200 games");
  await check("the lab");
  await press(page, "All battles");
  await page.getByText("A friend elsewhere").click();
  await page.getByRole("button", { name: "Begin the battle" }).click();
  const invitation = await page.getByLabel("Send this").inputValue();
  await check("the links");
  await (await page.context().browser().newPage()).goto(invitation);
  await settled(page);
  await check("a hosted game");
  assert.deepEqual(faults, []);
});
