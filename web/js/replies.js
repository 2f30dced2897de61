// What each op that the pages use replies, beside "ok". tests/cli/page-types.test.js holds real
// replies against these types.

/** @import {File, Forms} from "./editor/shapes.js" */
/** @import {Battle, Entry, Game, Hint, Luck, Odds, Refusal, Rulebook, Scene, Layout, View} from "./types.js" */

/**
 * @typedef {{sides: string[], to_move: string | null}} Started
 * @typedef {{to_move: string | null, events: Entry[]}} Moved
 * @typedef {{steps: {log?: unknown[], [key: string]: unknown}[], position: object, [heading: string]: any}} History a record as JSON
 *
 * @typedef {object} Replies
 * @property {{scenarios: Battle[]}} scenarios
 * @property {Rulebook} rules
 * @property {Battle & {kind: "scenario" | "record"}} check
 * @property {Odds | Refusal} odds
 * @property {Started} new
 * @property {Started & {verified: boolean, difference?: string}} load
 * @property {Game} game
 * @property {{to_move: string | null, winner: string | null, turn: number, steps: number, awaited?: string[], corrections?: number}} status
 * @property {View} view
 * @property {{view: View, change?: History & {first: number}}} seat
 * @property {Hint} hint
 * @property {Odds | Refusal} preview
 * @property {{position: string}} position
 * @property {{record: string}} record
 * @property {{history: History}} history
 * @property {{luck: Luck[]}} luck
 * @property {Moved} correct
 * @property {Moved} resign
 * @property {Forms} forms
 * @property {{game: Layout, view: Scene, book: Rulebook}} draft
 * @property {{text: string, scenario?: File}} export
 * @property {{text: string, scenario: File, kind: string, warnings: string[], unnamed?: {tile: string, hexes: number, class?: string}[]}} import
 * @property {{study: Record<string, unknown>, fingerprint: unknown, heading: string}} study
 * @property {{tally: object, rows: string}} trial
 * @property {{findings: Record<string, any>, tally: object, report?: string, report_data?: object}} findings
 * @property {{error: string, rule?: string, faults?: {line: number, column: number, text: string}[], warnings?: string[]}} failure
 */

export {};
