// The score, the tracks and lines, an opened stack and the cards.
import { counterSign } from "../board/counters.js";
import { sideClass } from "../board/sides.js";
import { button, html } from "../dom.js";

/** @import {Card, Game, Offer, Panel, Piece, Row} from "../types.js" */

/** @param {Game} game @param {string | null | undefined} side */
export const sideName = (game, side) => game.side_names[game.sides.indexOf(side ?? "")];

/** @param {NonNullable<Row["parts"]>} parts */
const sumOf = ({ start, ground, enemy }) =>
  [start && `${start} in hand`, ground && `${ground} for ground`, enemy && `${enemy} for damage`]
    .filter(Boolean)
    .join(", ");

/** @param {Game} game @param {Row} row @param {string} unit */
function scoreRow(game, { side, value, goal = 0, parts, note }, unit) {
  const marks = Array.from({ length: goal <= 12 ? goal : 0 }, (_, i) =>
    html("i", { class: i < value && "won" }),
  );
  const things = unit.toLowerCase().replace(/s$/, (goal || value) === 1 ? "" : "s");
  return html(
    "div",
    { class: `score-row ${sideClass(game, side)}` },
    html("b", {}, sideName(game, side)),
    html("span", { class: "marks" }, ...marks),
    html("span", { class: "count" }, `${value} ${goal ? `of ${goal} ` : ""}${things}`),
    parts && html("small", {}, sumOf(parts)),
    html("small", {}, note),
  );
}

/** @param {Game} game @param {Panel | undefined} panel */
export const drawScore = (game, panel) =>
  (panel?.rows ?? []).map((row) => scoreRow(game, row, panel?.title ?? ""));

/** A box for each step to the goal: filled, or hatched for what rest can take off. @param {Row} row */
const boxes = ({ value, goal = 0, passing = 0 }) =>
  Array.from({ length: Math.min(Math.max(goal, value), 40) }, (_, i) =>
    html("i", { class: i < value - passing ? "lost" : i < value && "tired" }),
  );

/**
 * @typedef {object} RowControls
 * @property {Offer[]} offers
 * @property {(offer: Offer) => void} take
 * @property {(piece: string) => void} select
 * @property {Set<string>} byItself
 * @property {() => void} resume
 */

/** @param {Game} game @param {Row[]} rows @param {RowControls} [controls] */
export function drawLines(game, rows, controls) {
  /** @param {string} label @param {string[]} ids */
  function tickBox(label, ids) {
    if (!controls) return undefined;
    const { byItself, resume } = controls;
    const checked = ids.every((id) => byItself.has(id));
    const box = html("input", { type: "checkbox", checked, "aria-label": label });
    box.addEventListener("change", () => {
      for (const id of ids) byItself[checked ? "delete" : "add"](id);
      resume();
    });
    return box;
  }
  const all =
    rows.length > 0 &&
    tickBox(
      "All by themselves",
      rows.map(({ id }) => String(id)),
    );
  return [
    all && html("label", { class: "all-lines" }, "Carry out orders by themselves", all),
    ...rows.map(({ id = "", name = "", side, note }) =>
      html(
        "div",
        { class: `track line ${sideClass(game, side)}` },
        button(name, () => controls?.select(id), { disabled: !controls }),
        html("small", {}, note),
        tickBox(`${name} by itself`, [id]),
      ),
    ),
  ];
}

/** @param {Game} game @param {Row[]} rows @param {RowControls} [controls] */
export const drawTracks = (game, rows, controls) =>
  rows.map((row) => {
    const offer = controls?.offers.find(({ target }) => target === row.id);
    return html(
      "div",
      { class: `track ${sideClass(game, row.side)}` },
      html("b", {}, row.name),
      html("span", { class: "boxes" }, ...boxes(row)),
      html("span", { class: "count" }, `${row.value} of ${row.goal}`),
      html("small", {}, row.note),
      offer &&
        button(offer.label, () => controls?.take(offer), {
          "aria-label": `${offer.label}: ${row.name}`,
        }),
    );
  });

/** @param {Piece} piece @param {Offer[]} offers @param {(offer: Offer) => void} take */
export const drawStack = (piece, offers, take) => [
  html("h2", {}, piece.name),
  html("p", { class: "small" }, [piece.note, piece.status].filter(Boolean).join("; ")),
  piece.warning && html("p", { class: "warning" }, piece.warning),
  ...(piece.counters ?? []).map(({ id, name, type, note }) => {
    const offer = offers.find(({ target }) => target === id);
    return html(
      "div",
      { class: "counter" },
      counterSign(type),
      html("span", {}, html("b", {}, name), " ", html("small", {}, note)),
      offer && button(offer.label, () => take(offer), { "aria-label": `${offer.label} ${name}` }),
    );
  }),
];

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
