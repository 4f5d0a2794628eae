// Shows what is chosen in a dialog: the cards that the pickers make, and those tapped on a photo.

import { form } from "./dialog.js";
import { find } from "./link.js";
import { changing } from "./thumb.js";

const slots = () => [...form.querySelectorAll(".slot")];
const pickers = () => [...form.querySelectorAll(".picker")];
const firstEmpty = () => slots().findIndex((it) => !it.querySelector("svg"));

/** The index of the card whose choices are shown. */
let current = 0;

function drawSlots() {
  const faces = find("#faces", HTMLTemplateElement).content;
  for (const [index, picker] of pickers().entries()) {
    const code = [...picker.querySelectorAll(":checked")].map((it) => it.getAttribute("value"));
    const face = faces.querySelector(`[data-code="${code.join("")}"] svg`);
    const output = slots()[index]?.querySelector("output");
    output?.replaceChildren(face?.cloneNode(true) ?? "");
    const ink = picker.querySelector("[data-ink]:checked")?.getAttribute("data-ink");
    picker.setAttribute("data-ink", ink ?? "");
  }
}

/** @param {number} index */
function showPicker(index) {
  current = index;
  for (const [n, picker] of pickers().entries()) picker.toggleAttribute("hidden", n !== index);
  for (const [n, slot] of slots().entries()) slot.setAttribute("aria-pressed", String(n === index));
}

/** @param {Element} outline */
function boxOf(outline) {
  const box = form.querySelector(`[name=chosen][value="${outline.getAttribute("data-chooses")}"]`);
  return box instanceof HTMLInputElement ? box : undefined;
}

function markPhoto() {
  for (const outline of form.querySelectorAll("[data-chooses]")) {
    outline.classList.toggle("chosen", Boolean(boxOf(outline)?.checked));
  }
}

form.addEventListener("drawn", () => {
  markPhoto();
  if (!pickers().length) return;
  drawSlots();
  showPicker(current);
});

form.addEventListener("opened", () => {
  const doubt = slots().findIndex((it) => it.matches(".unsure"));
  showPicker(doubt < 0 ? Math.max(0, firstEmpty()) : doubt);
});

// The fourth choice makes a card whole, and brings up the next card's choices.
form.addEventListener("input", () => {
  markPhoto();
  if (!pickers().length) return;
  const wasEmpty = !slots()[current]?.querySelector("svg");
  drawSlots();
  const isDone = wasEmpty && slots()[current]?.querySelector("svg");
  if (isDone && firstEmpty() >= 0) changing(() => showPicker(firstEmpty()));
});

form.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const slot = target.closest(".slot");
  if (slot) showPicker(slots().indexOf(slot));
  if (target.hasAttribute("data-chooses")) boxOf(target)?.click();
});
