// The log: plain sentences, each of which opens its rule.
import { html } from "../dom.js";
import { ruleLink } from "../rulebook.js";
import { drawDice } from "./dice.js";
import { signed } from "./odds.js";

/** @import {Entry, Rulebook} from "../types.js" */

/** A throw of several dice is one line. @param {Entry[]} entries */
export function inLines(entries) {
  /** @type {Entry[][]} */
  const lines = [];
  for (const entry of entries) {
    const last = lines.at(-1);
    if (entry.face && last?.[0].face) last.push(entry);
    else lines.push([entry]);
  }
  return lines;
}

export class Log {
  element = html("ol", {
    class: "log",
    "aria-live": "polite",
    "aria-label": "What has happened",
    tabindex: 0,
  });
  /** What each line on the page says. @type {string[]} */
  #shown = [];
  #book;

  /** @param {Rulebook} book */
  constructor(book) {
    this.#book = book;
    new ResizeObserver(() => this.#scrollToEnd()).observe(this.element);
  }

  #scrollToEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {Entry[]} line */
  #draw(line) {
    const [entry] = line;
    if (entry.face) return html("li", { class: "roll" }, drawDice(line));
    const text = entry.kind === "modifier" ? `${signed(entry.value)} ${entry.text}` : entry.text;

    return html("li", { class: entry.kind }, ruleLink(this.#book, entry.rule, text));
  }

  /** Keeps the lines that have not changed, so that only new ones are read out. @param {Entry[]} entries */
  show(entries) {
    const lines = inLines(entries);
    const texts = lines.map((line) => line.map(({ text }) => text).join());
    let same = 0;
    while (same < this.#shown.length && this.#shown[same] === texts[same]) same++;
    while (this.element.children.length > same) this.element.lastElementChild?.remove();
    this.element.append(...lines.slice(same).map((line) => this.#draw(line)));
    this.#shown = texts;
    this.#scrollToEnd();
  }
}
