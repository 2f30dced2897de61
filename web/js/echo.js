// Drops the echo of a press: the second click of a double click or a double tap, and the repeats
// of a held Enter. It would do a thing twice, or land on whatever has taken the first one's place.
// The guard listens on the document, so that it outlasts any screen.

/** Milliseconds from the end of a tap, within which another makes it a double one. */
export const DOUBLE_PRESS = 400;
const TAP_PIXELS = 24;

const CONTROLS = "button, a, input, select, textarea, label, summary, .board";
const FIELDS = "input, select, textarea, label, summary";

/** @typedef {{control: Element, name: string | null, repeats: boolean, box: DOMRect}} Press */

/** The last press that counted. @type {Press | undefined} */
let first;
/** Where and when a finger was last lifted. @type {PointerEvent | undefined} */
let lifted;
let finger = false;
let echo = false;

/** Whether the present press is an echo, for what does not wait for a click. */
export const isEcho = () => echo;

/** @param {Event} event @returns {Press} */
function pressOf(event) {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest(CONTROLS) ?? target;
  const repeats = control.matches(".repeats");
  const name = control.getAttribute("aria-label") ?? (repeats ? control.textContent : null);
  return { control, name, repeats, box: control.getBoundingClientRect() };
}

/** A button that repeats may have been drawn anew, so it is known by its name. @param {Press} press */
const isMeantAgain = ({ control, name, repeats }) =>
  control === first?.control
    ? repeats || control.matches(FIELDS) || !control.matches(`${CONTROLS}, dialog`)
    : repeats && first?.repeats && name === first.name;

/** Whether it is on a neighbour of a control that is still there. @param {Press} press @param {MouseEvent} at */
function isBeside({ control }, { x, y }) {
  if (!first?.control.parentElement?.contains(control) || !first.control.isConnected) return false;
  const { left, right, top, bottom } = first.box;
  return control !== first.control && (x < left || x > right || y < top || y > bottom);
}

/** @param {MouseEvent} event @param {boolean} second */
function judge(event, second) {
  const press = pressOf(event);
  echo = second && !isMeantAgain(press) && !isBeside(press, event);
  if (!echo) first = press;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A mouse counts its own clicks, as its owner has set it to. Taps have to be timed. @param {PointerEvent} event */
const isSecondTap = ({ x, y, timeStamp }) =>
  lifted !== undefined &&
  timeStamp - lifted.timeStamp < DOUBLE_PRESS &&
  Math.hypot(x - lifted.x, y - lifted.y) < TAP_PIXELS;

/** @param {KeyboardEvent} event */
function judgeKey(event) {
  const target = /** @type {Element} */ (event.target);
  const presses =
    event.key === "Enter"
      ? !target.matches("textarea")
      : event.key === " " && target.matches("button, summary, .board");
  if (!presses) return;
  const press = pressOf(event);
  if (!event.repeat) first = press;
  else if (!(target.matches("button.repeats") && isMeantAgain(press))) drop(event);
}

export function dropEchoes() {
  /** @template {keyof DocumentEventMap} K @param {K} type @param {(event: DocumentEventMap[K]) => unknown} listener */
  const on = (type, listener) => document.addEventListener(type, listener, { capture: true });
  on("pointerdown", (event) => {
    finger = event.pointerType !== "mouse";
    echo = false;
    if (finger) judge(event, isSecondTap(event));
  });
  on("pointerup", (event) => (lifted = finger ? event : undefined));
  // Two taps with typing between them are not a double one.
  on("beforeinput", () => (lifted = undefined));
  on("mousedown", (event) => {
    if (!finger) judge(event, event.detail > 1);
    // A menu opens, and a field takes the keyboard, before there is any click.
    if (echo) drop(event);
  });
  on("click", (event) => {
    // A click with no count comes from a key or from the page itself.
    if (event.detail === 0) return;
    // A disabled button hears no mousedown, and may have been replaced since.
    if (!finger && event.detail > 1 && !echo) judge(event, true);
    if (echo) drop(event);
  });
  on("keydown", judgeKey);
}
