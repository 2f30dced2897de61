import { unitSymbol } from "../board/counters.js";
import { button, capitalised, html, svg } from "../dom.js";

/** @import {Entry} from "../types.js" */

/** @type {Record<string, string>} */
const DRAWINGS = {
  sabres: "M-13 14Q4 2 13-14M13 14Q-4 2-13-14M-12 6l6 8M12 6l-6 8",
  flag: "M-9 15V-14q6-3 11 0t10 0v14q-5 3-10 0t-11 0",
};

/** @param {Pick<Entry, "face" | "value">} roll */
function die({ face = "", value }) {
  const drawing =
    face in DRAWINGS
      ? svg("path", { class: "symbol", d: DRAWINGS[face] })
      : (unitSymbol(face) ?? svg("text", { y: 10 }, face));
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
  const menu = html(
    "select",
    { "aria-label": "What came up" },
    ...labels.map((label) => html("option", {}, label)),
  );
  menu.addEventListener("change", () => take(actions[menu.selectedIndex - 1]));
  return [menu];
}
