// The page's one dialog, and its messages. The server draws the dialog again as the game changes.

import { leaveFor, setSteps } from "./back.js";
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
/**
 * The practice or the photo that Back has closed, until it is opened again or no longer applies.
 * @type {{was: typeof shown, nodes: Node[]} | undefined}
 */
let kept;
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
  setSteps(0);
  allNew();
}

/** @param {typeof kept} dialogToKeep */
function keep(dialogToKeep, label = "") {
  kept = dialogToKeep;
  find("#kept", HTMLElement).hidden = !kept;
  find("[data-reopen]", HTMLElement).textContent = label;
}

/** Go to the dialog that this one lies over, if there is one, or else close it. */
function goBack() {
  const under = form.querySelector("[data-back]");
  if (under instanceof HTMLElement) return under.click();
  const label = form.querySelector("[data-kept]")?.getAttribute("data-kept");
  if (label) keep({ was: { ...shown }, nodes: [...form.childNodes] }, label);
  close();
}

function reopen() {
  if (!kept) return;
  form.replaceChildren(...kept.nodes);
  Object.assign(shown, kept.was);
  keep(undefined);
  changing(open);
  refresh();
}

/** Let go of the kept dialog if what it is about has gone. */
async function checkKept() {
  const checked = kept;
  const [name, fields = ""] = checked?.was.again.split("?") ?? [];
  const reply = checked && (await post(`tap/${name}`, fields, PATIENCE_MS));
  if (reply?.error && kept === checked) keep(undefined);
}

function open() {
  dialog.dataset.name = shown.again.split("?")[0];
  if (!dialog.open) dialog.showModal();
  setSteps(form.querySelector("[data-back]") ? 2 : 1);
  form.dispatchEvent(new Event("drawn"));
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
    if (form.querySelector("[data-kept]")) keep(undefined);
    Object.assign(shown, { again, html, photo });
    showVoice();
    open();
    if (!isSame) form.dispatchEvent(new Event("opened"));
    if (!isSame) dialog.scrollTo(0, 0);
  });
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
  if (reply.go) return leaveFor(reply.go);
  if (reply.dialog) draw(reply);
  else if (closes && !reply.error) close();
  toast(reply.error);
  refresh();
}

/** Draw the dialog again, or close it if what it is about has gone. */
async function refresh() {
  if (!dialog.open || tapsUnderWay) return;
  const [name, query] = shown.again.split("?");
  const fields = new URLSearchParams(query);
  const boxes = [...form.querySelectorAll("input")].filter((it) => "redraw" in it.dataset);
  for (const box of boxes) fields.delete(box.name);
  for (const box of boxes)
    if (box.checked || box.type !== "checkbox") fields.append(box.name, box.value);
  requests += 1;
  const request = requests;
  const reply = await post(`tap/${name}`, fields, PATIENCE_MS);
  if (!reply || request !== requests || !dialog.open) return;
  if (reply.dialog) return draw(reply);
  close();
  toast(reply.error);
}

document.addEventListener("swapped", () => {
  refresh();
  checkKept();
});
document.addEventListener("back", goBack);
find("[data-reopen]", HTMLElement).addEventListener("click", reopen);
find("[data-forget]", HTMLElement).addEventListener("click", () => keep(undefined));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  if (target instanceof Element && target.hasAttribute("data-redraw")) refresh();
});
// Escape comes this way, and so does Back on Android. The browser may insist on closing.
dialog.addEventListener("cancel", (event) => {
  if (event.target !== dialog) return;
  event.preventDefault();
  goBack();
});
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  form.replaceChildren();
  setSteps(0);
});
