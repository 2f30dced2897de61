// Turns a file's bytes into text. The encoding is never guessed.
import { html, showDialog } from "./dom.js";

const ENCODINGS = {
  "windows-1252": "Western European (Windows)",
  "windows-1250": "Central European (Windows)",
  "windows-1251": "Cyrillic (Windows)",
  "windows-1253": "Greek (Windows)",
  "windows-1254": "Turkish (Windows)",
  "windows-1257": "Baltic (Windows)",
  "windows-1255": "Hebrew (Windows)",
  "windows-1256": "Arabic (Windows)",
  macintosh: "Western European (Mac)",
  "iso-8859-15": "Western European (ISO)",
  "iso-8859-2": "Central European (ISO)",
  "koi8-r": "Cyrillic (KOI8-R)",
  "utf-16le": "Unicode text (UTF-16)",
  "utf-16be": "Unicode text (UTF-16, big-endian)",
  shift_jis: "Japanese",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  "euc-kr": "Korean",
};

/** Gives nothing if the bytes are not text in this encoding. @param {Uint8Array} bytes @param {string} encoding */
function decode(bytes, encoding) {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array} bytes */
const markedEncoding = (bytes) =>
  ({ "255,254": "utf-16le", "254,255": "utf-16be" })[bytes.subarray(0, 2).join()];

/** The engine takes text, so this follows the standards of YAML and XML for it. @param {string} name @param {Uint8Array} bytes */
function statedEncoding(name, bytes) {
  if (/\.(csv|tsv|txt)$/i.test(name)) return undefined;
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  return (
    markedEncoding(bytes) ??
    /^<\?xml[^>]*\sencoding\s*=\s*["'](?!utf-16)([\w.-]+)/i.exec(start)?.[1]
  );
}

/** The first lines by which a right encoding can be told from a wrong one. @param {string} text */
function sampleOf(text) {
  const lines = text.split(/[\r\n]+/);
  const telling = lines.filter((line) => /[^\t -~]/.test(line));
  return (telling.length > 0 ? telling : lines).slice(0, 4).map((line) => {
    const start = Math.max(0, line.search(/[^\t -~]/) - 40);
    return line.slice(start, start + 80);
  });
}

/** @param {string} name @param {Uint8Array} bytes @returns {Promise<string | undefined>} */
function askForEncoding(name, bytes) {
  const menu = html(
    "select",
    { "aria-label": "Encoding" },
    ...Object.entries(ENCODINGS).map(([value, label]) => html("option", { value }, label)),
  );
  menu.value = markedEncoding(bytes) ?? menu.value;
  const sample = html("blockquote", { role: "status" });
  const open = html("button", { class: "primary" }, "Open");
  const showSample = () => {
    const text = decode(bytes, menu.value);
    const lines =
      text === undefined ? ["The file cannot be read in this encoding."] : sampleOf(text);
    sample.replaceChildren(...lines.map((line) => html("div", {}, line)));
    open.disabled = text === undefined;
  };
  menu.addEventListener("change", showSample);
  showSample();
  const form = html("form", { class: "asking", method: "dialog" }, menu, open);
  const dialog = showDialog(`${name} is not UTF-8 text`, [
    html(
      "p",
      {},
      "Choose the encoding in which these lines look right, or save the file again as UTF-8.",
    ),
    sample,
    form,
  ]);
  menu.focus();
  return new Promise((resolve) => {
    form.addEventListener("submit", () => resolve(decode(bytes, menu.value)));
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

/** Gives nothing if the user is asked for the encoding and declines. @param {string} name @param {Uint8Array} bytes */
export async function decodeFile(name, bytes) {
  const text = decode(bytes, statedEncoding(name, bytes) ?? "utf-8");
  if (text !== undefined) return text;
  // A null character rules out every encoding but UTF-16, in which it takes two bytes.
  if (
    bytes.includes(0) &&
    decode(bytes, "utf-16le") === undefined &&
    decode(bytes, "utf-16be") === undefined
  )
    throw new Error(`${name} is not a text file.`);
  return askForEncoding(name, bytes);
}
