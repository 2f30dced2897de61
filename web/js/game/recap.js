// What has happened since a player last moved, in a few lines.
import { button, html } from "../dom.js";

/** @import {Entry, Measure} from "../types.js" */

const FIGHTS_TOLD = 4;
const FIRST_LINES = 2;
const LAST_LINES = 5;

/** A new turn, or a move by choice, shows that any fight is over. @param {Entry} entry */
const movesOn = ({ kind, measure, tale }) =>
  kind === "heading" || (measure?.kind === "move" && !tale);

/** @param {Entry} entry */
const isOfAFight = ({ tale }) => tale === "attack" || tale === "outcome";

/** @param {Entry[]} fight */
function tell(fight) {
  const texts = fight.map(({ text }) => text);
  const spare = texts.length - FIRST_LINES - LAST_LINES;
  if (spare > 1) texts.splice(FIRST_LINES, spare, "…");
  return texts.join(" ");
}

/** Each attack that came to anything, with what did. @param {Entry[]} events */
export function fightsIn(events) {
  /** @type {Entry[][]} */
  const fights = [];
  /** @type {Entry[] | undefined} */
  let fight;
  events
    .filter(({ secret }) => !secret)
    .forEach((entry, i, all) => {
      if (entry.tale === "attack" && all[i - 1]?.tale !== "attack") fights.push((fight = []));
      if (isOfAFight(entry)) fight?.push(entry);
      else if (movesOn(entry)) fight = undefined;
    });
  return fights.filter((one) => one.at(-1)?.tale === "outcome").map(tell);
}

/** The longest tales are the weightiest. @param {string[]} fights @param {number} count */
export function weightiest(fights, count) {
  const kept = [...fights].sort((a, b) => b.length - a.length).slice(0, count);
  return fights.filter((fight) => kept.includes(fight));
}

/** @param {Entry[]} log @param {number} count of turns back, the present one included */
const startOfTurn = (log, count) =>
  log.flatMap(({ kind }, i) => (kind === "heading" ? i : [])).at(-count) ?? 0;

/** The player's own last fight is news too, if the turn passed on before he saw how it ended. @param {Entry[]} log @param {number} start */
function withOwnFight(log, start) {
  const later = log.slice(start);
  const unfinished = later.find((entry) => isOfAFight(entry) || movesOn(entry))?.tale === "outcome";
  return unfinished && later.some(({ kind }) => kind === "heading")
    ? Math.max(
        0,
        log.slice(0, start).findLastIndex(({ tale }) => tale === "attack"),
      )
    : start;
}

/** @param {number} count @param {string} thing */
const counted = (count, thing) => (count === 0 ? [] : `${count} ${thing}${count === 1 ? "" : "s"}`);

export class Recap {
  /** How long each side's log was after it last took the initiative. @type {Map<string, number>} */
  #starts = new Map();
  /** @type {HTMLElement | undefined} */
  #shown;
  #showOnMap;

  /** @param {(measures: Measure[]) => void} showOnMap */
  constructor(showOnMap) {
    this.#showOnMap = showOnMap;
  }

  /**
   * A mere answer, such as where to retreat, leaves the opponent's turn in one piece.
   * @param {string} side @param {Entry[]} log @param {number} first where its decision starts in that
   */
  moved(side, log, first) {
    const events = log.slice(first);
    const opening = events.find((entry) => isOfAFight(entry) || movesOn(entry));
    if (opening && opening.tale !== "outcome") this.#starts.set(side, log.length);
  }

  /** @param {string} side @param {Entry[]} log */
  draw(side, log) {
    // After a reload the last turn stands in. Undo may have cut the log short of the start.
    const start = Math.min(this.#starts.get(side) ?? startOfTurn(log, 2), log.length);
    this.#starts.set(side, start);
    const recap = this.#tell(log.slice(Math.max(withOwnFight(log, start), startOfTurn(log, 3))));
    // One that the player has folded away stays so.
    if (recap?.textContent !== this.#shown?.textContent) this.#shown = recap;
    return this.#shown;
  }

  /** @param {Entry[]} events */
  #tell(events) {
    const fights = fightsIn(events);
    const moves = events.filter((entry) => movesOn(entry) && entry.measure).length;
    if (fights.length + moves === 0) return undefined;
    const ground = events.flatMap(({ tale, text }) => (tale === "ground" ? text : []));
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
      html(
        "summary",
        {},
        `Since you moved: ${[counted(moves, "move"), counted(fights.length, "fight")].flat().join(" and ")}`,
      ),
      html("ul", {}, ...told.map((text) => html("li", {}, text))),
      button("Show them on the map", () => this.#showOnMap(lines)),
    );
  }
}
