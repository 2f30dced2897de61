// What has happened since a player last moved, in a few lines.
import { button, html } from "../dom.js";
import { inLines } from "./log.js";

/** @import {Entry, Measure} from "../types.js" */

const FIGHTS_TOLD = 4;
const LINES_A_FIGHT = 5;

/**
 * Each fight that was rolled for: the line before its dice, the first after them, and any more about the same pieces.
 * @param {Entry[]} events @param {string[]} names of all pieces
 */
export function fightsIn(events, names) {
  /** A brigade's name may have its commander's in it. @param {string} text */
  const namedIn = (text) => {
    const found = names.filter((name) => text.includes(name));
    return found.filter((name) => !found.some((other) => other !== name && other.includes(name)));
  };
  const lines = inLines(events.filter(({ kind, secret }) => kind !== "modifier" && !secret));
  /** @type {string[][]} */
  const fights = [];
  let [lead, aim, told] = ["", "", false];
  lines.forEach(([{ kind, face, text, measure }], i) => {
    const fight = told ? fights.at(-1) : undefined;
    const aims = measure && measure.kind !== "move";
    const involved = namedIn(fight?.join(" ") ?? "");
    if (face && !fight && namedIn(`${lead} ${aim}`).length > 0) {
      fights.push(namedIn(lead).length > 0 ? [lead] : [aim, lead]);
      told = true;
    } else if (face || kind === "roll") return;
    else if (
      fight &&
      !aims &&
      (lines[i - 1][0].kind === "roll" || namedIn(text).some((name) => involved.includes(name)))
    )
      fight.push(text);
    else [lead, aim, told] = [text, aims ? text : kind === "deed" && !told ? aim : "", false];
  });
  return fights.map((fight) => fight.slice(0, LINES_A_FIGHT).join(" "));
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
const counted = (count, thing) => (count === 0 ? [] : `${count} ${thing}${count === 1 ? "" : "s"}`);

/** @param {Entry[]} events @param {string[]} names @param {(measures: Measure[]) => void} draw */
export function drawRecap(events, names, draw) {
  const measures = events.flatMap(({ measure }) => measure ?? []);
  const [moves, fights] = [
    measures.filter(({ kind }) => kind === "move").length,
    fightsIn(events, names),
  ];
  // A retreat from the player's own attack is no news.
  const turned = events.some(({ kind }) => kind === "heading");
  if (fights.length === 0 && (moves === 0 || !turned)) return undefined;
  return html(
    "details",
    { open: fights.length > 0 },
    html(
      "summary",
      {},
      `Since you moved: ${[counted(moves, "move"), counted(fights.length, "fight")].flat().join(" and ")}`,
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
