// Trades a link's token for one that only this browser knows.
import { EngineError } from "../engine.js";
import { SeatMoved, call } from "./seat.js";
import { keepSeatToken, newSeatToken, seatTokensFor } from "./seat-tokens.js";

/** @import {Link, SeatToken} from "./seat-tokens.js" */

const TRIES = 4;
/** Milliseconds. */
const PAUSE = 400;

/** The pause varies in length, so that two tabs fall out of step. */
export const pause = () =>
  new Promise((resolve) => setTimeout(resolve, PAUSE * (0.5 + Math.random())));

/** The seat token that a link leads to in this browser, if any. @param {Link} link */
export async function heldSeatToken({ game, token, id }) {
  const seatTokens = await seatTokensFor(game);
  if (!token) return seatTokens.find((seatToken) => seatToken.id === id) ?? seatTokens.at(0);
  return seatTokens.find(
    (seatToken) => seatToken.token === token || seatToken.spent?.includes(token),
  );
}

/** The server lets a claim be repeated until its token is used. @param {Link & {token: string}} link */
async function askForToken(link) {
  for (let tries = 1; ; tries++) {
    try {
      return await call(link, "/claim", { if_needed: !link.move });
    } catch (error) {
      if (error instanceof EngineError || tries === TRIES) throw error;
      await pause();
    }
  }
}

/**
 * Keeps the new token without using it. Two tabs that claim at once both get the later token.
 * @param {Link & {token: string}} link
 * @returns {Promise<SeatToken | undefined>} nothing if the link is spent
 */
export async function claim(link) {
  let reply;
  try {
    reply = await askForToken(link);
  } catch (error) {
    if (error instanceof SeatMoved) return undefined;
    throw error;
  }
  const { side, token = link.token, used, claims } = reply;
  const former = (await seatTokensFor(link.game)).find((seatToken) => seatToken.side === side);
  navigator.storage?.persist?.().catch(() => {}); // a browser that declines still stores it
  return keepSeatToken(former ?? newSeatToken(link.game, side, token), (present) => {
    const spent = present.spent ?? [];
    if (spent.includes(link.token) && (present.claims ?? 0) > claims) return {};
    return {
      token,
      used,
      claims,
      copied: false,
      spent: [...new Set([...spent, link.token, present.token])],
    };
  });
}
