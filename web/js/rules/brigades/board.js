// Brigades and batteries on the table.
import { FIGURES, Stands } from "../../board/stands.js";
import { TableBoard } from "../../board/table-board.js";

/** @import {Game, Measure} from "../../types.js" */

const stands = new Stands({
  figures: {
    "dismounted-cavalry": `${FIGURES.cavalry}M0 0L1 1`,
    "horse-artillery": `${FIGURES.artillery}M-.6 .9L.6 .5`,
  },
  leaders: ["leader"],
  statuses: { silenced: "D", damaged: "!", "low on ammunition": "A" },
  askew: "disordered",
});

export class BrigadesBoard extends TableBoard {
  /** @param {Game} game @param {boolean} turned */
  constructor(game, turned) {
    super(game, turned, stands);
  }

  /** Only the roles that cannot be seen from the stands get a tag. @param {Measure[]} measures @param {Record<string, string>} [roles] by piece */
  measure(measures, roles = {}) {
    const tagged = Object.entries(roles).filter(
      ([, role]) => role !== "none" && role !== "contact",
    );
    super.measure(measures, Object.fromEntries(tagged));
  }
}
