// Files in and out of the editor.
import { button, html, showDialog } from "../dom.js";
import { saveMap } from "../print/map.js";
import { saveReferenceSheet } from "../print/reference.js";
import { pickFiles, readText, saveAs } from "../storage.js";
import { workshop } from "./draft.js";
import { menuField, optionsOf, section } from "./fields.js";
import { usePicture } from "./picture-panel.js";

/** @import {Editor} from "./editor.js" */

/** @param {Editor} editor @param {"scenario" | "roster" | "tables"} as */
export async function exportAs(editor, as) {
  const source = await editor.soundSource();
  const { text } = await workshop.ask({ op: "export", ...source, as });
  saveAs(text, source.scenario, as === "scenario" ? "yaml" : `${as}.csv`);
}

/** @param {Editor} editor */
async function saveExample({ draft }) {
  const { text } = await workshop.ask({
    op: "export",
    scenario: draft.forms.example,
    as: "roster",
  });
  saveAs(text, "example", "roster.csv");
}

/** @param {Editor} editor @param {Record<string, unknown>} request @param {{tile: string, hexes: number, class?: string}[]} unnamed @param {string[]} named */
function tileMenus(editor, request, unnamed, named) {
  const { grounds } = editor.draft.forms.legend;
  return unnamed.map(({ tile, hexes, class: own }) =>
    menuField(
      `Tile ${tile}${own ? `, "${own}"` : ""} (${hexes} hexes)`,
      "",
      optionsOf(grounds),
      async (ground) => {
        named.push(`${tile}=${ground}`);
        await editor.draft.replace(
          (await workshop.ask({ ...request, op: "import", tiles: named })).scenario,
        );
      },
    ),
  );
}

/** Tilesets may come along with their map. Nothing changes unless the whole file can be read. @param {Editor} editor @param {File[]} files */
export async function importFiles(editor, files) {
  const texts = [];
  for (const file of files.filter(({ type }) => !type.startsWith("image/"))) {
    const text = await readText(file);
    if (text === undefined) return;
    texts.push([file.name, text]);
  }
  const isTileset = (/** @type {string[]} */ [, text]) =>
    /^\s*(<\?xml[^>]*>\s*)?<tileset|"tilecount"/.test(text) && !/"layers"/.test(text);
  const wanted = texts.every(isTileset) ? texts : texts.filter((one) => !isTileset(one));
  if (texts.length === 0) await usePicture(editor, files[0]);
  for (const [file, text] of wanted) {
    const request = {
      file,
      text,
      into: await editor.soundSource(),
      beside: Object.fromEntries(texts.filter(isTileset)),
    };
    const { scenario, warnings, unnamed = [] } = await workshop.ask({ op: "import", ...request });
    await editor.draft.replace(scenario);
    editor.notify(`${file} is imported.`);
    if (warnings.length > 0)
      showDialog(`${file} is imported`, [
        ...warnings.map((/** @type {string} */ warning) => html("p", {}, warning)),
        ...tileMenus(editor, request, unnamed, []),
      ]);
  }
}

/** @param {Editor} editor */
export function drawFilesPanel(editor) {
  return [
    section(
      "Import",
      html(
        "p",
        { class: "small" },
        "Drop on this page a roster or tables (CSV or TSV), a hex map from Tiled with its tilesets, or areas as GeoJSON. Undo takes an import back.",
      ),
      button("Import a file…", () => pickFiles("", (files) => importFiles(editor, files))),
    ),
    section(
      "Export",
      html(
        "p",
        { class: "small" },
        "The roster and the tables are also templates: fill them in from your printed game, and import them.",
      ),
      html(
        "div",
        { class: "buttons" },
        button("The roster, as CSV", () => exportAs(editor, "roster")),
        editor.draft.forms.example && button("An example of a roster", () => saveExample(editor)),
        button("The tables, as CSV", () => exportAs(editor, "tables")),
        button("The map, as SVG", () => saveMap(editor.draft.drawn.game, editor.draft.drawn.view)),
        button("A reference sheet to print", () =>
          saveReferenceSheet(editor.draft.drawn.game, editor.draft.drawn.book),
        ),
      ),
    ),
  ];
}
