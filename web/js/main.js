import { fill, showError } from "./dom.js";
import { Table } from "./game/table.js";
import { Lab } from "./lab/lab.js";
import { Lobby } from "./lobby.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));

async function showLobby() {
  document.title = "Sandtable";
  const lobby = new Lobby(showTable, (subject) =>
    fill(screen, new Lab(subject, showLobby, showTable).element),
  );
  fill(screen, lobby.element);
  await lobby.open();
}

/** Shows the game that the engine now holds. @param {string} [warning] */
async function showTable(warning) {
  const table = await Table.create(showLobby);
  fill(screen, table.element);
  await table.open(warning);
}

window.addEventListener("unhandledrejection", (event) => showError(event.reason));
await showLobby().catch(showError);
