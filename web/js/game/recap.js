// What has happened since a player last moved, in a few lines.
import { button, html } from "../dom.js";

/** @import {Entry, Measure, View} from "../types.js" */

const FIGHTS_TOLD = 4;
const FIRST_LINES = 2;
const LAST_LINES = 5;

/** A new turn, or a move by choice, shows that any fight is over. @param {Entry} entry */
const movesOn = ({ kind, measure, recap_role }) =>
  kind === "heading" || (measure?.kind === "move" && !recap_role);

/** @param {Entry} entry */
const isOfAFight = ({ recap_role }) => recap_role === "attack" || recap_role === "outcome";

/** @param {Entry[]} fight */
function tell(fight) {
  const texts = fight.map(({ text }) => text);
  const spare = texts.length - FIRST_LINES - LAST_LINES;
  if (spare > 1) texts.splice(FIRST_LINES, spare, "…");
  return texts.join(" ");
}

/**
 * Each attack that came to anything, with what did, and one that is still to be answered. The
 * events may open in the middle of a fight in which the player has had a say.
 * @param {Entry[]} events
 */
export function fightsIn(events) {
  /** @type {Entry[][]} */
  const fights = [[]];
  /** @type {Entry[] | undefined} */
  let fight = fights[0];
  events
    .filter(({ secret }) => !secret)
    .forEach((entry, i, all) => {
      if (entry.recap_role === "attack" && all[i - 1]?.recap_role !== "attack")
        fights.push((fight = []));
      if (isOfAFight(entry)) fight?.push(entry);
      else if (movesOn(entry)) fight = undefined;
    });
  // A retreat alone is only the opponent's answer to the player's own attack.
  if (fights[0].every(({ measure }) => measure?.kind === "move")) fights.shift();
  return fights.filter((one) => one === fight || one.at(-1)?.recap_role === "outcome").map(tell);
}

/** Keeps the fights that have the longest accounts, in their order. @param {string[]} fights @param {number} count */
export function weightiest(fights, count) {
  const kept = [...fights].sort((a, b) => b.length - a.length).slice(0, count);
  return fights.filter((fight) => kept.includes(fight));
}

/** @param {number} count @param {string} thing */
const counted = (count, thing) => (count === 0 ? [] : `${count} ${thing}${count === 1 ? "" : "s"}`);

export class Recap {
  /** @type {HTMLElement | undefined} */
  #shown;
  #showOnMap;

  /** @param {(measures: Measure[]) => void} showOnMap */
  constructor(showOnMap) {
    this.#showOnMap = showOnMap;
  }

  /** @param {View} view */
  draw({ log, recap: start = log.length }) {
    const recap = this.#tell(log.slice(start));
    // One that the player has folded away stays so.
    if (recap?.textContent !== this.#shown?.textContent) this.#shown = recap;
    return this.#shown;
  }

  /** @param {Entry[]} events */
  #tell(events) {
    const fights = fightsIn(events);
    const moves = events.filter((entry) => movesOn(entry) && entry.measure).length;
    const ground = events.flatMap(({ recap_role, text }) => (recap_role === "ground" ? text : []));
    if (fights.length + moves + ground.length === 0) return undefined;
    const counts = [counted(moves, "move"), counted(fights.length, "fight")].flat();
    const told = [
      ...weightiest(fights, FIGHTS_TOLD),
      ...(ground.length > 0 ? [ground.join(" ")] : []),
    ];
    const lines = events
      .flatMap(({ measure }) => measure ?? [])
      .filter(({ kind }) => ["move", "line", "arc"].includes(kind))
      .map((one) => (one.kind === "arc" ? { ...one, kind: "line" } : one));
    return html(
      "details",
      { open: told.length > 0 },
      html("summary", {}, `Since you moved: ${counts.join(" and ") || "ground has changed hands"}`),
      html("ul", {}, ...told.map((text) => html("li", {}, text))),
      button("Show them on the map", () => this.#showOnMap(lines)),
    );
  }
}
