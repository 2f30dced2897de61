// The shapes that the editor works with. A rule set's `forms` come from the engine. A number or
// a flag in them may be given as text.

/**
 * A scenario file as JSON. The engine alone knows what it may hold.
 * @typedef {Record<string, any>} File
 * @typedef {Record<string, any>} Unit
 *
 * @typedef {object} Field
 * @property {string} label
 * @property {string} [kind] a number, unless it has `words`
 * @property {string | number | boolean | string[]} [usual] what leaving it empty means
 * @property {(string | number)[]} [words]
 * @property {string[]} [of] the types of unit that it can name
 * @property {string | boolean} [nearest] a new unit names the nearest of them
 * @property {string[]} [for]
 * @property {boolean} [fixed] the umpire cannot correct it
 * @property {Record<string, Field>} [fields] of each item of a list
 *
 * @typedef {{name: string, words?: string[]}} Fact
 * @typedef {{name: string, title: string, facts: Fact[], adds_to?: string, may_forbid: boolean, results?: string[]}} Hook
 * @typedef {{label: string, action: string, touching?: string, follow?: string}} Question
 *
 * @typedef {object} Forms
 * @property {File} blank
 * @property {string} [example] the bundled scenario that has a house rule of its own
 * @property {Record<string, Unit>} types
 * @property {Record<string, Field>} unit
 * @property {Record<string, Field>} battle
 * @property {Record<string, Field>} progress
 * @property {{state: string[], unit: string[], file?: string[]}} passing what belongs to a turn under way
 * @property {{held?: string, fields: Record<string, Field>}} [objective]
 * @property {Record<string, string>} [off-map] labels for the places that are not on the map
 * @property {{key: string, label: string}} [homes]
 * @property {string[]} [bases] the figures that are base sizes
 * @property {Question[]} [questions]
 * @property {File[]} [positions]
 * @property {File} [calculator]
 * @property {{grounds: string[], edges?: string[], first_line?: number}} legend
 * @property {Hook[]} hooks
 */

/**
 * What a tap or a drag on the map does.
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} hint
 * @property {(spot: import("../board/viewport.js").Spot) => unknown} pick
 * @property {import("../board/viewport.js").Listener["grab"]} [grab]
 * @property {() => import("../dom.js").Child[]} [buttons]
 * @property {() => unknown} [putDown] completes what it has begun, if that can be done
 * @property {() => void} [cancel] drops what it has begun
 * @property {() => string} [begun] the same, as path data
 */

export {};
