// The links to a hosted game, as they are shown to be copied.
import { button, html, showDialog } from "../dom.js";
import { linkTo } from "./seat-tokens.js";

/** @import {Seat} from "./seat.js" */
/** @import {SeatToken} from "./seat-tokens.js" */

/** @param {string} label @param {string} link @param {() => void} [oncopy] */
export function drawLink(label, link, oncopy = () => {}) {
  const input = html("input", { readonly: true, value: link, "aria-label": label, oncopy });
  const copy = button("Copy", async () => {
    input.select();
    // The clipboard's own interface is missing on a home network, where there is no TLS.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(link);
    copy.textContent = "Copied";
    oncopy();
  });
  return html("div", {}, html("p", {}, label), html("div", { class: "asking" }, input, copy));
}

const drawReach = () =>
  /^(localhost|127\.|\[::1\])/.test(location.hostname) &&
  html(
    "p",
    { class: "reading" },
    "This address works only on this computer. To be reached from elsewhere, start Sandtable with --host 0.0.0.0 and open it by this computer's address on the network, or use a club's server.",
  );

/** @param {SeatToken} seatToken */
function drawMove(seatToken) {
  const title = "Move this seat to another device";
  const offer = () =>
    showDialog(title, [
      drawLink("Open this on the other device", linkTo({ ...seatToken, move: true })),
      html("p", {}, "The seat stays here until that link is opened. Then it is there alone."),
      drawReach(),
    ]);
  return html("p", {}, button(title, offer));
}

/** @param {Seat} seat */
export function drawLinks({ seatToken, summary }) {
  const { game, friend, spectator } = seatToken;
  return [
    friend && drawLink("Send this to your friend", linkTo({ game, token: friend })),
    friend && drawReach(),
    spectator && drawLink("For spectators, who see no secrets", linkTo({ game, token: spectator })),
    summary.lasting &&
      drawLink("Your own link, for a bookmark or another device", linkTo(seatToken)),
    summary.side !== "spectator" && drawMove(seatToken),
    html(
      "p",
      { class: "small commitment" },
      `The dice are sealed under ${summary.commitment}. The record of the finished game has that number, and the seed that fits it.`,
    ),
  ];
}
