// The sheet on which an order is written. It makes the words, and the engine judges them.
import { button, capitalised, fill, html } from "../dom.js";
import { ruleLink } from "../rulebook.js";
import { signed } from "./log.js";
import { percent } from "./odds.js";

/** @import {Odds, Piece, Refusal, Rulebook} from "../types.js" */
/** @typedef {"at" | "after" | "watched"} Place */
/** @typedef {{verb: string, action: string, answer: Odds | Refusal}} Way to get the order */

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
const VERBS = { order: "Send the order", initiative: "Own initiative" };

/** @param {string} label @param {Record<string, string>} options */
const menu = (label, options) =>
  html(
    "select",
    { "aria-label": label },
    ...Object.entries(options).map(([value, text]) => html("option", { value }, text)),
  );

/** @param {string} label @param {number} value */
const number = (label, value) =>
  html("input", { type: "number", min: 1, value, "aria-label": label });

export class OrderForm {
  element = html("div", { class: "order-form" });
  /** The hex that the next pick on the map gives. @type {Place} */
  wanted = "at";
  #kind = "attack";
  /** @type {Partial<Record<Place, string>>} */
  #places = {};
  #verdict = html("div", { class: "verdict" });
  #more = html("details");
  #start = menu("Start", STARTS);
  #near = number("Hexes", 3);
  #turn;
  #width;
  #other;
  #commander;
  #changed;

  /** @param {Piece} commander @param {Piece[]} others his side's line commanders @param {number} turn @param {() => void} changed */
  constructor(commander, others, turn, changed) {
    this.#commander = commander;
    this.#changed = changed;
    this.#turn = number("Turn", turn + 1);
    this.#width = number("Width", commander.range ?? 1);
    this.#width.max = this.#width.value;
    this.#other = menu("Line", Object.fromEntries(others.map(({ id, name }) => [id, name])));
    this.#start.addEventListener("change", () => this.#want(this.#watches ? "watched" : "at"));
    for (const field of [this.#near, this.#turn, this.#width, this.#other])
      field.addEventListener("change", changed);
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

  /** The order as the engine reads it, or nothing while a hex is missing. @param {string} [pointed] stands in for a missing one */
  words(pointed) {
    const places = { [this.wanted]: pointed, ...this.#places };
    const { at, after, watched } = places;
    if ((KINDS[this.#kind] && !at) || (this.#watches && !watched)) return undefined;
    const start = this.#start.value;
    return [
      this.#kind,
      KINDS[this.#kind] && at,
      this.#bounded && after && `after ${after}`,
      this.#bounded && `width ${this.#width.value}`,
      start,
      { on: this.#turn, "when near": this.#near, "when attacks": this.#other }[start]?.value,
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
    this.#draw();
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

  /** @param {Way[]} ways @param {Rulebook} book @param {(action: string) => void} act */
  judge(ways, book, act) {
    const refusals = new Map(
      ways.flatMap(({ answer }) => (answer.legal ? [] : [[answer.text, answer.rule]])),
    );
    const offers = ways.flatMap(({ verb, action, answer }, i) => {
      if (!answer.legal) return [];
      const accepted = answer.results.find(({ result }) => result === "accepted");
      const waits = answer.results.some(({ result }) => result === "waiting");
      const chance = waits ? "rolled for later" : percent(accepted?.probability ?? 0);
      const reasons = answer.reasons.map(({ rule, value, text }) =>
        html("li", {}, html("b", {}, signed(value)), ruleLink(book, rule, text)),
      );
      return [
        button(`${VERBS[verb]}: ${chance}`, () => act(action), { class: i === 0 && "primary" }),
        html("ul", { class: "reasons" }, ...reasons),
        html("p", { class: "small" }, answer.events.at(-1)?.text),
      ];
    });
    fill(
      this.#verdict,
      ...offers,
      ...[...refusals].map(([text, rule]) =>
        html("p", { class: "warning" }, ruleLink(book, rule, text)),
      ),
    );
  }
}
