// The hand, and the card in play.
import { sideClass } from "../../board/sides.js";
import { fill, html } from "../../dom.js";
import { panelOf, sideName } from "../../game/panels.js";
import { CardPicker } from "./picker.js";

/** @import {Card, Game, Panel} from "../../types.js" */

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
function drawPlayed(game, panel) {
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

/** @param {Panel | undefined} panel @param {CardPicker} [picker] */
const drawHand = (panel, picker) =>
  (panel?.cards ?? []).map((card) => {
    const offer = picker?.cardOffers.find((one) => one.card === card.id);
    return html(
      "button",
      {
        type: "button",
        class: card.sections ? "card" : "card special",
        disabled: !offer,
        onclick: () => offer && picker?.controls.act(offer.action),
        onpointerenter: () => offer && picker?.showPieces(card.pieces),
        onfocus: () => picker?.showPieces(card.pieces),
        onpointerleave: () => offer && picker?.showPieces([]),
      },
      ...cardFace(card),
    );
  });

/** @param {Game} game @returns {import("../interface.js").Panels} */
export function makePanels(game) {
  const played = html("div", { class: "in-play" });
  const hand = html("div", { class: "hand", role: "group", "aria-label": "Your cards" });
  return {
    footer: [played, hand],
    show(view, { picker, reviewing }) {
      const hands = view.panels.filter(({ kind }) => view.to_move && kind === "hand");
      const shown = reviewing ? hands.find(({ side }) => side === view.to_move) : hands[0];
      fill(played, drawPlayed(game, panelOf(view, "played")));
      fill(
        hand,
        reviewing &&
          shown &&
          html("span", { class: "owner" }, `${sideName(game, shown.side)} hand`),
        ...drawHand(shown, picker instanceof CardPicker ? picker : undefined),
      );
    },
  };
}
