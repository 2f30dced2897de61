// Bases, battles and the markers on borders.
import { AreaBoard } from "../../board/area-board.js";
import { toward } from "../../board/geometry.js";
import { place } from "../../board/overlays.js";
import { outline } from "../../board/polygons.js";
import { sideClass } from "../../board/sides.js";
import { svg } from "../../dom.js";
import { forces } from "./forces.js";

/** @import {Game, Mark} from "../../types.js" */

/** Each is drawn with its border along x and its area below. @type {Record<string, string>} */
const MARKERS = {
  arrow: "M-9-26h18v34h13l-22 28l-22-28h13z",
  defended: "M-40 20v-10l8-11l8 11l8-11l8 11l8-11l8 11l8-11l8 11l8-11l8 11v10z",
  "way-out": "M-14-26l14-14l14 14m-28-12l14-14l14 14",
};

export class CampaignBoard extends AreaBoard {
  /** @param {Game} game */
  constructor(game) {
    super(game, forces);
  }

  /** @param {Mark} mark */
  drawMark(mark) {
    const { kind, side } = mark;
    const { x, y, corners } = this.geometry.cell(mark.cell);
    if (kind === "battle") return svg("path", { class: "battlefield", d: outline(corners) });
    if (kind === "base")
      return svg("path", {
        class: `base ${sideClass(this.game, side)}`,
        d: "M-18 14L0-16L18 14H6L0 2L-6 14Z",
        transform: place({ x: x + (side === this.game.sides[0] ? -58 : 58), y: y - 60 }),
      });
    return super.drawMark(mark);
  }

  /** @param {Mark} mark */
  drawMarker({ kind, side, edge = [] }) {
    const { middle, inward } = this.geometry.side(edge);
    const attributes = {
      class: `marker is-${kind} ${sideClass(this.game, side)}`,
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

  /** Shows the borders that can be picked, with any mark so far. @param {{edge: string[], label: string}[]} borders */
  showHandles(borders) {
    this.over.append(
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
}
