// Odds with no map: each tick changes a stock position, which the engine then rules on.
import { button, fill, html } from "../dom.js";
import { textOf, workshop } from "../editor/draft.js";
import { menuField, numberField, optionsOf, tickField } from "../editor/fields.js";
import { EngineError, freshSeed } from "../engine.js";
import { Log } from "../game/log.js";
import { drawAnswer } from "./answer.js";
import { layOut } from "./tape.js";

/** @import {File, Forms} from "../editor/shapes.js" */
/** @import {Routes} from "../main.js" */
/** @import {Rulebook} from "../types.js" */

/** Mappings merge, and so do items with one id. Other items are added. @param {any} base @param {any} patch @returns {any} */
function merged(base, patch) {
  if (Array.isArray(base) && Array.isArray(patch)) {
    const twinOf = (/** @type {any} */ item, /** @type {any[]} */ list) =>
      list.find(({ id }) => id && id === item.id);
    return [
      ...base.map((item) => merged(item, twinOf(item, patch) ?? item)),
      ...patch.filter((item) => !twinOf(item, base)),
    ];
  }
  if (base === patch || typeof base !== "object" || typeof patch !== "object") return patch;
  return {
    ...base,
    ...Object.fromEntries(Object.keys(patch).map((key) => [key, merged(base[key], patch[key])])),
  };
}

/** In a choice, `$` stands for what was chosen. @param {File} choice @param {string | boolean | undefined} value */
function patchOf({ options, ...choice }, value) {
  if (options) return options[String(value)];
  const patch = JSON.stringify({
    ...choice,
    label: undefined,
    words: undefined,
    number: undefined,
  });
  return value ? JSON.parse(patch.replaceAll('"$"', () => JSON.stringify(value))) : {};
}

export class Calculator {
  #answer = html("div", { "aria-live": "polite" });
  #rolled = html("div", { class: "rolled", role: "status" });
  /** @type {(string | boolean | undefined)[]} */
  #chosen;
  /** @type {Record<string, boolean>} */
  #switches = {};
  #asked = 0;
  #forms;
  #book;

  /** @param {string} rules @param {Routes} routes */
  static async open(rules, routes) {
    return new Calculator(
      await workshop.ask({ op: "forms", rules }),
      await workshop.ask({ op: "rules", rules }),
      routes,
    );
  }

  /** @param {Forms} forms @param {Rulebook} book @param {Routes} routes */
  constructor(forms, book, routes) {
    this.#forms = forms;
    this.#book = book;
    /** @type {File[]} */
    const choices = forms.calculator?.choices ?? [];
    this.#chosen = choices.map(
      ({ words, options, number }) => number ?? (words ?? Object.keys(options ?? {}))[0],
    );
    const controls = choices.map(({ label, words, options, number }, i) => {
      const set = (/** @type {string | boolean | undefined} */ value) => (
        (this.#chosen[i] = value ?? number),
        this.#show()
      );
      if (words || options)
        return menuField(
          label,
          "",
          words ? optionsOf(words) : Object.keys(options).map((one) => [one, one]),
          set,
        );
      return number ? numberField(label, number, set) : tickField(label, false, set);
    });
    const switches = book.switches.map(({ name, title, on }) =>
      tickField(title, on, (now) => ((this.#switches[name] = now), this.#show())),
    );
    document.title = "The calculator · Sandtable";
    this.element = html(
      "div",
      { class: "lobby calculator" },
      html(
        "header",
        {},
        html("h1", {}, "The calculator"),
        html("p", {}, book.title),
        button("The referee, with a map", () => routes.referee(forms.blank.rules)),
        button("All battles", () => routes.lobby()),
      ),
      html(
        "main",
        {},
        html(
          "div",
          { class: "panel" },
          ...controls,
          html("details", {}, html("summary", {}, "House rules"), ...switches),
        ),
        html(
          "div",
          {},
          button("Roll", () => this.#show(freshSeed()), { class: "primary begin repeats" }),
          this.#rolled,
          this.#answer,
        ),
      ),
    );
    this.#show();
  }

  /** In a position, `@a` stands for the place of unit `a`. @returns {Promise<File>} */
  async #position() {
    const { calculator = { choices: [], units: {} }, blank } = this.#forms;
    const whole = calculator.choices.reduce(
      (/** @type {File} */ sum, /** @type {File} */ choice, /** @type {number} */ i) =>
        merged(sum, patchOf(choice, this.#chosen[i])),
      { ...calculator, choices: undefined },
    );
    const placed = JSON.parse(
      JSON.stringify(whole).replace(/"@(\w+)"/g, (_, id) => JSON.stringify(whole.units[id].at)),
    );
    const file = {
      ...blank,
      ...placed,
      switches: this.#switches,
      units: Object.entries(placed.units).map(([id, unit]) => ({ id, ...unit })),
    };
    await layOut(file, this.#forms);
    return file;
  }

  /** @param {string} [seed] for a roll */
  async #show(seed) {
    const mine = ++this.#asked;
    this.#answer.ariaBusy = "true";
    const { ask: action, ...file } = await this.#position();
    const answer = await workshop
      .ask({ op: "odds", text: textOf(file), action, seed })
      .catch((error) => {
        if (!(error instanceof EngineError)) throw error;
        return { legal: false, rule: "", text: error.faults?.[0].text ?? error.message };
      });
    if (mine !== this.#asked) return;
    const log = new Log(this.#book);
    log.show(
      answer.rolled?.events.filter(
        (/** @type {{kind: string}} */ { kind }) => kind !== "modifier",
      ) ?? [],
    );
    fill(this.#rolled, answer.rolled && log.element);
    fill(this.#answer, drawAnswer("The odds", answer, file, { pieces: [], book: this.#book }));
    this.#answer.ariaBusy = "false";
  }
}
