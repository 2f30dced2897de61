// One decision of a person's: the buttons and gestures that answer the prompt.
import { TableBoard } from "../board/table-board.js";
import { actionMenu, button, fill, html } from "../dom.js";
import { EngineError } from "../engine.js";
import { pagesFor } from "../rules/index.js";
import { CellPicker } from "./cell-picker.js";
import { drawHint } from "./hint.js";
import { drawOdds, totalOf } from "./odds.js";
import { drawStack } from "./panels.js";
import { TapePicker } from "./tape-picker.js";

/** @import {Measure, Odds, Offer, Piece, Refusal, Rulebook, View} from "../types.js" */
/** @import {AnyPicker, Controls} from "./picker.js" */
/** @import {Screen} from "./screen.js" */

/**
 * @typedef {object} Moves
 * @property {(action: string, next?: string) => void} act and then select the piece `next`
 * @property {(question: import("../engine.js").Request) => Promise<any>} ask
 * @property {boolean} hints none are given against a friend elsewhere, or on a covered screen
 * @property {() => void} undo
 * @property {(piece: string) => void} carryOut lets a piece act by itself for now
 * @property {Set<string>} automatic the pieces that always act by themselves
 * @property {() => void} resume goes on after that set has changed
 * @property {(routine: string) => void} always takes such offers unasked from now on
 * @property {(whole: boolean) => void} delegate one decision, or the whole turn, to the computer
 */

/** @param {import("../board/boards.js").AnyBoard} board @param {View} view @param {Controls} controls @param {string} [selected] */
const generalPicker = (board, view, controls, selected) =>
  board instanceof TableBoard
    ? new TapePicker(board, view, controls, selected)
    : new CellPicker(board, view, controls, selected);

/** An action that cannot even be planned, such as a march that nobody can make, is refused like any other. @param {Moves} moves @param {string} action @returns {Promise<Odds | Refusal>} */
const preview = ({ ask }, action, how = {}) =>
  ask({ op: "preview", action, ...how }).catch((error) => {
    if (!(error instanceof EngineError)) throw error;
    return { legal: false, text: error.message, rule: error.rule };
  });

/** @param {Offer} offer @returns {Offer[]} */
const oneByOne = ({ cells, ...offer }) =>
  cells
    ?.split(" ")
    .map((target) => ({ ...offer, target, action: `${offer.action} ${target}` })) ?? [offer];

export class Decision {
  #screen;
  #view;
  #book;
  #moves;
  #trail;
  /** @type {Offer | undefined} */
  #warnedOf;

