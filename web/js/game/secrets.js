// What a side would give away by showing its view to a friend at the same screen.

/** @import {View} from "../types.js" */

/** @param {View} view */
const sightsIn = ({ pieces, marks, panels }) =>
  JSON.stringify([
    pieces,
    marks,
    panels.flatMap(({ rows = [] }) => rows.filter(({ value, note }) => value && note)),
  ]);

/** @param {View} own @param {View} open the spectator's */
export const secretsIn = (own, open) =>
  own.offers.some(({ card }) => card) ? "cards" : sightsIn(own) !== sightsIn(open) && "side";
