// Settings that the browser keeps between visits, and files in and out.
import { html } from "./dom.js";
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

/** Reads UTF-8, UTF-16 with its byte order mark, or Windows-1252. @param {File} file */
export async function readText(file) {
  if (file.size > RECORD_LIMIT) throw new Error(`${file.name} is over the limit of 64 MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  if (text.includes("\0")) throw new Error(`${file.name} is not a text file.`);
  return text;
}
