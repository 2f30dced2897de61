// Stacks and lines on the map.
import { BODIES, Counters, SYMBOLS, drawName, star } from "../../board/counters.js";
import { bearing, toward } from "../../board/geometry.js";
import { HexBoard } from "../../board/hex-board.js";
import { sideClass } from "../../board/sides.js";
import { svg } from "../../dom.js";

/** @import {Game, Piece, Point, View} from "../../types.js" */

/** The bar of a line, which lies across one hex or two. @param {number} facing @param {number} length */
const rank = (facing, length) =>
  svg(
    "g",
    { transform: `rotate(${facing})` },
    svg("rect", { class: "rank", x: -length / 2, y: -41, width: length, height: 13 }),
    svg("path", { class: "front-point", d: "M-11-41L0-55L11-41z" }),
  );

class Stacks extends Counters {
  /** A stack shows its top counter, its depth and its whole strength. @param {Piece} piece @param {number} side @param {number} [facing] of a line */
  drawUnit(piece, side, facing) {
    const counters = piece.counters ?? [];
    const depth = Math.min(counters.filter(({ type }) => !this.isLeader(type)).length, 4);
    const under = Array.from({ length: depth - 1 }, (_, i) => 3.2 * (depth - 1 - i));
    return [
      facing !== undefined && rank(facing, piece.also ? 184 : 84),
      ...under.map((shift) =>
        svg("path", { class: "under", d: BODIES[side], transform: `translate(${shift} ${shift})` }),
      ),
      svg("path", { class: "body", d: BODIES[side] }),
      drawName(piece.name, -13.5, 8),
      svg("g", { transform: "translate(-13 7) scale(0.82 1)" }, this.drawSymbol(piece.type)),
      svg("text", { class: "strength", x: 16, y: 15 }, String(piece.strength)),
      counters.some(({ type }) => this.isLeader(type)) &&
        svg("path", { class: "star", d: star(11), transform: "translate(33 -25)" }),
      this.drawStatus(piece.status, { x: -31, y: 25 }),
    ];
  }
}

const stacks = new Stacks({
  symbols: {
    light: `${SYMBOLS.infantry}M0-10V10`,
    "horse-artillery": SYMBOLS.artillery + SYMBOLS.cavalry,
  },
  leaders: ["leader"],
  statuses: { "in bivouac": "Δ" },
});

/** Writes in a hex, on the side toward the line that it is about. @param {Point} cell @param {string} text @param {Point} line */
function drawAround(cell, text, line) {
  const { x, y } = toward(cell, bearing(cell, line), 36);
  return svg("text", { x, y: y + 5 }, text);
}

export class CorpsBoard extends HexBoard {
  /** @param {Game} game @param {boolean} turned */
  constructor(game, turned) {
    super(game, turned, stacks);
  }

  /** The hexes of a line are shaded. @param {View} view */
  drawMarks(view) {
    const shades = view.pieces
      .filter(({ around }) => around)
      .flatMap(({ id, side }) =>
        this.cellsOf([id]).map((cell) =>
          svg("path", {
            class: `in-line ${sideClass(this.game, side)}`,
            d: this.geometry.outline(cell),
          }),
        ),
      );
    return [...shades, ...super.drawMarks(view)];
  }

  /** A line's multiples are written in the hexes around it. @param {View} view */
  drawNotes({ pieces }) {
    const multiples = pieces.flatMap((piece) =>
      (piece.around ?? []).map(({ cell, text }) =>
        drawAround(this.geometry.cell(cell), text, this.centreOf(piece)),
      ),
    );
    return [svg("g", { class: "multiples" }, ...multiples)];
  }
}
