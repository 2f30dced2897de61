// The renderer for battles on hexes. It only draws and picks.
import { fill, svg } from "../dom.js";
import { drawLeader, drawUnit, unitSymbol } from "./counters.js";
import { HexGeometry } from "./geometry.js";
import {
  drawArc,
  drawCaption,
  drawDial,
  drawLine,
  drawMark,
  drawReach,
  drawTarget,
} from "./overlays.js";
import { drawPlaceNames, drawTerrain } from "./terrain.js";

/** @import {Game, Measure, Piece, View} from "../types.js" */

/**
 * @typedef {object} Highlights
 * @property {string[]} [pickable] pieces
 * @property {string} [selected] a piece
 * @property {string[]} [reach] hexes
 * @property {{piece: string, caption?: string}[]} [targets]
 * @property {number[]} [facings] that the selected piece can take
 */

const MARGIN = 14;
const CAPTIONS = 18;

/** The class that gives a side its colours. @param {Game} game @param {string | undefined} side */
export const sideClass = (game, side) =>
  `side side-${game.sides.indexOf(side ?? "")} army-${side?.replace(/\W/g, "")}`;

export class HexBoard {
  /** @type {Map<string, SVGGElement>} */
  #counters = new Map();
  /** @type {Map<string, Piece>} */
  #pieces = new Map();
  #marks = svg("g");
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
    this.geometry = new HexGeometry(game.board, turned);
    const { width, height } = this.geometry;
    this.bounds = {
      x: -MARGIN,
      y: -MARGIN,
      width: width + 2 * MARGIN,
      height: height + 2 * MARGIN + CAPTIONS,
    };
    this.element = svg(
      "svg",
      { class: "board", viewBox: Object.values(this.bounds).join(" ") },
      drawTerrain(game.board, this.geometry),
      this.#marks,
      this.#arcs,
      this.#under,
      drawPlaceNames(this.geometry),
      this.#units,
      this.#leaders,
      this.#lines,
      this.#over,
      this.#cursor,
    );
  }

  /** @param {View} view */
  show(view) {
    this.#pieces = new Map(view.pieces.map((piece) => [piece.id, piece]));
    fill(this.#marks, ...view.marks.map((mark) => drawMark(mark, this.geometry)));
    for (const [id, counter] of this.#counters) {
      if (this.#pieces.has(id)) continue;
      counter.remove();
      this.#counters.delete(id);
    }
    for (const piece of view.pieces)
      this.#showPiece(
        piece,
        view.pieces.some((other) => other !== piece && other.at === piece.at),
      );
  }

  /** A counter is kept from view to view, so that it slides. @param {Piece} piece @param {boolean} stacked */
  #showPiece(piece, stacked) {
    const side = this.#game.sides.indexOf(piece.side);
    const leader = !unitSymbol(piece.type);
    const counter =
      this.#counters.get(piece.id) ??
      svg("g", { class: `piece ${sideClass(this.#game, piece.side)}`, "data-piece": piece.id });
    const { x, y } = this.geometry.cell(piece.at);
    const facing = piece.facing === undefined ? undefined : this.geometry.angle(piece.facing);
    counter.style.transform =
      leader && stacked ? `translate(${x + 31}px, ${y + 9}px)` : `translate(${x}px, ${y}px)`;
    fill(
      counter,
      svg("title", {}, `${piece.name}: ${piece.note}`),
      ...(leader ? drawLeader(piece, side, !stacked) : drawUnit(piece, side, facing)),
    );
    if (!this.#counters.has(piece.id)) (leader ? this.#leaders : this.#units).append(counter);
    this.#counters.set(piece.id, counter);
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
    const halos = pickable
      .filter((id) => this.#pieces.has(id))
      .map((id) =>
        svg("path", { class: "halo", d: this.geometry.outline(this.placeOf(id), 0.94) }),
      );
    const here = selected && this.#pieces.has(selected) ? this.placeOf(selected) : undefined;
    fill(
      this.#under,
      ...halos,
      here && svg("path", { class: "halo chosen", d: this.geometry.outline(here, 0.96) }),
      ...reach.map((id) => drawReach(id, this.geometry)),
      ...targets.map(({ piece }) => drawTarget(this.placeOf(piece), this.geometry)),
    );
    fill(
      this.#over,
      ...targets.map(({ piece, caption }) => caption && drawCaption(this.placeOf(piece), caption)),
      here && facings.length > 0 && drawDial(here, facings, this.geometry),
    );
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
