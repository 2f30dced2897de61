// Two people at one terminal see none of each other's secrets.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { program, run } from "../support/program.js";

/** Each screen between two clearings. `answer` gives the keys for a prompt, or nothing to quit. */
async function screensOf(args, answer) {
  const terminal = spawn("script", ["-qec", `'${program}' play ${args}`, "/dev/null"], {
    env: { ...process.env, TERM: "xterm" },
  });
  let output = "";
  const screens = () => output.split("\x1b[3J");
  terminal.stdout.on("data", (chunk) => (output += chunk));
  try {
    for (let keys = ""; keys !== "quit";) {
      while (!output.endsWith("\n> "))
        await once(terminal.stdout, "data", { signal: AbortSignal.timeout(20_000) });
      const screen = screens().at(-1);
      keys = /press Enter\.\s+> $/.test(screen) ? "" : (answer(screen) ?? "quit");
      output += "\0";
      terminal.stdin.write(`${keys}\r`);
    }
    await once(terminal, "close");
  } finally {
    terminal.kill();
  }
  return screens();
}

const REAL_DICE = "--players human,human --dice manual";

test("each side draws its own cards alone, and cannot recall the other's", async () => {
  let typed = 0;
  const screens = await screensOf(`first-bull-run ${REAL_DICE}`, (screen) => {
    if (typed++ === 0) return "draw rally";
    if (typed > 14) return undefined;
    return screen.includes("\0") ? "auto" : "\x1b[A";
  });
  const owner = (index) => screens[index - 1]?.match(/Pass the keyboard to (\w+)/)?.[1];
  const knowing = screens.flatMap((screen, index) =>
    /draws? rally/i.test(screen) ? [owner(index)] : [],
  );
  assert.deepEqual([...new Set(knowing)], [owner(1)]);
  assert.ok(screens.some((_, index) => owner(index) && owner(index) !== owner(1)));
});

test("a public roll shows neither hand", async () => {
  const keys = [
    ...Array(4).fill("auto"),
    "play three-centre; order maine; done",
    "battle maine georgia",
    "roll flag",
  ];
  const screens = await screensOf(`the-open-flank ${REAL_DICE}`, () => keys.shift());
  const [own, open] = screens.slice(-2);
  assert.match(own, /Hand, union/);
  assert.match(open, /Maine attacks Georgia[^]*roll flag[^]*Dice: flag/);
  assert.doesNotMatch(open, /Hand,|Pass the keyboard/);
});

test("with real dice, the computer draws its own cards unseen", () => {
  const { stdout } = run(["play", "first-bull-run", "--dice", "manual"], "auto\n".repeat(8));
  assert.match(stdout, /Union draws [A-Z][^]*Union to play/);
  assert.doesNotMatch(stdout, /Confederate draws [A-Z]/);
});
