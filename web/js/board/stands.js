// A unit as rows of stands, drawn about the middle of its front and facing up.
import { svg } from "../dom.js";
import { Counters } from "./counters.js";
import { drawn } from "./table-geometry.js";

/** @import {Piece} from "../types.js" */
/** @import {Signs} from "./counters.js" */

/** What a stand shows, in a box from -1 to 1 each way. @type {Record<string, string>} */
export const FIGURES = {
  infantry: "M-1-1L1 1M1-1L-1 1",
  cavalry: "M1-1L-1 1",
  artillery: "M0-.9V.7M-.6-.3V.3M.6-.3V.3M-.6 0H.6",
};

/** Half its width, and its depth, without any stands that are refused. @param {Piece} piece */
export function extentOf({ stands = [], stand = [0, 0] }) {
  const inLine = stands.filter(([, , turn]) => !turn);
  return {
    half: drawn(Math.max(0, ...inLine.map(([right]) => right + stand[0] / 2))),
    depth: drawn(Math.max(0, ...inLine.map(([, back]) => back + stand[1]))),
  };
}

/** @typedef {{figures?: Record<string, string>, askew?: string}} StandSigns more FIGURES, and the badge that sets stands askew */

/** Draws one game's units on a table. */
export class Stands extends Counters {
  #figures;
  #askew;

  /** @param {Signs & StandSigns} [signs] */
  constructor({ figures, askew = "", ...signs } = {}) {
    super(signs);
    this.#figures = { ...FIGURES, ...figures };
    this.#askew = askew;
  }

  /** @param {Piece} piece */
  #drawBlocks({ type, stands = [], stand = [0, 0], badges = [] }) {
    const [width, depth] = stand.map(drawn);
    return stands.map(([right, back, turn = 0], i) => {
      const askew = badges.includes(this.#askew) ? (i % 2 ? 9 : -9) : 0;
      return svg(
        "g",
        {
          transform: `translate(${drawn(right)} ${drawn(back)}) rotate(${turn}) translate(0 ${depth / 2}) rotate(${askew})`,
        },
        svg("rect", { class: "body", x: -width / 2, y: -depth / 2, width, height: depth }),
        svg("path", {
          class: "figures",
          d: this.#figures[type],
          transform: `scale(${width * 0.42} ${depth * 0.42})`,
        }),
      );
    });
  }

  /** @param {Piece} piece @param {number} side */
  drawUnit(piece, side) {
    if (!piece.stands?.length)
      return [svg("g", { transform: "translate(0 15)" }, ...this.drawLeader(piece, side, false))];
    const { half } = extentOf(piece);
    return [
      ...this.#drawBlocks(piece),
      svg("path", { class: "front", d: `M${-half + 2} 1H${half - 2}` }),
      svg("path", { class: "front-point", d: "M-7 0L0-8L7 0z" }),
    ];
  }

  /** Its name and badges, kept upright: on the stands if there is room, or else behind them. @param {Piece} piece @param {number} facing as drawn */
  drawLabel(piece, facing) {
    const { half, depth } = extentOf(piece);
    const { name, badges = [] } = piece;
    const fits = name.length * 4.6 < half;
    const flipped = Math.cos((facing * Math.PI) / 180) < -0.01;
    const back = half === 0 ? 42 : fits ? depth / 2 : depth + 11;
    return svg(
      "g",
      {
        class: fits ? "label on-stands" : "label",
        transform: `rotate(${facing}) translate(0 ${back}) rotate(${flipped ? 180 : 0})`,
      },
      svg("text", { y: 6 }, name.length > 24 ? `${name.slice(0, 23)}…` : name),
      ...badges.map((badge, i) =>
        this.drawStatus(
          badge,
          { x: Math.max(name.length * 4.6, fits ? half - 22 : 0) + 13 + 21 * i, y: 0 },
          10,
        ),
      ),
    );
  }
}
