// Dice as they fell, and the faces to pick from when real ones are rolled.
import { actionMenu, button, capitalised, html, svg } from "../dom.js";
import { ruleLink } from "../rulebook.js";
import { drawFace } from "../rules/index.js";

/** @import {Entry, Rulebook} from "../types.js" */
/** @typedef {{dice: Entry[], results: Entry[]}} Throw */

const THROWS_SHOWN = 3;

/** @param {Pick<Entry, "face" | "value">} roll */
function die({ face = "", value }) {
  const drawing = drawFace(face) ?? svg("text", { y: 10 }, face);
  const label = value ? `${face}, which tells` : face;
  return svg(
    "svg",
    {
      class: value ? "die tells" : "die",
      viewBox: "-25 -25 50 50",
      role: "img",
      "aria-label": label,
    },
    svg("title", {}, label),
    svg("rect", { x: -23, y: -23, width: 46, height: 46, rx: 9 }),
    drawing,
  );
}

/** @param {Entry[]} rolls */
export const drawDice = (rolls) => html("span", { class: "dice" }, ...rolls.map(die));

/** A throw's results follow it, as far as the next die, attack or phase. @param {Entry[]} events */
function throwsIn(events) {
  /** @type {Throw[]} */
  const throws = [];
  /** @type {Throw | undefined} */
  let open;
  for (const event of events) {
    if (event.face && open?.results.length === 0 && open.dice[0].rule === event.rule)
      open.dice.push(event);
    else if (event.face) throws.push((open = { dice: [event], results: [] }));
    else if (event.kind === "heading" || event.recap_role === "attack") open = undefined;
    else if (event.kind !== "modifier" && event.text) open?.results.push(event);
  }
  return throws;
}

/** The dice, what they decided, and in bold what that came to in the end. @param {Throw} thrown */
function drawThrow({ dice, results }) {
  const told = results.slice(0, results[0]?.kind === "roll" ? 2 : 1);
  const end = results.slice(told.length).findLast(({ recap_role }) => recap_role === "outcome");
  const words = told.map(({ text }) => text).join(" ");
  return html(
    "div",
    {},
    drawDice(dice),
    html("span", {}, words, end && html("b", {}, ` ${end.text}`)),
  );
}

/** The last throws among some events, and the house rules that bore on them. @param {Entry[]} events @param {Rulebook} book */
export function drawTray(events, book) {
  const throws = throwsIn(events).slice(-THROWS_SHOWN);
  if (throws.length === 0) return [];
  const house = book.rules.filter(
    (rule) =>
      rule.switch && events.some(({ kind, rule: id }) => kind === "modifier" && id === rule.id),
  );
  return [...throws.map(drawThrow), ...house.map(({ id }) => ruleLink(book, id))];
}

/** The ways that a real die or draw can come out, to pick from. @param {string[]} actions such as "roll 3" @param {(action: string) => void} take */
export function drawOutcomes(actions, take) {
  const outcomes = actions.map((action) => action.slice(action.indexOf(" ") + 1));
  if (actions[0]?.startsWith("roll"))
    return outcomes.map((face, i) => {
      const choice = button("", () => take(actions[i]), {
        class: "face repeats",
        "aria-label": face,
      });
      choice.append(die({ face }));
      return choice;
    });
  const labels = [
    "What came up…",
    ...outcomes.map((outcome) => capitalised(outcome.replaceAll("-", " "))),
  ];
  return [actionMenu({ "aria-label": "What came up" }, labels, (i) => take(actions[i - 1]))];
}