  /**
   * @param {Screen} screen
   * @param {View} view
   * @param {Rulebook} book
   * @param {Moves} moves
   * @param {{selected?: string, trail: Measure[]}} before the piece in hand, and the lines of recent moves
   */
  constructor(screen, view, book, moves, { selected, trail }) {
    this.#screen = screen;
    this.#view = { ...view, offers: view.offers.flatMap(oneByOne) };
    this.#book = book;
    this.#moves = moves;
    this.#trail = trail;
    /** @type {Controls} */
    const controls = {
      act: moves.act,
      carryOut: moves.carryOut,
      automatic: moves.automatic,
      resume: moves.resume,
      redraw: () => this.show(),
      book,
      measure: (measures) => screen.board.measure(measures),
      preview: preview.bind(null, moves),
      showOdds: this.#showOdds.bind(this),
      showStack: this.#showStack.bind(this),
      showRefusal: this.#showRefusal.bind(this),
      showNote: (text) => screen.notify(text),
      selectionChanged: () => {
        screen.notify();
        screen.showDice([]);
        this.#trail = [];
        this.show();
      },
    };
    const { makePicker } = pagesFor(screen.game.rules);
    /** @type {AnyPicker} */
    this.picker =
      makePicker?.(screen.board, this.#view, controls, selected) ||
      generalPicker(screen.board, this.#view, controls, selected);
  }

  show() {
    const { board, viewport, odds } = this.#screen;
    fill(odds);
    this.#screen.prompt.textContent = this.picker.prompt;
    board.measure(this.#trail);
    this.picker.highlight();
    if (viewport.cramped && this.picker.places.length === 0) viewport.showAll();
    viewport.reveal(this.picker.places);
    this.#showButtons();
    this.#screen.panels?.show(this.#view, { picker: this.picker });
    const piece = this.#view.pieces.find(({ id }) => id === this.picker.selected);
    const { sheet } = this.picker;
    if (!sheet?.isConnected) fill(this.#screen.stack, sheet);
    if (sheet || !piece || !this.picker.hasDetails(piece)) return;
    this.#showStack(piece);
    this.#screen.stack.append(
      ...this.picker.extras.map(({ label, action }) =>
        button(label, () => this.#moves.act(action), { class: "join repeats" }),
      ),
    );
  }

  /** @param {Piece} piece */
  #showStack(piece) {
    const offers = this.#offers("counter").filter((offer) => offer.piece === piece.id);
    fill(
      this.#screen.stack,
      ...drawStack(piece, this.#screen.board.counters, offers, ({ action, target }) =>
        this.#moves.act(action, String(target)),
      ),
    );
  }

  /** @param {string} gesture */
  #offers(gesture) {
    return this.#view.offers.filter((offer) => offer.gesture === gesture);
  }

  /** @param {Offer} offer */
  #take(offer) {
    if (!offer.warning || offer === this.#warnedOf) return this.#moves.act(offer.action);
    this.#warnedOf = offer;
    this.#screen.notify(offer.warning);
    this.#showButtons();
  }

  /** @param {Offer[]} offers */
  #menu(offers) {
    const options = [`${offers[0].menu}…`, ...offers.map(({ label }) => label)];
    return actionMenu({ "aria-label": offers[0].menu }, options, (i) =>
      this.#moves.act(offers[i - 1].action),
    );
  }

  #showButtons() {
    const { picker } = this;
    const { undo, delegate } = this.#moves;
    const { selected, turning } = picker;
    const listed = picker.offers("menu");
    /** @param {Offer} offer @param {string} [kind] */
    const taking = (offer, kind) =>
      button(
        offer === this.#warnedOf ? `${offer.label} anyway` : offer.label,
        () => this.#take(offer),
        { class: kind },
      );
    const idle = this.#view.offers.every(
      ({ gesture }) => gesture === "finish" || gesture === "face",
    );
    this.#screen.offer(
      ...this.#offers("button").map((offer) => taking(offer)),
      ...this.#offers("finish").map(
        ({ routine }) => routine && button(routine, () => this.#moves.always(routine)),
      ),
      ...picker.buttons,
      ...[...new Set(listed.map(({ menu }) => menu))].map((title) =>
        this.#menu(listed.filter(({ menu }) => menu === title)),
      ),
      ...picker.offers("command").map((offer) => taking(offer)),
      picker.offers("face").length > 0 &&
        button(turning ? "Cancel" : `${picker.offers("face")[0].label.split(" ")[0]}…`, () =>
          picker.select(selected, !turning),
        ),
      picker.next &&
        button(picker.nextLabel, () => picker.select(picker.next), { class: "repeats" }),
      this.#moves.hints &&
        button("Hint", () => this.#showHint(), {
          title: "What the strongest computer player would do, and why",
        }),
      button("Decide for me", () => delegate(false), {
        class: "repeats",
        title: "The computer makes this one decision",
      }),
      button("Finish for me", () => delegate(true), {
        title: "The computer plays the rest of your turn",
      }),
      // Undo takes the last place when there is no finish, so that a stray click there does no harm.
      html(
        "span",
        { class: "closing" },
        button("Undo", undo, { class: "repeats", disabled: !this.#view.can_undo }),
        ...this.#offers("finish").map((offer) => taking(offer, idle ? "primary finish" : "finish")),
      ),
    );
  }

  async #showHint() {
    const { odds, board } = this.#screen;
    fill(odds, html("p", {}, "Thinking…"));
    /** @type {import("../types.js").Hint} */
    const hint = await this.#moves.ask({ op: "hint" });
    if (this.picker.closed) return;
    fill(
      odds,
      ...drawHint(hint, this.#view, this.#book),
      button("Do this", () => this.#moves.act(hint.action), { class: "primary roll" }),
    );
    board.measure(hint.events.flatMap(({ measure }) => measure ?? []));
  }

  /** @param {Offer} offer @param {Odds} odds */
  #showOdds(offer, odds) {
    this.#screen.showDice([]);
    const roll = button(
      offer.ahead || !offer.piece ? offer.label : "Roll the dice",
      () => this.#moves.act(offer.action),
      {
        class: "primary roll",
      },
    );
    const others = this.picker.alternatives(offer).filter((other) => other !== offer);
    const instead = others.map((other) => this.#alternative(other));
    fill(
      this.#screen.odds,
      ...drawOdds(offer, odds, this.#view.pieces, this.#book),
      offer.warning && html("p", { class: "warning" }, offer.warning),
      ...instead,
      roll,
    );
    this.#screen.board.measure(
      odds.events.flatMap(({ measure }) => measure ?? []),
      odds.facts.roles,
    );
  }

  /** A button that gives its own total, so that the choices can be compared at a glance. @param {Offer} offer */
  #alternative(offer) {
    const choice = button(`Or: ${offer.label}`, () => this.picker.showOdds(offer), {
      class: "instead",
    });
    this.#moves.ask({ op: "preview", action: offer.action, brief: true, ahead: offer.ahead }).then(
      (odds) => odds.legal && choice.append(` (${totalOf(odds)})`),
      () => {},
    );
    return choice;
  }

  /** @param {Refusal} refusal */
  #showRefusal({ text, rule, measure }) {
    this.#screen.notify(text, rule);
    this.#screen.board.measure(measure ? [measure] : []);
  }
}
