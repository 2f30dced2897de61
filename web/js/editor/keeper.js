// Keeps an editor's work in the library, and says so when the browser will not.
import { saveArchive } from "../library/archive.js";
import { freshId } from "../library/database.js";
import { DraftWriter, standingOfDraft } from "../library/drafts.js";
import { clearUnstored, reportUnstored } from "../library/unstored.js";
import { saveAs } from "../storage.js";
import { sourceOf, workshop } from "./draft.js";

/** @import {KeptDraft, Outlines} from "../library/drafts.js" */
/** @import {File} from "./shapes.js" */

export class Keeper {
  #id = freshId();
  #writes = 0;
  #referee;
  #writer;

  /** @param {boolean} referee @param {KeptDraft} [kept] */
  constructor(referee, kept) {
    this.#referee = referee;
    this.#writer = new DraftWriter(kept);
  }

  /** @param {File} file @param {Outlines} outlines @returns {Promise<boolean>} whether another tab's changes made it a copy */
  async keep(file, outlines) {
    const about = { ...standingOfDraft(file, this.#referee), outlines };
    const mine = ++this.#writes;
    try {
      const forked = await this.#writer.write(file, about);
      if (mine === this.#writes) clearUnstored(this.#id);
      return forked;
    } catch {
      if (mine === this.#writes)
        reportUnstored(this.#id, about.battle, {
          retry: () => this.keep(file, outlines),
          save: () => this.#save(file, about),
        });
      return false;
    }
  }

  /** Only a library's file can hold a draft with faults or unfinished outlines. @param {File} file @param {{battle: string, outlines: Outlines}} about */
  async #save(file, about) {
    const sound =
      Object.keys(about.outlines).length === 0 &&
      (await workshop.ask({ op: "export", ...sourceOf(file), as: "scenario" }).catch(() => false));
    if (sound) return saveAs(sound.text, about.battle, "yaml");
    const entry = { ...about, id: this.#id, changed: Date.now() };
    return saveArchive([{ shelf: "drafts", entry, text: JSON.stringify(file) }]);
  }
}
