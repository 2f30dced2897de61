// The rules in force and their tables, in columns, to print and keep beside the game.
import { html } from "../dom.js";
import { tableOf } from "../rulebook.js";
import { savePage } from "./page.js";

/** @import {Game, Rulebook} from "../types.js" */

/** @param {Game} game @param {Rulebook} book */
export function saveReferenceSheet(game, book) {
  const rules = book.rules.filter(({ in_force }) => in_force);
  const chapters = [...new Set(rules.map(({ chapter }) => chapter))].flatMap((chapter) => [
    html("h2", {}, chapter),
    ...rules
      .filter((rule) => rule.chapter === chapter)
      .map(({ title, text }) => html("p", {}, html("b", {}, `${title}. `), text)),
    ...book.tables.filter((table) => table.chapter === chapter).map(tableOf),
  ]);
  const house = book.switches.filter(({ on }) => on).map(({ title }) => title);
  savePage(
    game.name,
    "rules",
    html(
      "main",
      { class: "printed reference rulebook" },
      html("h1", {}, `${game.name}: the rules in force`),
      html("p", {}, `${book.title}. House rules: ${house.join("; ") || "none"}.`),
      html("div", { class: "columns" }, ...chapters),
      html("p", { class: "small" }, `${book.credit} ${book.caveat}`),
    ),
  );
}
