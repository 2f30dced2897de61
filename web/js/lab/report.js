// Draws the lab's report, in the pages and in a saved file.
import { button, html } from "../dom.js";
import { download, downloadPicture } from "./downloads.js";
import { drawLossMap, heaviestLoss } from "./loss-map.js";
import { COLOURS, plotEffects, plotFirings, plotLengths, signed } from "./plots.js";

/** @import {Child} from "../dom.js" */
/** @import {Game} from "../types.js" */

/**
 * docs/lab.md explains these.
 * @typedef {{difference: number, low: number, high: number}} Change
 * @typedef {object} EffectDetails
 * @property {string} arm
 * @property {string} answer
 * @property {"clear" | "unclear" | "untested"} verdict
 * @property {Record<string, Change>} [losses]
 * @property {Change} [turns]
 * @property {Change & {player: string, games: number}} [confirm]
 * @typedef {Change & EffectDetails} Effect
 *
 * @typedef {{name: string, wins: Record<string, number>, draws: number, mean_losses: Record<string, number>, mean_turns: number}} Arm
 * @typedef {{arms: Arm[], effects?: Effect[]}} Results
 * @typedef {{answer: string, version: string, players: string[], seed: string, games: number}} Summary
 * @typedef {Summary & (Results | {scenarios: Results[], defenders?: Effect[]})} Findings
 *
 * @typedef {object} PlottedArm
 * @property {string} name
 * @property {number} turns that a game may last
 * @property {Record<string, number[]>} [lengths] by turns: each side's wins, then draws; zeros at the end are left out
 * @property {Record<string, number[]>} [places] each side's losses, by "x,y" on the board
 * @property {number} mapped how many games those losses are from
 *
 * @typedef {{rule: string, title: string, counts: number[]}} Firing
 * @typedef {object} BattleReport
 * @property {Game} game
 * @property {PlottedArm[]} plotted the first few arms
 * @property {string} shown the arm that the rest is about
 * @property {Firing[]} firings
 * @property {string[]} untested
 * @property {{winner: string, turn: number, seed: string, record: string}[]} typical
 *
 * @typedef {object} Report
 * @property {Findings} findings
 * @property {{name: string, title: string, text: string}[]} house_rules that differ between the arms
 * @property {BattleReport[]} battles
 * @property {number} [missing] games, in shards that were not merged
 *
 * @typedef {(record: string) => unknown} Replay
 */

/** @param {Change} change @param {number} scale @param {number} digits */
const figuresOf = ({ difference, low, high }, scale, digits) => {
  const [mean, from, to] = [difference, low, high].map((value) => signed(scale * value, digits));
  return [mean, `(${from} to ${to})`];
};

/** @param {Effect[]} effects @param {string} whose @param {string} caption */
const drawEffects = (effects, whose, caption) => [
  plotEffects(effects, `Change in the ${whose} score out of 100, with its 95% interval`, caption),
  html(
    "ul",
    {},
    ...effects.map(({ answer, confirm }) =>
      html(
        "li",
        {},
        answer,
        confirm &&
          ` In ${confirm.games} games, ${confirm.player} finds ${figuresOf(confirm, 100, 1).join(" ")}, the open dot.`,
      ),
    ),
  ),
];

/** @param {string[]} columns @param {Child[][]} rows each of which starts with its heading */
const drawTable = (columns, rows) =>
  html(
    "table",
    {},
    html("tr", {}, ...columns.map((column) => html("th", { scope: "col" }, column))),
    ...rows.map(([heading, ...cells]) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, heading),
        ...cells.map((cell) => html("td", {}, cell)),
      ),
    ),
  );

/** @param {Change | undefined} change */
function drawChange(change) {
  if (!change) return "too few games";
  const [mean, interval] = figuresOf(change, 1, 2);
  return html("span", {}, `${mean} `, html("small", {}, interval));
}

/** @param {Game} game @param {Results} results */
function drawTables({ sides, side_names: names }, { arms, effects }) {
  const lossColumns = names.map((name) => `${name} loss`);
  return [
    drawTable(
      ["Variant", ...names.map((name) => `${name} wins`), "Draws", ...lossColumns, "Turns"],
      arms.map((arm) => [
        arm.name,
        ...[...sides.map((side) => arm.wins[side]), arm.draws].map(String),
        ...[...sides.map((side) => arm.mean_losses[side]), arm.mean_turns].map((mean) =>
          mean.toFixed(1),
        ),
      ]),
    ),
    effects &&
      drawTable(
        ["Change with", ...lossColumns, "Turns"],
        effects.map(({ arm, losses, turns }) => [
          arm,
          ...[...sides.map((side) => losses?.[side]), turns].map(drawChange),
        ]),
      ),
  ];
}

/** @param {string[]} labels in the order of the colours */
const drawKey = (labels) =>
  html(
    "p",
    { class: "key" },
    ...labels.map((label, i) => {
      const entry = html("span", {}, label);
      entry.style.borderColor = COLOURS[i];
      return entry;
    }),
  );

/** @param {PlottedArm[]} arms @param {(arm: PlottedArm) => SVGElement} plot */
const sideBySide = (arms, plot) =>
  html(
    "div",
    { class: "plots" },
    ...arms.map((arm) => html("figure", {}, html("figcaption", {}, arm.name), plot(arm))),
  );

