// The renderer for battles on a measured table. It only draws and picks.
import { fill, svg } from "../dom.js";
import { bearing, between, distance, arc, toward, xy } from "./geometry.js";
import { arrow, place, putCaption } from "./overlays.js";
import { paintSide, sideClass } from "./sides.js";
import { Stands, extentOf } from "./stands.js";
import { encloses } from "./polygons.js";
import { INCH, TableGeometry, drawn } from "./table-geometry.js";
import { drawFeatureNames, drawTable } from "./table-terrain.js";

/** @import {Game, Mark, Measure, Piece, Point, TableMap, View} from "../types.js" */
/** @import {Highlights} from "./hex-board.js" */

const MARGIN = 38;
const HALO = 6;

/** @param {Point} at @param {string} text @param {string} kind */
function tag(at, text, kind) {
  const width = 16 + text.length * 10.5;
  return svg(
    "g",
    { class: `stakes large ${kind}`, transform: place(at) },
    svg("rect", { x: -width / 2, y: -13, width, height: 26, rx: 13 }),
    svg("text", { y: 6.5 }, text),
  );
}

/** @param {Measure} measure @param {TableGeometry} geometry */
function drawMeasure({ kind, spread = 0, ...ends }, geometry) {
  const [from, to] = [geometry.point(ends.from), geometry.point(ends.to)];
  const line = `M${xy(from)}L${xy(to)}`;
  if (kind === "move" || kind === "line")
    return distance(from, to) > INCH / 2 && arrow(from, to, kind === "move" ? "move" : "attack", 0);
  if (kind === "zone")
    return svg(
      "g",
      { class: "zone" },
      svg("path", { class: "around", d: line, "stroke-width": 2 * drawn(spread) }),
      svg("path", { class: "clash-line", d: line }),
    );
  const rear = [to, from].map((corner) => toward(corner, bearing(from, to) + 90, drawn(spread)));
  return svg("path", {
    class: kind,
    d: kind === "block" ? `${line}L${rear.map(xy).join("L")}Z` : line,
  });
}

export class TableBoard {
  /** @type {Map<string, SVGGElement>} */
  #elements = new Map();
  /** @type {Map<string, Piece>} */
  #pieces = new Map();
  #marks = svg("g");
  #under = svg("g");
  #units = svg("g");
  #leaders = svg("g");
  #labels = svg("g");
  #standing = svg("g");
  #lines = svg("g");
  #over = svg("g");
  #notes = svg("g");
  #handles = svg("g", { class: "dial" });
  #cursor = svg("path", { class: "cursor" });
  #game;

