// Counters with the usual military symbols. The two sides differ in shape and in light and dark.
import { svg } from "../dom.js";
import { ORIGIN, arc, toward, xy } from "./geometry.js";

/** @import {Child} from "../dom.js" */
/** @import {Piece, Point} from "../types.js" */

export const BODIES = [
  "M-28-25h56q4 0 4 4v42q0 4-4 4h-56q-4 0-4-4v-42q0-4 4-4z",
  "M-25-25h50l7 7v36l-7 7h-50l-7-7v-36z",
];

/** @param {number} radius */
export function star(radius) {
  const points = Array.from({ length: 10 }, (_, i) =>
    toward(ORIGIN, i * 36, i % 2 ? radius * 0.42 : radius),
  );
  return `M${points.map(xy).join("L")}Z`;
}

/** What goes inside a box of 34 by 20, by type of unit. @type {Record<string, string>} */
export const SYMBOLS = {
  infantry: "M-17-10L17 10M17-10L-17 10",
  cavalry: "M17-10L-17 10",
  artillery: "M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0m1.5 0h2",
};

/** @param {string} name @param {number} y @param {number} room in letters */
export function drawName(name, y, room) {
  const shown = name.length > 2 * room ? `${name.slice(0, 2 * room - 1)}…` : name;
  const squeezed = shown.length > room;
  return svg(
    "text",
    {
      class: "name",
      y,
      textLength: squeezed && room * 6.9,
      lengthAdjust: squeezed && "spacingAndGlyphs",
    },
    shown,
  );
}

/** @param {Piece} piece */
const pips = ({ strength, full = 0 }) =>
  Array.from({ length: full }, (_, i) =>
    svg("circle", {
      class: i < strength ? "pip" : "pip lost",
      cx: (i - (full - 1) / 2) * Math.min(11.5, 54 / full),
      cy: 18,
      r: Math.min(3.9, 22 / full),
    }),
  );

/** The front arc, with a point in its middle. @param {number} spread */
const front = (spread) => [
  svg("path", { class: "front-edge", d: `M${arc(ORIGIN, 0, spread, 43)}` }),
  svg("path", { class: "front", d: `M${arc(ORIGIN, 0, spread, 43)}` }),
  svg("path", { class: "front-point", d: "M-9-42L0-54L9-42z" }),
];

/** @type {Record<string, string>} */
const STATUS_SIGNS = { moved: "»", battled: "✓", "out of command": "?" };

/**
 * @typedef {object} Signs what a game adds to the usual ones
 * @property {Record<string, string>} [symbols] path data by type of unit, as in SYMBOLS
 * @property {string[]} [leaders] the types that are drawn as a star
 * @property {Record<string, string>} [statuses] a sign for each status or badge, if not its initial
 */

/** Draws one game's counters. A type that has no symbol gets its initial. */
export class Counters {
  #symbols;
  #leaders;
  #statuses;

  /** @param {Signs} [signs] */
  constructor({ symbols, leaders = [], statuses } = {}) {
    this.#symbols = new Map(Object.entries({ ...SYMBOLS, ...symbols }));
    this.#leaders = leaders;
    this.#statuses = { ...STATUS_SIGNS, ...statuses };
  }

  /** @param {string} type */
  isLeader(type) {
    return this.#leaders.includes(type);
  }

  /** @param {string} type */
  drawSymbol(type) {
    const symbol = this.#symbols.get(type);
    const box = svg("path", { class: "symbol", d: `M-17-10h34v20h-34z${symbol ?? ""}` });
    const initial = svg("text", { class: "initial", y: 6 }, type.charAt(0).toUpperCase());
    return symbol ? box : svg("g", {}, box, initial);
  }

  /** The character that stands for a type in a list, if no symbol does. @param {string} type @returns {string | undefined} */
  characterFor(type) {
    return this.isLeader(type) ? "★" : undefined;
  }

  /** A counter's sign, for a list. @param {string} type */
  drawSign(type) {
    const character = this.characterFor(type);
    return svg(
      "svg",
      { viewBox: "-20 -13 40 26", "aria-hidden": true },
      character ? svg("text", { x: -9, y: 7 }, character) : this.drawSymbol(type),
    );
  }

  /** @param {string | undefined} status @param {Point} at @param {number} [radius] */
  drawStatus(status, at, radius = 8.5) {
    if (!status) return undefined;
    return svg(
      "g",
      { class: `status ${status.replaceAll(" ", "-")}`, transform: `translate(${xy(at)})` },
      svg("circle", { r: radius }),
      svg("text", { y: Math.ceil(radius) / 2 }, this.#statuses[status] ?? status[0].toUpperCase()),
    );
  }

  /** @param {Piece} piece @param {number} side @param {number} [facing] as it is drawn @returns {Child[]} */
  drawUnit(piece, side, facing) {
    return [
      facing !== undefined &&
        svg("g", { transform: `rotate(${facing})` }, ...front(piece.spread ?? 0)),
      svg("path", { class: "shade", d: BODIES[side], transform: "translate(2 3)" }),
      svg("path", { class: "body", d: BODIES[side] }),
      drawName(piece.name, -13.5, 8),
      svg("g", { transform: "translate(0 1) scale(0.92)" }, this.drawSymbol(piece.type)),
      ...pips(piece),
      !piece.full &&
        piece.strength > 0 &&
        svg("text", { class: "name", y: 22 }, String(piece.strength)),
      this.drawStatus(piece.status, { x: -30, y: 20 }),
    ];
  }

  /** A leader of higher rank is larger, and has more stars. @param {Piece} piece @param {number} side @param {boolean} alone */
  drawLeader(piece, side, alone) {
    const radius = (alone ? 21 : 14.5) + (piece.rank ? 2 + 2 * piece.rank : 0);
    const stars = piece.rank ?? 1;
    const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((i) =>
      toward(ORIGIN, i * 45 + 22.5, radius * 1.06),
    );
    return [
      side === 0
        ? svg("circle", { class: "body", r: radius })
        : svg("path", { class: "body", d: `M${corners.map(xy).join("L")}Z` }),
      ...Array.from({ length: stars }, (_, i) =>
        svg("path", {
          class: "star",
          d: star(radius * (stars > 1 ? 0.46 : 0.78)),
          transform: `translate(${xy(toward(ORIGIN, (360 * i) / stars + 30 * (5 - stars), stars > 1 ? radius * 0.45 : 0))})`,
        }),
      ),
      alone && svg("g", { class: "caption" }, drawName(piece.name, -26, 14)),
      this.drawStatus(piece.status, { x: radius * 0.7, y: radius * 0.9 }),
    ];
  }
}
