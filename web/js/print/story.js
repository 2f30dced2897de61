// A finished battle, told in a few pictures with what led to each.
import { html, paragraphs } from "../dom.js";
import { sideName } from "../game/panels.js";
import { fightsIn, weightiest } from "../game/recap.js";
import { pictureOf } from "./map.js";
import { savePage } from "./page.js";

/** @import {Game, View} from "../types.js" */

const PICTURES = 6;
const FIGHTS_TOLD = 8;

/** The last lines of the log, which say how it ended. @param {View} view */
export function verdictOf({ log }) {
  const start = log.findLastIndex(({ rule }) => rule !== log.at(-1)?.rule) + 1;
  return log
    .slice(start)
    .slice(-3)
    .map(({ text }) => text)
    .join(" ");
}

/** @param {Game} game @param {View} view */
const scoreOf = (game, { panels }) =>
  panels
    .flatMap(({ kind, title, rows = [] }) =>
      kind === "score"
        ? `${title}: ${rows.map(({ side, value }) => `${sideName(game, side)} ${value}`).join(", ")}.`
        : [],
    )
    .join("");

/** @param {Game} game @param {View} before @param {View} view @param {boolean} last */
function drawChapter(game, before, view, last) {
  const events = view.log.slice(before.log.length);
  const moves = events.flatMap(({ measure }) => (measure?.kind === "move" ? measure : []));
  return html(
    "section",
    {},
    html(
      "h2",
      {},
      last
        ? `The end, in turn ${view.turn}`
        : before.turn < view.turn
          ? `Up to turn ${view.turn}`
          : `In turn ${view.turn}`,
    ),
    html(
      "figure",
      {},
      pictureOf(game, view, moves.slice(-40)),
      html("figcaption", {}, scoreOf(game, view)),
    ),
    html(
      "ul",
      {},
      ...weightiest(fightsIn(events), FIGHTS_TOLD).map((fight) => html("li", {}, fight)),
    ),
    html(
      "details",
      {},
      html("summary", {}, "Everything that happened"),
      html(
        "p",
        { class: "small" },
        events
          .filter(({ kind }) => kind !== "modifier")
          .map(({ text }) => text)
          .join(" "),
      ),
    ),
  );
}

/** @param {Game} game @param {View} end @param {(step: number) => Promise<View>} viewAt */
export async function saveStory(game, end, viewAt) {
  const stops = end.stops ?? [];
  const openings = stops.filter(({ opens }, i) => opens && i > 0 && i < stops.length - 1);
  const chosen = openings.filter(
    (_, i) =>
      Math.floor(((i + 1) * PICTURES) / (openings.length + 1)) >
      Math.floor((i * PICTURES) / (openings.length + 1)),
  );
  /** @type {View[]} */
  const views = [];
  for (const { step } of [stops[0], ...chosen, stops[stops.length - 1]]) {
    const view = await viewAt(step);
    if (views.length > 1 && view.log.length === views[views.length - 1].log.length) views.pop();
    views.push(view);
  }
  const [opening, ...later] = views;
  savePage(
    game.name,
    "report",
    html(
      "main",
      { class: "printed story" },
      html("h1", {}, game.name),
      html(
        "p",
        {},
        html("b", {}, end.winner ? `${sideName(game, end.winner)} victory. ` : "A drawn battle. "),
        verdictOf(end),
      ),
      ...paragraphs(game.briefing),
      html(
        "figure",
        {},
        pictureOf(game, opening),
        html("figcaption", {}, "The armies at the start."),
      ),
      ...later.map((view, i) => drawChapter(game, views[i], view, i === later.length - 1)),
    ),
  );
}
