// The battles that have been worked on in this browser, the latest first.
import { keep, recall } from "../storage.js";

/** @import {File} from "./shapes.js" */

export const DRAFTS_KEPT = 10;

/** @returns {File[]} */
export const recallDrafts = () => JSON.parse(recall("drafts") ?? "[]");

/** @param {File} file @param {File} earlier the version of it that this replaces @returns {boolean} whether it was stored */
export function keepDraft(file, earlier) {
  const replaced = [file, earlier].map((one) => JSON.stringify(one));
  const others = recallDrafts().filter((one) => !replaced.includes(JSON.stringify(one)));
  return keep("drafts", JSON.stringify([file, ...others].slice(0, DRAFTS_KEPT)));
}
