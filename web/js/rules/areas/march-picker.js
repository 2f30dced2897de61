// Pointing and picking on a map of areas: who moves where, probes and attacks.
import { button, html } from "../../dom.js";
import { Picker } from "../../game/picker.js";
import { forces } from "./forces.js";

/** @import {Offer, Piece, View} from "../../types.js" */
/** @import {AreaBoard} from "../../board/area-board.js" */
/** @import {Drag, Spot} from "../../board/viewport.js" */
/** @import {Controls} from "../../game/picker.js" */

export class MarchPicker extends Picker {
  nextLabel = "Next stack";
  /** The counters of the selected stack that are to go. @type {Set<string>} */
  #ticked = new Set();
  /** @type {Element | undefined} */
  #sheet;
  /** @type {string | undefined} */
  #pointed;
  #board;

  /** @param {AreaBoard} board @param {View} view @param {Controls} controls @param {string} [selected] before */
  constructor(board, view, controls, selected) {
    super(board, view, controls);
    this.#board = board;
    // After a move, `selected` lists the counters that made it, which stay in hand if they can go on.
    const moved = selected?.split(",") ?? [];
    const stack = this.#pickable.find((one) => this.#movers(one).some((id) => moved.includes(id)));
    this.#take(stack?.id ?? this.#unmoved.find(({ id }) => id === selected)?.id);
    if (stack) this.#ticked = new Set(this.#movers(stack).filter((id) => moved.includes(id)));
  }

  /** A drag pans. @type {(spot: Spot) => Drag | undefined} */
  grab() {
    return undefined;
  }

  /** @param {string} gesture */
  all(gesture) {
    return this.view.offers.filter((offer) => offer.gesture === gesture);
  }

