// The library on the first page: its latest entries in one row, and all of them in a dialog.
import { button, fill, html, showDialog } from "../dom.js";
import { pickFiles } from "../storage.js";
import { importArchive, saveArchive } from "./archive.js";
import { watchLibrary } from "./database.js";
import { drawOpener, drawRow, showEntries, summaryOf, titleOf } from "./entries.js";
import { listLibrary, readLibrary } from "./shelves.js";

/** @import {Routes} from "../main.js" */
/** @import {SeatToken} from "../remote/seat-tokens.js" */
/** @import {Listed} from "./shelves.js" */

const IN_THE_ROW = 4;
const AT_A_TIME = 30;
const SHELF_TITLES = { "": "Everything", games: "Games", drafts: "Drafts", seats: "With friends" };

export class Library {
  /** The buttons that lead back to the latest work. */
  shortcuts = html("span", { class: "shortcuts" });
  /** @type {Listed[]} */
  #all = [];
  #latest = html("ul");
  #opener = button("", () => this.#browse());
  element = html(
    "section",
    { class: "library", "aria-label": "Library", hidden: true },
    this.#opener,
    this.#latest,
  );
  #shortcutsDrawn = "";
  /** @type {{dialog: HTMLDialogElement, draw: () => void} | undefined} */
  #browser;
  #routes;

  /** @param {Routes} routes */
  constructor(routes) {
    this.#routes = routes;
    const stop = watchLibrary(() => (this.element.isConnected ? this.#refresh() : stop()));
    this.#refresh();
  }

  /** @param {File[]} files */
  async import(files) {
    const reports = [];
    for (const file of files) reports.push(await importArchive(file));
    showDialog(
      "The library is imported",
      reports.map((report) => html("p", {}, report)),
    );
  }

  async #refresh() {
    try {
      this.#all = await listLibrary();
    } catch {
      this.#opener.hidden = true;
      this.element.hidden = false;
      return fill(
        this.#latest,
        html("li", { class: "small" }, "This browser will not open its library."),
      );
    }
    this.element.hidden = this.#opener.hidden = this.#all.length === 0;
    this.#opener.textContent = `Library (${this.#all.length})`;
    // A friend may be waiting for a move, so the latest seats are always in sight.
    const seats = this.#all.filter(({ shelf }) => shelf === "seats").slice(0, IN_THE_ROW / 2);
    showEntries(this.#latest, [...new Set([...seats, ...this.#all])].slice(0, IN_THE_ROW), (one) =>
      html("li", {}, drawOpener(one, this.#open)),
    );
    this.#showShortcuts();
    this.#browser?.draw();
  }

  #showShortcuts() {
    const game = this.#all.find(({ shelf, entry }) => shelf === "games" && !entry.finished);
    const drafts = this.#all.filter(({ shelf, entry }) => shelf === "drafts" && !entry.referee);
    const drawn = JSON.stringify([
      game?.entry.id,
      game && titleOf(game),
      drafts.map(({ entry }) => entry.id),
    ]);
    if (drawn === this.#shortcutsDrawn) return;
    this.#shortcutsDrawn = drawn;
    fill(
      this.shortcuts,
      game && button(`Continue ${titleOf(game)}`, () => this.#open(game), { class: "primary" }),
      drafts.length > 0 &&
        button("Go on editing", () =>
          drafts.length === 1 ? this.#open(drafts[0]) : this.#browse("drafts"),
        ),
    );
  }

  /** @param {Listed} listed */
  #open = ({ shelf, entry }) => {
    this.#browser?.dialog.close();
    if (shelf === "seats") return this.#routes.hosted(/** @type {SeatToken} */ (entry));
    return shelf === "games" ? this.#routes.game(entry.id) : this.#routes.keptDraft(entry.id);
  };

  #browse(first = "") {
    let most = AT_A_TIME;
    const draw = () => {
      const words = search.value.toLowerCase().split(/\s+/);
      const found = this.#all.filter((listed) => {
        if (shelves.value && listed.shelf !== shelves.value) return false;
        const text = search.value && `${titleOf(listed)} ${summaryOf(listed)}`.toLowerCase();
        return words.every((word) => text.includes(word));
      });
      showEntries(list, found.slice(0, most), (listed) => drawRow(listed, this.#open));
      more.hidden = found.length <= most;
      nothing.hidden = found.length > 0;
    };
    const search = html("input", {
      type: "search",
      placeholder: "Find",
      "aria-label": "Find",
      oninput: draw,
    });
    const shelves = html(
      "select",
      { "aria-label": "Show", onchange: draw },
      ...Object.entries(SHELF_TITLES).map(([value, title]) =>
        html("option", { value, selected: value === first }, title),
      ),
    );
    const [list, nothing] = [html("ul"), html("p", { class: "small" }, "There is nothing here.")];
    const more = button("Show more", () => ((most += AT_A_TIME), draw()));
    const controls = html(
      "div",
      { class: "controls" },
      search,
      shelves,
      button("Export all", async () => saveArchive(await readLibrary())),
      button("Import…", () => pickFiles("", (files) => this.import(files))),
    );
    const dialog = showDialog("Library", [controls, list, nothing, more], "catalogue");
    dialog.addEventListener("close", () => {
      if (this.#browser?.dialog === dialog) this.#browser = undefined;
    });
    this.#browser = { dialog, draw };
    draw();
  }
}
