// The way from a link or a stored seat to the table, and what a player is told or asked on it.
import { button, html } from "../dom.js";
import { saveAs } from "../storage.js";
import { claim, heldSeatToken, pause } from "./claim.js";
import { drawLink } from "./links.js";
import { SeatMoved, call } from "./seat.js";
import {
  dropInvitation,
  isStored,
  keepSeatToken,
  linkTo,
  showInAddress,
  seatTokensFor,
} from "./seat-tokens.js";

/** @import {Child} from "../dom.js" */
/** @import {Summary} from "./seat.js" */
/** @import {Link, SeatToken} from "./seat-tokens.js" */
/** @typedef {(page: {element: Element}) => unknown} Show */

const NOTICES = {
  own: [
    "This is your friend's invitation",
    "If you open it here, you take your friend's seat yourself, and see that side's secrets.",
  ],
  spent: [
    "This link has already been used",
    "A link to a seat works once. The seat belongs to the browser in which it was first opened.",
    "If that was you, play on in that browser, or choose “Move this seat to another device” under Links there.",
    "If it was not you, somebody else has your seat. Ask your friend to begin a new game and send you its invitation.",
  ],
  moved: [
    "This seat has moved",
    "It has been opened on another device, or in another browser, and is played from there.",
    "To bring it back, choose “Move this seat to another device” under Links there, and open that link here.",
  ],
  missing: [
    "This browser has no seat in that game",
    "This address leads back to a game only in the browser that plays it.",
    "To play here, choose “Move this seat to another device” under Links in that browser. To join or to watch, ask whoever began the game for a link.",
  ],
  used: [
    "Somebody has sat here before you",
    "This seat was opened before you came to it. From here on it is yours alone.",
    "If you are moving your own seat, or coming back by a link that you kept, that was you, and all is well.",
    "If this link came as an invitation, somebody else may have seen your side's secrets, or moved for it. You can ask your friend to begin a new game.",
  ],
};

/** Takes up the whole page. @param {Show} show @param {string} title @param {Child[]} content */
function showNotice(show, title, content) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = `${title} · Sandtable`;
  const heading = html("h1", { tabindex: -1 }, title);
  show({ element: html("main", { class: "links admission" }, heading, ...content) });
  heading.focus();
}

/** @param {Show} show @param {string[]} notice @param {string[]} choices the advised one first @returns {Promise<number>} which was taken */
const tell = (show, [title, ...sentences], choices = ["All battles"]) =>
  new Promise((resolve) => {
    const buttons = choices.map((label, i) =>
      button(label, () => resolve(i), { class: i === 0 && "primary" }),
    );
    showNotice(show, title, [
      ...sentences.map((sentence) => html("p", {}, sentence)),
      html("div", { class: "answers" }, ...buttons),
    ]);
  });

/** There is no way on but to copy or save the link. @param {Show} show @param {SeatToken} seatToken */
const haveLinkKept = (show, seatToken) =>
  new Promise((resolve) => {
    const link = linkTo(seatToken);
    const goOn = button("Go to the game", () => resolve(0), { class: "primary", disabled: true });
    const allow = () => void (goOn.disabled = false);
    const save = () => (saveAs(`${link}\n`, `Sandtable seat ${seatToken.side}`, "txt"), allow());
    showNotice(show, "Keep your way back in", [
      html(
        "p",
        {},
        "This browser cannot store your seat. Its storage may be full or turned off. Once this tab is closed, only this link leads back to your game. It replaces any link that you had before.",
      ),
      drawLink("Copy it to a safe place, or save it to a file", link, allow),
      html("div", { class: "answers" }, button("Save it to a file", save), goOn),
    ]);
  });

/** A token is first used once there is a way back to it. @param {Show} show @param {SeatToken} seatToken @returns {Promise<SeatToken | undefined>} nothing if the token is spent */
async function sitDown(show, seatToken) {
  if (!isStored(seatToken)) seatToken = await keepSeatToken(seatToken);
  if (!isStored(seatToken) && !seatToken.copied) {
    await haveLinkKept(show, seatToken);
    seatToken = await keepSeatToken(seatToken, () => ({ copied: true }));
  }
  /** @type {Summary} */
  let summary;
  try {
    summary = await call(seatToken, "/summary");
  } catch (error) {
    if (error instanceof SeatMoved) return undefined;
    throw error;
  }
  showInAddress(seatToken);
  if (seatToken.used) await tell(show, NOTICES.used, ["Go to the game"]);
  await dropInvitation(seatToken, summary.side, summary);
  return keepSeatToken(seatToken, () => ({ side: summary.side, used: false }));
}

/** Claims the link's seat, unless this browser holds it already. @param {Show} show @param {Link & {token: string}} link */
async function follow(show, link) {
  for (let seatToken = await heldSeatToken(link); ;) {
    const seated = seatToken && (await sitDown(show, seatToken));
    if (seated) return seated;
    // Another tab may have claimed with the same link. It stores its token before it uses it.
    if (seatToken) await pause();
    // A device that the seat has left must not snatch it back before the other has used it.
    const mayClaim = link.move || seatToken?.token !== link.token;
    const next = (mayClaim && (await claim(link))) || (await heldSeatToken(link));
    if (next?.token === seatToken?.token)
      return void (await tell(show, seatToken ? NOTICES.moved : NOTICES.spent));
    seatToken = next;
  }
}

/** @param {SeatToken} seatToken */
const isLasting = (seatToken) =>
  call(seatToken, "/summary").then(
    ({ lasting }) => lasting,
    () => false,
  );

/**
 * @param {Link} link or a stored seat token
 * @param {Show} show
 * @returns {Promise<SeatToken | undefined>} nothing if the player has been told why there is no seat
 */
export async function admit(link, show) {
  const held = await heldSeatToken(link);
  const token = link.token ?? held?.token;
  if (!token) return void (await tell(show, NOTICES.missing));
  const own = !held && (await seatTokensFor(link.game)).find(({ friend }) => friend === token);
  if (own) {
    const choice = await tell(show, NOTICES.own, ["Back to my own seat", "Take my friend's seat"]);
    if (choice === 0) return follow(show, own);
  }
  // A link of 1.0 may be held on both devices, and the move is then still to be made.
  if (link.move && held?.token === token && (await isLasting(held)))
    await claim({ ...link, token });
  return follow(show, { ...link, token });
}
