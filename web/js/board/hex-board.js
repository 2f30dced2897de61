// The renderer for battles on hexes. It only draws and picks.
import { fill, svg } from "../dom.js";
import { drawLeader, drawStack, drawUnit, unitSymbol } from "./counters.js";
import { HexGeometry, between } from "./geometry.js";
import {
  drawArc,
  drawAround,
  drawCaption,
  putCaption,
  drawDial,
  drawLine,
  drawMark,
  drawReach,
  drawRing,
} from "./overlays.js";
import { paintSide, sideClass } from "./sides.js";
import { drawPlaceNames, drawTerrain } from "./terrain.js";

/** @import {Game, Measure, Piece, View} from "../types.js" */

/**
 * @typedef {object} Highlights
 * @property {string[]} [pickable] pieces
 * @property {string} [selected] a piece
 * @property {string[]} [reach] hexes
 * @property {string[]} [targets] pieces
 * @property {number[]} [facings] that the selected piece can take
 */

const MARGIN = 14;
const CAPTIONS = 18;

export class HexBoard {
  /** @type {Map<string, SVGGElement>} */
  #counters = new Map();
  /** @type {Map<string, Piece>} */
  #pieces = new Map();
  #marks = svg("g");
  #multiples = svg("g", { class: "multiples" });
  #under = svg("g");
  #arcs = svg("g");
  #units = svg("g");
  #leaders = svg("g");
  #over = svg("g");
  #lines = svg("g");
  #cursor = svg("path", { class: "cursor" });
  #game;

