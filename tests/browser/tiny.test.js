// The example rule set, in a program that has it alone and nothing of it in the pages.
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import {
  begin,
  openSite,
  pick,
  piece,
  playOut,
  press,
  settled,
  shoot,
} from "../support/browser.js";
import { program } from "../support/program.js";

const { visit, count, shows } = await openSite(join(dirname(program), "tests", "tiny_sandtable"));

test("it is played to its end, with odds before a shot", async () => {
  const page = await visit();
  await begin(page, "The ford");
  await pick(page, piece(page, "r1"));
  assert.ok((await count(".reach")) > 0);
  await piece(page, "b1").hover({ force: true });
  await shows(".odds", "50%");
  await shoot(page, "tiny");
  await pick(page, piece(page, "b1"));
  await shows(".log", /r1 shoots at b1/i);
  await playOut(page);
  await shows("dialog.ending", /wins|draw/);
});

test("its field is on the umpire's form, and the correction holds", async () => {
  const page = await visit();
  await begin(page, "The ford");
  await press(page, "Umpire");
  await press(page, "Correct the position");
  await page.locator('.correction[aria-busy="false"]').waitFor();
  await pick(page, piece(page, "r1"));
  await page.getByLabel("Rounds left").fill("0");
  await page.keyboard.press("Enter");
  await shoot(page, "tiny-correction");
  await press(page, "Correct the game");
  await page.locator("dialog input").pressSequentially("the pouches are empty\n");
  await shows(".log", "the pouches are empty");
  await settled(page);
  await pick(page, piece(page, "r1"));
  await pick(page, piece(page, "b1"));
  await shows(".notice", "has no round left");
});
