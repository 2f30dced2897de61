// Where a saved report starts. src/lab/report_page.c puts this file, all that it imports and the
// data into one page.
import { drawReport } from "./report.js";

/** @type {import("./report.js").Report} */
const report = JSON.parse(document.getElementById("report-data")?.textContent ?? "");
document.title = `The lab: ${report.battles.map(({ game }) => game.name).join(", ")} · Sandtable`;
document.body.append(drawReport(report));
