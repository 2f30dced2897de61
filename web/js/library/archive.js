// The library as one file: a heading, and then a line of JSON for each game, draft and seat.
import { download } from "../lab/downloads.js";
import { takeIn, withLibrary } from "./shelves.js";

/** @import {Item} from "./shelves.js" */

const MARK = "sandtable-library";
const FORMAT = 1;

/** The types of what an entry must have, by its shelf. @type {Record<string, Record<string, string>>} */
const REQUIRED = {
  games: { rules: "string", turn: "number", finished: "boolean" },
  drafts: { rules: "string", units: "number" },
  seats: { game: "string", token: "string" },
};

/** @param {Item[]} items */
export function saveArchive(items) {
  const lines = [{ [MARK]: FORMAT, entries: items.length }, ...items];
  download(
    new Blob(lines.map((line) => `${JSON.stringify(line)}\n`)),
    `sandtable-library-${new Date().toISOString().slice(0, 10)}.jsonl`,
  );
}

/** @param {File} file */
export const isArchive = async (file) =>
  /\.jsonl$/i.test(file.name) || (await file.slice(0, 64).text()).includes(`{"${MARK}"`);

/** A library may be longer than any one string can be. @param {File} file */
async function linesOf(file) {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  const lines = [""];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [rest, ...more] = chunk.value.split("\n");
    lines[lines.length - 1] += rest;
    for (const line of more) lines.push(line);
  }
  return lines.filter((line) => line.trim());
}

/** @param {string} text @returns {any} nothing, if it is not JSON */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {any} item */
function isWhole(item) {
  const { shelf, entry, text } = item ?? {};
  if (!Object.hasOwn(REQUIRED, shelf) || !entry) return false;
  const types = Object.entries({ id: "string", changed: "number", ...REQUIRED[shelf] });
  return (
    types.every(([key, type]) => typeof entry[key] === type) &&
    [entry.name, entry.battle].every((word) => typeof (word ?? "") === "string") &&
    (shelf === "seats" ? text === undefined : typeof text === "string" && text !== "") &&
    (shelf !== "drafts" || Array.isArray(parsed(text)?.units))
  );
}

/** Imports all of a file, or nothing. @param {File} file @returns {Promise<string>} what came of it */
export async function importArchive(file) {
  const [heading, ...items] = (await linesOf(file)).map(parsed);
  /** @param {string} fault */
  const refusal = (fault) => new Error(`${file.name} ${fault}. Nothing was imported.`);
  if (!heading?.[MARK]) throw refusal("is not a Sandtable library, or its first line is damaged");
  if (heading[MARK] !== FORMAT) throw refusal("needs a later version of Sandtable");
  const damaged = items.findIndex((item) => !isWhole(item));
  if (damaged >= 0) throw refusal(`is damaged at line ${damaged + 2}`);
  if (items.length !== heading.entries)
    throw refusal(`is damaged: it holds ${items.length} of its ${heading.entries} entries`);
  const added = await withLibrary("readwrite", (stores) => takeIn(stores, items)).catch(() => {
    throw refusal("could not be stored. This browser's storage may be full");
  });
  return `Added to the library: ${added.length}. Here already: ${items.length - added.length}.`;
}
