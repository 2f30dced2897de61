// Builds elements. Strings always become text nodes, so nothing a user typed can become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes `onclick` and the like are listeners; false leaves one out
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children) if (child) element.append(child);
}

/** @param {string} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);

/**
 * A menu whose choice is carried out at once. A key opens it as a list of buttons, since in the
 * browser's own menu an arrow or a letter chooses, and Escape does not take that back.
 * @param {Attributes} attributes @param {string[]} labels @param {(index: number) => unknown} take @param {number} [shown]
 */
export function actionMenu(attributes, labels, take, shown = 0) {
  const options = labels.map((label, i) => html("option", { selected: i === shown }, label));
  const menu = html("select", attributes, ...options);
  menu.addEventListener("change", () => take(menu.selectedIndex));
  menu.addEventListener("keydown", (event) => {
    const chooses = /^(Arrow.*|Page.*|Home|End|Enter|F4|.)$/.test(event.key);
    if (!chooses || ((event.ctrlKey || event.metaKey) && event.key.length === 1)) return;
    event.preventDefault();
    const choices = labels.flatMap((label, i) =>
      i === shown ? [] : button(label, () => (dialog.close(), menu.isConnected && take(i))),
    );
    const dialog = showDialog(String(attributes["aria-label"]), choices, "choices");
    dialog.addEventListener("keydown", (key) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[key.key];
      if (!step) return;
      key.preventDefault();
      choices[choices.findIndex((one) => one === key.target) + step]?.focus();
    });
  });
  return menu;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string | undefined} text */
export const paragraphs = (text) =>
  (text ?? "").split(/\n\s*\n/).map((paragraph) => html("p", {}, paragraph));

/**
 * Shows a modal dialog, which is removed when it closes.
 * @param {string} title
 * @param {Child[]} content
 * @param {string} [kind]
 */
export function showDialog(title, content, kind = "") {
  const close = button("Close", () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { class: kind, "aria-label": title, onclose: () => dialog.remove() },
    html("header", {}, html("h2", {}, title), close),
    html("div", { class: "dialog-body", tabindex: 0 }, ...content),
  );
  // A click beside it closes it, unless that would throw away what has been filled in.
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog && !dialog.querySelector("form")) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} title @param {string | undefined} present @param {(text: string | undefined) => unknown} take */
export function askForText(title, present, take) {
  const input = html("input", { value: present, "aria-label": title });
  const form = html(
    "form",
    { class: "asking" },
    input,
    html("button", { class: "primary" }, "Done"),
  );
  const dialog = showDialog(title, [form]);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    take(input.value.trim() || undefined);
  });
  input.select();
}

/** The bar at the top of a page that fills the window. On a small screen its menu folds away. @param {string} title @param {Child[]} beside @param {Child[]} menu */
export function pageHeader(title, beside, menu) {
  const items = html("nav", { "aria-label": "Menu" }, ...menu);
  items.addEventListener("click", () => items.classList.remove("open"));
  const opener = button("Menu", () => items.classList.toggle("open"), { class: "menu" });
  return html(
    "header",
    {},
    html("h1", {}, title),
    html("span", { class: "turn" }, ...beside),
    opener,
    items,
  );
}

/**
 * A field takes effect as the next control is pressed, and drawing the form at once would pull that
 * control from under the finger.
 * @param {Element} form @param {() => void} draw
 * @returns {() => void} the same, put off until the press is over
 */
export function afterAnyPress(form, draw) {
  let [pressed, due] = [false, false];
  form.addEventListener("pointerdown", ({ target }) => {
    const control = /** @type {Element} */ (target).closest("button, select, label, summary");
    if (!control) return;
    const listening = new AbortController();
    const release = () => {
      listening.abort();
      setTimeout(() => {
        pressed = false;
        if (due) draw();
        due = false;
      });
    };
    pressed = true;
    const [source, endings] = control.matches("select")
      ? [control, ["change", "blur"]]
      : [window, ["pointerup", "pointercancel"]];
    for (const ending of endings)
      source.addEventListener(ending, release, { signal: listening.signal });
  });
  return () => (pressed ? void (due = true) : draw());
}

/** Draws a form anew, and puts the keyboard back where it was. @param {Element} form @param {() => void} draw */
export function keepingFocus(form, draw) {
  const controls = () => [...form.querySelectorAll("button, input, select, textarea, summary")];
  const [before, { scrollTop }] = [document.activeElement, form];
  const index = controls().findIndex((control) => control === before);
  draw();
  const after = controls()[index];
  if (after instanceof HTMLElement) after.focus({ preventScroll: true });
  if (after instanceof HTMLInputElement) after.select();
  form.scrollTop = scrollTop;
}

/** @param {unknown} error */
export function showError(error) {
  const message = error instanceof Error ? error.message : String(error);
  closeError();
  showDialog(
    "That did not work",
    [html("p", { class: "error", role: "alert" }, message)],
    "failure",
  );
}

export function closeError() {
  document.querySelector("dialog.failure")?.remove();
}
