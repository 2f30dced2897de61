// The form in which a designer asks the lab a question.
import { html } from "../dom.js";
import { workshop } from "../editor/draft.js";

/** @import {Battle, Rulebook} from "../types.js" */
/** @import {Subject} from "./lab.js" */

/** @param {string} label @param {string} name @param {string[][]} options each a value and its text */
const menu = (label, name, options) =>
  html(
    "label",
    { class: `ask-${name}` },
    label,
    html("select", { name }, ...options.map(([value, text]) => html("option", { value }, text))),
  );

/** @param {string} label @param {string} name @param {string} value */
const field = (label, name, value) =>
  html("label", { class: `ask-${name}` }, label, html("input", { name, value }));

/** @param {Rulebook} book */
const armsTable = ({ switches }) =>
  html(
    "table",
    { class: "ask-arms" },
    html(
      "tr",
      {},
      html("td"),
      ...["None", "As chosen", "Mine"].map((name) => html("th", { scope: "col" }, name)),
    ),
    ...switches.map(({ name, title }) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, title),
        html("td", {}, "off"),
        html("td", { "data-switch": name }),
        html(
          "td",
          {},
          html("input", {
            type: "checkbox",
            name: "mine",
            value: name,
            "aria-label": `${title} in mine`,
          }),
        ),
      ),
    ),
  );

/** A step up from a figure's value, or down if it is at its limit. @param {Rulebook["settings"][number]} figure */
function nextValue({ value, takes }) {
  const [, min, max, step = 1] = takes.match(/from (\S+) to ([^,]+)(?:, in steps of (\d+))?/) ?? [];
  const [up, down] = [Number(value) + Number(step), Number(value) - Number(step)];
  return Number((up <= Number(max) ? up : Math.max(down, Number(min))).toFixed(2));
}

/** @param {Subject} subject @param {Battle[]} others of the same rules */
export function drawQuestion({ book, on }, others) {
  const figures = book.settings.filter(({ value }) => typeof value === "number");
  const form = html(
    "form",
    { class: "question" },
    menu("The question", "kind", [
      ["compare", "What does one house rule do?"],
      ["rank", "Which house rules matter most?"],
      ["sweep", "What if a figure were different?"],
      ["arms", "How does my choice of rules compare?"],
    ]),
    menu(
      "The house rule",
      "compare",
      // The rule that was invented last comes first.
      [
        ...book.switches.filter(({ own }) => own).reverse(),
        ...book.switches.filter(({ own }) => !own),
      ].map(({ name, title }) => [name, title]),
    ),
    menu(
      "The figure",
      "figure",
      figures.map(({ name, text, value }) => [name, `${text} (${name}, now ${value})`]),
    ),
    field("Its values, the first to measure from", "values", ""),
    armsTable(book),
    ...others.map(({ id, name }) =>
      html(
        "label",
        { class: "also" },
        html("input", { type: "checkbox", name: "also", value: id }),
        `Also in ${name}`,
      ),
    ),
    menu("How many games", "extent", [
      ["1000", "1,000"],
      ["200", "200, for a first look"],
      ["5000", "5,000"],
      ["0.03", "Until it is sure to ±3 in 100"],
      ["0.01", "Until it is sure to ±1 in 100"],
    ]),
    menu("A second opinion", "confirm", [
      ["", "None"],
      ["search:32", "A thinking player repeats every tenth game"],
    ]),
    html("button", { class: "primary" }, "Run the games"),
  );
  /** @param {string} name */
  const input = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const suggestValues = () => {
    const figure = figures.find(({ name }) => name === input("figure").value);
    input("values").value = figure ? `${figure.value}, ${nextValue(figure)}` : "";
  };
  for (const cell of form.querySelectorAll("[data-switch]"))
    cell.textContent = on.includes(cell.getAttribute("data-switch") ?? "") ? "on" : "off";
  form.dataset.kind = "compare";
  input("kind").addEventListener("change", () => (form.dataset.kind = input("kind").value));
  input("figure").addEventListener("change", suggestValues);
  suggestValues();
  return form;
}

/** Other battles, each with the house rules that the subject has added. @param {Subject["source"]} source @param {string[]} others */
async function withOwnRules(source, others) {
  const fileOf = async (/** @type {object} */ one) =>
    (await workshop.ask({ op: "export", ...one })).scenario;
  const own = others.length > 0 && (await fileOf(source))["house-rules"];
  if (!own) return others;
  return Promise.all(
    others.map(async (scenario) => ({
      scenario,
      text: JSON.stringify({ ...(await fileOf({ scenario })), "house-rules": own }),
    })),
  );
}

/** @param {Subject} subject @param {FormData} chosen */
export async function questionOf({ source, book, on, off }, chosen) {
  const mine = chosen.getAll("mine");
  /** @param {(name: string) => boolean} isOn */
  const changes = (isOn) =>
    book.switches.map(({ name }) => (isOn(name) ? "+" : "-") + name).join(" ");
  const asked = {
    compare: chosen.get("compare"),
    rank: true,
    sweep: `${chosen.get("figure")}=${String(chosen.get("values")).replace(/\s/g, "")}`,
    arms: [
      `none: ${changes(() => false)}`,
      "as chosen",
      `mine: ${changes((name) => mine.includes(name))}`,
    ],
  };
  const kind = /** @type {keyof asked} */ (chosen.get("kind"));
  const scenarios = [
    source.text ? source : source.scenario,
    ...(await withOwnRules(source, chosen.getAll("also").map(String))),
  ];
  return { scenarios, on, off, [kind]: asked[kind], confirm: chosen.get("confirm") || undefined };
}
