// Before a battle: a side, an opponent, the house rules, and any handicap.
import { hasServer } from "./carrier.js";
import { button, html } from "./dom.js";
import { workshop } from "./editor/draft.js";
import { freshSeed } from "./engine.js";
import { hostGame } from "./remote/seat-tokens.js";
import { showRulebook } from "./rulebook.js";

/** @import {Game, Rulebook, Switch} from "./types.js" */
/** @import {Routes, Source} from "./main.js" */

const OPPONENTS = [
  ["quick", "A colonel", "The computer plays at once, and knows the house rules."],
  ["search:100", "A general", "It tries out a few plans each turn."],
  ["search", "A marshal", "It thinks for a second or two each turn."],
  ["random", "A bungler", "It moves at random, while you find your feet."],
  ["human", "A friend at this screen", "Any secrets stay covered between turns."],
  [
    "remote",
    "A friend elsewhere",
    hasServer
      ? "You get a link to send. The game can wait for weeks."
      : "This alone needs Sandtable's server, and not the offline page.",
  ],
];

/**
 * @param {"radio" | "checkbox"} type
 * @param {string} name
 * @param {string[]} option its value, label and note
 * @param {boolean} checked
 */
const choice = (type, name, [value, label, note], checked) =>
  html(
    "label",
    { class: "choice" },
    html("input", { type, name, value, checked, disabled: value === "remote" && !hasServer }),
    html("span", {}, html("b", {}, label), note && html("small", {}, note)),
  );

/** @param {string} legend @param {Node[]} choices */
const group = (legend, choices) => html("fieldset", {}, html("legend", {}, legend), ...choices);

/** Ticks what a house rule needs, and unticks what needs or excludes it. @param {HTMLFormElement} form @param {Switch[]} switches @param {HTMLInputElement} box */
function followSwitch(form, switches, box) {
  const changed = switches.find(({ name }) => box.name === "on" && name === box.value);
  for (const other of changed ? switches : []) {
    const its = /** @type {HTMLInputElement} */ (
      form.querySelector(`[name="on"][value="${CSS.escape(other.name)}"]`)
    );
    const clashes = other.excludes === box.value || changed?.excludes === other.name;
    const flips = box.checked
      ? its.checked
        ? clashes
        : changed?.needs === other.name
      : its.checked && other.needs === box.value;
    if (!flips) continue;
    its.checked = !its.checked;
    followSwitch(form, switches, its);
  }
}

/** @param {FormData} chosen @param {Switch[]} switches */
function switchesOf(chosen, switches) {
  const on = chosen.getAll("on").map(String);
  return { on, off: switches.map(({ name }) => name).filter((name) => !on.includes(name)) };
}

/** @param {Game} game */
function handicapMenu({ side_names }) {
  const options = side_names.flatMap((name, side) => [
    html("option", { value: `${side} 1` }, `${name}: +1 to its attacks`),
    html("option", { value: `${side} 2` }, `${name}: that, and −1 against it`),
  ]);
  return html(
    "label",
    { class: "field-row" },
    "Help the weaker player",
    html("select", { name: "handicap" }, html("option", { value: "" }, "No handicap"), ...options),
  );
}

/** A handicap is a house rule on the rule set's usual ruling, so the log explains it. @param {Source} source @param {Game} game @param {string} chosen */
async function withHandicap(source, { sides, side_names }, chosen) {
  if (!chosen) return source;
  const [side, level] = chosen.split(" ").map(Number);
  const { scenario } = await workshop.ask({ op: "export", ...source });
  const clauses = [
    { when: { side: sides[side] }, add: 1 },
    { when: { side: sides[1 - side] }, add: -1 },
  ].slice(0, level);
  /** @type {{name: string}[]} */
  const own = scenario["house-rules"] ?? [];
  scenario["house-rules"] = [
    ...own.filter(({ name }) => name !== "handicap"),
    { name: "handicap", title: `Handicap for the ${side_names[side]} side`, clauses },
  ];
  return { scenario: source.scenario, text: JSON.stringify(scenario) };
}

/** @param {Source} source @param {Game} game @param {FormData} chosen @param {Routes} routes */
async function begin(source, { sides }, chosen, routes) {
  const [first, opponent, dice] = [
    chosen.get("side") === "0",
    chosen.get("opponent"),
    chosen.get("dice"),
  ];
  if (opponent === "remote" && dice)
    throw new Error(
      "A game with a friend elsewhere uses the server's sealed dice. Untick real dice.",
    );
  if (opponent === "remote")
    return routes.hosted(await hostGame(source, first ? sides : [...sides].reverse()));
  const players = first ? ["human", opponent] : [opponent, "human"];
  return routes.begin({ ...source, seed: freshSeed(), players, dice });
}

/** @param {Source} source @param {Game} game @param {Rulebook} book @param {Routes} routes */
export function drawSetupForm(source, game, book, routes) {
  const chosen = () => {
    const data = new FormData(form);
    return withHandicap(
      { ...source, ...switchesOf(data, book.switches) },
      game,
      String(data.get("handicap")),
    );
  };
  /** @type {HTMLFormElement} */
  const form = html(
    "form",
    {},
    group(
      "Your side",
      game.side_names.map((name, i) =>
        choice(
          "radio",
          "side",
          [String(i), name, game.lesson && i === 0 ? "The lesson leads you step by step." : ""],
          i === 0,
        ),
      ),
    ),
    group("Your opponent", [
      ...OPPONENTS.map((option, i) => choice("radio", "opponent", option, i === 0)),
      handicapMenu(game),
    ]),
    group(
      "House rules",
      book.switches.map((one) => choice("checkbox", "on", [one.name, one.title, one.text], one.on)),
    ),
    group("Dice", [
      choice(
        "checkbox",
        "dice",
        [
          "manual",
          "Real dice and cards",
          "You roll and draw at the table, and Sandtable keeps the books.",
        ],
        false,
      ),
    ]),
    button("Read the rulebook", () => showRulebook(book)),
    button("Test its rules in the lab", async () => routes.lab(await chosen())),
    button("Open it in the editor", async () => routes.editor(await chosen())),
    html("button", { class: "primary begin" }, "Begin the battle"),
  );
  form.addEventListener("change", (event) =>
    followSwitch(form, book.switches, /** @type {HTMLInputElement} */ (event.target)),
  );
  let beginning = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (beginning) return;
    beginning = true;
    const shown = new FormData(form);
    try {
      await begin(await chosen(), game, shown, routes);
    } finally {
      beginning = false;
    }
  });
  return form;
}
