// The rule set's figures and tables, each of which a scenario can override.
import { capitalised, html } from "../dom.js";
import { textField } from "./fields.js";
import { setAt, spaced } from "./file.js";

/** @import {Rulebook} from "../types.js" */
/** @import {Draft} from "./draft.js" */

/** @param {unknown} value */
export const said = (value) =>
  [value]
    .flat()
    .map((one) => (one === true ? "yes" : one === false ? "no" : String(one)))
    .join(", ");

/** @param {Draft} draft @param {Rulebook["settings"][number]} setting @param {{label?: string, read?: (text: string) => string}} how */
export function figureField(draft, setting, { label = setting.text, read = (text) => text } = {}) {
  const given = draft.file.settings?.[setting.name];
  const field = textField(
    label,
    said(given ?? setting.default),
    (typed) =>
      draft.change((file) => {
        const text = typed && read(typed);
        setAt(file, ["settings", setting.name], text === said(setting.default) ? undefined : text);
      }),
    { title: `${capitalised(setting.takes)}. The rulebook has ${said(setting.default)}.` },
  );
  field.classList.toggle("changed", given !== undefined);
  return field;
}

/** The sections that the user has opened stay open as the panel is drawn again. @type {Set<string>} */
const opened = new Set();

/** @param {string} title @param {() => import("../dom.js").Child[]} content */
export function fold(title, content) {
  const details = html(
    "details",
    { open: opened.has(title) },
    html("summary", {}, title),
    ...content(),
  );
  details.addEventListener("toggle", () => opened[details.open ? "add" : "delete"](title));
  return details;
}

/** @param {import("./editor.js").Editor} editor */
export function drawFiguresPanel({ draft }) {
  const { tables, settings } = draft.drawn.book;
  const byName = new Map(settings.map((setting) => [setting.name, setting]));
  return [
    html(
      "p",
      { class: "small" },
      "To copy them from a printed game, export the tables under Files, fill them in, and drop the sheet here.",
    ),
    ...tables.map(({ title, rows, keys }) =>
      fold(title, () =>
        rows.flatMap(([row]) =>
          keys.flatMap((key) => {
            const setting = byName.get(`${row}.${key}`);
            return setting
              ? figureField(draft, setting, {
                  label: `${capitalised(spaced(row))}: ${setting.text}`,
                })
              : [];
          }),
        ),
      ),
    ),
    fold("Other figures", () =>
      settings
        .filter(({ name }) => !name.includes("."))
        .map((setting) => figureField(draft, setting)),
    ),
  ];
}