/** @param {string} title @param {Child[]} content */
const topic = (title, ...content) =>
  html("div", { class: "topic" }, html("h3", {}, title), ...content);

/** @param {BattleReport} battle */
function drawLosses({ game, plotted }) {
  const heaviest = Math.max(...plotted.map(heaviestLoss));
  const [first, second] = game.side_names;
  return (
    heaviest > 0 &&
    topic(
      "Where the losses fall",
      html("p", {}, `The largest half disc is a mean loss of ${heaviest.toFixed(2)} in strength.`),
      drawKey([`${first} (left half)`, `${second} (right half)`]),
      sideBySide(plotted, (arm) => drawLossMap(game, arm, heaviest)),
    )
  );
}

/** @param {BattleReport} battle @param {number} games */
const drawFirings = ({ game, shown, firings, untested }, games) =>
  firings.length + untested.length > 0 &&
  topic(
    "How often each house rule fires in a game",
    html("p", {}, `In "${shown}", by the side whose action set it off.`),
    ...(firings.length > 0 ? [drawKey(game.side_names), plotFirings(firings, games)] : []),
    ...untested.map((title) => html("p", {}, `"${title}" never fired, and is untested.`)),
  );

/** @param {BattleReport} battle @param {Replay} [replay] */
const drawTypicalGames = ({ game, shown, typical }, replay) =>
  typical.length > 0 &&
  topic(
    "Typical games",
    html("p", {}, `In "${shown}". Open a record on Sandtable's first page to step through it.`),
    html(
      "ul",
      {},
      ...typical.map(({ winner, turn, seed, record }) =>
        html(
          "li",
          {},
          `${game.side_names[game.sides.indexOf(winner)]} win in turn ${turn}, from seed ${seed}. `,
          button("Save its record", () => download(new Blob([record]), "typical.record.yaml")),
          " ",
          replay && button("Replay it", () => replay(record)),
        ),
      ),
    ),
  );

/** @param {BattleReport} battle @param {Results} results @param {number} games @param {string} method @param {Replay} [replay] */
function drawBattle(battle, results, games, method, replay) {
  const { name, side_names: names } = battle.game;
  return html(
    "section",
    {},
    html("h2", {}, name),
    ...(results.effects ? drawEffects(results.effects, names[0], `${name}. ${method}`) : []),
    ...drawTables(battle.game, results),
    topic(
      "How long the games last",
      drawKey([`${names[0]} wins (below)`, `${names[1]} wins (above)`, "Draws (on top)"]),
      sideBySide(battle.plotted, (arm) => plotLengths(arm, games)),
    ),
    drawLosses(battle),
    drawFirings(battle, games),
    drawTypicalGames(battle, replay),
  );
}

/** @param {string[]} lines @param {SVGSVGElement | null} plot */
function drawForForum(lines, plot) {
  const text = html(
    "textarea",
    { readonly: true, rows: 5, "aria-label": "Lines to paste" },
    lines.join("\n"),
  );
  const copy = () => {
    text.select();
    // If the browser refuses, the lines stay selected, to copy by hand.
    navigator.clipboard?.writeText(text.value).catch(() => {});
  };
  return html(
    "section",
    { class: "forum" },
    html("h2", {}, "For a forum"),
    text,
    button("Copy the lines", copy),
    " ",
    plot && button("Save the picture", () => downloadPicture(plot, "sandtable-finding.png")),
  );
}

/** @param {Summary} summary @param {boolean} compares */
const methodOf = ({ version, games, seed, players }, compares) =>
  `Sandtable ${version}, ${games} ${games === 1 ? "game" : "games"}${compares ? " of each variant" : ""}, ` +
  `seed ${seed}, played by ${players.join(" and ")}.`;

/** @param {Report} report @param {Replay} [replay] if there is a screen to step through a game on */
export function drawReport({ findings, house_rules: houseRules, battles, missing }, replay) {
  const [results, defenders] =
    "scenarios" in findings ? [findings.scenarios, findings.defenders] : [[findings], undefined];
  const method = methodOf(findings, results[0].arms.length > 1);
  const report = html(
    "main",
    { class: "report" },
    html("h1", {}, findings.answer),
    !!missing &&
      html("p", {}, html("b", {}, `Some shards are missing from this report: ${missing} games.`)),
    html(
      "p",
      {},
      `${method} A finding is about these players: others may get more or less out of a rule.`,
    ),
    html(
      "ul",
      { class: "tested" },
      ...houseRules.map(({ name, title, text }) =>
        html("li", {}, html("b", {}, title), ` (${name}). ${text}`),
      ),
    ),
    ...(defenders
      ? drawEffects(defenders, "defender's", `The mean over the scenarios. ${method}`)
      : []),
    ...battles.map((battle, i) => drawBattle(battle, results[i], findings.games, method, replay)),
  );
  const scenarios = `Scenario: ${battles.map(({ game }) => game.name).join(", ")}.`;
  report.append(drawForForum([findings.answer, method, scenarios], report.querySelector("svg")));
  return report;
}
