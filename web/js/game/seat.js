// A seat is how a page takes part in any game: against the computer, at one screen or on a server.
// It gets only its own view and log. A move is one request, which gives the log's new lines.

/** @import {Entry, View} from "../types.js" */

/**
 * @typedef {object} Seat
 * @property {string} side
 * @property {View | undefined} view
 * @property {boolean} behind the game has moved on from that view
 * @property {() => Promise<Entry[]>} look
 * @property {(action: string) => Promise<Entry[]>} act
 * @property {(lines?: number) => Promise<Entry[]>} decide by the computer: once, or until there are so many lines to show
 * @property {() => Promise<Entry[]>} undo
 * @property {(lines: number) => Promise<Entry[]>} awaitOpponent
 * @property {(question: import("../engine.js").Request) => Promise<any>} ask
 * @property {(safe: boolean) => Promise<string>} record
 */

/** A reply has only the end of the log. @param {Entry[]} known @param {View} reply @returns {View} with the whole */
export const follow = (known, reply) => ({
  ...reply,
  log: [...known.slice(0, reply.log_length - reply.log.length), ...reply.log],
});

/** The side that is to move, or whose secret the next roll or draw is. @param {View} view */
export const deciderOf = ({ to_move, secret_of }) => (to_move === "dice" ? secret_of : to_move);
