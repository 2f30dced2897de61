// The hosted games that this browser has a seat in. A link carries a seat after its #, which is
// never sent to a server or a proxy.
import { reach } from "../carrier.js";
import { button, fill, html } from "../dom.js";
import { EngineError } from "../engine.js";
import { sideName } from "../game/panels.js";
import { keep, recall } from "../storage.js";
import { call } from "./seat.js";

/** @import {Summary, Ticket} from "./seat.js" */
/** With the tokens to pass on, if the game was started here. @typedef {Ticket & {friend?: string, spectator?: string}} Kept */

/** Milliseconds. */
const LOOK_AGAIN = 5000;

/** @returns {Kept[]} */
const allTickets = () => JSON.parse(recall("tickets") ?? "[]");

/** @param {Ticket} ticket */
const others = ({ token }) => allTickets().filter((other) => other.token !== token);

/** @param {Kept} ticket @returns {Kept} with what was known of it before */
export function keepTicket(ticket) {
  const whole = { ...allTickets().find(({ token }) => token === ticket.token), ...ticket };
  keep("tickets", JSON.stringify([whole, ...others(ticket)]));
  return whole;
}

/** @param {Ticket} ticket */
export const linkTo = ({ id, token }) =>
  `${location.origin}${location.pathname}#game=${id}&seat=${token}`;

/** @returns {Ticket | undefined} */
export function ticketInAddress() {
  const [, id, token] = /^#game=(\w+)&seat=(\w+)/.exec(location.hash) ?? [];
  return id ? { id, token } : undefined;
}

/** @param {object} request @param {string[]} sides the starter's first */
export async function hostGame(request, [own, other]) {
  const reply = await (await reach("api/games", { ...request, wait: true })).json();
  if (!reply.id) throw new EngineError(reply);
  return keepTicket({
    id: reply.id,
    token: reply.seats[own],
    friend: reply.seats[other],
    spectator: reply.spectator,
  });
}

/** @param {Summary} summary */
function standingOf(summary) {
  const { side, to_move, winner, awaited, turn } = summary;
  if (awaited) return "Waiting for a friend to open the link";
  if (!to_move) return winner ? `${sideName(summary, winner)} victory` : "Drawn";
  return `Turn ${turn}: ${to_move === side ? "your move" : `${sideName(summary, to_move)} to move`}`;
}

/** @param {Ticket} ticket @param {(ticket: Ticket) => unknown} open */
function drawEntry(ticket, open) {
  const entry = html("li");
  const forget = button(
    "×",
    () => {
      if (!confirm("Take this game off the list? Only its link will then lead back to it.")) return;
      keep("tickets", JSON.stringify(others(ticket)));
      entry.remove();
    },
    { "aria-label": "Take this game off the list" },
  );
  let shown = "";
  const look = () =>
    call(ticket, "/summary").then(
      (/** @type {Summary} */ summary) => {
        if (summary.to_move) setTimeout(() => entry.isConnected && look(), LOOK_AGAIN);
        if (shown === (shown = standingOf(summary))) return;
        const due = !summary.awaited && summary.to_move === summary.side;
        const role = sideName(summary, summary.side) ?? "watching";
        fill(
          entry,
          html(
            "button",
            { type: "button", class: due && "primary", onclick: () => open(ticket) },
            html("b", {}, `${summary.name} (${role})`),
            shown,
          ),
          forget,
        );
      },
      (error) => {
        setTimeout(() => entry.isConnected && look(), LOOK_AGAIN);
        shown = "";
        fill(
          entry,
          html("span", { class: "small" }, `A game cannot be opened: ${error.message}`),
          forget,
        );
      },
    );
  look();
  return entry;
}

/** @param {(ticket: Ticket) => unknown} open */
export const drawMyGames = (open) =>
  allTickets().length > 0 &&
  html(
    "section",
    { class: "my-games" },
    html("h2", {}, "My games with friends"),
    html("ul", {}, ...allTickets().map((ticket) => drawEntry(ticket, open))),
  );
