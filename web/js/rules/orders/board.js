// Commanders, their ranges and their orders on the map.
import { Counters, SYMBOLS } from "../../board/counters.js";
import { HexBoard } from "../../board/hex-board.js";
import { drawLine, drawRing } from "../../board/overlays.js";
import { sideClass } from "../../board/sides.js";
import { svg } from "../../dom.js";

/** @import {Game, Piece, View} from "../../types.js" */

const counters = new Counters({
  symbols: {
    dragoons: `${SYMBOLS.cavalry}M17-3L-3 10`,
    "dismounted-dragoons": `${SYMBOLS.infantry}M17-3L-3 10`,
  },
  leaders: ["overall-commander", "wing-commander", "line-commander"],
});

export class OrdersBoard extends HexBoard {
  /** @param {Game} game @param {boolean} turned */
  constructor(game, turned) {
    super(game, turned, counters);
  }

  /** Several commanders may share a hex. @param {number} place */
  leaderOffset(place) {
    return { x: 36 - 34 * place, y: 24 + 14 * Math.min(place, 1) };
  }

  /** @param {View} view */
  drawMarks(view) {
    const plans = view.marks.map(
      ({ kind, holder, piece, measure }) =>
        measure &&
        svg(
          "g",
          { class: `plan ${kind} ${sideClass(this.game, holder)}`, "data-plan": piece },
          drawLine(measure, this.geometry),
        ),
    );
    return [
      ...super.drawMarks({ ...view, marks: view.marks.filter(({ measure }) => !measure) }),
      ...plans,
    ];
  }

  /** The order, the range and the units of the piece's commander. @param {Piece | undefined} piece */
  drawAroundSelected(piece) {
    const commander = piece?.rank ? piece : this.pieces.get(piece?.under ?? "");
    const superior = this.pieces.get(commander?.under ?? "");
    const led = [...this.pieces.values()].filter(({ under }) => under && under === commander?.id);
    for (const plan of this.element.querySelectorAll(".plan"))
      plan.classList.toggle("chosen", plan.getAttribute("data-plan") === commander?.id);
    /** @param {Piece | undefined} leader @param {string} kind */
    const range = (leader, kind) =>
      leader && drawRing(this.placeOf(leader.id), leader.range ?? 0, this.geometry, kind);
    return [
      range(commander, "range"),
      piece === commander && range(superior, "range wide"),
      ...this.drawHalos(
        "led",
        led.map(({ id }) => id),
      ),
    ];
  }
}
