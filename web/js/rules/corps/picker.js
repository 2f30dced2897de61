// Picking stacks, which can join one another and share out their fire.
import { CellPicker } from "../../game/cell-picker.js";

/** @import {Odds, Offer} from "../../types.js" */

export class StackPicker extends CellPicker {
  nextLabel = "Next stack";

  /** The moves that would take the selected stack onto another, under that one's name. */
  get extras() {
    return this.offers("cell").flatMap((offer) => {
      const friend = this.view.pieces.find(
        ({ at, counters, side }) => at === offer.target && counters && side === this.view.to_move,
      );
      return friend ? { ...offer, label: `Join ${friend.name}` } : [];
    });
  }

  /** The guns that fire at each hex of a target. @param {Offer["target"]} target @param {Odds} odds @returns {number[] | undefined} */
  sharesOf(target, odds) {
    const { at, also } = this.view.pieces.find(({ id }) => id === target) ?? {};
    const { geometry } = this.board;
    const aims = odds.events.flatMap(
      ({ recap_role, measure }) => (recap_role === "attack" && measure) || [],
    );
    return odds.facts.shares?.filter((/** @type {number} */ _, /** @type {number} */ i) =>
      [at, also].includes(geometry.cellAt(geometry.point(aims[i].to))?.id),
    );
  }
}
