// What a hosted game adds to the page: its links, the chat, take-backs and resigning.
import { button, fill, html, showDialog } from "../dom.js";
import { sideName } from "../game/panels.js";
import { drawLinks } from "./links.js";
import { dropInvitation, isStored } from "./seat-tokens.js";

/** @import {Seat} from "./seat.js" */

/** The page that is shown until every seat has sent its nonce. @param {Seat} seat @param {() => unknown} begin @param {() => unknown} leave */
export function waitingRoom(seat, begin, leave) {
  seat.onnews = () => {
    dropInvitation(seat.seatToken, seat.side, seat.news);
    if (seat.news.awaited) return;
    seat.onnews = () => {};
    begin();
  };
  return {
    element: html(
      "div",
      { class: "lobby" },
      html(
        "header",
        {},
        html("h1", {}, seat.summary.name),
        html("p", {}, "The battle begins once your friend has opened the invitation."),
        button("All battles", leave),
      ),
      html(
        "main",
        { class: "links" },
        ...drawLinks(seat),
        isStored(seat.seatToken) &&
          html("p", {}, "You need not wait here. This browser keeps your seat, among your games."),
      ),
    ),
  };
}

export class HostedPanel {
  #messages = html("ol", { "aria-live": "polite", "aria-label": "Chat", tabindex: 0 });
  #request = html("div", { class: "request", role: "alert" });
  #seat;
  #announce;
  #before;

  /** @param {Seat} seat @param {(text: string) => void} announce over the map, where it will be seen */
  constructor(seat, announce) {
    this.#seat = seat;
    this.#announce = announce;
    this.#before = { ...seat.news, said: seat.chat.length };
    const input = html("input", {
      "aria-label": "Say something",
      placeholder: "Say something",
      maxlength: 500,
    });
    const form = html("form", { class: "asking" }, input, html("button", {}, "Send"));
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (input.value.trim()) await seat.say(input.value);
      input.value = "";
    });
    this.element = html(
      "section",
      { class: "company", "aria-label": "Your opponent" },
      this.#request,
      this.#messages,
      this.#isPlayer && form,
    );
    this.show();
  }

  get #isPlayer() {
    return this.#seat.side !== "spectator";
  }

  get role() {
    const { summary, side } = this.#seat;
    return this.#isPlayer ? `You are the ${sideName(summary, side)} side` : "You are watching";
  }

  #tellNews() {
    const { news, chat, side, summary } = this.#seat;
    const { take_back: asker, seq, said } = this.#before;
    this.#before = { ...news, said: chat.length };
    const last = chat.at(-1);
    if (last && chat.length === said + 1 && last.side !== side)
      this.#announce(`${sideName(summary, last.side)}: ${last.text}`);
    if (asker === side && !news.take_back && news.seq === seq) this.#announce("Your move stands.");
  }

  /** The buttons that it adds to the page's menu. @param {() => unknown} askToTakeBack */
  buttons(askToTakeBack) {
    const resign = () => {
      const dialog = showDialog("Resign this battle?", [
        html("p", {}, "Your opponent wins. This cannot be taken back."),
        button("Resign", () => (dialog.close(), this.#seat.resign()), { class: "primary" }),
      ]);
    };
    return [
      button("Links", () => showDialog("Links to this game", drawLinks(this.#seat))),
      this.#isPlayer && button("Take back", askToTakeBack),
      this.#isPlayer && button("Resign", resign),
    ];
  }

  show() {
    const seat = this.#seat;
    const { take_back: asker, to_move } = seat.news;
    const nameOf = (/** @type {string} */ side) => sideName(seat.summary, side);
    fill(
      this.#messages,
      ...seat.chat.map(({ side, text }) =>
        html("li", {}, html("b", {}, `${nameOf(side)}: `), text),
      ),
    );
    this.#messages.scrollTop = this.#messages.scrollHeight;
    this.#tellNews();
    dropInvitation(seat.seatToken, seat.side, seat.news);
    if (!seat.connected) fill(this.#request, "The connection has dropped. Trying again…");
    else if (!asker || !this.#isPlayer) fill(this.#request);
    else if (asker === seat.side)
      fill(
        this.#request,
        "You have asked to take back your last move.",
        button("Never mind", () => seat.answerTakeBack(false)),
      );
    else
      fill(
        this.#request,
        `${nameOf(asker)} asks to take back their last move.`,
        button("Agree", () => seat.answerTakeBack(true)),
        button("Decline", () => seat.answerTakeBack(false)),
      );
    document.title = `${asker && asker !== seat.side && this.#isPlayer ? "A request · " : to_move === seat.side ? "Your move · " : ""}${seat.summary.name} · Sandtable`;
  }
}
