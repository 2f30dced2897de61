// A finished battle, told in a few pictures with what led to each.
import { html, paragraphs } from "../dom.js";
import { sideName } from "../game/panels.js";
import { fightsIn, weightiest } from "../game/recap.js";
import { pictureOf } from "./map.js";
import { savePage } from "./page.js";

/** @import {Game, View} from "../types.js" */

const PICTURES = 6;
const FIGHTS_TOLD = 8;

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
    html("h2", {}, last ? `The end, in turn ${view.turn}` : `Up to turn ${view.turn}`),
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
  for (const { step } of [stops[0], ...chosen, stops[stops.length - 1]])
    views.push(await viewAt(step));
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
        end.log.at(-1)?.text,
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
