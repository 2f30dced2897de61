// The renderer for campaigns on areas. It only draws and picks. A game
// adds to it by overriding drawMark and drawMarker.
import { fill, svg } from "../dom.js";
import { AreaGeometry } from "./area-geometry.js";
import { drawAreaTerrain } from "./area-terrain.js";
import { Counters } from "./counters.js";
import { distance } from "./geometry.js";
import { arrow, drawCaption, place } from "./overlays.js";
import { outline } from "./polygons.js";
import { sideClass } from "./sides.js";

/** @import {Child} from "../dom.js" */
/** @import {AreaMap, Game, Mark, Measure, Piece, View} from "../types.js" */

/**
 * @typedef {object} Highlights
 * @property {string[]} [pickable] pieces
 * @property {string} [selected] a piece
 * @property {string[]} [reach] areas
 * @property {string[]} [targets] areas, or pieces
 */

const MARGIN = 14;
const STACK_GAP = 43;

export class AreaBoard {
  /** How large the things are that a finger has to hit. */
  grain = 170;
  /** @type {Map<string, Piece>} */
  #pieces = new Map();
  #marks = svg("g");
  #under = svg("g");
  #markers = svg("g");
  #units = svg("g");
  #lines = svg("g");
  /** It is emptied when the highlights change. */
  over = svg("g");
  #cursor = svg("path", { class: "cursor" });

  /** @param {Game} game @param {Counters} [counters] */
  constructor(game, counters = new Counters()) {
    this.counters = counters;
    this.game = game;
    this.geometry = new AreaGeometry(/** @type {AreaMap} */ (game.board));
    const { width, height, cells } = this.geometry;
    this.bounds = {
      x: -MARGIN,
      y: -MARGIN,
      width: width + 2 * MARGIN,
      height: height + 2 * MARGIN,
    };
    const names = [...cells.values()].map(({ id, place: name, x, y }) =>
      svg("text", { x, y: y + 68, "data-area": id }, name),
    );
    this.element = svg(
      "svg",
      { class: "board areas", viewBox: Object.values(this.bounds).join(" ") },
      drawAreaTerrain(this.geometry),
      this.#under,
      this.#marks,
      svg("g", { class: "places" }, ...names),
      this.#lines,
      this.#markers,
      this.#units,
      this.over,
      this.#cursor,
    );
  }

  /** @param {View} view */
  show({ pieces, marks }) {
    this.#pieces = new Map(pieces.map((piece) => [piece.id, piece]));
    fill(this.#marks, ...marks.map((mark) => mark.cell && this.drawMark(mark)));
    fill(this.#markers, ...marks.map((mark) => mark.edge && this.drawMarker(mark)));
    fill(
      this.#units,
      ...pieces.map((piece) =>
        svg(
          "g",
          {
            class: `piece ${sideClass(this.game, piece.side)}`,
            "data-piece": piece.id,
            transform: `${place(this.placeOf(piece.id))} scale(${this.#sharing(piece).length > 1 ? 1.15 : 1.4})`,
          },
          svg("title", {}, piece.note),
          ...this.counters.drawUnit(piece, this.game.sides.indexOf(piece.side)),
        ),
      ),
    );
  }

  /** A mark in an area. @param {Mark} mark @returns {Child} */
  drawMark({ kind, cell, holder, points }) {
    if (kind !== "objective") return undefined;
    const { x, y } = this.geometry.cell(cell);
    return svg(
      "g",
      {
        class: `objective ${holder ? `held ${sideClass(this.game, holder)}` : ""}`,
        transform: `${place({ x, y: y - 56 })} scale(1.6)`,
      },
      svg("rect", { x: -21, y: -11, width: 42, height: 19, rx: 4 }),
      svg("text", { y: 4 }, `${points} ${holder?.[0].toUpperCase() ?? "–"}`),
    );
  }

  /** A mark on a border. @type {(mark: Mark) => Child} */
  drawMarker() {
    return undefined;
  }

  /** The pieces in its area, with the first side's first. @param {Piece | undefined} piece */
  #sharing(piece) {
    const { sides } = this.game;
    return [...this.#pieces.values()]
      .filter(({ at }) => at === piece?.at)
      .sort((a, b) => sides.indexOf(a.side) - sides.indexOf(b.side));
  }

  /** @param {string | undefined} id */
  placeOf(id) {
    const piece = this.#pieces.get(id ?? "");
    const { x, y } = this.geometry.cell(piece?.at);
    const sharing = this.#sharing(piece);
    const place = sharing.findIndex((one) => one === piece);
    return { x: x + STACK_GAP * (2 * place + 1 - sharing.length), y };
  }

  /** @param {Highlights} highlights */
  highlight({ pickable = [], selected, reach = [], targets = [] }) {
    for (const counter of this.#units.children) {
      const id = counter.getAttribute("data-piece") ?? "";
      counter.classList.toggle("pickable", pickable.includes(id));
      counter.classList.toggle("selected", id === selected);
    }
    const shape = (/** @type {string | undefined} */ id) => outline(this.geometry.cell(id).corners);
    const chosen = this.#pieces.get(selected ?? "");
    fill(
      this.#under,
      chosen && svg("path", { class: "halo", d: shape(chosen.at) }),
      ...reach.map((id) => {
        const { x, y } = this.geometry.cell(id);
        return svg(
          "g",
          { class: "reach", "data-cell": id },
          svg("path", { d: shape(id) }),
          svg("circle", { cx: x, cy: y + 92, r: 10 }),
        );
      }),
      ...targets.map((id) =>
        svg("path", {
          class: "target",
          d: shape(this.geometry.cells.has(id) ? id : this.#pieces.get(id)?.at),
        }),
      ),
    );
    fill(this.over);
  }

  /** Writes on a stack until the highlights next change. @param {string} piece @param {string} caption */
  caption(piece, caption) {
    this.over.append(drawCaption(this.placeOf(piece), caption));
  }

  /** @param {Measure[]} measures */
  measure(measures) {
    fill(
      this.#lines,
      ...measures.map(({ kind, from, to }) => {
        const [start, end] = [this.geometry.point(from), this.geometry.point(to)];
        return (
          distance(start, end) > 0 && arrow(start, end, kind === "move" ? "move" : "attack", 62)
        );
      }),
    );
  }

  /** @param {string | undefined} id the area that the keyboard is on */
  showCursor(id) {
    this.#cursor.setAttribute("d", id ? outline(this.geometry.cell(id).corners) : "M0 0");
  }
}
