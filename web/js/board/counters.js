// Counters with the usual military symbols. The two sides differ in shape and in light and dark.
import { svg } from "../dom.js";
import { ORIGIN, arc, toward, xy } from "./geometry.js";

/** @import {Piece, Point} from "../types.js" */

const BODIES = [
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

/** What goes inside a box of 34 by 20, by type of unit or face of a die. @type {Record<string, string>} */
const SYMBOLS = {
  infantry: "M-17-10L17 10M17-10L-17 10",
  cavalry: "M17-10L-17 10",
  artillery: "M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0m1.5 0h2",
};
SYMBOLS.light = `${SYMBOLS.infantry}M0-10V10`;
SYMBOLS.dragoons = `${SYMBOLS.cavalry}M17-3L-3 10`;
SYMBOLS["dismounted-dragoons"] = `${SYMBOLS.infantry}M17-3L-3 10`;
SYMBOLS["horse-artillery"] = SYMBOLS.artillery + SYMBOLS.cavalry;

/** @param {string} type */
export const unitSymbol = (type) =>
  type in SYMBOLS
    ? svg("path", { class: "symbol", d: `M-17-10h34v20h-34z${SYMBOLS[type]}` })
    : undefined;

/** @param {string} name @param {number} y @param {number} room in letters */
function nameOf(name, y, room) {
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
const STATUS_SIGNS = {
  ordered: "!",
  moved: "»",
  battled: "✓",
  "in bivouac": "Δ",
  "out of command": "?",
  demoralized: "D",
  disrupted: "D",
  routed: "R",
  worn: "W",
  "cut off": "✕",
};

/** @param {Piece} piece @param {Point} at */
const statusOf = ({ status }, at) =>
  status &&
  svg(
    "g",
    { class: `status ${status.replaceAll(" ", "-")}`, transform: `translate(${xy(at)})` },
    svg("circle", { r: 8.5 }),
    svg("text", { y: 4.5 }, STATUS_SIGNS[status] ?? status[0]),
  );

/** @param {Piece} piece @param {number} side @param {number | undefined} facing as it is drawn */
export const drawUnit = (piece, side, facing) => [
  facing !== undefined && svg("g", { transform: `rotate(${facing})` }, ...front(piece.spread ?? 0)),
  svg("path", { class: "shade", d: BODIES[side], transform: "translate(2 3)" }),
  svg("path", { class: "body", d: BODIES[side] }),
  nameOf(piece.name, -13.5, 8),
  svg("g", { transform: "translate(0 1) scale(0.92)" }, unitSymbol(piece.type)),
  ...pips(piece),
  statusOf(piece, { x: -30, y: 20 }),
];

/** @param {string} type */
const isLeader = (type) => !(type in SYMBOLS);

/** The bar of a line, which lies across one hex or two. @param {number} facing @param {number} length */
const rank = (facing, length) =>
  svg(
    "g",
    { transform: `rotate(${facing})` },
    svg("rect", { class: "rank", x: -length / 2, y: -41, width: length, height: 13 }),
    svg("path", { class: "front-point", d: "M-11-41L0-55L11-41z" }),
  );

/** A stack shows its top counter, its depth and its whole strength. @param {Piece} piece @param {number} side @param {number | undefined} facing of a line */
export function drawStack(piece, side, facing) {
  const counters = piece.counters ?? [];
  const depth = Math.min(counters.filter(({ type }) => !isLeader(type)).length, 4);
  const under = Array.from({ length: depth - 1 }, (_, i) => 3.2 * (depth - 1 - i));
  return [
    facing !== undefined && rank(facing, piece.also ? 184 : 84),
    ...under.map((shift) =>
      svg("path", { class: "under", d: BODIES[side], transform: `translate(${shift} ${shift})` }),
    ),
    svg("path", { class: "body", d: BODIES[side] }),
    nameOf(piece.name, -13.5, 8),
    svg("g", { transform: "translate(-13 7) scale(0.82 1)" }, unitSymbol(piece.type)),
    svg("text", { class: "strength", x: 16, y: 15 }, String(piece.strength)),
    counters.some(({ type }) => isLeader(type)) &&
      svg("path", { class: "star", d: star(11), transform: "translate(33 -25)" }),
    statusOf(piece, { x: -31, y: 25 }),
  ];
}

/** The pieces of one side in an area: how many there are, and as much of them as is known. @param {Piece} piece @param {number} side */
export function drawForce(piece, side) {
  const { counters = [], hidden = 0, strength, type } = piece;
  const depth = Math.min(counters.length, 5);
  const sign = strength > 0 ? `${strength}${hidden > 0 ? "?" : ""}` : "";
  return [
    ...Array.from({ length: depth - 1 }, (_, i) => 2.6 * (depth - 1 - i)).map((shift) =>
      svg("path", { class: "under", d: BODIES[side], transform: `translate(${shift} ${shift})` }),
    ),
    svg("path", { class: "body", d: BODIES[side] }),
    svg(
      "text",
      { class: "name count", y: -11 },
      `${counters.length} ${counters.length === 1 ? "piece" : "pieces"}`,
    ),
    strength > 0
      ? svg("g", { transform: "translate(-18 9) scale(0.6 0.8)" }, unitSymbol(type))
      : svg("text", { class: "strength", y: 17 }, hidden > 0 ? "?" : type === "dummy" ? "∅" : "★"),
    svg(
      "text",
      {
        class: "strength",
        x: 12,
        y: 16,
        textLength: sign.length > 2 && 34,
        lengthAdjust: "spacingAndGlyphs",
      },
      sign,
    ),
    strength > 0 &&
      counters.some((one) => one.type === "officer" || one.type === "commander") &&
      svg("path", { class: "star", d: star(11), transform: "translate(33 -25)" }),
    statusOf(piece, { x: -31, y: 25 }),
  ];
}

/** A counter's sign, for a list. @param {string} type */
export const counterSign = (type) =>
  svg(
    "svg",
    { viewBox: "-20 -13 40 26", "aria-hidden": true },
    unitSymbol(type) ?? svg("text", { x: -9, y: 7 }, { hidden: "?", dummy: "∅" }[type] ?? "★"),
  );

/** @param {Piece} piece @param {number} side @param {boolean} alone */
export function drawLeader(piece, side, alone) {
  const radius = (alone ? 21 : 14.5) + (piece.rank ? 2 + 2 * piece.rank : 0);
  const stars = piece.rank ?? 1;
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => toward(ORIGIN, i * 45 + 22.5, radius * 1.06));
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
    alone && svg("g", { class: "caption" }, nameOf(piece.name, -26, 14)),
    statusOf(piece, { x: radius * 0.7, y: radius * 0.9 }),
  ];
}
