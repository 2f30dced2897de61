// The renderer for campaigns on areas. It only draws and picks.
import { fill, svg } from "../dom.js";
import { AreaGeometry } from "./area-geometry.js";
import { drawAreaTerrain } from "./area-terrain.js";
import { drawForce } from "./counters.js";
import { distance, toward } from "./geometry.js";
import { arrow, drawCaption, place } from "./overlays.js";
import { outline } from "./polygons.js";
import { sideClass } from "./sides.js";

/** @import {Game, Mark, Measure, Piece, View} from "../types.js" */

/**
 * @typedef {object} Highlights
 * @property {string[]} [pickable] pieces
 * @property {string} [selected] a piece
 * @property {string[]} [reach] areas
 * @property {string[]} [targets] areas
 * @property {{edge: string[], label: string}[]} [borders] that can be picked, with any mark so far
 */

const MARGIN = 14;
const STACK_GAP = 43;

/** Each is drawn with its border along x and its area below. @type {Record<string, string>} */
const MARKERS = {
  arrow: "M-9-26h18v34h13l-22 28l-22-28h13z",
  defended: "M-40 20v-10l8-11l8 11l8-11l8 11l8-11l8 11l8-11l8 11l8-11l8 11v10z",
  "way-out": "M-14-26l14-14l14 14m-28-12l14-14l14 14",
};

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
  #over = svg("g");
  #cursor = svg("path", { class: "cursor" });
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.geometry = new AreaGeometry(game.board);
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
      this.#over,
      this.#cursor,
    );
  }

  /** @param {View} view */
  show({ pieces, marks }) {
    this.#pieces = new Map(pieces.map((piece) => [piece.id, piece]));
    fill(this.#marks, ...marks.flatMap((mark) => (mark.cell ? this.#drawMark(mark) : [])));
    fill(
      this.#markers,
      ...marks.flatMap((mark) => (mark.edge ? this.#drawMarker(mark, mark.edge) : [])),
    );
    fill(
      this.#units,
      ...pieces.map((piece) =>
        svg(
          "g",
          {
            class: `piece ${sideClass(this.#game, piece.side)}`,
            "data-piece": piece.id,
            transform: `${place(this.placeOf(piece.id))} scale(${this.#isShared(piece) ? 1.15 : 1.4})`,
          },
          svg("title", {}, piece.note),
          ...drawForce(piece, this.#game.sides.indexOf(piece.side)),
        ),
      ),
    );
  }

  /** @param {Mark} mark */
  #drawMark({ kind, cell, holder, side, points }) {
    const { x, y, corners } = this.geometry.cell(cell);
    if (kind === "battle") return svg("path", { class: "battlefield", d: outline(corners) });
    if (kind === "base")
      return svg("path", {
        class: `base ${sideClass(this.#game, side)}`,
        d: "M-18 14L0-16L18 14H6L0 2L-6 14Z",
        transform: place({ x: x + (side === this.#game.sides[0] ? -58 : 58), y: y - 60 }),
      });
    return svg(
      "g",
      {
        class: `objective ${holder ? `held ${sideClass(this.#game, holder)}` : ""}`,
        transform: `${place({ x, y: y - 56 })} scale(1.6)`,
      },
      svg("rect", { x: -21, y: -11, width: 42, height: 19, rx: 4 }),
      svg("text", { y: 4 }, `${points} ${holder?.[0].toUpperCase() ?? "–"}`),
    );
  }

  /** @param {Mark} mark @param {string[]} edge */
  #drawMarker({ kind, side }, edge) {
    const { middle, inward } = this.geometry.side(edge);
    const attributes = {
      class: `marker is-${kind} ${sideClass(this.#game, side)}`,
      "data-border": edge[1],
    };
    if (kind in MARKERS)
      return svg("path", {
        ...attributes,
        d: MARKERS[kind],
        transform: `${place(middle)} rotate(${inward + 180})`,
      });
    return svg(
      "g",
      { ...attributes, transform: place(toward(middle, inward, 4)) },
      svg("circle", { r: 19 }),
      svg("text", { y: 9 }, kind[0].toUpperCase()),
    );
  }

  /** @param {Piece | undefined} piece */
  #isShared(piece) {
    return [...this.#pieces.values()].some((other) => other !== piece && other.at === piece?.at);
  }

  /** @param {string | undefined} id */
  placeOf(id) {
    const piece = this.#pieces.get(id ?? "");
    const { x, y } = this.geometry.cell(piece?.at);
    return {
      x:
        x +
        (this.#isShared(piece)
          ? piece?.side === this.#game.sides[0]
            ? -STACK_GAP
            : STACK_GAP
          : 0),
      y,
    };
  }

  /** @param {Highlights} highlights */
  highlight({ pickable = [], selected, reach = [], targets = [], borders = [] }) {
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
      ...targets.map((id) => svg("path", { class: "target", d: shape(id) })),
    );
    fill(
      this.#over,
      ...borders.map(({ edge, label }) => {
        const { middle } = this.geometry.side(edge);
        return svg(
          "g",
          {
            class: `border-handle ${label && "chosen"}`,
            "data-piece": `border:${edge[1]}`,
            transform: place(middle),
          },
          svg("circle", { r: 24 }),
          svg("text", { y: 10 }, label || "+"),
        );
      }),
    );
  }

  /** Writes on a stack until the highlights next change. @param {string} piece @param {string} caption */
  caption(piece, caption) {
    this.#over.append(drawCaption(this.placeOf(piece), caption));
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
