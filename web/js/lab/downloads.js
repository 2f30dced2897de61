// Gives the user a file, as a download.

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** As a PNG. @param {SVGSVGElement} plot @param {string} name */
export async function downloadPicture(plot, name) {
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
  canvas.toBlob((blob) => blob && download(blob, name));
}
