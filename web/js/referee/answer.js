// The engine's answer to "what if?", as the referee and the calculator show it.
import { capitalised, html } from "../dom.js";
import { nameOf, spaced, unitOf } from "../editor/file.js";
import { drawOdds, percent, resultName, totalOf } from "../game/odds.js";
import { ruleLink } from "../rulebook.js";

/** @import {Odds, Piece, Refusal, Rulebook} from "../types.js" */
/** @import {File} from "../editor/shapes.js" */

/** Each fact of a ruling as a name and a value, with those of a group spread out. @param {Odds} odds @param {File} file @returns {string[][]} */
export const factsOf = ({ facts }, file) =>
  Object.entries(facts).flatMap(([name, value]) => {
    /** @param {unknown} one */
    const said = (one) =>
      one === true
        ? "yes"
        : one === false
          ? "no"
          : name === "distance"
            ? `${Number(one).toFixed(2)}″`
            : spaced(String(one)).replace(/^ /, "−");
    if (typeof value !== "object" || Array.isArray(value)) return [[spaced(name), said(value)]];
    return Object.entries(value).map(([key, one]) => [
      `${nameOf(unitOf(file, key) ?? { id: key })}: ${name}`,
      said(one),
    ]);
  });

/** @param {Odds | Refusal} answer @param {Rulebook} book */
function inShort(answer, book) {
  if (!answer.legal) return "Not allowed";
  const [{ result, probability }] = [...answer.results].sort(
    (a, b) => b.probability - a.probability,
  );
  return `${capitalised(totalOf(answer) || "allowed")}, most likely ${resultName(book, result).toLowerCase()} (${percent(probability)})`;
}

/** @param {(Odds | Refusal)[]} answers one, or those with a house rule and without it @param {Rulebook} book */
export function verdictOn([own, without], book) {
  const chances = (/** @type {Odds | Refusal} */ one) =>
    JSON.stringify(one.legal && [one.results, one.mean_losses]);
  if (!without) return `${inShort(own, book)}.`;
  return chances(own) === chances(without)
    ? `${inShort(own, book)}. The rule changes nothing here.`
    : `With the rule: ${inShort(own, book)}. Without: ${inShort(without, book)}.`;
}

/** @param {string} title @param {Odds | Refusal} answer @param {File} file @param {{pieces: Piece[], book: Rulebook}} drawn */
export function drawAnswer(title, answer, file, { pieces, book }) {
  if (!answer.legal)
    return html(
      "div",
      { class: "odds" },
      html("h2", {}, title),
      html("p", { class: "warning" }, "Not allowed. ", ruleLink(book, answer.rule, answer.text)),
    );
  const measured = factsOf(answer, file).filter(([, value]) => value !== "none");
  return html(
    "div",
    { class: "odds" },
    ...drawOdds({ label: title, ahead: true }, answer, pieces, book),
    html(
      "details",
      { open: true },
      html("summary", {}, "What was measured"),
      html(
        "table",
        { class: "facts" },
        ...measured.map(([name, value]) =>
          html("tr", {}, html("th", { scope: "row" }, capitalised(name)), html("td", {}, value)),
        ),
      ),
    ),
  );
}
