// Puts one unit's attack on another to the engine.
import { textOf } from "../editor/draft.js";
import { Engine } from "../engine.js";
import { nearestTo } from "./doubts.js";

/** @import {Odds, Refusal} from "../types.js" */
/** @import {File, Question, Unit} from "../editor/shapes.js" */

const referee = new Engine();

export class Ruling {
  #file;
  #attacker;
  /** @type {Record<string, string>} */
  #gaps;

  /** @param {File} file @param {Unit} attacker @param {Unit} target @param {string[]} stack the attacker's */
  constructor(file, attacker, target, stack) {
    this.#file = file;
    this.#attacker = attacker;
    this.#gaps = {
      piece: attacker.id,
      target: target.id,
      cell: [target.at].flat()[0],
      stack: stack.join(","),
    };
  }

  /** @param {Question} question @param {Unit[]} followers */
  actionFor({ action, follow = "" }, followers) {
    /** @param {string} pattern @param {string} [friend] */
    const filled = (pattern, friend = "") =>
      pattern.replace(/{(\w+)}/g, (_, gap) => this.#gaps[gap] ?? friend);
    return [filled(action), ...followers.map(({ id }) => filled(follow, id))].join("; ");
  }

  /** @param {Question} question @param {object} how @param {Unit[]} [followers] @returns {Promise<Odds | Refusal>} */
  ask(question, how, followers = []) {
    const action = this.actionFor(question, followers);
    return referee.ask({ op: "odds", text: textOf(this.#file), action, ...how });
  }

  /** The first that is allowed, or else one whose refusal says why not. @param {Question[]} questions */
  async likeliest(questions) {
    for (const question of questions)
      if ((await this.ask(question, { brief: true })).legal) return question;
    return questions.find(({ touching }) => !touching) ?? questions[0];
  }

  /** The friends who could move up behind the attacker. @param {Question} question @param {object} how */
  async ableToFollow(question, how) {
    const friends = (question.follow ? nearestTo(this.#attacker, this.#file) : []).filter(
      (one) => one !== this.#attacker && one.side === this.#attacker.side,
    );
    const tried = await Promise.all(
      friends.map((friend) => this.ask(question, { ...how, brief: true }, [friend])),
    );
    return friends.filter((_, i) => tried[i].legal);
  }
}
