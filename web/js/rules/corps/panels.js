// The morale tracks.
import { sideClass } from "../../board/sides.js";
import { button, fill, html } from "../../dom.js";
import { panelOf } from "../../game/panels.js";

/** @import {Picker} from "../../game/picker.js" */
/** @import {Game, Row} from "../../types.js" */

/** A box for each step to the goal: filled, or hatched for what rest can take off. @param {Row} row */
const boxes = ({ value, goal = 0, passing = 0 }) =>
  Array.from({ length: Math.min(Math.max(goal, value), 40) }, (_, i) =>
    html("i", { class: i < value - passing ? "lost" : i < value && "tired" }),
  );

/** @param {Game} game @param {Row[]} rows @param {Picker} [picker] */
const drawTracks = (game, rows, picker) =>
  rows.map((row) => {
    const offer = picker?.view.offers.find(
      ({ gesture, target }) => gesture === "row" && target === row.id,
    );
    return html(
      "div",
      { class: `track ${sideClass(game, row.side)}` },
      html("b", {}, row.name),
      html("span", { class: "boxes" }, ...boxes(row)),
      html("span", { class: "count" }, `${row.value} of ${row.goal}`),
      html("small", {}, row.note),
      offer &&
        button(offer.label, () => picker?.controls.act(offer.action), {
          "aria-label": `${offer.label}: ${row.name}`,
        }),
    );
  });

/** @param {Game} game @returns {import("../interface.js").Panels} */
export function makePanels(game) {
  const element = html("section", { class: "tracks", "aria-label": "Formations" });
  return {
    aside: [element],
    show: (view, { picker }) =>
      fill(element, ...drawTracks(game, panelOf(view, "tracks")?.rows ?? [], picker)),
  };
}
