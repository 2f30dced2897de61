// The list of lines, in which each can be left to carry out its order by itself.
import { sideClass } from "../../board/sides.js";
import { button, fill, html } from "../../dom.js";
import { panelOf } from "../../game/panels.js";

/** @import {Picker} from "../../game/picker.js" */
/** @import {Game, Row} from "../../types.js" */

/** @param {Game} game @param {Row[]} rows @param {Picker} [picker] */
function drawLines(game, rows, picker) {
  /** @param {string} label @param {string[]} ids */
  function tickBox(label, ids) {
    if (!picker) return undefined;
    const { automatic, resume } = picker.controls;
    const checked = ids.every((id) => automatic.has(id));
    const box = html("input", { type: "checkbox", checked, "aria-label": label });
    box.addEventListener("change", () => {
      for (const id of ids) automatic[checked ? "delete" : "add"](id);
      resume();
    });
    return box;
  }
  const all =
    rows.length > 0 &&
    tickBox(
      "All by themselves",
      rows.map(({ id }) => String(id)),
    );
  return [
    all && html("label", { class: "all-lines" }, "Carry out orders by themselves", all),
    ...rows.map(({ id = "", name = "", side, note }) =>
      html(
        "div",
        { class: `track line ${sideClass(game, side)}` },
        button(name, () => picker?.select(id), { disabled: !picker }),
        html("small", {}, note),
        tickBox(`${name} by itself`, [id]),
      ),
    ),
  ];
}

/** @param {Game} game @returns {import("../interface.js").Panels} */
export function makePanels(game) {
  const element = html("section", { class: "tracks", "aria-label": "Formations" });
  return {
    aside: [element],
    show: (view, { picker }) =>
      fill(element, ...drawLines(game, panelOf(view, "lines")?.rows ?? [], picker)),
  };
}
