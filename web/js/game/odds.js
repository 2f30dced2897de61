// A preview: the ruling, its reasons and the exact odds.
import { capitalised, html } from "../dom.js";
import { ruleLink } from "../rulebook.js";
import { signed } from "./log.js";

/** @import {Chance, Odds, Piece, Rulebook} from "../types.js" */

/** Never rounds a chance to impossible or certain. @param {number} chance */
const percent = (chance) =>
  chance < 0.005 ? "<1%" : chance > 0.995 && chance < 1 ? ">99%" : `${Math.round(chance * 100)}%`;

/** A ruling's total is its first fact: "5 dice". @param {Odds} odds */
export function totalOf(odds) {
  const [name, value] = Object.entries(odds.facts)[0] ?? [];
  return name && `${value} ${name === "dice" && value === 1 ? "die" : name}`;
}

/** @param {Chance} chance */
function bar({ result, probability, p }) {
  const filled = html("span");
  filled.style.width = `${probability * 100}%`;
  return html(
    "tr",
    { title: `Exactly ${p}` },
    html("th", { scope: "row" }, capitalised(result)),
    html("td", { class: "bar" }, filled),
    html("td", {}, percent(probability)),
  );
}

/** @param {Odds} odds */
const everyOutcome = (odds) =>
  html(
    "details",
    {},
    html("summary", {}, odds.exact ? "Every outcome, exactly" : "Every outcome, sampled"),
    html(
      "table",
      {},
      ...odds.outcomes.map(({ text, p }) =>
        html("tr", {}, html("td", {}, text), html("td", {}, p)),
      ),
    ),
    odds.note &&
      html("p", { class: "small" }, "Choices on the way are made as the computer would."),
  );

/**
 * @param {string} title
 * @param {Odds} odds
 * @param {Piece[]} pieces
 * @param {Rulebook} book
 */
export function drawOdds(title, odds, pieces, book) {
  const reasons = odds.reasons.map(({ rule, value, text }) =>
    html("li", {}, html("b", {}, signed(value)), ruleLink(book, rule, text)),
  );
  const losses = Object.entries(odds.mean_losses).map(([id, mean]) => {
    const piece = pieces.find((one) => one.id === id);
    return `${piece?.name ?? id} loses ${mean.toFixed(1)} of ${piece?.strength} on average.`;
  });
  const total = totalOf(odds);
  return [
    html("h2", {}, html("span", {}, title), total && html("span", { class: "total" }, total)),
    html("ul", { class: "reasons" }, ...reasons),
    html("table", { class: "chances" }, ...[...odds.results].reverse().map(bar)),
    html("p", { class: "small" }, losses.join(" ")),
    everyOutcome(odds),
  ];
}
