// The shapes in the engine's replies. replies.js says which op gives which.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{to: string, kind: string, points: number[][], middle: number[]}} Border
 * @typedef {{id: string, x: number, y: number, ground: string, place?: string, borders?: Border[]}} Cell
 * @typedef {{kind: string, name?: string, closed: boolean, points: number[][]}} Feature
 *
 * @typedef {object} Sheet what every kind of board has
 * @property {number} width
 * @property {number} height
 * @property {boolean} [north_up] it is not turned around for the second side
 * @property {{image: string, left: number, top: number, width: number, height: number}} [picture] in percent of the map
 * @typedef {Sheet & {kind: "hex", flat: boolean, cells: Cell[], edges: Record<string, string[][]>, roads: string[][], highways: string[][], dividers?: number[], sections?: string[]}} HexMap
 * @typedef {Sheet & {kind: "area", cells: Cell[], edges: Record<string, string[][]>}} AreaMap
 * @typedef {Sheet & {kind: "table", features: Feature[]}} TableMap
 * @typedef {HexMap | AreaMap | TableMap} Board
 *
 * @typedef {object} Battle
 * @property {string} [id]
 * @property {string} name
 * @property {string} rules
 * @property {string} game the title of its rule set
 * @property {string[]} sides
 * @property {string[]} side_names
 * @property {number} units
 * @property {number} turns
 * @property {string} [date]
 * @property {string} [briefing]
 * @property {number} [minutes]
 *
 * @typedef {{say: string, until?: string}} LessonStep
 * @typedef {Battle & {lesson?: LessonStep[], hides?: "cards" | "side", switches: string[], board: Board}} Layout a battle with its board, before anyone plays it
 * @typedef {Layout & {players: string[], dice: string, commitment?: string}} Game
 *
 * @typedef {object} Counter
 * @property {string} id
 * @property {string} name
 * @property {string} type
 * @property {number} strength
 * @property {string} note
 * @property {boolean} [spent]
 * @property {number[]} [ratings] an officer's offense and defense
 *
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} name
 * @property {string} side
 * @property {string} type
 * @property {string} at
 * @property {number} strength
 * @property {number} [full] its figures, if it is drawn with pips
 * @property {string} [also] the second hex of a line
 * @property {Counter[]} [counters] in a stack
 * @property {number} [hidden] how many of them are unknown
 * @property {{cell: string, text: string}[]} [around] what is written in the hexes around a line
 * @property {string} [warning]
 * @property {string} note
 * @property {string} [status]
 * @property {number} [facing]
 * @property {number} [spread]
 * @property {number[]} [point] on a table, the middle of its front
 * @property {number[][]} [stands] the middle of each one's front edge, to the right of and behind that; a refused one adds the degrees that it is turned
 * @property {number[]} [stand] the width and depth of one
 * @property {string[]} [badges]
 * @property {number} [rank] of a commander: 1 for a line, 2 for a wing and 3 for the army
 * @property {number} [range] of his command
 * @property {string} [under] its commander
 * @property {number} [left] inches of its move
 *
 * @typedef {object} Mark
 * @property {string} kind
 * @property {string} [cell]
 * @property {string[]} [edge]
 * @property {string} [holder]
 * @property {string} [side] whose marker or base it is
 * @property {string} [piece] whose order or target it is
 * @property {number} [points]
 * @property {string} [name]
 * @property {number[]} [point]
 * @property {number} [radius]
 * @property {Measure} [measure]
 *
 * @typedef {{kind: string, from: number[], to: number[], facing?: number, spread?: number}} Measure
 *
 * @typedef {object} Entry
 * @property {string} rule
 * @property {string} text
 * @property {string} kind
 * @property {number} [value]
 * @property {string} [face]
 * @property {"attack" | "outcome" | "ground"} [recap_role] its part in a recap
 * @property {boolean} [secret]
 * @property {Measure} [measure]
 *
 * @typedef {object} Offer
 * @property {string} gesture
 * @property {string} action
 * @property {string} label
 * @property {string} [piece]
 * @property {string} [card]
 * @property {string | number} [target]
 * @property {boolean} [rolls]
 * @property {boolean} [ahead] its dice come later in the turn
 * @property {string} [cells] with spaces between: it stands for an offer for each, whose action ends with that cell
 * @property {string} [routine] the name of the choice always to take it unasked
 * @property {boolean} [chore] it decides nothing once every line goes by itself
 * @property {Record<string, string>} [line] the areas that its marks are toward
 * @property {string} [menu]
 * @property {string} [warning]
 *
 * @typedef {object} Card
 * @property {string} id
 * @property {string} title
 * @property {string} text
 * @property {string} rule
 * @property {string[]} pieces
 * @property {boolean[]} [sections]
 *
 * @typedef {object} Row
 * @property {string} side
 * @property {number} value
 * @property {string} note
 * @property {number} [goal]
 * @property {{start: number, ground: number, enemy: number}} [parts] what its points are for
 * @property {string} [id]
 * @property {string} [name]
 * @property {number} [passing] the part of a track's value that rest can take off
 *
 * @typedef {object} Post one side's position on a battle board
 * @property {string} side
 * @property {string} position
 * @property {boolean} [secret] its side is placing its pieces unseen
 * @property {Counter[]} counters
 * @property {string} note
 * @property {string} [order]
 * @property {string} [target]
 * @property {boolean} [combined]
 *
 * @typedef {object} Panel
 * @property {string} kind
 * @property {string} title
 * @property {string} [side]
 * @property {boolean} [dark]
 * @property {Row[]} [rows]
 * @property {Card[]} [cards]
 * @property {string} [attacker]
 * @property {Post[]} [posts]
 *
 * @typedef {object} Scene what there is to draw at one moment
 * @property {string | null} to_move
 * @property {string | null} winner
 * @property {number} turn
 * @property {number} turns
 * @property {string} prompt
 * @property {string} [secret_of] the side whose secret the roll or draw that is due will be
 * @property {string[]} legal
 * @property {Piece[]} pieces
 * @property {Mark[]} marks
 * @property {Panel[]} panels
 * @property {Offer[]} offers
 * @property {Record<string, string>} tries
 *
 * @typedef {Scene & Progress} View
 * @typedef {object} Progress
 * @property {Entry[]} log
 * @property {number} log_length of the whole log, when only its end is sent
 * @property {number} [latest] where the lines of the last command start in the log
 * @property {number} [recap] where those start that came after the viewer's last decision
 * @property {number} seq
 * @property {boolean} can_undo
 * @property {{step: number, opens: boolean}[]} [stops]
 *
 * @typedef {{p: string, probability: number, result: string, low?: number, high?: number}} Chance a sampled one lies between `low` and `high`
 * @typedef {object} Odds
 * @property {true} legal
 * @property {boolean} exact
 * @property {boolean} [unseen] it rests on guesses at the other side's secrets
 * @property {Record<string, any>} facts
 * @property {Entry[]} reasons
 * @property {Entry[]} events
 * @property {(Chance & {text: string, losses: Record<string, number>})[]} outcomes
 * @property {Chance[]} results
 * @property {Record<string, number>} mean_losses
 * @property {string} [note]
 * @property {{result: string, text: string, events: Entry[]}} [rolled] what came of one throw, if a seed was given
 * @typedef {{legal: false, rule: string, text: string, measure?: Measure}} Refusal
 *
 * @typedef {object} Rule
 * @property {string} id
 * @property {string} title
 * @property {string} text
 * @property {string} chapter
 * @property {string[]} readings
 * @property {boolean} in_force
 * @property {boolean} must_fire the lab warns if it never comes up
 * @property {boolean} optional a house rule of the user's may leave it out
 * @property {string} [switch]
 *
 * @typedef {object} Switch
 * @property {string} name
 * @property {string} title
 * @property {string} text
 * @property {boolean} on
 * @property {boolean} default
 * @property {boolean} own the scenario has added it
 * @property {string} [needs]
 * @property {string} [excludes]
 *
 * @typedef {{title: string, chapter: string, columns: string[], keys: string[], rows: string[][]}} RuleTable
 * @typedef {object} Rulebook
 * @property {string} title
 * @property {string} credit
 * @property {string} caveat
 * @property {Record<string, string>} results plainer words for those that do not say whose they are
 * @property {Switch[]} switches
 * @property {Rule[]} rules
 * @property {RuleTable[]} tables
 * @property {{name: string, text: string, value: unknown, default: unknown, takes: string}[]} settings
 *
 * @typedef {{expected: number, actual: number}} Count
 * @typedef {{side: string, rolls: number, losses: Count, faces: Record<string, Count>}} Luck
 *
 * @typedef {{action: string, last: string, unseen: boolean, events: Entry[], reasons: string[]}} Hint
 */

export {};
