// Which page is on the screen, and the ways from one to another.
import { askForText, fill, showError } from "./dom.js";
import { dropEchoes } from "./echo.js";
import { Draft, workshop } from "./editor/draft.js";
import { Editor } from "./editor/editor.js";
import { LocalGame } from "./game/local-game.js";
import { GameSession } from "./game/session.js";
import { Lab } from "./lab/lab.js";
import { findDraft } from "./library/drafts.js";
import { takeOver } from "./library/takeover.js";
import { Lobby } from "./lobby.js";
import { Calculator } from "./referee/calculator.js";
import { firstPosition } from "./referee/inquiry.js";
import { admit } from "./remote/admission.js";
import { waitingRoom } from "./remote/hosted-panel.js";
import { Seat } from "./remote/seat.js";
import { linkInAddress, showInAddress } from "./remote/seat-tokens.js";

/** @typedef {{scenario: string, text?: string, on?: string[], off?: string[]}} Source */
/** @typedef {{element: Element, takeFiles?: (files: File[]) => Promise<void>}} Page */
/** @typedef {typeof routes} Routes */

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {Page | undefined} */
let current;

/** @template {Page} P @param {P} page */
function show(page) {
  current = page;
  fill(screen, page.element);
  scrollTo(0, 0);
  return page;
}

/** @type {Seat | undefined} */
let seat;

function leaveSeat() {
  if (seat || location.hash) history.replaceState(null, "", location.pathname);
  seat?.leave();
  seat = undefined;
}

/** The last game that was opened in this tab. @type {LocalGame | undefined} */
let local;

/** @param {LocalGame} game @param {string} [warning] */
async function play(game, warning) {
  if (game !== local) local?.close();
  local = game;
  await show(await GameSession.create(game, routes)).open(warning);
}

const routes = {
  /** @param {Source} [source] to set up, in place of the first battle @returns {Promise<void>} */
  async lobby(source) {
    leaveSeat();
    document.title = "Sandtable";
    await show(new Lobby(routes)).open(source);
  },

  /** @param {object} request as for the op `new` @returns {Promise<void>} */
  async begin(request) {
    await play(await LocalGame.start({ ...request, op: "new" }));
  },

  /** @param {string} id in the library @returns {Promise<void>} */
  async game(id) {
    await play(local?.id === id && local.unstored ? local : await LocalGame.open(id));
  },

  /** Takes a record into the library, and opens it. @param {string} text @param {string} [file] @returns {Promise<void>} */
  async record(text, file) {
    const game = await LocalGame.start({ op: "load", text, file });
    await play(
      game,
      game.difference &&
        `This record does not agree with the present rules at ${game.difference} ` +
          "Its log is kept, and play goes on from its last position.",
    );
  },

  /** Goes back to the game that was open. @returns {Promise<void>} */
  async resume() {
    if (local) await play(local);
  },

  /** Steps through a finished game, with a way back to this page. @param {string} text @returns {Promise<void>} */
  async replay(text) {
    const [page, title] = [current, document.title];
    const game = await LocalGame.start({ op: "load", text }, false);
    const lobby = async () => {
      game.close();
      if (page) show(page);
      document.title = title;
    };
    await show(await GameSession.create(game, { ...routes, lobby })).replay("Back to the lab");
  },

  /** @param {import("./remote/seat-tokens.js").Link} link or a stored seat @returns {Promise<void>} */
  async hosted(link) {
    seat?.leave();
    const seatToken = await admit(link, show);
    if (!seatToken) return routes.lobby();
    leaveSeat();
    showInAddress(seatToken);
    const taken = (seat = await Seat.take(seatToken));
    taken.onmoved = () => routes.hosted(seatToken);
    const begin = async () => show(await GameSession.create(taken, routes)).open();
    if (taken.news.awaited) show(waitingRoom(taken, begin, () => routes.lobby()));
    else await begin();
  },

  /** @param {Source} source @returns {Promise<void>} */
  async lab(source) {
    show(await Lab.open(source, routes));
  },

  /** @param {import("./editor/shapes.js").File} file @param {import("./editor/editor.js").Purpose} [purpose] @param {import("./library/drafts.js").KeptDraft} [kept] @returns {Promise<Editor>} */
  async draft(file, purpose = "editor", kept) {
    leaveSeat();
    return show(new Editor(await Draft.open(file), purpose, routes, kept));
  },

  /** @param {string} id @returns {Promise<void>} */
  async keptDraft(id) {
    const found = await findDraft((draft) => draft.id === id);
    if (!found) throw new Error("This draft has been deleted.");
    const { file, kept } = found;
    const editor = await routes.draft(file, kept.referee ? "referee" : "editor", kept);
    if (kept.referee) editor.closeInOnUnits();
  },

  /** @param {Source} source @param {import("./editor/editor.js").Purpose} [purpose] @returns {Promise<void>} */
  async editor(source, purpose) {
    await routes.draft((await workshop.ask({ op: "export", ...source })).scenario, purpose);
  },

  /** @param {string} rules @returns {Promise<void>} */
  async referee(rules) {
    // The referee can do without a library.
    const last = await findDraft((draft) => draft.referee && draft.rules === rules).catch(() => {});
    const position = last?.file ?? (await firstPosition(rules));
    (await routes.draft(position, "referee", last?.kept)).closeInOnUnits();
  },

  /** @param {string} rules @returns {Promise<void>} */
  async calculator(rules) {
    show(await Calculator.open(rules, routes));
  },

  /** Puts a position in the place of the game's. @param {Source} source @returns {void} */
  correct(source) {
    askForText("Why, for the record", "", async (note) => {
      await local?.correct({ ...source, note });
      await routes.resume();
    });
  },
};

async function followAddress() {
  const link = linkInAddress();
  try {
    await (link ? routes.hosted(link) : routes.lobby());
  } catch (error) {
    showError(error);
    if (link) await routes.lobby();
  }
}

// Dropped anywhere else, a file would take the place of the page.
window.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  if (current?.takeFiles) current.takeFiles(files).catch(showError);
  else showError("Files can be dropped on the first page, and in the editor.");
});
window.addEventListener("unhandledrejection", (event) => showError(event.reason));
window.addEventListener("hashchange", followAddress);
dropEchoes();
takeOver().then(followAddress);
