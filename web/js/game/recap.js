// What has happened since a player last moved, in a few lines.
import { button, html } from "../dom.js";
import { inLines } from "./log.js";

/** @import {Entry, Measure} from "../types.js" */

const FIGHTS_TOLD = 4;

/** Each attack that was rolled for, with what came of it. @param {Entry[]} events */
export function fightsIn(events) {
  /** @type {{text: string[], rolled: boolean}[]} */
  const fights = [];
  for (const [{ kind, measure, face, text }] of inLines(events)) {
    const last = fights.at(-1);
    const opens = kind === "deed" && measure && measure.kind !== "move";
    if (kind === "heading" || opens) fights.push({ text: opens ? [text] : [], rolled: false });
    else if (last?.text.length && face) last.rolled = true;
    else if (last?.rolled && kind === "deed" && !measure) last.text.push(text);
  }
  return fights.filter(({ rolled }) => rolled).map(({ text }) => text.slice(0, 4).join(" "));
}

/** The longest tales are the weightiest. @param {string[]} fights @param {number} count */
export function weightiest(fights, count) {
  const kept = [...fights].sort((a, b) => b.length - a.length).slice(0, count);
  return fights.filter((fight) => kept.includes(fight));
}

/** After a reload it is not known what the player has seen, so the turn before this one stands in. @param {Entry[]} log */
export const startOfLastTurn = (log) =>
  log.flatMap(({ kind }, i) => (kind === "heading" ? i : [])).at(-2) ?? log.length;

/** @param {number} count @param {string} thing */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {Entry[]} events @param {(measures: Measure[]) => void} draw */
export function drawRecap(events, draw) {
  const measures = events.flatMap(({ measure }) => measure ?? []);
  const [moves, fights] = [measures.filter(({ kind }) => kind === "move").length, fightsIn(events)];
  if (moves + fights.length === 0) return undefined;
  return html(
    "details",
    { open: fights.length > 0 },
    html(
      "summary",
      {},
      `Since you moved: ${counted(moves, "move")} and ${counted(fights.length, "attack")}`,
    ),
    html("ul", {}, ...weightiest(fights, FIGHTS_TOLD).map((fight) => html("li", {}, fight))),
    button("Show them on the map", () =>
      draw(
        measures
          .filter(({ kind }) => ["move", "line", "arc"].includes(kind))
          .map((one) => (one.kind === "arc" ? { ...one, kind: "line" } : one)),
      ),
    ),
  );
}
