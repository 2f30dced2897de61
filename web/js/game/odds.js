// A preview: the ruling, its reasons and the exact odds.
import { capitalised, html } from "../dom.js";
import { ruleLink } from "../rulebook.js";

/** @import {Chance, Odds, Offer, Piece, Rulebook} from "../types.js" */

/** @param {number | undefined} value */
export const signed = (value = 0) => (value < 0 ? `−${-value}` : `+${value}`);

/** Never rounds a chance to impossible or certain. @param {number} chance */
export const percent = (chance) =>
  chance > 0 && chance < 0.005
    ? "<1%"
    : chance > 0.995 && chance < 1
      ? ">99%"
      : `${Math.round(chance * 100)}%`;

/** @type {Record<string, string>} */
const SINGULARS = { dice: "die", guns: "gun" };

/** A ruling's total is its first fact: "5 dice", or "2 + 1 guns" if it is shared out. @param {Odds} odds @param {number[]} [shares] */
export function totalOf(odds, shares = odds.facts.shares) {
  const [name, whole] = Object.entries(odds.facts)[0] ?? [];
  if (shares && shares.length > 1) return `${shares.join(" + ")} ${name}`;
  const value = shares?.[0] ?? whole;
  if (name === "advantage" || name === "modifier") return signed(value);
  if (name === "distance") return `${value.toFixed(1)}″`;
  return name && `${value} ${(value === 1 && SINGULARS[name]) || name.replace("-", " ")}`;
}

/** @param {Rulebook} book @param {string} result */
export const resultName = (book, result) =>
  book.results[result] ?? capitalised(result.replace("-", " "));

/** @param {Chance} chance @param {boolean} exact @param {Rulebook} book */
function bar({ result, probability, p }, exact, book) {
  const filled = html("span");
  filled.style.width = `${probability * 100}%`;
  return html(
    "tr",
    { title: exact && `Exactly ${p}` },
    html("th", { scope: "row" }, resultName(book, result)),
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
      ...odds.outcomes.map(({ text, p, probability }) =>
        html(
          "tr",
          { title: odds.exact && `Exactly ${p}` },
          html("td", {}, text),
          html("td", {}, p.length > 11 || !odds.exact ? percent(probability) : p),
        ),
      ),
    ),
    odds.note?.includes("Choices") &&
      html("p", { class: "small" }, "Choices on the way are made as the computer would."),
  );

/**
 * @param {Pick<Offer, "label" | "ahead">} offer
 * @param {Odds} odds
 * @param {Piece[]} pieces
 * @param {Rulebook} book
 */
export function drawOdds({ label, ahead }, odds, pieces, book) {
  const reasons = odds.reasons.map(({ rule, value, text }) =>
    html("li", {}, html("b", {}, signed(value)), ruleLink(book, rule, text)),
  );
  const losses = pieces.flatMap((piece) => {
    const mean = (piece.counters ?? [piece]).reduce(
      (sum, { id }) => sum + (odds.mean_losses[id] ?? 0),
      0,
    );
    const name = piece.hidden === undefined ? piece.name : capitalised(piece.side);
    return mean >= 0.05 && !piece.hidden ? `${name} ${mean.toFixed(1)} of ${piece.strength}` : [];
  });
  const story = odds.events.map(
    ({ rule, text }) => text && html("li", {}, ruleLink(book, rule, text)),
  );
  const deeds = odds.events.filter(
    ({ recap_role }, i, all) =>
      i === all.length - 1 || (odds.facts.shares && recap_role === "attack"),
  );
  const [total, sums] = [totalOf(odds), odds.facts.modifier];
  return [
    html("h2", {}, html("span", {}, label), total && html("span", { class: "total" }, total)),
    html("ul", { class: "reasons" }, ...reasons),
    sums?.attacker !== undefined &&
      html(
        "p",
        { class: "small" },
        `In all, ${signed(sums.attacker)} for the attacker and ${signed(sums.defender)} for the defender.`,
      ),
    !ahead && html("p", { class: "small" }, deeds.map(({ text }) => text).join(" ")),
    html(
      "table",
      { class: "chances" },
      ...[...odds.results].reverse().map((chance) => bar(chance, odds.exact, book)),
    ),
    html("p", { class: "small" }, losses.length > 0 && `Likely losses: ${losses.join("; ")}.`),
    odds.unseen &&
      html(
        "p",
        { class: "small unseen" },
        "What is hidden is guessed, only from what your side knows.",
      ),
    ahead && html("ul", { class: "telling" }, ...story),
    everyOutcome(odds),
  ];
}
