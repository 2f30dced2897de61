// Settings that the browser keeps between visits, and files in and out.
import { html } from "./dom.js";
import { decodeFile } from "./encoding.js";
import { download } from "./lab/downloads.js";

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`sandtable.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value @returns {boolean} whether it was stored */
export function keep(key, value) {
  try {
    localStorage.setItem(`sandtable.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export const forget = (key) => localStorage.removeItem(`sandtable.${key}`);

export function keptKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => /^sandtable\.(.+)/.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}

/** @param {string} text @param {string} battle its name @param {string} ending of the file's name */
export const saveAs = (text, battle, ending) =>
  download(
    new Blob([text], { type: "application/octet-stream" }),
    `${battle.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.${ending}`,
  );

/** @param {string} battle its name @param {string} text */
export const downloadRecord = (battle, text) => saveAs(text, battle, "record.yaml");

/** @param {string} accept @param {(files: File[]) => unknown} take */
export function pickFiles(accept, take) {
  const picker = html("input", { type: "file", accept, multiple: true });
  picker.addEventListener("change", () => picker.files?.length && take([...picker.files]));
  picker.click();
}

const RECORD_LIMIT = 64 * 1024 * 1024;

/** A dropped file may be read by two screens, and its encoding is asked for only once. @type {WeakMap<File, string>} */
const texts = new WeakMap();

/** Gives nothing if the file is not UTF-8 and the user names no other encoding. @param {File} file */
export async function readText(file) {
  if (texts.has(file)) return texts.get(file);
  if (file.size > RECORD_LIMIT) throw new Error(`${file.name} is over the limit of 64 MiB.`);
  const text = await decodeFile(file.name, new Uint8Array(await file.arrayBuffer()));
  if (text !== undefined) texts.set(file, text);
  return text;
}
