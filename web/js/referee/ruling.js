// Puts one unit's attack on another to the engine.
import { textOf } from "../editor/draft.js";
import { Engine } from "../engine.js";
import { nearestTo } from "./sensitivity.js";

/** @import {Odds, Refusal, View} from "../types.js" */
/** @import {File, Question, Unit} from "../editor/shapes.js" */

const referee = new Engine();

/** A rule set that lists no questions is asked about the attack that picking a target makes in play. @param {File} file @returns {Promise<Question[]>} */
export async function questionsFromPlay(file) {
  /** @type {[unknown, View]} */
  const [, { tries, offers }] = await Promise.all([
    referee.ask({ op: "new", text: textOf(file) }),
    referee.ask({ op: "view", side: "umpire" }),
  ]);
  const offer = offers.find(({ gesture }) => gesture === "target");
  const gapFor = (/** @type {string} */ word) =>
    word === offer?.piece ? "{piece}" : word === offer?.target ? "{target}" : word;
  const action = tries.target ?? offer?.action.split(" ").map(gapFor).join(" ");
  return action ? [{ label: "Attack", action }] : [];
}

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
