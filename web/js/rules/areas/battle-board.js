// The battle board: two lines that face each other, with their reserves and the attacker's orders.
import { sideClass } from "../../board/sides.js";
import { actionMenu, button, capitalised, html } from "../../dom.js";
import { sideName } from "../../game/panels.js";
import { forces } from "./forces.js";

/** @import {Counter, Game, Offer, Panel, Post} from "../../types.js" */

/**
 * @typedef {object} BattleControls
 * @property {Offer[]} offers
 * @property {string} [held] the counter that is being placed
 * @property {(counter?: string) => void} hold
 * @property {(offer: Offer) => void} take
 */

const ORDERS = ["advance", "assault", "diversion", "hold"];

/** @param {string} order @param {string | number} [target] */
const orderText = (order, target) => capitalised(target ? `${order} on the ${target}` : order);

/** @param {Counter} counter @param {BattleControls} [controls] */
function drawChip({ id, name, type, strength, note, spent, ratings }, controls) {
  const movable = controls?.offers.some(
    ({ gesture, piece }) => gesture === "place" && piece === id,
  );
  const held = controls?.held === id;
  return html(
    movable ? "button" : "span",
    {
      class: `chip ${spent ? "spent" : ""}`,
      title: `${name}: ${note}`,
      "aria-pressed": movable && String(held),
      onclick: () => movable && controls?.hold(held ? undefined : id),
    },
    forces.drawSign(type),
    name,
    html("b", {}, ratings?.join("-") ?? (strength > 0 && String(strength))),
  );
}

/** @param {Post} post @param {BattleControls} [controls] */
function drawOrder({ position, order, target, combined }, controls) {
  if (!order) return undefined;
  const others =
    controls?.offers.filter(({ gesture, piece }) => gesture === "order" && piece === position) ??
    [];
  if (others.length === 0)
    return html("i", { class: "order" }, orderText(order, target), combined && ", combined");
  const choices = [{ gesture: "", action: "", label: order, target }, ...others].sort(
    (a, b) =>
      ORDERS.indexOf(a.label) - ORDERS.indexOf(b.label) ||
      String(a.target).localeCompare(String(b.target)),
  );
  return actionMenu(
    { class: "order", "aria-label": `Order for the ${position}` },
    choices.map((choice) => orderText(choice.label, choice.target)),
    (i) => controls?.take(choices[i]),
    choices.findIndex(({ action }) => !action),
  );
}

/** @param {Game} game @param {Post} post @param {boolean} attacking @param {BattleControls} [controls] */
function drawPost(game, post, attacking, controls) {
  const { side, position, counters, note } = post;
  const holdsOne = (/** @type {Offer} */ { gesture, piece, target }) =>
    gesture === "place" && piece === controls?.held && target === position;
  const offer = controls?.offers.find(holdsOne);
  return html(
    "div",
    {
      class: `post ${attacking ? "attacking" : "defending"} at-${position} ${sideClass(game, side)}`,
    },
    html(
      "h3",
      {},
      position === "reserve" ? `${sideName(game, side)} reserve` : capitalised(position),
      html("small", {}, note),
    ),
    drawOrder(post, controls),
    ...counters.map((counter) => drawChip(counter, controls)),
    offer &&
      button("Place here", () => controls?.take(offer), {
        class: "primary here",
        "aria-label": `Place on the ${position}`,
      }),
  );
}

/** @param {Game} game @param {Panel} panel @param {BattleControls} [controls] */
export function drawBattle(game, { title, attacker, posts = [] }, controls) {
  const holder = posts.find(({ counters }) =>
    counters.some(({ id }) => id === controls?.held),
  )?.side;
  const drawn = posts.map((post) => {
    const own = controls && { ...controls, held: post.side === holder ? controls.held : undefined };
    const box = drawPost(game, post, post.side === attacker, own);
    box.classList.toggle("unseen", Boolean(post.secret));
    return box;
  });
  return [html("h2", {}, title), ...drawn];
}
