// The sheet on which an order is written. It makes the words, and the engine judges them.
import { button, capitalised, fill, html, keepingFocus } from "../../dom.js";
import { ruleLink } from "../../rulebook.js";
import { percent, signed } from "../../game/odds.js";

/** @import {Odds, Piece, Refusal, Rulebook} from "../../types.js" */
/** @typedef {"at" | "after" | "watched"} Place */
/** @typedef {{verb: string, answer: Odds | Refusal}} Way one way to give the order, with the engine's answer */

/** What the hex of each kind of order is. @type {Record<string, string>} */
const KINDS = { attack: "Objective", move: "Destination", defend: "Ground to hold", reserve: "" };

/** @type {Record<string, string>} */
const STARTS = {
  "": "at once",
  on: "in turn…",
  "when near": "when an enemy is near…",
  "when taken": "when we take…",
  "when lost": "when we lose…",
  "when attacks": "when another line attacks…",
};

/** @type {Record<string, string>} */
export const VERBS = { order: "Send the order", initiative: "Own initiative" };

/** @param {string} label @param {Record<string, string>} options */
const menu = (label, options) =>
  html(
    "select",
    { "aria-label": label },
    ...Object.entries(options).map(([value, text]) => html("option", { value }, text)),
  );

/** @param {string} label @param {number} value */
const number = (label, value) =>
  html("input", { type: "number", min: 1, required: true, value, "aria-label": label });

/** @param {Odds} odds */
function chanceOf({ results }) {
  if (results.some(({ result }) => result === "waiting")) return "rolled for later";
  return percent(results.find(({ result }) => result === "accepted")?.probability ?? 0);
}

/** @param {Odds} odds @param {Rulebook} book */
const drawReasons = ({ reasons, events }, book) => [
  html(
    "ul",
    { class: "reasons" },
    ...reasons.map(({ rule, value, text }) =>
      html("li", {}, html("b", {}, signed(value)), ruleLink(book, rule, text)),
    ),
  ),
  html("p", { class: "small" }, events.at(-1)?.text),
];

export class OrderForm {
  element = html("div", { class: "order-form" });
  /** The hex that the next pick on the map gives. @type {Place} */
  wanted = "at";
  #kind = "attack";
  /** @type {Partial<Record<Place, string>>} */
  #places = {};
  #verdict = html("div", { class: "verdict", hidden: true });
  /** The buttons stay while their chances change, so that none goes from under a press. */
  #ways;
  #refusals = html("div", { role: "alert" });
  #more = html("details");
  #start = menu("Start", STARTS);
  #near = number("Hexes", 3);
  #turn;
  #width;
  #other;
  #commander;
  #changed;