  /** @param {Piece | undefined} stack */
  #movers(stack) {
    const able = this.piecesWith("cell");
    return (stack?.counters ?? []).map(({ id }) => id).filter((id) => able.includes(id));
  }

  get #pickable() {
    return this.view.pieces.filter((stack) => this.#movers(stack).length > 0);
  }

  get #unmoved() {
    return this.#pickable.filter(({ status }) => status !== "moved");
  }

  get #stack() {
    return this.view.pieces.find(({ id }) => id === this.selected);
  }

  /** @param {string | undefined} id */
  #take(id) {
    this.selected = id;
    this.#ticked = new Set(this.#movers(this.#stack));
    this.#sheet = undefined;
  }

  /** @param {string | undefined} id */
  select(id) {
    this.#take(id);
    super.select(id);
  }

  get next() {
    const stacks = this.#unmoved;
    const after = stacks[stacks.findIndex(({ id }) => id === this.selected) + 1] ?? stacks[0];
    return after?.id === this.selected ? undefined : after?.id;
  }

  /** The moves that all who are ticked can make together. Leaders may ride along with cavalry. @returns {Offer[]} */
  get #moves() {
    const ticked = (this.#stack?.counters ?? []).filter(({ id }) => this.#ticked.has(id));
    const lists = ticked
      .map(({ id, type }) => ({
        type,
        offers: this.all("cell").filter(({ piece }) => piece === id),
      }))
      .filter(({ type, offers }) => offers.length > 0 || !forces.isLeader(type))
      .map(({ offers }) => offers);
    return (lists[0] ?? [])
      .filter(({ target }) => lists.every((offers) => offers.some((one) => one.target === target)))
      .map((offer) => ({ ...offer, action: this.#moveTo(String(offer.target)) }));
  }

  /** @param {string} area */
  #moveTo(area) {
    return this.attempt("cell", [...this.#ticked].join(","), area);
  }

  get prompt() {
    return this.#ticked.size > 0
      ? "Tick who goes, and pick a dotted area to move to."
      : this.view.prompt;
  }

  get places() {
    const areas = this.#stack ? [this.#stack.at, ...this.#moves.map(({ target }) => target)] : [];
    return areas.map((id) => this.#board.geometry.cell(id));
  }

  get sheet() {
    const stack = this.#stack;
    if (stack && stack.side === this.view.to_move) this.#sheet ??= this.#drawSheet(stack);
    return this.#sheet;
  }

  /** @param {Piece} stack */
  #drawSheet({ at, warning, counters = [] }) {
    /** @param {string[]} ids */
    const tick = (ids) => {
      this.#ticked = new Set(ids);
      for (const box of boxes) box.checked = this.#ticked.has(box.value);
      this.controls.selectionChanged();
    };
    /** @type {HTMLInputElement[]} */
    const boxes = counters.map(({ id }) =>
      html("input", {
        type: "checkbox",
        value: id,
        checked: this.#ticked.has(id),
        onchange: () => tick(boxes.filter(({ checked }) => checked).map(({ value }) => value)),
      }),
    );
    return html(
      "div",
      { class: "muster" },
      html("h2", {}, this.#board.geometry.cell(at).place),
      warning && html("p", { class: "warning" }, warning),
      ...counters.map(({ id, name, type, note }, i) =>
        html(
          "div",
          { class: "counter" },
          html(
            "label",
            {},
            boxes[i],
            forces.drawSign(type),
            html("span", {}, html("b", {}, name), " ", html("small", {}, note)),
          ),
          counters.length > 1 && button("Only", () => tick([id]), { "aria-label": `Only ${name}` }),
        ),
      ),
    );
  }

  /** Pointing at the button shows the offer's odds, and so does a finger's first tap. @param {Offer} offer @param {string} [kind] */
  buttonWithOdds(offer, kind) {
    const show = () => this.showOdds(offer);
    let unseen = false;
    return button(offer.label, () => (unseen ? show() : this.controls.act(offer.action)), {
      class: kind,
      onpointerenter: ({ pointerType }) => pointerType !== "touch" && show(),
      onpointerdown: ({ pointerType }) =>
        (unseen = pointerType === "touch" && this.previewed !== offer),
      onfocus: show,
    });
  }

  /** @returns {import("../../dom.js").Child[]} */
  get buttons() {
    const offers = ["probe", "attack", "roll"].flatMap((gesture) => this.all(gesture));
    return offers.map((offer) => this.buttonWithOdds(offer, offer.gesture));
  }

  async highlight() {
    this.#board.highlight({
      selected: this.selected,
      pickable: this.#pickable.map(({ id }) => id),
      reach: this.#moves.map(({ target }) => String(target)),
      targets: this.selected ? [] : this.all("attack").map(({ target }) => String(target)),
    });
    const [meeting] = this.all("roll");
    if (meeting) await this.showOdds(meeting);
  }

  /** @param {Spot} spot */
  #offerAt({ cell }) {
    return [...this.#moves, ...(this.selected ? [] : this.all("attack"))].find(
      ({ target }) => target === cell?.id,
    );
  }

  /** Shows the way there, with any arrow that it would place. @param {Spot} spot */
  async point(spot) {
    const offer = this.#offerAt(spot);
    this.#board.element.classList.toggle("can-pick", Boolean(offer));
    if (offer?.action === this.#pointed) return;
    this.#pointed = offer?.action;
    if (!offer) return;
    if (offer.rolls) return this.showOdds(offer);
    const answer = await this.oddsOf(offer);
    if (this.closed || this.#pointed !== offer.action || !answer.legal) return;
    this.controls.measure(answer.events.flatMap(({ measure }) => measure ?? []));
    this.controls.showNote(
      answer.events.flatMap(({ measure, text }) => (measure ? [] : text)).join(" "),
    );
  }

  /** @param {Spot} spot */
  pick(spot) {
    const offer = this.#offerAt(spot);
    const here = this.view.pieces.filter(({ at }) => at === spot.cell?.id);
    const own = here.find(({ side }) => side === this.view.to_move);
    const pointed = here.find(({ id }) => id === spot.piece);
    const movable = this.#movers(own).length > 0 && (!pointed || pointed === own);
    // As on hexes, a click on another stack picks it up, and one on its area joins it.
    if (own && movable && pointed && own.id !== this.selected) this.select(own.id);
    else if (offer?.gesture === "cell" && (!offer.rolls || offer.action === this.previewed?.action))
      this.controls.act(offer.action, [...this.#ticked].join(","));
    else if (offer?.gesture === "cell" || (offer && !movable)) {
      this.awaitTap(spot);
      this.showOdds(offer);
    } else if (
      !spot.cell ||
      (own && own.id === this.selected && pointed !== undefined && pointed === own)
    )
      this.select(undefined);
    else if (own && (pointed === own || (!pointed && !this.selected))) this.select(own.id);
    else
      this.explain(
        spot,
        this.#ticked.size > 0 && spot.cell.id !== this.#stack?.at ? this.#moveTo(spot.cell.id) : "",
      );
  }

  /** Says why an action is refused, or else what is there. @param {Spot} spot @param {string} action */
  async explain({ cell, piece }, action) {
    const answer = action ? await this.controls.preview(action, { brief: true }) : undefined;
    if (this.closed) return;
    if (answer && !answer.legal) return this.controls.showRefusal(answer);
    const here = this.view.pieces.filter(({ at }) => at === cell?.id);
    const stack = here.find(({ id }) => id === piece) ?? here.at(-1);
    if (stack) this.controls.showStack(stack);
    this.controls.showNote(cell ? `${cell.place}: ${cell.ground}.` : "");
  }
}
