// A double click or tap presses one thing. If its first half brings another under the pointer,
// the reader has not seen that one, and the second half is dropped.

const DOUBLE_TAP = { milliseconds: 500, pixels: 30 };

/** @type {{event: MouseEvent, control: Element} | undefined} */
let first;
let isTouch = false;

/** @param {MouseEvent} event */
const controlAt = ({ x, y }) =>
  document.elementFromPoint(x, y)?.closest("a, button, label, summary");

/** Browsers count clicks, but not all of them count taps. @param {MouseEvent} event */
function isSecondHalf({ detail: clicks, timeStamp, x, y }) {
  if (!first || !clicks) return false;
  if (!isTouch) return clicks > 1;
  const isNear = Math.hypot(x - first.event.x, y - first.event.y) < DOUBLE_TAP.pixels;
  return isNear && timeStamp - first.event.timeStamp < DOUBLE_TAP.milliseconds;
}

/** @param {MouseEvent} event */
function guard(event) {
  // A label passes its click on to its field, and by then the page may have changed.
  if (first?.control instanceof HTMLLabelElement && first.control.control === event.target) return;
  if (isSecondHalf(event) && controlAt(first.event) !== first.control) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click" && event.detail) first = { event, control: controlAt(event) };
}

addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
addEventListener("mousedown", guard, true); // it would move the focus
addEventListener("click", guard, true);
