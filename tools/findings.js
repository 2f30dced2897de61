// Measures every house rule in every historical scenario, and rewrites the tables of docs/findings.md.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const PAGE = "docs/findings.md";

/** @typedef {{difference: number, low: number, high: number}} Change */
/** @typedef {Change & {arm: string, verdict: string, changed: string[], losses: Record<string, Change>, turns: Change}} Effect */
/** @typedef {{id: string, name: string, date?: string, sides: string[]}} Battle */

/** @param {string[]} words */
const ask = (...words) =>
  JSON.parse(execFileSync("build/sandtable", [...words, "--json"], { encoding: "utf8" }));

/** @param {number} value */
const signed = (value) =>
  value
    .toFixed(1)
    .replace(/^-?0\.0$/, "0")
    .replace(/^(?=0\.|[1-9])/, "+")
    .replace("-", "−");

/** @param {Change} change @param {string} text */
const boldIfClear = ({ low, high }, text) =>
  text !== "0" && (low > 0 || high < 0) ? `**${text}**` : text;

/** @param {Effect} effect @param {string[]} sides */
function rowOf(effect, sides) {
  const { arm, verdict, changed, difference, low, high, losses, turns } = effect;
  const others = changed.filter((name) => name !== arm).map((name) => `\`${name}\``);
  const score = `${boldIfClear(effect, signed(100 * difference))} (${signed(100 * low)} to ${signed(100 * high)})`;
  const rest = [...sides.map((side) => losses[side]), turns].map((change) =>
    boldIfClear(change, signed(change.difference)),
  );
  const name = `\`${arm}\`${others.length > 0 ? `, with ${others.join(", ")}` : ""}`;
  return `| ${[name, ...(verdict === "untested" ? ["untested", "", "", ""] : [score, ...rest])].join(" | ")} |\n`;
}

/** @param {Battle} battle */
function sectionOf({ id, name, sides }) {
  const [first, second] = sides.map((side) => side[0].toUpperCase() + side.slice(1));
  /** @type {Effect[]} */
  const effects = ask("lab", id, "--rank").effects;
  return (
    `\n## ${name}\n\n\`sandtable lab ${id} --rank\`\n\n` +
    `| house rule | ${first} score | ${first} loss | ${second} loss | turns |\n|---|---|---|---|---|\n` +
    effects.map((effect) => rowOf(effect, sides)).join("")
  );
}

/** @type {Battle[]} */
const battles = ask("scenarios");
const introduction = readFileSync(PAGE, "utf8").split("\n## ")[0];
writeFileSync(
  PAGE,
  introduction +
    battles
      .filter(({ date }) => date)
      .map(sectionOf)
      .join(""),
);
