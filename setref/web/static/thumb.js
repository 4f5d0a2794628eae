// Ignores a touch on a control that has only just come under the thumb, or changed its meaning.
// Nobody can have meant it: it is the second half of a double touch, or aimed at what was there.

const SETTLING_MS = 500;
const CONTROLS = "button, a, label, input, select, summary, polygon";

/**
 * For each control that has changed: when, and where it was before if it has only moved.
 * @type {WeakMap<Element, {at: number, was?: DOMRect}>}
 */
const changes = new WeakMap();

/** A control's text counts for its meaning, but a buzzer's score does not. @param {Element} it */
function meaningOf(it) {
  const attributes = ["data-tap", "data-fields", "name", "disabled"].map((name) =>
    it.getAttribute(name),
  );
  return JSON.stringify([attributes, it.matches(".player") ? "" : it.textContent]);
}

/** Return the controls that can be touched now, each with its meaning and its place. */
function inReach() {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const controls = [...(root?.querySelectorAll(CONTROLS) ?? [])];
  return new Map(controls.map((it) => [it, { is: meaningOf(it), at: it.getBoundingClientRect() }]));
}

/** @param {Element} control */
function recentChange(control) {
  const change = changes.get(control);
  return change && performance.now() - change.at < SETTLING_MS ? change : undefined;
}

/** Change the page, and note the controls that this brings or moves. @param {() => void} change */
export function changing(change) {
  const before = inReach();
  change();
  for (const [control, { is, at }] of inReach()) {
    const old = before.get(control);
    if (old?.is !== is) {
      changes.set(control, { at: performance.now() });
    } else if (JSON.stringify(old.at) !== JSON.stringify(at)) {
      const { was } = recentChange(control) ?? { was: old.at };
      changes.set(control, { at: performance.now(), was });
    }
  }
}

/** Note that every control in reach is new, as when a dialog has closed over them. */
export function allNew() {
  for (const control of inReach().keys()) changes.set(control, { at: performance.now() });
}

/**
 * Return whether a touch, or with no point a key, can have been meant for this control.
 * @param {Element} control
 * @param {{clientX: number, clientY: number}} [point]
 */
export function isMeant(control, point) {
  const change = recentChange(control);
  if (!change?.was || !point) return !change || Boolean(change.was);
  const { left, right, top, bottom } = change.was;
  const { clientX: x, clientY: y } = point;
  return left <= x && x <= right && top <= y && y <= bottom;
}

for (const kind of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
  document.addEventListener(
    kind,
    (event) => {
      const control = event.target instanceof Element && event.target.closest(CONTROLS);
      const byKey = kind === "click" && !event.detail;
      if (!control || !event.isTrusted || isMeant(control, byKey ? undefined : event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
