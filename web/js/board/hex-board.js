// The renderer for battles on hexes. It only draws and picks. A game
// adds to it by overriding drawMarks, drawNotes, drawAroundSelected and leaderOffset.
import { fill, svg } from "../dom.js";
import { Counters } from "./counters.js";
import { HexGeometry, between } from "./geometry.js";
import {
  drawArc,
  drawCaption,
  putCaption,
  drawDial,
  drawLine,
  drawMark,
  drawReach,
} from "./overlays.js";
import { paintSide, sideClass } from "./sides.js";
import { drawPlaceNames, drawTerrain } from "./terrain.js";

/** @import {Child} from "../dom.js" */
/** @import {Game, HexMap, Measure, Piece, Point, View} from "../types.js" */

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
  #elements = new Map();
  /** @type {Map<string, Piece>} */
  pieces = new Map();
  #marks = svg("g");
  #notes = svg("g");
  #under = svg("g");
  #arcs = svg("g");
  #units = svg("g");
  #leaders = svg("g");
  #over = svg("g");
  #lines = svg("g");
  #cursor = svg("path", { class: "cursor" });

  /** @param {Game} game @param {boolean} turned so that the second side is at the bottom @param {Counters} [counters] */
  constructor(game, turned, counters = new Counters()) {
    this.counters = counters;
    this.game = game;
    const map = /** @type {HexMap} */ (game.board);
    this.geometry = new HexGeometry(map, turned && !map.north_up);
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
      drawTerrain(map, this.geometry),
      clipped(this.#marks, this.#arcs, this.#under),
      drawPlaceNames(this.geometry),
      this.#units,
      this.#leaders,
      this.#notes,
      clipped(this.#lines),
      this.#over,
      this.#cursor,
    );
  }

  /** @param {View} view */
  show(view) {
    this.pieces = new Map(view.pieces.map((piece) => [piece.id, piece]));
    fill(this.#marks, ...this.drawMarks(view));
    fill(this.#notes, ...this.drawNotes(view));
    for (const [id, counter] of this.#elements) {
      if (this.pieces.has(id)) continue;
      counter.remove();
      this.#elements.delete(id);
    }
    for (const piece of view.pieces)
      this.#showPiece(
        piece,
        view.pieces.filter(({ at }) => at === piece.at),
      );
  }

  /** What lies under the counters. @param {View} view @returns {Child[]} */
  drawMarks({ marks }) {
    return marks.map((mark) => drawMark(mark, sideClass(this.game, mark.holder), this.geometry));
  }

  /** What is written over the counters. @type {(view: View) => Child[]} */
  drawNotes() {
    return [];
  }

  /** What else to show while a piece is selected. @type {(piece: Piece | undefined) => Child[]} */
  drawAroundSelected() {
    return [];
  }

  /** Where a leader stands in a shared hex, by its place among the leaders there. @type {(place: number) => Point} */
  leaderOffset() {
    return { x: 31, y: 9 };
  }

  /** Outlines the hexes of some pieces. @param {string} kind @param {(string | undefined)[]} ids */
  drawHalos(kind, ids) {
    return this.cellsOf(ids).map((cell) =>
      svg("path", { class: kind, d: this.geometry.outline(cell, 0.95) }),
    );
  }

  /** A counter is kept from view to view, so that it slides. @param {Piece} piece @param {Piece[]} sharing its hex */
  #showPiece(piece, sharing) {
    const { counters } = this;
    const stacked = sharing.length > 1;
    const leader = counters.isLeader(piece.type);
    const alike = sharing.filter(({ type }) => counters.isLeader(type) === leader);
    const fan = leader ? 0 : 20 * (alike.indexOf(piece) - (alike.length - 1) / 2);
    const offset = leader && stacked ? this.leaderOffset(alike.indexOf(piece)) : { x: fan, y: fan };
    const side = this.game.sides.indexOf(piece.side);
    const counter =
      this.#elements.get(piece.id) ?? svg("g", { class: "piece", "data-piece": piece.id });
    paintSide(counter, this.game, piece.side);
    const { x, y } = this.centreOf(piece);
    const facing = piece.facing === undefined ? undefined : this.geometry.angle(piece.facing);
    counter.style.transform = `translate(${x + offset.x}px, ${y + offset.y}px)`;
    fill(
      counter,
      svg("title", {}, `${piece.name}: ${piece.note}`),
      ...(leader
        ? counters.drawLeader(piece, side, !stacked)
        : counters.drawUnit(piece, side, facing)),
    );
    if (!this.#elements.has(piece.id)) (leader ? this.#leaders : this.#units).append(counter);
    this.#elements.set(piece.id, counter);
  }

  /** @param {Piece | undefined} piece */
  centreOf(piece) {
    return between(this.geometry.cell(piece?.at), this.geometry.cell(piece?.also ?? piece?.at));
  }

  /** The hexes that pieces cover. @param {(string | undefined)[]} ids */
  cellsOf(ids) {
    const labels = ids.flatMap((id) => [
      this.pieces.get(id ?? "")?.at,
      this.pieces.get(id ?? "")?.also,
    ]);
    return labels.flatMap((label) => (label ? this.geometry.cell(label) : []));
  }

  /** @param {string | undefined} id */
  placeOf(id) {
    return this.geometry.cell(this.pieces.get(id ?? "")?.at);
  }

  /** @param {Highlights} highlights */
  highlight({ pickable = [], selected, reach = [], targets = [], facings = [] }) {
    for (const [id, counter] of this.#elements) {
      counter.classList.toggle("pickable", pickable.includes(id));
      counter.classList.toggle("selected", id === selected);
    }
    fill(
      this.#under,
      ...this.drawAroundSelected(this.pieces.get(selected ?? "")),
      ...this.drawHalos("halo", pickable),
      ...this.drawHalos("halo chosen", [selected]),
      ...reach.map((id) => drawReach(id, this.geometry)),
      ...this.drawHalos("target", targets),
    );
    fill(
      this.#over,
      facings.length > 0 && drawDial(this.placeOf(selected), facings, this.geometry),
    );
  }

  /** Writes on a target until the highlights next change. @param {string} piece @param {string} caption */
  caption(piece, caption) {
    putCaption(this.#over, piece, drawCaption(this.centreOf(this.pieces.get(piece)), caption));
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
