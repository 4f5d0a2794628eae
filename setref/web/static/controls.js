// Turns touches, keys and files into taps. What a tap means is the server's to say.

import "./awake.js";
import "./device.js";
import "./pickers.js";
import "./picture.js";
import "./signals.js";
import { close, form, showReply, toast, withInputs } from "./dialog.js";
import { find, link, now, post } from "./link.js";
import { toggleVoice } from "./sound.js";
import { isMeant } from "./thumb.js";

const TRY_MS = 4000;
const PAUSE_MS = 300;
const SLOW_MS = 1200;
const UPLOAD_MS = 60000;
/** A tap is sent again for this long while the link is down. */
const PATIENCE_MS = 6000;

/** The controls whose taps have no reply yet. */
const waiting = new Set();

/**
 * Send a tap until a reply comes. It has an id, so the server carries it out only once.
 * @param {string} name
 * @param {URLSearchParams} fields
 */
async function deliver(name, fields) {
  const [path, began] = [`tap/${name}?id=${Math.random()}`, Date.now()];
  const slow = setTimeout(toast, SLOW_MS, document.body.dataset.slow);
  let reply = await post(path, fields, TRY_MS);
  while (!reply && (link.up || Date.now() - began < PATIENCE_MS)) {
    await new Promise((done) => setTimeout(done, PAUSE_MS));
    reply = await post(path, fields, TRY_MS);
  }
  clearTimeout(slow);
  return reply ?? { error: document.body.dataset.unanswered };
}

/** Nothing is queued: a tap that cannot be sent now is not sent. @param {Element} control */
async function tap(control) {
  if (waiting.has(control)) return;
  if (!link.up) return toast(document.body.dataset.unsent);
  const [own, inDialog] = [control.getAttribute("data-fields") ?? "", form.contains(control)];
  const fields = inDialog ? withInputs(own) : new URLSearchParams(own);
  fields.set("sent", String(now()));
  waiting.add(control);
  document.body.setAttribute("aria-busy", "true");
  await showReply(deliver(control.getAttribute("data-tap") ?? "", fields), inDialog);
  waiting.delete(control);
  if (!waiting.size) document.body.removeAttribute("aria-busy");
}

/** @param {HTMLElement} control */
function upload({ dataset }) {
  const input = find(`#${dataset.upload}`, HTMLInputElement);
  const [path, reading] = [`upload/${dataset.tap}?${dataset.fields}`, dataset.wait];
  input.value = "";
  input.onchange = () => {
    const file = input.files?.[0];
    if (!file) return;
    if (dataset.upload === "photo") close(); // The last photo must not pass for this one.
    toast(reading, true);
    const failed = { error: document.body.dataset.unanswered };
    showReply(
      post(path, file, UPLOAD_MS).then((reply) => reply ?? failed),
      false,
    );
  };
  input.click();
}

// A buzzer goes off as it is touched, and under several fingers at once, which give no click.
document.addEventListener("pointerdown", ({ target, button }) => {
  const buzzer = target instanceof Element && target.closest("[data-instant]:enabled");
  if (buzzer && !button) tap(buzzer);
});

document.addEventListener("click", ({ target, detail }) => {
  const control = target instanceof Element && target.closest("button, [data-tap]");
  if (!control || (control.hasAttribute("data-instant") && detail)) return;
  if (control instanceof HTMLElement && "upload" in control.dataset) upload(control);
  else if (control.hasAttribute("data-tap")) tap(control);
  else if (control.hasAttribute("data-close")) close();
  else if (control.hasAttribute("data-print")) print();
  else if (control instanceof HTMLElement && "voice" in control.dataset) toggleVoice(control);
});

// A page to print opens beside this one, with whatever the dialog has chosen for it.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-prints]");
  if (!link) return;
  event.preventDefault();
  const paper = open(`${link.getAttribute("href")}&${withInputs("")}`);
  paper?.addEventListener("load", () => paper.document.title && paper.print());
});

// A key is known by its Latin letter. A layout with none, as Russian, has them printed as in QWERTY.
document.addEventListener("keydown", ({ key, code, repeat, ctrlKey, metaKey, altKey }) => {
  if (repeat || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
  const byPlace = /^\p{L}$/u.test(key) ? code.replace("Key", "") : "";
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : byPlace;
  const buzzer = document.querySelector(`[aria-keyshortcuts="${letter}"]:enabled`);
  if (buzzer && isMeant(buzzer)) tap(buzzer);
});

form.addEventListener("keydown", ({ key, target }) => {
  const main = form.querySelector("button.main");
  if (key === "Enter" && target instanceof HTMLInputElement && main) tap(main);
});
