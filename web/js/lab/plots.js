// The report's charts. They carry their own colours and type, so that one can be saved as a picture.
import { svg } from "../dom.js";

/** @import {Child} from "../dom.js" */
/** @import {Change, Effect, Firing, PlottedArm} from "./report.js" */

/** The two sides, in no army's colour, and draws. */
export const COLOURS = ["#5d3a8a", "#d9822b", "#8d8778"];
const [INK, FAINT, ACCENT, GRID] = ["#2c2418", "#65563d", "#8c2318", "#e4ddc8"];
const [WIDTH, LABELS, MARGIN, LINE] = [720, 230, 24, 15];
const [LETTERS_A_LABEL, LETTERS_A_CAPTION] = [30, 120];

/** @param {number} value @param {number} digits */
export const signed = (value, digits) => (value < 0 ? "" : "+") + value.toFixed(digits);

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** SVG does not break lines by itself. @param {string} text @param {number} letters a line */
const wrap = (text, letters) =>
  text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, "gu")) ?? [];

/** @param {number} x @param {number} y of the first line @param {string[]} lines @param {Record<string, string | number>} [style] */
const write = (x, y, lines, style) =>
  svg(
    "text",
    style,
    ...lines.map((line, i) => svg("tspan", { x, y: y + LINE * i }, i > 0 && " ", line)),
  );

/** @param {string} kind @param {number} width @param {number} height @param {string} label @param {Child[]} content */
const frame = (kind, width, height, label, ...content) =>
  svg(
    "svg",
    {
      class: kind,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": label,
      "font-family": "sans-serif",
      "font-size": 13,
      fill: INK,
    },
    svg("rect", { width, height, fill: "#fff" }),
    ...content,
  );

/**
 * Rows with their labels on the left, each as tall as its label needs.
 * @param {string[]} labels @param {number} gap between two rows
 * @param {(index: number, middle: number) => Child[]} draw
 */
function drawRows(labels, gap, draw) {
  let bottom = 8;
  const rows = labels.map((label, i) => {
    const lines = wrap(label, LETTERS_A_LABEL);
    const [top, height] = [bottom, gap + LINE * lines.length];
    bottom += height;
    return svg(
      "g",
      {},
      write(LABELS - 12, top + gap / 2 + 12, lines, { "text-anchor": "end" }),
      ...draw(i, top + height / 2),
    );
  });
  return { rows, bottom: bottom + 4 };
}

/** How far the axis goes to either side, so that its ticks are whole points. @param {Effect[]} effects */
function rangeOf(effects) {
  const changes = effects.flatMap((effect) => [effect, effect.confirm ?? effect]);
  const farthest = Math.max(...changes.flatMap(({ low, high }) => [-low, high]));
  return farthest <= 0.04 ? 0.04 : Math.ceil(farthest * 10) / 10;
}

/** @param {Effect[]} effects @param {string} axis @param {string} caption */
export function plotEffects(effects, axis, caption) {
  const range = rangeOf(effects);
  /** @param {number} change */
  const xOf = (change) => LABELS + ((WIDTH - LABELS - MARGIN) * (change + range)) / (2 * range);
  /** @param {Change} change @param {number} y @param {string} stroke @param {string} fill */
  const interval = ({ difference, low, high }, y, stroke, fill) =>
    svg(
      "g",
      { stroke, fill, "stroke-width": 2 },
      svg("path", { d: `M${xOf(low)} ${y}H${xOf(high)}` }),
      svg("circle", { cx: xOf(difference), cy: y, r: 4.5 }),
    );
  const labels = effects.map(({ arm }) => arm);
  const { rows, bottom } = drawRows(labels, 15, (i, y) => {
    const { verdict, confirm } = effects[i];
    return [
      verdict === "untested"
        ? write(xOf(0) + 8, y + 4, ["untested"], { "font-style": "italic" })
        : interval(effects[i], y, ACCENT, ACCENT),
      confirm && interval(confirm, y + 11, FAINT, "#fff"),
    ];
  });
  const ticks = [-range, -range / 2, 0, range / 2, range].flatMap((tick) => [
    svg("path", { d: `M${xOf(tick)} 8V${bottom}`, stroke: tick ? GRID : INK }),
    write(xOf(tick), bottom + 16, [tick ? signed(100 * tick, 0) : "0"], {
      "text-anchor": "middle",
    }),
  ]);
  const captionLines = wrap(caption, LETTERS_A_CAPTION);
  return frame(
    "effects",
    WIDTH,
    bottom + 57 + LINE * captionLines.length,
    axis,
    ...ticks,
    ...rows,
    write(WIDTH - 10, bottom + 38, [axis], { "text-anchor": "end" }),
    write(10, bottom + 62, captionLines, { "font-size": 11, fill: FAINT }),
  );
}

/** @param {PlottedArm} arm @param {number} games */
export function plotLengths({ turns, lengths = {} }, games) {
  const [width, base] = [WIDTH / 2, 154];
  const pitch = (width - 2 * MARGIN) / turns;
  const results = Array.from({ length: turns }, (_, i) => lengths[i + 1] ?? []);
  const tallest = Math.max(1, ...results.map(sum));
  const scale = (base - MARGIN) / tallest;
  const bars = results.flatMap((counts, i) => [
    ...counts.map(
      (count, result) =>
        count > 0 &&
        svg("rect", {
          x: MARGIN + pitch * i,
          y: base - scale * sum(counts.slice(0, result + 1)),
          width: pitch * 0.9,
          height: scale * count,
          fill: COLOURS[result],
        }),
    ),
    (i + 1) % (1 + Math.floor(turns / 15)) === 0 &&
      write(MARGIN + pitch * (i + 0.45), base + 16, [`${i + 1}`], { "text-anchor": "middle" }),
  ]);
  return frame(
    "lengths",
    width,
    base + 38,
    "Games by their length in turns, and by winner",
    write(MARGIN, 15, [`The tallest bar is ${Math.round((100 * tallest) / games)}% of the games.`]),
    ...bars,
    write(width / 2, base + 32, ["Turns"], { "text-anchor": "middle", fill: FAINT }),
  );
}

/** @param {Firing[]} firings @param {number} games */
export function plotFirings(firings, games) {
  const scale = (WIDTH - LABELS - 130) / Math.max(1, ...firings.map(({ counts }) => sum(counts)));
  const labels = firings.map(({ title }) => title);
  const { rows, bottom } = drawRows(labels, 5, (i, middle) => {
    const { counts } = firings[i];
    return [
      ...counts.map((count, side) =>
        svg("rect", {
          x: LABELS + scale * sum(counts.slice(0, side)),
          y: middle - 8,
          width: scale * count,
          height: 16,
          fill: COLOURS[side],
        }),
      ),
      write(LABELS + scale * sum(counts) + 6, middle + 5, [
        counts.map((count) => (count / games).toFixed(2)).join(" + "),
      ]),
    ];
  });
  const label = "How often each house rule fired in a game, by side";
  return frame("firings", WIDTH, bottom, label, ...rows);
}
