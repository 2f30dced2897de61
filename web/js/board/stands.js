// A brigade or battery as rows of stands, drawn about the middle of its front and facing up.
import { svg } from "../dom.js";
import { drawLeader } from "./counters.js";
import { drawn } from "./table-geometry.js";

/** @import {Piece} from "../types.js" */

/** @type {Record<string, string>} */
const BADGES = {
  worn: "W",
  spent: "S",
  disordered: "D",
  silenced: "D",
  damaged: "!",
  "low on ammunition": "A",
  limbered: "L",
};

/** What a stand shows, in a box from -1 to 1 each way. @type {Record<string, string>} */
const FIGURES = {
  infantry: "M-1-1L1 1M1-1L-1 1",
  cavalry: "M1-1L-1 1",
  "dismounted-cavalry": "M1-1L-1 1M0 0L1 1",
  artillery: "M0-.9V.7M-.6-.3V.3M.6-.3V.3M-.6 0H.6",
};
FIGURES["horse-artillery"] = `${FIGURES.artillery}M-.6 .9L.6 .5`;

/** Half its width, and its depth, without any stands that are refused. @param {Piece} piece */
export function extentOf({ stands = [], stand = [0, 0] }) {
  const inLine = stands.filter(([, , turn]) => !turn);
  return {
    half: drawn(Math.max(0, ...inLine.map(([right]) => right + stand[0] / 2))),
    depth: drawn(Math.max(0, ...inLine.map(([, back]) => back + stand[1]))),
  };
}

/** Disordered stands are set askew, as on a real table. @param {Piece} piece */
function drawBlocks({ type, stands = [], stand = [0, 0], badges = [] }) {
  const [width, depth] = stand.map(drawn);
  return stands.map(([right, back, turn = 0], i) => {
    const askew = badges.includes("disordered") ? (i % 2 ? 9 : -9) : 0;
    return svg(
      "g",
      {
        transform: `translate(${drawn(right)} ${drawn(back)}) rotate(${turn}) translate(0 ${depth / 2}) rotate(${askew})`,
      },
      svg("rect", { class: "body", x: -width / 2, y: -depth / 2, width, height: depth }),
      svg("path", {
        class: "figures",
        d: FIGURES[type],
        transform: `scale(${width * 0.42} ${depth * 0.42})`,
      }),
    );
  });
}

/** @param {Piece} piece @param {number} side */
export function drawStands(piece, side) {
  if (piece.stands?.length === 0)
    return [svg("g", { transform: "translate(0 15)" }, ...drawLeader(piece, side, false))];
  const { half } = extentOf(piece);
  return [
    ...drawBlocks(piece),
    svg("path", { class: "front", d: `M${-half + 2} 1H${half - 2}` }),
    svg("path", { class: "front-point", d: "M-7 0L0-8L7 0z" }),
  ];
}

/** Its name and badges, kept upright: on the stands if there is room, or else behind them. @param {Piece} piece @param {number} facing as drawn */
export function drawLabel(piece, facing) {
  const { half, depth } = extentOf(piece);
  const { name, badges = [] } = piece;
  const fits = name.length * 4.6 < half;
  const flipped = Math.cos((facing * Math.PI) / 180) < -0.01;
  const back = half === 0 ? 42 : fits ? depth / 2 : depth + 11;
  return svg(
    "g",
    {
      class: fits ? "label on-stands" : "label",
      transform: `rotate(${facing}) translate(0 ${back}) rotate(${flipped ? 180 : 0})`,
    },
    svg("text", { y: 6 }, name.length > 24 ? `${name.slice(0, 23)}…` : name),
    ...badges.map((badge, i) =>
      svg(
        "g",
        {
          class: `status ${badge.replaceAll(" ", "-")}`,
          transform: `translate(${Math.max(name.length * 4.6, fits ? half - 22 : 0) + 13 + 21 * i} 0)`,
        },
        svg("circle", { r: 10 }),
        svg("text", { y: 5 }, BADGES[badge]),
      ),
    ),
  );
}
