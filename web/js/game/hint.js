// What the strongest computer player would do, and why.
import { html } from "../dom.js";
import { ruleLink } from "../rulebook.js";

/** @import {Hint, Rulebook, View} from "../types.js" */

/** @param {Hint} hint @param {View} view @param {Rulebook} book */
export function drawHint({ events, reasons, last, unseen }, view, book) {
  const told = events.filter(({ kind, text }) => text && kind !== "modifier" && kind !== "heading");
  const final = (unseen || told.length === 0) && view.offers.find(({ action }) => action === last);
  const steps = [
    ...told.map(({ rule, text }) => ruleLink(book, rule, text)),
    ...(final ? [`${final.label}.`] : unseen ? ["Then it puts what is hidden to the test."] : []),
  ];
  return [
    html("h2", {}, "A hint"),
    html(
      "ul",
      { class: "telling hint" },
      ...(steps.length > 0 ? steps : ["Leave things as they are, and go on."]).map((step) =>
        html("li", {}, step),
      ),
    ),
    html("p", { class: "small why" }, reasons.join(" ")),
  ];
}
