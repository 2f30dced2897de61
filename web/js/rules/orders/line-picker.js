// Pointing and picking where units are led in lines: an order or a march is for the whole line.
import { button } from "../../dom.js";
import { CellPicker } from "../../game/cell-picker.js";
import { OrderForm, VERBS } from "./order-form.js";

/** @import {Odds, Piece, Refusal} from "../../types.js" */
/** @import {Drag, Spot} from "../../board/viewport.js" */

/** @param {Odds | Refusal} answer */
const measuresOf = (answer) =>
  (answer.legal ? answer.events : [answer]).flatMap(({ measure }) => measure ?? []);

export class LinePicker extends CellPicker {
  /** @type {OrderForm | undefined} */
  #form;
  #ridesAlone = false;
  /** What was last put to the engine, so that earlier answers are dropped. @type {string | undefined} */
  #asked;

  /** @param {string | undefined} id */
  #piece(id) {
    return this.view.pieces.find((piece) => piece.id === id);
  }

  /** The line commander of a piece, who may be that piece. @param {string | undefined} id */
  #lineOf(id) {
    const piece = this.#piece(id);
    const commander = piece?.rank ? piece : this.#piece(piece?.under);
    return commander?.rank === 1 && commander.side === this.view.to_move ? commander : undefined;
  }

  get #writing() {
    return Boolean(this.view.tries.order);
  }

  /** Whether a pick on the map moves the whole of the selected commander's line. */
  get #marching() {
    return (
      Boolean(this.view.tries.march) &&
      !this.#ridesAlone &&
      this.piecesWith("cell").some((id) => this.#piece(id)?.under === this.selected) &&
      this.#piece(this.selected)?.rank === 1
    );
  }

  get gestures() {
    return [...super.gestures, "menu", "auto", "order"];
  }

  get pickable() {
    return this.piecesWith("cell", "target", "order");
  }

  /** @param {Piece} piece */
  hasDetails({ under, rank }) {
    return Boolean(under || rank);
  }

  isPickedUp() {
    return true;
  }

  /** @param {string} gesture */
  offers(gesture) {
    return gesture === "cell" && this.#marching ? [] : super.offers(gesture);
  }

  /** @param {string | undefined} id @param {boolean} [turning] */
  select(id, turning) {
    const line = this.#writing ? this.#lineOf(id) : undefined;
    const others = this.view.pieces.filter(
      (piece) => piece !== line && this.#lineOf(piece.id) === piece,
    );
    const changed = () => this.controls.selectionChanged();
    this.#form =
      line && new OrderForm(line, others, this.view.turn, changed, (verb) => this.#sendOrder(verb));
    this.#ridesAlone = false;
    super.select(line?.id ?? id, turning);
  }

  get sheet() {
    return this.#form?.element;
  }

  get prompt() {
    const name = this.#piece(this.selected)?.name;
    if (this.#form) return `${name}: choose the kind of order, and ${this.#form.request}.`;
    return this.#marching ? `${name}: pick where the middle of his line should go.` : super.prompt;
  }

  get buttons() {
    const steady = this.view.offers.filter(
      ({ gesture, target, rolls }) => gesture === "menu" && rolls && target === this.selected,
    );
    const line = this.#lineOf(this.selected)?.id;
    const auto = this.view.offers.find(
      ({ gesture, piece }) => gesture === "auto" && piece === line,
    );
    const rideAlone = () => ((this.#ridesAlone = true), this.controls.selectionChanged());
    return [
      auto && button(auto.label, () => this.controls.carryOut(String(line))),
      this.#marching && super.offers("cell").length > 0 && button("Ride alone…", rideAlone),
      ...steady.map(({ piece, action, menu }) =>
        button(`${menu} by ${this.#piece(piece)?.name}`, () => this.controls.act(action)),
      ),
    ];
  }

  async highlight() {
    const drawn = super.highlight();
    this.#asked = undefined;
    await Promise.all([drawn, this.#judge()]);
  }

  /** Shows the order on the map, with its chances. @param {string} [pointed] */
  async #judge(pointed) {
    const form = this.#form;
    const words = form?.words(pointed);
    if (!form || (words && words === this.#asked)) return;
    this.#asked = words;
    const ways = await Promise.all(
      (words ? Object.keys(VERBS) : []).map(async (verb) => {
        const action = this.attempt(verb, String(this.selected), String(words));
        return { verb, answer: await this.controls.preview(action) };
      }),
    );
    if (this.closed || form !== this.#form || words !== this.#asked) return;
    const shown = ways.find(({ answer }) => answer.legal) ?? ways.at(0);
    this.controls.measure(shown ? measuresOf(shown.answer) : []);
    form.judge(ways, this.controls.book, words);
  }

  /** Sends what the sheet says at this moment. One that is refused stays to be put right. @param {string} verb */
  async #sendOrder(verb) {
    const words = this.#form?.words();
    if (!words) return;
    const action = this.attempt(verb, String(this.selected), words);
    const answer = await this.controls.preview(action, { brief: true });
    if (this.closed) return;
    if (answer.legal) this.controls.act(action);
    else this.controls.showRefusal(answer);
  }

  /** @param {Spot} spot */
  #marchTo({ cell }) {
    return cell && this.attempt("march", String(this.selected), cell.id);
  }

  /** @param {Spot} spot */
  async point(spot) {
    const march = this.#marching ? this.#marchTo(spot) : undefined;
    if (this.#form) return this.#judge(spot.cell?.id);
    if (!march) return super.point(spot);
    if (march === this.#asked) return;
    this.#asked = march;
    const answer = await this.controls.preview(march, { brief: true });
    if (!this.closed && march === this.#asked) this.controls.measure(measuresOf(answer));
  }

  /** @param {Spot} spot */
  #send(spot) {
    const march = this.#marchTo(spot);
    if (this.#form && spot.cell) this.#form.place(spot.cell.id);
    else if (march) this.controls.act(march);
  }

  /** @param {Spot} spot */
  pick(spot) {
    const here = this.view.pieces.find(({ at, rank }) => !rank && at === spot.cell?.id);
    const line = this.#lineOf(spot.piece ?? here?.id);
    // While an order is being written, a friend's hex can be its ground: only a commander changes the line.
    const other = line && line.id !== this.selected && line.id === spot.piece;
    if (this.#writing && line && (!this.#form || other)) this.select(line.id);
    else if (this.#form || (this.#marching && !this.pickable.includes(spot.piece ?? "")))
      this.#send(spot);
    else super.pick(spot);
  }

  /** Dragging a line commander draws his order, or marches his line. @param {Spot} spot @returns {Drag | undefined} */
  grab({ piece }) {
    if (!piece || this.#lineOf(piece)?.id !== piece || !this.pickable.includes(piece)) return;
    const takeUp = () => this.selected !== piece && this.select(piece);
    return {
      move: (spot) => this.closed || (takeUp(), this.point(spot)),
      drop: (spot) =>
        this.closed || (this.#form || this.#marching ? this.#send(spot) : super.pick(spot)),
    };
  }
}
