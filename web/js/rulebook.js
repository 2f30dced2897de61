// The rulebook as a dialog, and links to its rules.
import { button, capitalised, html, showDialog } from "./dom.js";

/** @import {Rule, Rulebook, RuleTable} from "./types.js" */

/** @param {Rule} rule */
function ruleText(rule) {
  return [
    !rule.in_force && html("p", { class: "off" }, "This house rule is switched off."),
    html("p", {}, rule.text),
    ...rule.readings.map((text) =>
      html("p", { class: "reading" }, html("b", {}, "Our reading. "), text),
    ),
  ];
}

/** A column of lists gets a column for each item, if its heading is such a list too. @param {string[][]} rows with the headings first */
function spreadLists(rows) {
  const spreads = rows[0].map((heading, column) =>
    rows.every((row) => row[column]?.split(", ").length === heading.split(", ").length),
  );
  return rows.map((row) =>
    row.flatMap((cell, column) => (spreads[column] ? cell.split(", ") : cell)),
  );
}

/** @param {RuleTable} table */
export function tableOf(table) {
  const [titles, ...rows] = spreadLists([table.columns, ...table.rows]);
  /** @param {string[]} cells */
  const row = ([name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, capitalised(name.replaceAll("-", " "))),
      ...cells.map((cell) => html("td", {}, cell)),
    );
  const heads = titles.map((head) => html(head ? "th" : "td", {}, head));
  return html(
    "div",
    { class: "table", tabindex: 0 },
    html(
      "table",
      {},
      html("caption", {}, table.title),
      html("thead", {}, html("tr", {}, ...heads)),
      html("tbody", {}, ...rows.map(row)),
    ),
  );
}

/** @param {Rulebook} book @param {string} title */
function chapterOf(book, title) {
  return html(
    "section",
    {},
    html("h3", {}, title),
    ...book.rules
      .filter((rule) => rule.chapter === title)
      .map((rule) =>
        html("article", { "data-rule": rule.id }, html("h4", {}, rule.title), ...ruleText(rule)),
      ),
    ...book.tables.filter((table) => table.chapter === title).map(tableOf),
  );
}

/** @param {Rulebook} book @param {string} [ruleId] to scroll to */
export function showRulebook(book, ruleId) {
  const titles = [...new Set(book.rules.map((rule) => rule.chapter))];
  const chapters = titles.map((title) => chapterOf(book, title));
  const contents = titles.map((title, i) => button(title, () => chapters[i].scrollIntoView()));
  const dialog = showDialog(
    book.title,
    [
      html("p", { class: "small" }, `${book.credit} ${book.caveat}`),
      html("nav", { "aria-label": "Chapters" }, ...contents),
      ...chapters,
    ],
    "rulebook",
  );
  dialog.querySelector(`[data-rule="${CSS.escape(ruleId ?? "")}"]`)?.scrollIntoView();
}

/** @param {Rulebook} book @param {Rule} rule */
function showRule(book, rule) {
  const whole = button("Read it in the rulebook", () => {
    dialog.close();
    showRulebook(book, rule.id);
  });
  const dialog = showDialog(rule.title, [...ruleText(rule), whole]);
}

/**
 * Text that opens a rule. An old record may name one that is no longer in the book.
 * @param {Rulebook} book
 * @param {string} ruleId
 * @param {string} [text] the rule's title, if left out
 */
export function ruleLink(book, ruleId, text) {
  const rule = book.rules.find(({ id }) => id === ruleId);
  if (!rule) return html("span", {}, text ?? ruleId);
  return button(text ?? rule.title, () => showRule(book, rule), {
    class: rule.switch ? "rule house" : "rule",
    title: `Rule: ${rule.title}`,
  });
}
