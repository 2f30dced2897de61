// The panels that every game has: the score, and the details of a piece or stack.
import { sideClass } from "../board/sides.js";
import { button, html } from "../dom.js";

/** @import {Game, Offer, Panel, Piece, Row, View} from "../types.js" */
/** @import {Counters} from "../board/counters.js" */

/** @param {View} view @param {string} kind */
export const panelOf = ({ panels }, kind) => panels.find((panel) => panel.kind === kind);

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

/** @param {Piece} piece @param {Counters} counters @param {Offer[]} offers @param {(offer: Offer) => void} take */
export const drawStack = (piece, counters, offers, take) => [
  html("h2", {}, piece.name),
  html("p", { class: "small" }, [piece.note, piece.status].filter(Boolean).join("; ")),
  piece.warning && html("p", { class: "warning" }, piece.warning),
  ...(piece.counters ?? []).map(({ id, name, type, note }) => {
    const offer = offers.find(({ target }) => target === id);
    return html(
      "div",
      { class: "counter" },
      counters.drawSign(type),
      html("span", {}, html("b", {}, name), " ", html("small", {}, note)),
      offer && button(offer.label, () => take(offer), { "aria-label": `${offer.label} ${name}` }),
    );
  }),
];