  /** @param {Piece} commander @param {Piece[]} others his side's line commanders @param {number} turn @param {() => void} changed @param {(verb: string) => void} send */
  constructor(commander, others, turn, changed, send) {
    this.#ways = Object.keys(VERBS).map((verb) => ({
      verb,
      sender: button("", () => send(verb)),
      reasons: html("div"),
    }));
    fill(
      this.#verdict,
      ...this.#ways.flatMap(({ sender, reasons }) => [sender, reasons]),
      this.#refusals,
    );
    this.#commander = commander;
    this.#changed = changed;
    this.#turn = number("Turn", turn + 1);
    this.#width = number("Width", commander.range ?? 1);
    this.#width.max = this.#width.value;
    this.#other = menu("Line", Object.fromEntries(others.map(({ id, name }) => [id, name])));
    this.#start.addEventListener("change", () => this.#want(this.#watches ? "watched" : "at"));
    for (const field of [this.#near, this.#turn, this.#width, this.#other])
      field.addEventListener("input", changed);
    this.#draw();
  }

  get #watches() {
    return /near|taken|lost/.test(this.#start.value);
  }

  get #bounded() {
    return this.#kind === "attack" || this.#kind === "defend";
  }

  /** What to pick on the map. */
  get request() {
    const place = { at: KINDS[this.#kind], after: "hex to move to first", watched: "hex to watch" };
    return place[this.wanted] ? `pick the ${place[this.wanted].toLowerCase()}` : "send the order";
  }

  /** The field that goes with the start, if any. */
  get #timing() {
    return { on: this.#turn, "when near": this.#near, "when attacks": this.#other }[
      this.#start.value
    ];
  }

  /** What is wrong with a number on the sheet, if anything is. */
  get #fault() {
    const field = [this.#bounded && this.#width, this.#timing].find(
      (one) => one && !one.validity.valid,
    );
    if (!(field instanceof HTMLInputElement)) return undefined;
    const range = field.max ? `from 1 to ${field.max}` : "of 1 or more";
    return `${field.getAttribute("aria-label")} must be a whole number ${range}.`;
  }

  /** The order as the engine reads it, or nothing while a hex is missing or a number is wrong. @param {string} [pointed] stands in for a missing one */
  words(pointed) {
    const places = { [this.wanted]: pointed, ...this.#places };
    const { at, after, watched } = places;
    if ((KINDS[this.#kind] && !at) || (this.#watches && !watched)) return undefined;
    if (this.#fault) return undefined;
    const timing = this.#timing;
    return [
      this.#kind,
      KINDS[this.#kind] && at,
      this.#bounded && after && `after ${after}`,
      this.#bounded && `width ${this.#width.valueAsNumber}`,
      this.#start.value,
      timing instanceof HTMLInputElement ? timing.valueAsNumber : timing?.value,
      this.#watches && watched,
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** @param {string} cell */
  place(cell) {
    this.#places[this.wanted] = cell;
    this.#want("at");
  }

  /** @param {Place} place */
  #want(place) {
    this.wanted = place;
    if (place !== "at") delete this.#places[place];
    keepingFocus(this.element, () => this.#draw());
    this.#changed();
  }

  /** @param {string} label @param {Place} place */
  #hexField(label, place) {
    const text = this.#places[place] ?? (this.wanted === place ? "pick on the map" : "none");
    const field = button(text, () => this.#want(place), {
      "aria-label": `${label}: ${text}`,
      "aria-pressed": String(this.wanted === place),
    });
    return html("p", {}, label, field);
  }

  #draw() {
    const kinds = Object.keys(KINDS).map((kind) =>
      button(capitalised(kind), () => ((this.#kind = kind), this.#want("at")), {
        "aria-pressed": String(kind === this.#kind),
      }),
    );
    const start = this.#start.value;
    fill(
      this.#more,
      html("summary", {}, "Width, approach and timing"),
      this.#bounded && html("p", {}, "Hexes to either side", this.#width),
      this.#bounded && this.#hexField("Move first to", "after"),
      html("p", {}, "Start", this.#start),
      start === "on" && html("p", {}, "Turn", this.#turn),
      start === "when near" && html("p", {}, "Within hexes", this.#near),
      start === "when attacks" && html("p", {}, "Line", this.#other),
      this.#watches && this.#hexField("Hex to watch", "watched"),
    );
    fill(
      this.element,
      html("h2", {}, `To ${this.#commander.name}`),
      html("div", { class: "kinds" }, ...kinds),
      KINDS[this.#kind] && this.#hexField(KINDS[this.#kind], "at"),
      this.#more,
      this.#verdict,
    );
  }

  /** @param {Way[]} ways none, if there are no words to judge @param {Rulebook} book @param {string} [words] that were judged */
  judge(ways, book, words) {
    const fault = this.#fault;
    this.#verdict.hidden = ways.length === 0 && !fault;
    for (const [i, { verb, sender, reasons }] of this.#ways.entries()) {
      const answer = ways.find((way) => way.verb === verb)?.answer;
      const odds = answer?.legal ? answer : undefined;
      sender.textContent = odds ? `${VERBS[verb]}: ${chanceOf(odds)}` : VERBS[verb];
      sender.classList.toggle("primary", i === 0 && Boolean(odds));
      // A hex that is only pointed at is not on the sheet yet.
      sender.disabled = words !== this.words();
      fill(reasons, ...(odds ? drawReasons(odds, book) : []));
    }
    const refusals = new Map(
      ways.flatMap(({ answer }) => (answer.legal ? [] : [[answer.text, answer.rule]])),
    );
    fill(
      this.#refusals,
      fault && html("p", { class: "warning" }, fault),
      ...[...refusals].map(([text, rule]) =>
        html("p", { class: "warning" }, ruleLink(book, rule, text)),
      ),
    );
  }
}
