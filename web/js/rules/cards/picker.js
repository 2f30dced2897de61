// Playing a card from the hand, for its effect or in order to pass.
import { button } from "../../dom.js";
import { CellPicker } from "../../game/cell-picker.js";

export class CardPicker extends CellPicker {
  #discarding = false;

  /** The offers that a click on a card can take. */
  get cardOffers() {
    return this.view.offers.filter(
      ({ gesture }) => gesture === (this.#discarding ? "discard" : "card"),
    );
  }

  /** Shows the pieces that a card could order. @param {string[]} pickable */
  showPieces(pickable) {
    if (!this.closed) this.board.highlight({ pickable });
  }

  #toggleDiscarding() {
    this.#discarding = !this.#discarding;
    this.controls.showNote(this.#discarding ? "Pick the card to play to no effect." : "");
    this.controls.redraw();
  }

  get buttons() {
    return [
      this.view.offers.some(({ gesture }) => gesture === "discard") &&
        button(
          this.#discarding ? "Play a card after all" : "Pass…",
          () => this.#toggleDiscarding(),
          { title: "Play a card to no effect" },
        ),
    ];
  }
}
