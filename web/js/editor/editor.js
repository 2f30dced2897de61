// The editor's page. The referee, and an umpire who corrects a game, use it with fewer tools.
import { makeBoard } from "../board/boards.js";
import { toward, xy } from "../board/geometry.js";
import { TableBoard } from "../board/table-board.js";
import { Viewport, zoomButtons } from "../board/viewport.js";
import { afterAnyPress, button, fill, html, keepingFocus, pageHeader, svg } from "../dom.js";
import { Inquiry } from "../referee/inquiry.js";
import { areaTools } from "./area-tools.js";
import { drawBattlePanel } from "./battle-panel.js";
import { sideOptions } from "./fields.js";
import { drawFiguresPanel } from "./figures-panel.js";
import { nameOf, unitOf } from "./file.js";
import { drawFilesPanel, exportAs, importFiles } from "./files-panel.js";
import { hexTools } from "./hex-tools.js";
import { Keeper } from "./keeper.js";
import { drawPicturePanel } from "./picture-panel.js";
import { drawRulesPanel } from "./rules-panel.js";
import { sidesOf } from "./sides.js";
import { tableTools } from "./table-tools.js";
import { drawUnitPanel } from "./unit-panel.js";
import { markTools, placingTools, selectTool } from "./unit-tools.js";

/** @import {Spot} from "../board/viewport.js" */
/** @import {Child} from "../dom.js" */
/** @import {KeptDraft, Outlines} from "../library/drafts.js" */
/** @import {Routes} from "../main.js" */
/** @import {Draft} from "./draft.js" */
/** @import {File, Tool, Unit} from "./shapes.js" */
/** @typedef {"editor" | "referee" | "correction"} Purpose */

const MARGIN_AROUND_UNITS = 230;

/** @param {string} label @param {boolean} current @param {() => void} choose */
const tab = (label, current, choose) => button(label, choose, { "aria-pressed": String(current) });

export class Editor {
  /** The id of the unit whose form is shown. @type {string | undefined} */
  selected;
  snapping = true;
  #sideIndex = 0;
  #map = html("div", { class: "map" });
  #sketch = svg("path", { class: "sketch" });
  #begun = svg("path", { class: "sketch" });
  #notice = html("div", { class: "notice", role: "alert" });
  #toolbar = html("div", { class: "toolbar" });
  #hint = html("p", { class: "hint-line", role: "status" });
  #tabs = html("div", { class: "tabs", role: "group", "aria-label": "Forms" });
  #panel = html("div", { class: "panel" });
  #faults = html("ul", { class: "faults", "aria-label": "Faults", "aria-live": "polite" });
  #undo = button("Undo", () => this.draft.go(-1), { class: "repeats" });
  #redo = button("Redo", () => this.draft.go(1), { class: "repeats" });
  #boardDrawn = "";
  /** The file and the outlines as they were opened, or last sent to be stored. */
  #kept;
  #keeper;
  #groups;
  #group;
  #tool;
  #panels;
  #panelName;

