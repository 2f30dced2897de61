// The seats in hosted games that this browser holds. A link carries a seat after its #, which is
// never sent to a server or a proxy.
import { reach } from "../carrier.js";
import { fill, html } from "../dom.js";
import { EngineError } from "../engine.js";
import { sideName } from "../game/panels.js";
import { resultOf, transact } from "../library/database.js";
import { SeatMoved, call } from "./seat.js";

/** @import {News, Summary} from "./seat.js" */
/**
 * @typedef {object} SeatToken
 * @property {string} id one for each game and seat
 * @property {string} game
 * @property {string} token
 * @property {number} changed
 * @property {string} [name] the user's own
 * @property {string} [side]
 * @property {string} [friend] the invitation, in a game that was started here, until it is claimed
 * @property {string} [spectator]
 * @property {string[]} [spent] the tokens that this browser has had for the seat, whose links still lead to it here
 * @property {number} [claims] the server's count, by which the later of two tokens is known
 * @property {boolean} [used] somebody had the seat before, and the player has yet to be told
 * @property {boolean} [copied] it could not be stored, and the player has kept its link
 */
/** @typedef {{game: string, token?: string, id?: string, move?: boolean}} Link */

/** Milliseconds. */
const LOOK_AGAIN = 5000;

/** The seat tokens that the browser would not store. The tab's history carries one over a reload. @type {Map<string, SeatToken>} */
const unstored = new Map(
  history.state?.unstored && [[history.state.unstored.id, history.state.unstored]],
);

/** @param {SeatToken} seatToken */
export const isStored = ({ id }) => !unstored.has(id);

/** A game's seat tokens: players' before spectators', and then the latest first. @param {string} game @returns {Promise<SeatToken[]>} */
export async function seatTokensFor(game) {
  /** @type {SeatToken[]} */
  const stored = await transact(["seats"], "readonly", (seats) => resultOf(seats.getAll())).catch(
    () => [],
  );
  const watches = (/** @type {SeatToken} */ { side }) => Number(side === "spectator");
  return [...unstored.values(), ...stored.filter(isStored)]
    .filter((seatToken) => seatToken.game === game)
    .sort((a, b) => watches(a) - watches(b) || b.changed - a.changed);
}

/**
 * Changes a seat token as it is stored at this moment, so that no other tab's change is undone.
 * @param {SeatToken} seatToken as it is to start, if it is not stored
 * @param {(present: SeatToken) => Partial<SeatToken>} [change]
 * @returns {Promise<SeatToken>}
 */
export async function keepSeatToken(seatToken, change = () => ({})) {
  const changed = (present = seatToken) => ({
    ...present,
    ...change(present),
    changed: Date.now(),
  });
  let kept = changed(unstored.get(seatToken.id));
  try {
    await transact(["seats"], "readwrite", async (seats) => {
      if (isStored(seatToken)) kept = changed(await resultOf(seats.get(seatToken.id)));
      seats.put(kept);
    });
    unstored.delete(seatToken.id);
  } catch {
    // If the token is on the disk already, the seat is safe without the rest.
    const safe = isStored(seatToken) && (await seatTokensFor(seatToken.game));
    if (!safe || !safe.some(({ token }) => token === kept.token)) unstored.set(seatToken.id, kept);
  }
  return kept;
}

/** @param {string} game @param {string} side @param {string} token @returns {SeatToken} */
export const newSeatToken = (game, side, token) => ({
  id: `${game}.${side}`,
  game,
  side,
  token,
  changed: Date.now(),
});

/** Forgets the invitation once the friend has claimed it. @param {SeatToken} seatToken @param {string} side its own @param {News} news */
export async function dropInvitation(seatToken, side, { claimed }) {
  if (!seatToken.friend || !claimed?.some((other) => other !== side)) return;
  delete seatToken.friend;
  await keepSeatToken(seatToken, () => ({ friend: undefined }));
}

/** @param {Link} link */
export const linkTo = ({ game, token, move }) =>
  `${location.origin}${location.pathname}#game=${game}${token ? `&seat=${token}` : ""}${move ? "&move" : ""}`;

/** @returns {Link | undefined} */
export function linkInAddress() {
  const [, game, token, move] = /^#game=(\w+)(?:&seat=(\w+)(&move)?)?/.exec(location.hash) ?? [];
  return game ? { game, token, move: Boolean(move), id: history.state?.seat } : undefined;
}

/** The token is left out, unless nothing else holds it. @param {SeatToken} seatToken */
export function showInAddress(seatToken) {
  if (isStored(seatToken))
    history.replaceState({ seat: seatToken.id }, "", linkTo({ game: seatToken.game }));
  else history.replaceState({ seat: seatToken.id, unstored: seatToken }, "", linkTo(seatToken));
}

/** @param {object} request @param {string[]} sides the starter's first */
export async function hostGame(request, [own, other]) {
  const reply = await (await reach("api/games", { ...request, wait: true })).json();
  if (!reply.id) throw new EngineError(reply);
  return keepSeatToken({
    ...newSeatToken(reply.id, own, reply.seats[own]),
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

/** The battle, the side and whose move it is, kept up to date while it is on the page. @param {SeatToken} seatToken */
export function drawStanding(seatToken) {
  const element = html("span", { class: "seat-standing" }, "Asking the server…");
  /** @param {string} title @param {string} standing */
  const show = (title, standing) => {
    if (element.textContent !== `${title} ${standing}`)
      fill(element, html("b", {}, title), ` ${standing}`);
  };
  const lookLater = () => setTimeout(() => element.isConnected && look(), LOOK_AGAIN);
  async function look() {
    try {
      /** @type {Summary} */
      const summary = await call(seatToken, "/summary");
      await dropInvitation(seatToken, summary.side, summary);
      show(
        `${summary.name} (${sideName(summary, summary.side) ?? "watching"})`,
        standingOf(summary),
      );
      element.classList.toggle("due", !summary.awaited && summary.to_move === summary.side);
      if (summary.to_move) lookLater();
    } catch (error) {
      element.classList.remove("due");
      if (error instanceof SeatMoved)
        return show("A game with a friend", "This seat has moved to another device");
      show("A game with a friend", `It cannot be opened: ${/** @type {Error} */ (error).message}`);
      lookLater();
    }
  }
  look();
  return element;
}