  /** @param {Game} game @param {boolean} turned so that the second side is at the bottom @param {Stands} [counters] */
  constructor(game, turned, counters = new Stands()) {
    this.counters = counters;
    this.#game = game;
    this.geometry = new TableGeometry(/** @type {TableMap} */ (game.board), turned);
    const { width, height } = this.geometry;
    this.bounds = {
      x: -MARGIN,
      y: -MARGIN / 2,
      width: width + 1.5 * MARGIN,
      height: height + 1.4 * MARGIN,
    };
    this.element = svg(
      "svg",
      { class: "board", viewBox: Object.values(this.bounds).join(" ") },
      drawTable(this.geometry),
      drawFeatureNames(this.geometry),
      this.#marks,
      this.#under,
      this.#units,
      this.#standing,
      this.#lines,
      this.#labels,
      this.#leaders,
      this.#over,
      this.#notes,
      svg("g", {}, this.#handles),
      this.#cursor,
    );
  }

  /** @param {Mark} mark */
  #drawObjective({ point, radius = 0, holder, name, points }) {
    // The tag stays on the table, even if its ring does not.
    const top = Math.max(-drawn(radius), this.bounds.y + 60 - this.geometry.point(point).y);
    return svg(
      "g",
      {
        class: `objective ${holder ? `held ${sideClass(this.#game, holder)}` : ""}`,
        transform: place(this.geometry.point(point)),
      },
      svg("circle", { class: "ring", r: drawn(radius) }),
      svg("g", { class: "places large" }, svg("text", { y: top - 20 }, name)),
      svg(
        "g",
        { transform: `translate(0 ${top}) scale(1.4)` },
        svg("rect", { x: -19, y: -10, width: 38, height: 19, rx: 4 }),
        svg("text", { y: 4.5 }, `${points} ${holder?.[0].toUpperCase() ?? "–"}`),
      ),
    );
  }

  /** @param {View} view */
  show(view) {
    this.#pieces = new Map(view.pieces.map((piece) => [piece.id, piece]));
    fill(this.#marks, ...view.marks.map((mark) => mark.point && this.#drawObjective(mark)));
    fill(
      this.#standing,
      ...view.marks.map(({ measure }) => measure && drawMeasure(measure, this.geometry)),
    );
    for (const [id, counter] of this.#elements) {
      if (this.#pieces.has(id)) continue;
      counter.remove();
      this.#elements.delete(id);
    }
    fill(this.#labels);
    for (const piece of view.pieces) this.#showPiece(piece);
  }

  /** Where it stands, and which way it faces. @param {string | undefined} id */
  poseOf(id) {
    const piece = this.#pieces.get(id ?? "");
    const upright = !piece?.stands?.length;
    return {
      at: this.geometry.point(piece?.point),
      facing: upright ? 0 : this.geometry.angle(piece?.facing ?? 0),
      ...(piece ? extentOf(piece) : { half: 0, depth: 0 }),
    };
  }

  /** A counter is kept from view to view, so that it slides. @param {Piece} piece */
  #showPiece(piece) {
    const { at, facing, half } = this.poseOf(piece.id);
    const side = sideClass(this.#game, piece.side);
    const counter =
      this.#elements.get(piece.id) ?? svg("g", { class: "piece", "data-piece": piece.id });
    paintSide(counter, this.#game, piece.side);
    counter.style.transform = `translate(${at.x}px, ${at.y}px)`;
    fill(
      counter,
      svg("title", {}, `${piece.name}: ${piece.note}`),
      svg(
        "g",
        { transform: `rotate(${facing})` },
        ...this.counters.drawUnit(piece, this.#game.sides.indexOf(piece.side)),
      ),
    );
    if (!this.#elements.has(piece.id)) (half === 0 ? this.#leaders : this.#units).append(counter);
    this.#elements.set(piece.id, counter);
    this.#labels.append(
      svg("g", { class: side, transform: place(at) }, this.counters.drawLabel(piece, facing)),
    );
  }

  /** A piece's corners, clockwise from the front left. @param {string | undefined} id @param {number} [margin] */
  cornersOf(id, margin = 0) {
    const { at, facing, half, depth } = this.poseOf(id);
    const [wide, deep] = half === 0 ? [15, 30] : [half, depth];
    const front = [-1, 1].map((hand) =>
      toward(toward(at, facing, margin), facing + 90, hand * (wide + margin)),
    );
    return [
      ...front,
      ...front.map((corner) => toward(corner, facing, -deep - 2 * margin)).reverse(),
    ];
  }

  /** @param {string | undefined} id */
  placeOf(id) {
    const corners = this.cornersOf(id);
    return between(corners[0], corners[2]);
  }

  /** The piece at a point or next to it, so that thin lines are easy to hit. @param {Point} point */
  pieceAt(point) {
    const near = (/** @type {number} */ margin) =>
      [...this.#pieces.keys()].find((id) => encloses(this.cornersOf(id, margin), point));
    return near(0) ?? near(HALO);
  }

  /** The ground that it could cover at most. @param {Piece} piece */
  #drawReach({ id, left = 0, spread }) {
    const { at, facing } = this.poseOf(id);
    return spread
      ? svg("path", { class: "tape", d: `M${xy(at)}L${arc(at, facing, spread, left * INCH)}Z` })
      : svg("circle", { class: "tape", cx: at.x, cy: at.y, r: left * INCH });
  }

  /** @param {Highlights} highlights */
  highlight({ pickable = [], selected, targets = [] }) {
    for (const [id, counter] of this.#elements)
      counter.classList.toggle("pickable", pickable.includes(id));
    /** @param {string} kind @param {string[]} ids */
    const halos = (kind, ids) =>
      ids.map((id) =>
        svg("path", { class: kind, d: `M${this.cornersOf(id, HALO).map(xy).join("L")}Z` }),
      );
    const piece = this.#pieces.get(selected ?? "");
    fill(
      this.#under,
      Boolean(piece?.left) && piece && this.#drawReach(piece),
      ...halos("halo", pickable),
      ...halos("halo chosen", piece ? [piece.id] : []),
      ...halos("target", targets),
    );
    const corners = piece?.left && piece.spread ? this.cornersOf(selected, 14).slice(0, 2) : [];
    fill(
      this.#handles,
      ...corners.map((corner, i) =>
        svg(
          "g",
          { "data-handle": i ? 1 : -1, transform: place(corner) },
          svg("title", {}, "Drag to wheel"),
          svg("circle", { r: 14 }),
          svg("text", { y: 7 }, i ? "↺" : "↻"),
        ),
      ),
    );
    fill(this.#over);
  }

  /** A point behind a piece, clear of its stands and its name. @param {string} id */
  #behind(id) {
    const { at, facing, half, depth } = this.poseOf(id);
    return toward(at, facing, -depth - (half < INCH * 1.5 ? 38 : 21));
  }

  /** Writes on a target until the highlights next change. @param {string} piece @param {string} caption */
  caption(piece, caption) {
    putCaption(this.#over, piece, tag(this.#behind(piece), caption, ""));
  }

  /** @param {Measure[]} measures @param {Record<string, string>} [roles] by piece */
  measure(measures, roles = {}) {
    const cast = Object.entries(roles);
    fill(this.#lines, ...measures.map((measure) => drawMeasure(measure, this.geometry)));
    fill(this.#notes, ...cast.map(([id, role]) => tag(this.#behind(id), role, "role")));
    this.#over.style.display = cast.length > 0 ? "none" : "";
  }

  /** Writes a note that stays until the next measurement. @param {Point} at @param {string} text */
  annotate(at, text) {
    this.#notes.append(tag({ x: at.x, y: at.y - 36 }, text, "role"));
  }

  /** @param {string | undefined} id the place that the keyboard is on */
  showCursor(id) {
    this.#cursor.setAttribute(
      "d",
      id ? `M${xy(this.geometry.cell(id))}m-14 0h28m-14-14v28` : "M0 0",
    );
  }
}
