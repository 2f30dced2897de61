// What is drawn over the map: marks, measurements, and what can be picked.
import { svg } from "../dom.js";
import { HEX, ORIGIN, arc, bearing, distance, toward, xy } from "./geometry.js";
import { drawEdges } from "./terrain.js";

/** @import {Mark, Measure, Point} from "../types.js" */
/** @import {HexGeometry} from "./geometry.js" */

/** @param {Point} point */
export const place = (point) => `translate(${xy(point)})`;

/** @param {Mark} mark @param {string} holder the class of the side that holds it @param {HexGeometry} geometry */
export function drawMark(mark, holder, geometry) {
  if (mark.edge) return drawEdges(mark.kind, [mark.edge], geometry);
  if (mark.measure) return drawLine(mark.measure, geometry);
  if (mark.kind !== "objective") return undefined;
  const { x, y } = geometry.cell(mark.cell);
  return svg(
    "g",
    { class: `objective ${mark.holder ? `held ${holder}` : ""}` },
    svg("title", {}, mark.holder && `Held by the ${mark.holder} side`),
    svg("path", { class: "ring", d: geometry.outline({ x, y }, 0.95) }),
    svg("path", {
      class: "pennant",
      d: "M0 0v-30l19 6.5l-19 6.5",
      transform: place({ x: x - 42, y: y - 14 }),
    }),
    mark.points !== undefined &&
      svg(
        "g",
        { transform: place({ x, y: y - 43 }) },
        svg("rect", { x: -19, y: -11, width: 38, height: 19, rx: 4 }),
        svg("text", { y: 4 }, `${mark.points} ${mark.holder?.[0].toUpperCase() ?? "–"}`),
      ),
  );
}

/** @param {Point} from @param {Point} to @param {string} kind @param {number} [gap] left at its tip, for a counter */
export function arrow(from, to, kind, gap = 30) {
  const angle = bearing(from, to);
  const start = toward(from, angle, kind === "move" ? 0 : gap * 0.8);
  const tip = toward(to, angle, -gap);
  const neck = toward(tip, angle, -15);
  const head = [tip, toward(neck, angle + 90, 10), toward(neck, angle - 90, 10)];
  const shaft = `M${xy(start)}L${xy(neck)}`;
  return svg(
    "g",
    { class: `arrow ${kind}` },
    svg("path", { class: "casing", d: shaft }),
    svg("path", { class: "shaft", d: shaft }),
    svg("path", { class: "head", d: `M${head.map(xy).join("L")}Z` }),
  );
}

/** The hexes within some of one. @param {Point} centre @param {number} hexes @param {HexGeometry} geometry @param {string} kind */
export function drawRing(centre, hexes, geometry, kind) {
  const corners = geometry.sides.map((side) => toward(centre, side, (hexes + 0.55) * HEX));
  return svg("path", { class: kind, d: `M${corners.map(xy).join("L")}Z` });
}

/** An axis between its boundaries. @param {Point} from @param {Point} to @param {number} width */
function drawZone(from, to, width) {
  const angle = bearing(from, to);
  const ends = [arc(to, angle, 90, width), arc(from, angle + 180, 90, width)];
  return svg(
    "g",
    {},
    svg("path", { class: "bounds", d: `M${ends.join("L")}Z` }),
    distance(from, to) > 0 && arrow(from, to, "axis"),
  );
}

/** The arrow of a move or an attack, or the ground of an order. @param {Measure} measure @param {HexGeometry} geometry */
export function drawLine(measure, geometry) {
  const [from, to] = [geometry.point(measure.from), geometry.point(measure.to)];
  const { kind, spread = 0 } = measure;
  if (kind === "ring") return drawRing(to, spread, geometry, "bounds ground");
  if (kind === "zone") return drawZone(from, to, (spread / 1000 + 0.15) * HEX);
  return distance(from, to) > 0 && arrow(from, to, kind === "move" ? "move" : "attack");
}

/** The front arc that an attack was measured against. @param {Measure} measure @param {HexGeometry} geometry */
export function drawArc(measure, geometry) {
  if (measure.kind !== "arc") return undefined;
  const [from, to] = [geometry.point(measure.from), geometry.point(measure.to)];
  const facing = geometry.angle(measure.facing ?? 0);
  const radius = Math.max(170, distance(from, to) + 45);
  const label = toward(to, facing, radius + 4);
  return svg(
    "g",
    { class: "wedge" },
    svg("path", { d: `M${xy(to)}L${arc(to, facing, measure.spread ?? 0, radius)}Z` }),
    svg("text", { x: label.x, y: label.y + 5 }, "its front"),
  );
}

/** @param {string} id @param {HexGeometry} geometry */
export function drawReach(id, geometry) {
  const cell = geometry.cell(id);
  return svg(
    "g",
    { class: "reach", "data-cell": id },
    svg("path", { d: geometry.outline(cell, 0.88) }),
    svg("circle", { cx: cell.x, cy: cell.y, r: 7 }),
  );
}

/** @param {Point} at @param {string} caption */
export const drawCaption = (at, caption) =>
  svg(
    "g",
    { class: "stakes", transform: place(at) },
    svg("rect", { x: -36, y: -46, width: 72, height: 20, rx: 10 }),
    svg("text", { y: -31 }, caption),
  );

/** A piece has one caption at a time. @param {Element} layer @param {string} piece @param {Element} caption */
export function putCaption(layer, piece, caption) {
  layer.querySelector(`[data-caption="${CSS.escape(piece)}"]`)?.remove();
  caption.setAttribute("data-caption", piece);
  layer.append(caption);
}

/** A ring of handles to turn a piece by. @param {Point} at @param {number[]} facings @param {HexGeometry} geometry */
export const drawDial = (at, facings, geometry) =>
  svg(
    "g",
    { class: "dial", transform: place(at) },
    svg("circle", { class: "track", r: 88 }),
    ...facings.map((facing) =>
      svg(
        "g",
        { "data-facing": facing, transform: place(toward(ORIGIN, geometry.angle(facing), 88)) },
        svg("circle", { r: 20 }),
        svg("text", { y: 7 }, String(facing / 30 || 12)),
      ),
    ),
  );
