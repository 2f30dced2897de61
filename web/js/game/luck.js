// The luck sheet: what the dice did, beside what they could have been expected to do.
import { capitalised, html, showDialog } from "../dom.js";
import { sideName } from "./panels.js";

/** @import {Count, Game, Luck} from "../types.js" */

/** @param {Game} game @param {Luck[]} luck */
export function showLuck(game, luck) {
  /** @param {string} label @param {(one: Luck, enemy: Luck) => Count | undefined} count */
  const row = (label, count) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      ...luck.flatMap((one, i) => {
        const { actual = 0, expected = 0 } = count(one, luck[1 - i]) ?? {};
        return [html("td", {}, String(actual)), html("td", {}, expected.toFixed(1))];
      }),
    );
  const faces = [...new Set(luck.flatMap((one) => Object.keys(one.faces)))];
  showDialog(
    "The luck so far",
    [
      html(
        "table",
        {},
        html(
          "tr",
          {},
          html("td"),
          ...luck.flatMap(({ side }) =>
            [sideName(game, side), "expected"].map((head) => html("th", { scope: "col" }, head)),
          ),
        ),
        row("Losses inflicted", (_, enemy) => enemy.losses),
        row("Losses taken", (one) => one.losses),
        ...faces.map((face) => row(`Rolled ${capitalised(face)}`, (one) => one.faces[face])),
      ),
      html(
        "p",
        { class: "small" },
        "Each throw was rolled again 100 times to find what it would cost on average. Dice count for the side whose move called for them. Secret rolls and cards are left out.",
      ),
    ],
    "rulebook",
  );
}
