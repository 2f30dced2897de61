// The scenario that is being edited, its history, and what the engine makes of it.
import { Engine, EngineError } from "../engine.js";
import { layOut } from "../referee/tape.js";
import { spellSidesAlike } from "./sides.js";

/** @import {Game, Rulebook, View} from "../types.js" */
/** @import {File, Forms} from "./shapes.js" */
/** @typedef {{text: string, unit?: string}} Diagnostic */

/** The editor has its own engine, so that a game that is being corrected stays as it is. */
export const workshop = new Engine();

/** The file as text, without its large picture. Unit N is on line N, so that a fault's line names its unit. @param {File} file */
export function textOf(file) {
  const units = file.units.map((/** @type {object} */ unit) =>
    JSON.stringify({ ...unit, tape: undefined }),
  );
  const rest = JSON.stringify({ ...file, units: undefined, picture: undefined });
  return `{"units": [${units.join(",\n")}\n],\n${rest.slice(1)}`;
}

/** The file as a request's source, with its picture. @param {File} file */
export function sourceOf(file) {
  const { name, picture } = file;
  const text = textOf(file);
  return {
    scenario: String(name ?? "The draft"),
    text: picture ? `${text.slice(0, -1)},"picture":${JSON.stringify(picture)}}` : text,
  };
}

/** @param {File} file @param {EngineError} error @returns {Diagnostic[]} */
const faultsIn = (file, error) =>
  error.faults?.map(({ line, text }) => ({ text, unit: file.units[line - 1]?.id })) ?? [
    { text: error.message },
  ];

export class Draft {
  /** @type {File[]} */
  #history = [];
  #present = -1;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Diagnostic[]} */
  faults = [];
  /** The drawing of the last file that had no faults. @type {{game: Game, view: View, book: Rulebook} | undefined} */
  #drawn;
  /** @type {() => void} */
  onchange = () => {};
  /** @type {(busy: boolean) => void} */
  onbusy = () => {};

  /** @param {Forms} forms */
  constructor(forms) {
    this.forms = forms;
  }

  /** @param {File} file */
  static async open(file) {
    const draft = new Draft(await workshop.ask({ op: "forms", rules: file.rules }));
    await draft.replace(draft.forms.blank);
    await draft.replace(file);
    draft.#history = [draft.file];
    draft.#present = 0;
    return draft;
  }

  get file() {
    return this.#history[this.#present];
  }

  get drawn() {
    if (!this.#drawn) throw new Error("The draft has not been opened.");
    return this.#drawn;
  }

  get source() {
    return sourceOf(this.file);
  }

  /** @param {number} steps back, or with a positive number forward */
  canGo(steps) {
    return this.#present + steps in this.#history;
  }

  /** @param {number} steps */
  go(steps) {
    return this.#inTurn(async () => {
      if (!this.canGo(steps)) return;
      this.#present += steps;
      this.faults = await this.#check(this.file);
      this.onchange();
    });
  }

  /** A form may leave faults for a while, since some changes take two fields. @param {(file: File) => unknown} edit */
  change(edit) {
    return this.#inTurn(() => this.#apply(edit, false));
  }

  /** A gesture that would make a sound draft faulty is refused. @param {(file: File) => unknown} edit @returns {Promise<Diagnostic | undefined>} why */
  attempt(edit) {
    return this.#inTurn(() => this.#apply(edit, this.faults.length === 0));
  }

  /** @param {File} other */
  replace(other) {
    return this.change((file) => {
      for (const key of Object.keys(file)) delete file[key];
      Object.assign(file, structuredClone(other));
      spellSidesAlike(file, this.forms);
    });
  }

  /** Resolves once all changes so far have been checked. */
  settled() {
    return this.#queue;
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    const queue = (this.#queue = done.catch(() => {}));
    this.onbusy(true);
    queue.then(() => queue === this.#queue && this.onbusy(false));
    return done;
  }

  /** @param {(file: File) => unknown} edit @param {boolean} strictly */
  async #apply(edit, strictly) {
    const file = structuredClone(this.file ?? {});
    edit(file);
    if (JSON.stringify(file) === JSON.stringify(this.file)) return undefined;
    await layOut(file, this.forms);
    const faults = await this.#check(file);
    if (strictly && faults.length > 0) return faults[0];
    this.faults = faults;
    this.#history.splice(++this.#present, Infinity, file);
    this.onchange();
    return undefined;
  }

  /** @param {File} file */
  async #check(file) {
    try {
      const drawn = await workshop.ask({ op: "draft", text: textOf(file) });
      drawn.game.board.picture = file.picture;
      this.#drawn = drawn;
      return [];
    } catch (error) {
      if (error instanceof EngineError) return faultsIn(file, error);
      throw error;
    }
  }
}
