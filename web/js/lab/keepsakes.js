// The buttons of a lab report. A saved report carries a copy of this file, so it imports nothing.

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {SVGSVGElement} plot */
async function savePicture(plot) {
  const copy = /** @type {SVGSVGElement} */ (plot.cloneNode(true));
  const canvas = document.createElement("canvas");
  canvas.width = 2 * plot.viewBox.baseVal.width;
  canvas.height = 2 * plot.viewBox.baseVal.height;
  copy.setAttribute("width", String(canvas.width));
  copy.setAttribute("height", String(canvas.height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  canvas.toBlob((blob) => blob && download(blob, "sandtable-finding.png"));
}

/** @param {HTMLElement} report */
export function workButtons(report) {
  report.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    const [lines, plot] = [report.querySelector("textarea"), report.querySelector("svg")];
    if (button?.matches(".record"))
      download(
        new Blob([button.parentElement?.querySelector("pre")?.textContent ?? ""]),
        "typical.record.yaml",
      );
    if (button?.matches(".picture") && plot) savePicture(plot);
    if (button?.matches(".copy") && lines) {
      lines.select();
      navigator.clipboard?.writeText(lines.value).catch(() => {}); // they stay selected, to copy by hand
    }
  });
}
