// What a game's folder may add to the general pages. Every part can be left out. The folder's
// style sheet is linked from index.html.

/** @import {AnyBoard} from "../board/boards.js" */
/** @import {AnyPicker, Controls} from "../game/picker.js" */
/** @import {Game, Offer, View} from "../types.js" */

/**
 * @typedef {object} GamePages
 * @property {string[][]} [key] each is a term and its text, for the signs that only this game has
 * @property {(game: Game, turned: boolean) => AnyBoard} [makeBoard] with its own counters and marks
 * @property {(board: AnyBoard, view: View, controls: Controls, selected?: string) => AnyPicker | false} [makePicker] for one decision; false asks for the general one
 * @property {(game: Game, side: string) => Panels} [makePanels] for the side that is looking
 * @property {(face: string) => SVGElement | undefined} [drawFace] of a die, if that has a picture
 * @property {(view: View, pieces: Set<string>) => Offer | undefined} [nextAutomatic] the offer to take for pieces that the player has left to act by themselves
 */

/**
 * A game's own panels, which stay on one viewer's screen.
 * @typedef {object} Panels
 * @property {Element[]} [footer] these go below the map
 * @property {Element[]} [aside] these go beside it
 * @property {(view: View, moment: Moment) => void} show
 */

/**
 * @typedef {object} Moment
 * @property {AnyPicker} [picker] is given while the viewer has a decision to make
 * @property {boolean} [reviewing] is set while a finished game is stepped through
 */

export {};
