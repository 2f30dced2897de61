// Work that the browser would not store. It stays on the screen, on every page, until it is dealt with.
import { button, html } from "../dom.js";

const banner = html("div", { class: "unstored", role: "alert" });
/** @type {Map<string, HTMLElement>} */
const reports = new Map();

window.addEventListener("beforeunload", (event) => reports.size > 0 && event.preventDefault());

/** @param {string} id of the work that has now been stored */
export function clearUnstored(id) {
  reports.get(id)?.remove();
  reports.delete(id);
  if (reports.size === 0) banner.remove();
}

/**
 * @param {string} id
 * @param {string} name
 * @param {{retry: () => unknown, save: () => unknown}} remedies storing it again, and saving it to a file
 */
export function reportUnstored(id, name, { retry, save }) {
  clearUnstored(id);
  const report = html(
    "p",
    {},
    html("span", {}, `This browser could not store ${name}. Its storage may be full.`),
    button("Try again", retry),
    button("Save it to a file", async () => {
      await save();
      clearUnstored(id);
    }),
  );
  reports.set(id, report);
  banner.append(report);
  document.body.prepend(banner);
}
