// Where losses fall, on the battle's own board. Each side has half of a disc.
import { makeBoard } from "../board/boards.js";
import { svg } from "../dom.js";
import { COLOURS } from "./plots.js";

/** @import {Game} from "../types.js" */
/** @import {PlottedArm} from "./report.js" */

/** The mean loss a game of each side at each place. @param {PlottedArm} arm */
const meanLosses = ({ places = {}, mapped }) =>
  Object.entries(places).flatMap(([place, losses]) =>
    losses.map((loss, side) => ({ at: place.split(",").map(Number), side, mean: loss / mapped })),
  );

/** @param {PlottedArm} arm */
export const heaviestLoss = (arm) =>
  meanLosses(arm).reduce((max, { mean }) => Math.max(max, mean), 0);

/** @param {Game} game @param {PlottedArm} arm @param {number} heaviest the mean loss that is drawn largest */
export function drawLossMap(game, arm, heaviest) {
  const { element, geometry } = makeBoard(game, false);
  const largest = Math.max(geometry.width, geometry.height) / 22;
  const discs = svg("g", { class: "discs", "stroke-width": largest / 25 });
  // The large ones go first, so that they hide no small one.
  for (const { at, side, mean } of meanLosses(arm).sort((a, b) => b.mean - a.mean)) {
    const radius = largest * Math.sqrt(mean / heaviest);
    if (radius <= largest / 20) break;
    const { x, y } = geometry.point(at);
    const d = `M${x} ${y - radius}a${radius} ${radius} 0 0 ${side} 0 ${2 * radius}z`;
    discs.append(svg("path", { d, fill: COLOURS[side] }));
  }
  element.append(discs);
  element.classList.add("losses");
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", "Where each side's losses fell");
  return element;
}
