// Two browsers play each other through a server that is killed in the middle.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  DESKTOP,
  TABLET,
  launch,
  press,
  saved,
  settled,
  shoot,
  visit,
} from "../support/browser.js";
import { runJson, scratch, serve } from "../support/program.js";

const start = (...flags) => serve("--data", scratch("club"), ...flags);
let server = await start();
const browsers = [await launch(), await launch()];
after(async () => {
  for (const browser of browsers) await browser.close();
  await server.stop();
});

const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const click = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

test("two friends play a game with secrets, across a restart", async () => {
  const union = await visit(browsers[0], server.url, DESKTOP, 1);
  await union.locator(".battles b", { hasText: "The Open Flank" }).click();
  await shows(union, ".story h2", "The Open Flank");
  await union.getByText("A friend elsewhere").click();
  await click(union, "Begin the battle");
  const [invitation, watching] = [
    await union.getByLabel("Send this").inputValue(),
    await union.getByLabel("For spectators").inputValue(),
  ];
  const confederate = await visit(browsers[1], server.url, TABLET, 2);
  const address = union.url();
  await click(union, "All battles");
  await confederate.goto(invitation);
  await union.goto(address);
  await settled(union);

  await union.locator(".hand button", { hasText: "Two in the Centre" }).click();
  await shows(confederate, ".log", "Union plays Two in the Centre");
  assert.doesNotMatch(await confederate.locator(".log").innerText(), /Union draws (?!a card)/);
  await shows(confederate, ".role", "You are the Confederate side");
  await click(union, "Take back");
  await click(confederate, "Decline");
  await shows(union, ".notice", "Your move stands.");
  await click(union, "Take back");
  await click(confederate, "Agree");
  await union.locator(".hand button:enabled", { hasText: "Two in the Centre" }).waitFor();
  await confederate.getByLabel("Say something").fill("<i>Your move</i>");
  await click(confederate, "Send");
  await shows(union, ".company li", "Confederate: <i>Your move</i>");
  await shows(union, ".notice", "Confederate: <i>Your move</i>");
  await shoot(union, "remote");
  await shoot(confederate, "remote2");
  assert.deepEqual([...union.errors, ...confederate.errors], []);

  await server.kill();
  await shows(confederate, ".request", "connection has dropped");
  await union.locator(".hand button", { hasText: "Two in the Centre" }).click();
  await shows(union, ".actions", "Try again");
  server = await start("--port", new URL(server.url).port);
  await union.locator(".hand button:enabled").first().waitFor();
  assert.equal(await union.locator("dialog").count(), 0);
  await click(union, "All battles");
  await union.goto(address);
  await settled(union);
  const spectator = await visit(browsers[0], server.url);
  await spectator.goto(watching);

  await Promise.all(
    [union, confederate].map(async (page) => {
      for (;;) {
        await page
          .locator("dialog.ending, .actions button:enabled:text('Finish for me')")
          .first()
          .waitFor();
        if ((await page.locator("dialog.ending").count()) > 0) return;
        await page
          .getByRole("button", { name: "Finish for me" })
          .click({ timeout: 1000 })
          .catch(() => {});
      }
    }),
  );
  await spectator.locator("dialog.ending").waitFor();
  assert.equal(await spectator.locator(".hand button").count(), 0);
  assert.equal(
    runJson("replay", scratch("friends.yaml", await saved(confederate, "Save the record")))
      .verified,
    true,
  );
  await press(confederate, "Luck");
  await shows(confederate, "dialog", "Losses inflicted");
  assert.deepEqual(
    [...union.errors, ...confederate.errors, ...spectator.errors].filter(
      (error) => !/ERR_|404|is not answering/.test(error),
    ),
    [],
  );
});
