// Files that stand alone: each carries the styles that it needs.
import { html } from "../dom.js";
import { saveAs } from "../storage.js";

export const allStyles = () =>
  [...document.styleSheets]
    .flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText))
    .join("\n");

/** @param {string} title @param {string} ending of the file's name @param {Element} content */
export function savePage(title, ending, content) {
  const head = [
    html("meta", { charset: "utf-8" }),
    html("meta", { name: "viewport", content: "width=device-width" }),
    html("title", {}, title),
  ];
  saveAs(
    `<!doctype html>\n<html lang="en">${head.map(({ outerHTML }) => outerHTML).join("")}<style>${allStyles()}</style>${content.outerHTML}</html>\n`,
    title,
    `${ending}.html`,
  );
}
