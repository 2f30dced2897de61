// A battle in an area: placing pieces, marking the line, giving orders and withdrawing.
import { button } from "../../dom.js";
import { MarchPicker } from "./march-picker.js";
import { percent } from "../../game/odds.js";

/** @import {Offer, View} from "../../types.js" */
/** @import {BattleControls} from "./battle-board.js" */
/** @import {CampaignBoard} from "./board.js" */
/** @import {Spot} from "../../board/viewport.js" */
/** @import {Controls} from "../../game/picker.js" */

export class BattlePicker extends MarchPicker {
  /** The areas that the marks picked so far are toward. @type {Record<string, string>} */
  #line = {};
  /** The counter that is being placed. @type {string | undefined} */
  #held;
  /** The withdrawal whose area was last picked on the map. @type {Offer | undefined} */
  #way;
  #board;
  #area;

  /** @param {CampaignBoard} board @param {View} view @param {Controls} controls */
  constructor(board, view, controls) {
    super(board, view, controls);
    this.#board = board;
    this.#area = board.geometry.cell(view.marks.find(({ kind }) => kind === "battle")?.cell);
  }

  get #marking() {
    return this.all("line").length > 0;
  }

  get #neighbours() {
    return this.#area.sides.map(({ to }) => to).filter((to) => to !== "edge");
  }

  /** The lines on offer that have all of these marks. @param {Record<string, string>} marks */
  #linesWith(marks) {
    return this.all("line").filter(({ line = {} }) =>
      Object.entries(marks).every(([position, area]) => line[position] === area),
    );
  }

  /** The marks with one more border, if some line on offer has them all. @param {string} area */
  #extended(area) {
    return (this.#line.center ? ["left", "right"] : ["center"])
      .map((position) => ({ ...this.#line, [position]: area }))
      .find((marks) => this.#linesWith(marks).length > 0);
  }

  get prompt() {
    if (this.#held) return "Pick the position for it.";
    return this.#line.center
      ? "Add the border on either side as LEFT or RIGHT, and then mark the line."
      : this.view.prompt;
  }

  get places() {
    const wide = this.#marking || this.all("area").length > 0;
    return [
      this.#area,
      ...(wide ? this.#neighbours.map((id) => this.#board.geometry.cell(id)) : []),
    ];
  }

  get buttons() {
    const count = Object.keys(this.#line).length;
    const whole = this.#linesWith(this.#line).find(
      ({ line = {} }) => Object.keys(line).length === count,
    );
    const combining = this.all("coordinate").map((offer) => {
      const choice = this.buttonWithOdds(offer);
      this.oddsOf(offer).then(
        (odds) => {
          const success = odds.legal && odds.results.find(({ result }) => result === "coordinated");
          choice.append(` (${percent(success ? success.probability : 0)})`);
        },
        () => {},
      );
      return choice;
    });
    return [
      this.#marking &&
        button("Mark this line", () => whole && this.controls.act(whole.action), {
          class: "primary",
          disabled: !whole,
        }),
      ...this.all("area").map((way) =>
        button(way.label, () => this.controls.act(way.action), {
          class: way === this.#way ? "withdraw primary" : "withdraw",
        }),
      ),
      ...combining,
      ...this.all("roll").map((offer) => this.buttonWithOdds(offer, "primary")),
    ];
  }

  /** @returns {BattleControls} */
  get battleControls() {
    return {
      offers: this.view.offers,
      held: this.#held,
      hold: (counter) => {
        this.#held = counter;
        this.controls.selectionChanged();
      },
      take: ({ action }) => this.controls.act(action),
    };
  }

  async highlight() {
    const borders = this.#neighbours.flatMap((area) => {
      const position = Object.keys(this.#line).find((key) => this.#line[key] === area);
      return position || this.#extended(area)
        ? { edge: [this.#area.id, area], label: position?.[0].toUpperCase() ?? "" }
        : [];
    });
    this.#board.highlight({ reach: this.all("area").map(({ target }) => String(target)) });
    this.#board.showHandles(borders);
    const [round] = this.all("roll");
    if (round) await this.showOdds(round);
  }

  async point() {}

  /** @param {Spot} spot */
  pick(spot) {
    const area = spot.piece?.startsWith("border:")
      ? spot.piece.slice("border:".length)
      : (spot.cell?.id ?? "");
    const way = this.all("area").find(({ target }) => target === area);
    if (way) this.#propose(way, spot);
    else if (!this.#neighbours.includes(area)) this.explain(spot, "");
    else if (this.#marking) this.#toggle(area, spot);
    else this.explain(spot, this.attempt("cell", "", area));
  }

  /** A withdrawal cannot be undone, so the map only points to its button. @param {Offer} way @param {Spot} spot */
  #propose(way, { piece }) {
    this.#way = way;
    this.controls.selectionChanged();
    const stack = this.view.pieces.find(({ id }) => id === piece);
    if (stack) this.controls.showStack(stack);
    this.controls.showNote(`To leave the battle for good, press “${way.label}”.`);
  }

  /** @param {string} area @param {Spot} spot */
  #toggle(area, spot) {
    const { center, ...wings } = this.#line;
    const others = Object.entries(wings).filter(([, toward]) => toward !== area);
    const next =
      area === center
        ? {}
        : others.length < Object.keys(wings).length
          ? { center, ...Object.fromEntries(others) }
          : this.#extended(area);
    if (next) {
      this.#line = next;
      this.controls.selectionChanged();
      return;
    }
    const ring = this.#area.sides.map(({ to }) => to);
    const wing = ring.at(ring.indexOf(center) - 1) === area ? "right" : "left";
    this.explain(
      spot,
      this.attempt("line", "", center ? `center=${center} ${wing}=${area}` : `center=${area}`),
    );
  }
}
