// The score and the cards.
import { sideClass } from "../board/hex-board.js";
import { html } from "../dom.js";

/** @import {Card, Game, Offer, Panel, ScoreRow} from "../types.js" */

/** @param {Game} game @param {string | null | undefined} side */
export const sideName = (game, side) => game.side_names[game.sides.indexOf(side ?? "")];

/** @param {Game} game @param {ScoreRow} row @param {string} unit */
function scoreRow(game, { side, value, goal, note }, unit) {
  const marks = Array.from({ length: goal <= 12 ? goal : 0 }, (_, i) =>
    html("i", { class: i < value && "won" }),
  );
  return html(
    "div",
    { class: `score-row ${sideClass(game, side)}` },
    html("b", {}, sideName(game, side)),
    html("span", { class: "marks" }, ...marks),
    html("span", { class: "count" }, `${value} of ${goal} ${unit.toLowerCase()}`),
    html("small", {}, note),
  );
}

/** @param {Game} game @param {Panel | undefined} panel */
export const drawScore = (game, panel) =>
  (panel?.rows ?? []).map((row) => scoreRow(game, row, panel?.title ?? ""));

/** @param {Card} card */
const cardFace = (card) => [
  html("b", {}, card.title),
  card.sections &&
    html(
      "span",
      { class: "sections" },
      ...card.sections.map((on) => html("i", { class: on && "on" })),
    ),
  html("small", {}, card.text),
];

/** @param {Game} game @param {Panel | undefined} panel */
export function drawPlayed(game, panel) {
  const card = panel?.cards?.[0];
  return (
    card &&
    html(
      "div",
      { class: `card played ${sideClass(game, panel.side)}` },
      html("span", { class: "tag" }, `${panel.title}: ${sideName(game, panel.side)}`),
      ...cardFace(card),
    )
  );
}

/**
 * @param {Panel | undefined} panel
 * @param {Offer[]} offers those that a click on a card can take
 * @param {{take: (offer: Offer) => void, point: (pieces: string[]) => void}} listener
 */
export const drawHand = (panel, offers, listener) =>
  (panel?.cards ?? []).map((card) => {
    const offer = offers.find((one) => one.card === card.id);
    return html(
      "button",
      {
        type: "button",
        class: card.sections ? "card" : "card special",
        disabled: !offer,
        onclick: () => offer && listener.take(offer),
        onpointerenter: () => offer && listener.point(card.pieces),
        onfocus: () => listener.point(card.pieces),
        onpointerleave: () => offer && listener.point([]),
      },
      ...cardFace(card),
    );
  });
