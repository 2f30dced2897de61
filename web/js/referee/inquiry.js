// "What if this attacks that?", asked of the position in the editor.
import { TableBoard } from "../board/table-board.js";
import { button, fill, html, showDialog } from "../dom.js";
import { workshop } from "../editor/draft.js";
import { menuField, tickField } from "../editor/fields.js";
import { figureField, fold } from "../editor/figures-panel.js";
import { nameOf, unitOf } from "../editor/file.js";
import { dragUnits, unitsAt } from "../editor/unit-tools.js";
import { drawAnswer, verdictOn } from "./answer.js";
import { checkSensitivity } from "./sensitivity.js";
import { Ruling, questionsFromPlay } from "./ruling.js";
import { drawTapeForm, inches } from "./tape-form.js";

/** @import {Battle, Odds, Refusal} from "../types.js" */
/** @import {Editor} from "../editor/editor.js" */
/** @import {File, Forms, Tool, Unit} from "../editor/shapes.js" */

/** One of the rule set's common positions, as a file. @param {Forms} forms @param {number} index @param {File} [kept] whose figures and rules carry over */
function positionOf({ blank, positions = [] }, index, kept = {}) {
  const { title, map, units } = structuredClone(positions[index]);
  for (const unit of units) if (Array.isArray(unit.at)) unit.at = unit.at.map(Number);
  const { settings, switches, "house-rules": own } = kept;
  return {
    ...blank,
    settings,
    switches,
    "house-rules": own,
    name: title,
    map: map?.areas ? map : { ...blank.map, ...map },
    units,
  };
}

/** A rule set that has no common positions starts from its first battle. @param {string} rules @returns {Promise<File>} */
export async function firstPosition(rules) {
  /** @type {Forms} */
  const forms = await workshop.ask({ op: "forms", rules });
  if (forms.positions) return positionOf(forms, 0);
  /** @type {Battle[]} */
  const battles = (await workshop.ask({ op: "scenarios" })).scenarios;
  const scenario = battles.find((battle) => battle.rules === rules)?.id;
  return scenario ? (await workshop.ask({ op: "export", scenario })).scenario : forms.blank;
}

/** Whether a file has the name, the map and the units of a common position, wherever they stand. @param {Forms} forms @param {File} file */
function isCommon(forms, file) {
  const essence = (/** @type {File} */ { name, briefing, map, units }) =>
    JSON.stringify([name, briefing, map, units.map((/** @type {Unit} */ { id }) => id)]);
  return (forms.positions ?? []).some(
    (_, index) => essence(positionOf(forms, index)) === essence(file),
  );
}