  /** @param {Game} game @param {boolean} turned so that the second side is at the bottom */
  constructor(game, turned) {
    this.#game = game;
    this.geometry = new HexGeometry(game.board, turned && !game.board.north_up);
    const { width, height } = this.geometry;
    this.bounds = {
      x: -MARGIN,
      y: -MARGIN,
      width: width + 2 * MARGIN,
      height: height + 2 * MARGIN + CAPTIONS,
    };
    /** @param {SVGElement[]} layers */
    const clipped = (...layers) =>
      svg(
        "g",
        {},
        svg("svg", { ...this.bounds, viewBox: Object.values(this.bounds).join(" ") }, ...layers),
      );
    this.element = svg(
      "svg",
      { class: "board", viewBox: Object.values(this.bounds).join(" ") },
      drawTerrain(game.board, this.geometry),
      clipped(this.#marks, this.#arcs, this.#under),
      drawPlaceNames(this.geometry),
      this.#units,
      this.#leaders,
      this.#multiples,
      clipped(this.#lines),
      this.#over,
      this.#cursor,
    );
  }

  /** @param {View} view */
  show(view) {
    this.#pieces = new Map(view.pieces.map((piece) => [piece.id, piece]));
    fill(
      this.#marks,
      ...view.marks.map((mark) =>
        drawMark(mark, sideClass(this.#game, mark.holder), this.geometry),
      ),
    );
    for (const { id, side } of view.pieces.filter(({ around }) => around))
      for (const cell of this.#cellsOf([id]))
        this.#marks.prepend(
          svg("path", {
            class: `in-line ${sideClass(this.#game, side)}`,
            d: this.geometry.outline(cell),
          }),
        );
    fill(
      this.#multiples,
      ...view.pieces.flatMap((piece) =>
        (piece.around ?? []).map(({ cell, text }) =>
          drawAround(this.geometry.cell(cell), text, this.#centreOf(piece)),
        ),
      ),
    );
    for (const [id, counter] of this.#counters) {
      if (this.#pieces.has(id)) continue;
      counter.remove();
      this.#counters.delete(id);
    }
    for (const piece of view.pieces)
      this.#showPiece(
        piece,
        view.pieces.filter(({ at }) => at === piece.at),
      );
  }

  /** A counter is kept from view to view, so that it slides. @param {Piece} piece @param {Piece[]} sharing its hex */
  #showPiece(piece, sharing) {
    const stacked = sharing.length > 1;
    const fanned = sharing.filter(({ type }) => unitSymbol(type));
    const shift = 20 * (fanned.indexOf(piece) - (fanned.length - 1) / 2);
    const side = this.#game.sides.indexOf(piece.side);
    const leader = !unitSymbol(piece.type);
    const counter =
      this.#counters.get(piece.id) ?? svg("g", { class: "piece", "data-piece": piece.id });
    paintSide(counter, this.#game, piece.side);
    const { x, y } = this.#centreOf(piece);
    const facing = piece.facing === undefined ? undefined : this.geometry.angle(piece.facing);
    const post = sharing.filter(({ type }) => !unitSymbol(type)).indexOf(piece);
    counter.style.transform =
      leader && stacked
        ? `translate(${x + (piece.rank ? 36 - 34 * post : 31)}px, ${y + (piece.rank ? 24 + 14 * Math.min(post, 1) : 9)}px)`
        : `translate(${x + (leader ? 0 : shift)}px, ${y + (leader ? 0 : shift)}px)`;
    fill(
      counter,
      svg("title", {}, `${piece.name}: ${piece.note}`),
      ...(leader
        ? drawLeader(piece, side, !stacked)
        : (piece.counters ? drawStack : drawUnit)(piece, side, facing)),
    );
    if (!this.#counters.has(piece.id)) (leader ? this.#leaders : this.#units).append(counter);
    this.#counters.set(piece.id, counter);
  }

  /** @param {Piece | undefined} piece */
  #centreOf(piece) {
    return between(this.geometry.cell(piece?.at), this.geometry.cell(piece?.also ?? piece?.at));
  }

  /** The hexes that pieces cover. @param {(string | undefined)[]} ids */
  #cellsOf(ids) {
    const labels = ids.flatMap((id) => [
      this.#pieces.get(id ?? "")?.at,
      this.#pieces.get(id ?? "")?.also,
    ]);
    return labels.flatMap((label) => (label ? this.geometry.cell(label) : []));
  }

  /** @param {string | undefined} id */
  placeOf(id) {
    return this.geometry.cell(this.#pieces.get(id ?? "")?.at);
  }

  /** @param {Highlights} highlights */
  highlight({ pickable = [], selected, reach = [], targets = [], facings = [] }) {
    for (const [id, counter] of this.#counters) {
      counter.classList.toggle("pickable", pickable.includes(id));
      counter.classList.toggle("selected", id === selected);
    }
    /** @param {string} kind @param {(string | undefined)[]} ids */
    const halos = (kind, ids) =>
      this.#cellsOf(ids).map((cell) =>
        svg("path", { class: kind, d: this.geometry.outline(cell, 0.95) }),
      );
    const piece = this.#pieces.get(selected ?? "");
    const commander = piece?.rank ? piece : this.#pieces.get(piece?.under ?? "");
    const superior = this.#pieces.get(commander?.under ?? "");
    const led = [...this.#pieces.values()].filter(({ under }) => under && under === commander?.id);
    for (const plan of this.#marks.querySelectorAll(".plan"))
      plan.classList.toggle("chosen", plan.getAttribute("data-plan") === commander?.id);
    /** @param {Piece | undefined} leader @param {string} kind */
    const range = (leader, kind) =>
      leader && drawRing(this.placeOf(leader.id), leader.range ?? 0, this.geometry, kind);
    fill(
      this.#under,
      range(commander, "range"),
      piece === commander && range(superior, "range wide"),
      ...halos(
        "led",
        led.map(({ id }) => id),
      ),
      ...halos("halo", pickable),
      ...halos("halo chosen", [selected]),
      ...reach.map((id) => drawReach(id, this.geometry)),
      ...halos("target", targets),
    );
    fill(
      this.#over,
      facings.length > 0 && drawDial(this.placeOf(selected), facings, this.geometry),
    );
  }

  /** Writes on a target until the highlights next change. @param {string} piece @param {string} caption */
  caption(piece, caption) {
    putCaption(this.#over, piece, drawCaption(this.#centreOf(this.#pieces.get(piece)), caption));
  }

  /** Draws the lines of all, and the arc of the last. @param {Measure[]} measures */
  measure(measures) {
    const last = measures.at(-1);
    fill(this.#lines, ...measures.map((measure) => drawLine(measure, this.geometry)));
    fill(this.#arcs, last && drawArc(last, this.geometry));
  }

  /** @param {string | undefined} id the hex that the keyboard is on */
  showCursor(id) {
    this.#cursor.setAttribute("d", id ? this.geometry.outline(this.geometry.cell(id)) : "M0 0");
  }
}