  /** @param {Draft} draft @param {Purpose} purpose @param {Routes} routes @param {KeptDraft} [kept] its entry in the library */
  constructor(draft, purpose, routes, kept) {
    this.draft = draft;
    this.purpose = purpose;
    /** @type {Outlines} */
    this.outlines = kept?.outlines ?? {};
    this.#kept = { file: draft.file, outlines: this.outlines };
    this.#keeper = new Keeper(purpose === "referee", kept);
    this.correcting = purpose === "correction";
    this.board = makeBoard(draft.drawn.game, false);
    this.viewport = new Viewport(this.board, this.#listener);
    this.inquiry = new Inquiry(this);
    this.#groups = this.#makeTools();
    const tools = Object.entries(this.#groups).flatMap(([group, all]) =>
      all.map((tool) => ({ group, tool })),
    );
    const first = tools.find(({ tool }) => tool.begun?.()) ?? tools[0];
    this.#group = first.group;
    this.#tool = first.tool;
    this.#panels = this.#makePanels();
    [this.#panelName] = Object.keys(this.#panels);
    const title = {
      editor: "The editor",
      referee: "The referee",
      correction: "Correct the position",
    }[purpose];
    document.title = `${title} · Sandtable`;
    this.element = html(
      "div",
      { class: `game editor ${purpose}` },
      pageHeader(title, [this.#undo, this.#redo], this.#menu(routes)),
      html("section", { class: "tools", "aria-label": "Tools" }, this.#toolbar, this.#hint),
      html(
        "main",
        { class: "field" },
        this.#map,
        this.#notice,
        zoomButtons(() => this.viewport),
      ),
      html("aside", {}, this.#tabs, this.#faults, this.#panel),
    );
    this.element.addEventListener("keydown", (event) => this.#key(event));
    draft.onbusy = (busy) => (this.element.ariaBusy = String(busy));
    draft.onbusy(false);
    draft.onchange = afterAnyPress(this.element, () => this.#show());
    this.showTools();
    this.#show();
  }

  /** The side that new units are for. */
  get side() {
    return sidesOf(this.draft.file)[this.#sideIndex];
  }

  get #listener() {
    return {
      point() {},
      pick: (/** @type {Spot} */ spot) => this.#tool.pick(spot),
      grab: (/** @type {Spot} */ spot) => this.#tool.grab?.(spot),
      cancel: () => (this.#tool.cancel?.(), this.takeUp()),
    };
  }

  /** @returns {Record<string, Tool[]>} */
  #makeTools() {
    const [select, ask] = [{ Select: [selectTool(this)] }, { Ask: [this.inquiry.tool] }];
    if (this.correcting) return select;
    const ground = { hex: hexTools, table: tableTools, area: areaTools }[
      this.draft.drawn.game.board.kind
    ](this);
    const rest = {
      Units: placingTools(this),
      ...ground,
      Marks: [...markTools(this), ...ground.Marks],
    };
    return this.purpose === "referee"
      ? { ...ask, ...select, ...rest }
      : { ...select, ...rest, ...ask };
  }

  /** @returns {Record<string, (editor: Editor) => Child[]>} */
  #makePanels() {
    const [basic, ruling] = [
      { Roster: drawUnitPanel, Battle: drawBattlePanel },
      { Ruling: () => this.inquiry.draw() },
    ];
    const rest = {
      ...basic,
      Rules: drawRulesPanel,
      Figures: drawFiguresPanel,
      Picture: drawPicturePanel,
      Files: drawFilesPanel,
    };
    return this.correcting
      ? basic
      : this.purpose === "referee"
        ? { ...ruling, ...rest }
        : { ...rest, ...ruling };
  }

  /** @param {Routes} routes */
  #menu(routes) {
    if (this.correcting)
      return [
        button("Leave it as it was", () => routes.resume()),
        button("Correct the game", async () => routes.correct(await this.soundSource()), {
          class: "primary",
        }),
      ];
    /** @param {() => unknown} go */
    const leaving = (go) => async () => (await this.settled(), go());
    return [
      this.purpose === "referee" &&
        this.draft.forms.calculator &&
        button(
          "Calculator",
          leaving(() => routes.calculator(this.draft.file.rules)),
        ),
      button("Play", async () => routes.lobby(await this.soundSource())),
      button("Lab", async () => routes.lab(await this.soundSource())),
      button("Save", () => exportAs(this, "scenario")),
      button(
        "All battles",
        leaving(() => routes.lobby()),
      ),
    ];
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const typing = /** @type {Element} */ (event.target).matches("input, textarea");
    if (typing || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
    event.preventDefault();
    this.draft.go(event.shiftKey || event.key === "y" ? 1 : -1);
  }

  /** @param {globalThis.File[]} files */
  async takeFiles(files) {
    if (!this.correcting) await importFiles(this, files);
  }

  /** Resolves once what the tool has begun is in the draft, and the draft is on its way to the library. */
  async settled() {
    await this.#tool.putDown?.();
    await this.draft.settled();
    this.#keep();
  }

  /** Goes on in a new draft, and leaves the present one in the library. @param {File} file */
  async startAnother(file) {
    await this.settled();
    this.#keeper = new Keeper(this.purpose === "referee");
    this.outlines = this.#kept.outlines = {};
    await this.draft.replace(file);
  }

  async soundSource() {
    await this.settled();
    if (this.draft.faults.length > 0)
      throw new Error(`Mend this first, or undo it: ${this.draft.faults[0].text}`);
    return this.draft.source;
  }

  /** @param {string} [text] */
  notify(text, refusal = false) {
    this.#notice.classList.toggle("refusal", refusal);
    fill(this.#notice, text);
  }

  /** @param {(file: File) => unknown} edit @returns {Promise<boolean>} whether it was refused */
  async attempt(edit) {
    const fault = await this.draft.attempt(edit);
    this.sketch("");
    this.notify(fault?.text, true);
    return Boolean(fault);
  }

  /** @param {string} label of the tool @param {number[][]} corners that are not in the file yet */
  setOutline(label, corners) {
    this.outlines = { ...this.outlines, [label]: corners };
    if (corners.length === 0) delete this.outlines[label];
    this.showTools();
    // A finished outline is stored along with the file that takes it in.
    queueMicrotask(() => this.draft.settled().then(() => this.#keep()));
  }

  /** @param {string | undefined} id */
  select(id) {
    this.selected = id;
    this.showPanel(id ? "Roster" : this.#panelName);
  }

  /** @param {Tool} [tool] the first of the present group, if left out */
  takeUp(tool = this.#groups[this.#group][0]) {
    this.#tool.putDown?.();
    this.#tool = tool;
    this.sketch("");
    this.notify();
    this.showTools();
  }

  sideButtons() {
    return sideOptions(this.draft.file).map(([, name], i) =>
      tab(name, i === this.#sideIndex, () => ((this.#sideIndex = i), this.showTools())),
    );
  }

  showTools() {
    const tools = this.#groups[this.#group];
    /** @param {string} label @param {Child[]} buttons */
    const row = (label, buttons) =>
      buttons.length > 0 &&
      html("div", { class: "tabs", role: "group", "aria-label": label }, ...buttons);
    keepingFocus(this.#toolbar, () =>
      fill(
        this.#toolbar,
        row(
          "Kinds of tool",
          Object.keys(this.#groups).map((group) =>
            tab(group, group === this.#group, () => ((this.#group = group), this.takeUp())),
          ),
        ),
        tools.length > 1 &&
          row(
            this.#group,
            tools.map((tool) => tab(tool.label, tool === this.#tool, () => this.takeUp(tool))),
          ),
        row("With this tool", this.#tool.buttons?.() ?? []),
      ),
    );
    this.#hint.textContent = this.#tool.hint;
    const all = Object.values(this.#groups).flat();
    this.#begun.setAttribute("d", all.map((tool) => tool.begun?.() ?? "").join(""));
  }

  /** @param {string} name */
  showPanel(name) {
    if (name !== this.#panelName) this.#panel.scrollTop = 0;
    this.#panelName = name;
    keepingFocus(this.#tabs, () =>
      fill(
        this.#tabs,
        ...Object.keys(this.#panels).map((other) =>
          tab(other, other === name, () => this.showPanel(other)),
        ),
      ),
    );
    keepingFocus(this.#panel, () => fill(this.#panel, ...this.#panels[name](this)));
    this.board.highlight({
      selected: this.pieceOf(name === "Ruling" ? this.inquiry.attacker : this.selected)?.id,
    });
    if (name !== "Ruling") this.board.measure([]);
  }

  /** The counter or stack that shows a unit. @param {string | undefined} id */
  pieceOf(id) {
    return this.draft.drawn.view.pieces.find((piece) =>
      [piece, ...(piece.counters ?? [])].some((one) => one.id === id),
    );
  }

  /** @param {unknown} at a place as a file gives it */
  pointOf(at) {
    const { geometry } = this.board;
    return "cells" in geometry
      ? geometry.cells.get(String([at].flat()[0]))
      : geometry.cell(String(at));
  }

  closeInOnUnits() {
    const places = this.draft.drawn.view.pieces.map(({ id }) => this.board.placeOf(id));
    if (places.length > 0) this.viewport.closeIn(places, MARGIN_AROUND_UNITS);
  }

  /** @param {string} path data for what a gesture has gathered so far */
  sketch(path) {
    this.#sketch.setAttribute("d", path);
  }

  /** @param {Unit} unit @param {Spot} from @param {Spot} to */
  sketchDrag(unit, { cell: from }, { cell: to }) {
    if (!from || !to) return;
    const outline =
      this.board instanceof TableBoard
        ? this.board.cornersOf(unit.id)
        : [0, 90, 180, 270].map((angle) => toward(from, angle, 25));
    this.sketch(
      `M${outline.map(({ x, y }) => xy({ x: x + to.x - from.x, y: y + to.y - from.y })).join("L")}Z`,
    );
  }

  #showBoard() {
    const { game, view } = this.draft.drawn;
    const drawn = JSON.stringify([game.board, game.sides]);
    if (drawn !== this.#boardDrawn) {
      const [before, focused] = [this.viewport, this.#map.contains(document.activeElement)];
      this.#boardDrawn = drawn;
      this.board = makeBoard(game, false);
      this.viewport = new Viewport(this.board, this.#listener);
      this.board.element.append(svg("g", {}, this.#begun, this.#sketch));
      fill(this.#map, this.board.element);
      this.viewport.follow(before);
      if (focused) this.board.element.focus();
    }
    this.board.show(view);
  }

  #show() {
    const { draft } = this;
    this.#showBoard();
    this.#undo.disabled = !draft.canGo(-1);
    this.#redo.disabled = !draft.canGo(1);
    this.#map.classList.toggle("stale", draft.faults.length > 0);
    fill(
      this.#faults,
      ...draft.faults.map(({ text, unit }) =>
        html(
          "li",
          {},
          unit &&
            button(nameOf(unitOf(draft.file, unit) ?? {}), () => this.select(unit), {
              class: "rule",
            }),
          unit && ": ",
          text,
        ),
      ),
    );
    this.notify();
    this.showTools();
    this.showPanel(this.#panelName);
    this.#keep();
  }

  async #keep() {
    const [{ file }, { outlines }] = [this.draft, this];
    if (this.correcting || (file === this.#kept.file && outlines === this.#kept.outlines)) return;
    this.#kept = { file, outlines };
    if (await this.#keeper.keep(file, outlines))
      this.notify("Another tab has changed this draft, so yours goes on as a copy.");
  }
}