export class Inquiry {
  /** The attacker and the target are those of the common positions until others are picked. @type {string | undefined} */
  attacker = "a";
  /** @type {string | undefined} */
  #target = "d";
  /** @type {string | undefined} */
  #label;
  /** The switch that is shown both ways. @type {string | undefined} */
  #compared;
  /** The unit whose tape measurements are shown, if not the attacker. @type {string | undefined} */
  #measured;
  /** The friends who are to move up behind the attacker. @type {Set<string>} */
  #following = new Set();
  #asked = 0;
  /** The answer in a line, which stays in sight above the forms. */
  #verdict = html("p", { class: "in-short" });
  #editor;
  #answers = html("div", { "aria-live": "polite" });

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    /** @type {Tool} */
    this.tool = {
      label: "Ask",
      hint: "Tap the attacker, and then its target. Drag a unit to move it.",
      grab: (spot) => dragUnits(editor, spot),
      pick: (spot) => this.#pick(unitsAt(editor, spot)),
    };
  }

  /** @param {Unit[]} units */
  #pick(units) {
    const attacker = this.#target ? undefined : unitOf(this.#editor.draft.file, this.attacker);
    const enemy = attacker && units.find(({ side }) => side !== attacker.side);
    [this.attacker, this.#target] = enemy ? [this.attacker, enemy.id] : [units[0]?.id, undefined];
    this.#editor.showPanel("Ruling");
  }

  /** Opens a common position. In the editor it asks first, since that leaves the user's own battle. @param {number} index */
  #startFrom(index) {
    const editor = this.#editor;
    const { draft } = editor;
    const start = async () => {
      [this.attacker, this.#target, this.#label, this.#measured] = ["a", "d", undefined, undefined];
      this.#following.clear();
      const position = positionOf(draft.forms, index, draft.file);
      const disposable =
        editor.purpose === "referee" &&
        Object.keys(editor.outlines).length === 0 &&
        isCommon(draft.forms, draft.file);
      await (disposable ? draft.replace(position) : editor.startAnother(position));
      editor.closeInOnUnits();
    };
    if (editor.purpose === "referee") return start();
    editor.showPanel("Ruling");
    const dialog = showDialog(`Leave ${draft.file.name ?? "this battle"}?`, [
      html(
        "p",
        {},
        "The position opens as a new draft. Your work on this one stays in the library.",
      ),
      html(
        "div",
        { class: "actions" },
        button("Stay with this battle", () => dialog.close()),
        button("Open the position", () => (dialog.close(), start()), { class: "primary" }),
      ),
    ]);
    return undefined;
  }

  draw() {
    const editor = this.#editor;
    const { draft } = editor;
    const { forms, file } = draft;
    const { book } = draft.drawn;
    const measured = unitOf(file, this.#measured) ?? unitOf(file, this.attacker);
    this.#answer(++this.#asked);
    return [
      this.#verdict,
      forms.positions &&
        menuField(
          "Start from",
          "",
          [
            ["", "A common position…"],
            ...forms.positions.map(({ title }, i) => [String(i), title]),
          ],
          (index) => index && this.#startFrom(Number(index)),
        ),
      menuField(
        "On and off, side by side",
        this.#compared,
        [["", "Do not compare"], ...book.switches.map(({ name, title }) => [name, title])],
        (name) => ((this.#compared = name), editor.showPanel("Ruling")),
      ),
      measured &&
        editor.board instanceof TableBoard &&
        fold("Tape measurements", () => [
          menuField(
            "Which unit",
            measured.id,
            file.units.map((/** @type {Unit} */ unit) => [unit.id, nameOf(unit)]),
            (id) => ((this.#measured = id), editor.showPanel("Ruling")),
          ),
          drawTapeForm(editor, measured),
        ]),
      forms.bases &&
        fold("Base sizes", () =>
          book.settings
            .filter(({ name }) => forms.bases?.includes(name))
            .map((setting) =>
              figureField(draft, setting, {
                read: (text) => String(Number(inches(text).toFixed(2))),
              }),
            ),
        ),
      this.#answers,
    ];
  }

  /** @param {number} mine this question's number; its answer is dropped if a later one has been asked */
  async #answer(mine) {
    const { draft } = this.#editor;
    const { file } = draft;
    const [attacker, target] = [unitOf(file, this.attacker), unitOf(file, this.#target)];
    this.#editor.board.measure([]);
    const unasked = !attacker || !target || draft.faults.length > 0;
    if (unasked) fill(this.#verdict);
    if (unasked)
      return fill(
        this.#answers,
        draft.faults.length === 0 &&
          html(
            "p",
            {},
            attacker ? `Now tap the target of ${nameOf(attacker)}.` : "With Ask, tap the attacker.",
          ),
      );
    this.#answers.ariaBusy = "true";
    const stack = this.#editor.pieceOf(attacker.id)?.counters?.map(({ id }) => id) ?? [attacker.id];
    const ruling = new Ruling(file, attacker, target, stack);
    const questions = draft.forms.questions ?? (await questionsFromPlay(file));
    if (questions.length === 0) {
      if (mine !== this.#asked) return;
      fill(this.#verdict);
      fill(this.#answers, html("p", {}, "No attack can be made in this position."));
      this.#answers.ariaBusy = "false";
      return;
    }
    const question =
      questions.find(({ label }) => label === this.#label) ?? (await ruling.likeliest(questions));
    const compared = draft.drawn.book.switches.find(({ name }) => name === this.#compared);
    const arms = compared
      ? [
          { title: `With "${compared.title}"`, how: { on: [compared.name] } },
          { title: "Without", how: { off: [compared.name] } },
        ]
      : [{ title: `${nameOf(attacker)} against ${nameOf(target)}`, how: {} }];
    if (mine !== this.#asked) return;
    const chosen = (/** @type {Unit[]} */ able) => able.filter(({ id }) => this.#following.has(id));
    const answers = await Promise.all(
      arms.map(async ({ how }) =>
        ruling.ask(question, how, chosen(await ruling.ableToFollow(question, how))),
      ),
    );
    const able = await ruling.ableToFollow(question, {});
    if (mine !== this.#asked) return;
    const sensitivity = html("div", { class: "sensitivity" });
    fill(
      this.#verdict,
      verdictOn(answers, draft.drawn.book),
      able.length > 0 &&
        chosen(able).length === 0 &&
        ` ${able.map(nameOf).join(" or ")} could follow in support.`,
    );
    fill(
      this.#answers,
      questions.length > 1 &&
        menuField(
          "What if",
          question.label,
          questions.map(({ label }) => [label, label]),
          (label) => ((this.#label = label), this.#editor.showPanel("Ruling")),
        ),
      ...able.map((friend) =>
        tickField(
          `${nameOf(friend)} follows in support`,
          this.#following.has(friend.id),
          (ticked) => {
            this.#following[ticked ? "add" : "delete"](friend.id);
            this.#editor.showPanel("Ruling");
          },
        ),
      ),
      sensitivity,
      html(
        "div",
        { class: "side-by-side" },
        ...answers.map((answer, i) =>
          drawAnswer(arms[i].title, answer, file, { ...draft.drawn.view, book: draft.drawn.book }),
        ),
      ),
    );
    this.#showMeasures(answers[0]);
    if (this.#editor.board instanceof TableBoard) {
      const asked = {
        action: ruling.actionFor(question, chosen(able)),
        attacker,
        touching: Boolean(question.touching),
      };
      const asItStands = await ruling.ask(question, { brief: true }, chosen(able));
      const found = await checkSensitivity(file, asked, asItStands, () => mine === this.#asked);
      if (found.length > 0 && mine === this.#asked)
        this.#verdict.append(" A quarter inch matters.");
      fill(
        sensitivity,
        ...(found.length > 0
          ? [
              html("b", {}, "Measure again: a quarter inch matters."),
              ...found.map((text) => html("p", {}, text)),
            ]
          : []),
      );
    }
    if (mine === this.#asked) this.#answers.ariaBusy = "false";
  }

  /** @param {Odds | Refusal} answer */
  #showMeasures(answer) {
    if (!this.#answers.isConnected) return;
    const told = answer.legal ? answer.events : [answer];
    this.#editor.board.measure(
      told.flatMap(({ measure }) => measure ?? []),
      answer.legal ? answer.facts.roles : undefined,
    );
  }
}
