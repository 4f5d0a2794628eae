// The page's one dialog, and its messages. The server draws the dialog again as the game changes.

import { find, post } from "./link.js";
import { morph } from "./morph.js";
import { showVoice } from "./sound.js";
import { allNew, changing } from "./thumb.js";

const TOAST_MS = 6000;
const PATIENCE_MS = 8000;

const dialog = find("dialog", HTMLDialogElement);
export const form = find("dialog form", HTMLFormElement);

/** What is shown: the tap that draws it, its HTML, and the last photo that was sent. */
const shown = { again: "", html: "", photo: "" };
let requests = 0; // A refresh counts only if nothing else was asked for after it.
let tapsUnderWay = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

/** Show a message for a few seconds, or one that `stays` until the next tap has its reply. */
export function toast(text = "", stays = false) {
  for (const each of document.querySelectorAll(".toast")) {
    each.textContent = dialog.contains(each) === dialog.open ? text : "";
  }
  clearTimeout(fading);
  if (text && !stays) fading = setTimeout(toast, TOAST_MS);
}

export function close() {
  if (!dialog.open) return;
  dialog.close();
  allNew();
}

/** Return a tap's fields: those that are typed in the dialog, under these. @param {string} own */
export function withInputs(own) {
  const fields = new URLSearchParams(own);
  const given = new Set(fields.keys());
  for (const [name, text] of new FormData(form)) {
    if (!given.has(name)) fields.append(name, String(text));
  }
  return fields;
}

/** @param {import("./link.js").Reply} reply */
function draw({ dialog: html = "", again = "", photo = shown.photo }) {
  const isSame = dialog.open && again.split("?")[0] === shown.again.split("?")[0];
  changing(() => {
    if (!isSame) form.replaceChildren();
    if (!isSame || html !== shown.html) morph(form, html);
    form.querySelector("image")?.setAttribute("href", photo);
    form.querySelectorAll(".picker").forEach(drawPicked);
    showVoice();
    dialog.dataset.name = again.split("?")[0];
    if (!dialog.open) dialog.showModal();
    if (!isSame) dialog.scrollTo(0, 0);
  });
  Object.assign(shown, { again, html, photo });
}

/**
 * Wait for the reply to a tap, and show it.
 * @param {Promise<import("./link.js").Reply>} request
 * @param {boolean} closes whether the dialog has done its job if the tap succeeds
 */
export async function showReply(request, closes) {
  requests += 1;
  tapsUnderWay += 1;
  const reply = await request;
  tapsUnderWay -= 1;
  if (reply.dialog) draw(reply);
  else if (closes && !reply.error) close();
  toast(reply.error);
  refresh();
}

/** Draw the dialog again, or close it if what it is about has gone. */
async function refresh() {
  if (!dialog.open || tapsUnderWay) return;
  const [name, query] = shown.again.split("?");
  const [fields, typed] = [new URLSearchParams(query), redrawing()];
  for (const key of typed.keys()) fields.delete(key);
  requests += 1;
  const request = requests;
  const reply = await post(`tap/${name}`, `${fields}&${typed}`, PATIENCE_MS);
  if (!reply || request !== requests || !dialog.open) return;
  if (reply.dialog) return draw(reply);
  close();
  toast(reply.error);
}

/** Draw a picker's card as soon as that is whole. @param {Element} picker */
function drawPicked(picker) {
  const letters = [...picker.querySelectorAll(":checked")].map((it) => it.getAttribute("value"));
  const faces = find("#faces", HTMLTemplateElement).content;
  const face = faces.querySelector(`[data-code="${letters.join("")}"] svg`);
  picker.querySelector("output")?.replaceChildren(face?.cloneNode(true) ?? "");
}

/** Return what is typed in the boxes that the rest of the dialog depends on. */
function redrawing() {
  const boxes = [...form.querySelectorAll("input")].filter((it) => "redraw" in it.dataset);
  return new URLSearchParams(boxes.map((it) => [it.name, it.value]));
}

document.addEventListener("swapped", () => refresh());
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element)) return;
  const picker = target.closest(".picker");
  if (picker) drawPicked(picker);
  if (target.hasAttribute("data-redraw")) refresh();
});
dialog.addEventListener("close", () => dialog.open || form.replaceChildren());
