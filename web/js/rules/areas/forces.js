// A side's pieces in an area, drawn as one stack.
import { BODIES, Counters, star } from "../../board/counters.js";
import { svg } from "../../dom.js";

/** @import {Piece} from "../../types.js" */

class Forces extends Counters {
  /** @param {string} type */
  characterFor(type) {
    return { hidden: "?", dummy: "∅" }[type] ?? super.characterFor(type);
  }

  /** The pieces of one side in an area: how many there are, and as much of them as is known. @param {Piece} piece @param {number} side */
  drawUnit(piece, side) {
    const { counters = [], hidden = 0, strength, type } = piece;
    const depth = Math.min(counters.length, 5);
    const sign = strength > 0 ? `${strength}${hidden > 0 ? "?" : ""}` : "";
    return [
      ...Array.from({ length: depth - 1 }, (_, i) => 2.6 * (depth - 1 - i)).map((shift) =>
        svg("path", { class: "under", d: BODIES[side], transform: `translate(${shift} ${shift})` }),
      ),
      svg("path", { class: "body", d: BODIES[side] }),
      svg(
        "text",
        { class: "name count", y: -11 },
        `${counters.length} ${counters.length === 1 ? "piece" : "pieces"}`,
      ),
      strength > 0
        ? svg("g", { transform: "translate(-18 9) scale(0.6 0.8)" }, this.drawSymbol(type))
        : svg(
            "text",
            { class: "strength", y: 17 },
            hidden > 0 ? "?" : type === "dummy" ? "∅" : "★",
          ),
      svg(
        "text",
        {
          class: "strength",
          x: 12,
          y: 16,
          textLength: sign.length > 2 && 34,
          lengthAdjust: "spacingAndGlyphs",
        },
        sign,
      ),
      strength > 0 &&
        counters.some((one) => this.isLeader(one.type)) &&
        svg("path", { class: "star", d: star(11), transform: "translate(33 -25)" }),
      this.drawStatus(piece.status, { x: -31, y: 25 }),
    ];
  }
}

export const forces = new Forces({
  leaders: ["officer", "commander"],
  statuses: { "cut off": "✕" },
});
