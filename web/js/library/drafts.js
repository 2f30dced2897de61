// The battles that are being designed in this browser, and the referee's positions.
import { freshId, resultOf, transact } from "./database.js";

/** @import {File} from "../editor/shapes.js" */
/**
 * @typedef {Record<string, number[][]>} Outlines the corners of each tool's unfinished outline, by its label
 * @typedef {{battle: string, rules: string, units: number, referee: boolean}} DraftStanding
 * @typedef {DraftStanding & {id: string, name?: string, version: string, changed: number, outlines?: Outlines}} KeptDraft
 */

/** @param {File} file @param {boolean} referee @returns {DraftStanding} */
export const standingOfDraft = ({ name, rules, units }, referee) => ({
  battle: String(name ?? "An unnamed battle"),
  rules,
  units: units.length,
  referee,
});

/** @param {(draft: KeptDraft) => boolean} fits @returns {Promise<{kept: KeptDraft, file: File} | undefined>} the latest that does */
export const findDraft = (fits) =>
  transact(["drafts", "parts"], "readonly", async (drafts, parts) => {
    const [kept] = (await resultOf(drafts.getAll()))
      .filter(fits)
      .sort((a, b) => b.changed - a.changed);
    return kept && { kept, file: JSON.parse(await resultOf(parts.get([kept.id, "text"]))) };
  });

/** Stores one editor's work. It never overwrites another's, but goes on in a copy. */
export class DraftWriter {
  #id;
  /** The versions that were read or written here. */
  #known;

  /** @param {KeptDraft} [kept] */
  constructor(kept) {
    this.#id = kept?.id ?? freshId();
    this.#known = new Set([kept?.version]);
  }

  /** @param {File} file @param {DraftStanding & {outlines: Outlines}} about @returns {Promise<boolean>} whether it became a copy */
  write(file, about) {
    return transact(["drafts", "parts"], "readwrite", async (drafts, parts) => {
      const kept = await resultOf(drafts.get(this.#id));
      const forked = Boolean(kept) && !this.#known.has(kept.version);
      if (forked) this.#id = freshId();
      const version = freshId();
      this.#known.add(version);
      const name = forked ? `${kept.name ?? about.battle} (copy)` : kept?.name;
      drafts.put({ ...kept, ...about, id: this.#id, name, version, changed: Date.now() });
      parts.put(JSON.stringify(file), [this.#id, "text"]);
      return forked;
    });
  }
}
