// Taps, keys, dialogs and photos. What any of them means is the server's to say.

import { find, link, now, post } from "./link.js";
import { showSwitches, toggleVoice } from "./signals.js";

const DOUBLE_TAP_MS = 400;
const TOAST_MS = 6000;

const dialog = find("dialog", HTMLDialogElement);
const form = find("dialog form", HTMLFormElement);
let lastTap = { what: "", at: 0 };
let photo = ""; // The address, in this browser alone, of the last one taken.
/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

function toast(text = "") {
  for (const each of document.querySelectorAll(".toast")) {
    each.textContent = dialog.contains(each) === dialog.open ? text : "";
  }
  clearTimeout(fading);
  if (text) fading = setTimeout(toast, TOAST_MS);
}

/** @param {{dialog?: string | null, error?: string}} reply @param {boolean} closes */
function show(reply, closes) {
  if (reply.dialog) {
    form.innerHTML = reply.dialog;
    form.querySelector("image")?.setAttribute("href", photo);
    showSwitches();
    if (!dialog.open) dialog.showModal();
    dialog.scrollTo(0, 0);
  } else if (closes && !reply.error) {
    dialog.close();
  }
  toast(reply.error);
}

/** Nothing is queued: a tap that cannot be sent now is not sent. @param {Element} control */
async function tap(control) {
  const name = control.getAttribute("data-tap");
  const value = control.getAttribute("data-value") ?? "";
  const [what, at] = [`${name} ${value}`, performance.now()];
  if (what === lastTap.what && at - lastTap.at < DOUBLE_TAP_MS) return;
  lastTap = { what, at };
  if (!link.up) return toast(document.body.dataset.failed);
  const own = control.closest("form");
  const fields = new URLSearchParams({ seen: link.seen, sent: String(now()), value });
  for (const [key, text] of own ? new FormData(own) : []) fields.append(key, String(text));
  show(await post(`tap/${name}`, fields), own === form);
}

/** @param {HTMLElement} control */
function takePhoto({ dataset }) {
  const input = find("#photo", HTMLInputElement);
  const seen = link.seen;
  input.value = "";
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    URL.revokeObjectURL(photo);
    photo = URL.createObjectURL(file);
    toast(dataset.waiting);
    show(await post(`upload/${dataset.photo}?${new URLSearchParams({ seen })}`, file), true);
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
  if (control.hasAttribute("data-tap")) tap(control);
  else if (control.hasAttribute("data-close")) dialog.close();
  else if (control.hasAttribute("data-print")) print();
  else if (control instanceof HTMLElement && "photo" in control.dataset) takePhoto(control);
  else if (control instanceof HTMLElement && "voice" in control.dataset) toggleVoice(control);
});

// By the key's place, so that the layout of the keyboard does not matter.
document.addEventListener("keydown", ({ code, repeat, ctrlKey, metaKey, altKey }) => {
  if (dialog.open || repeat || ctrlKey || metaKey || altKey || !code.startsWith("Key")) return;
  const buzzer = document.querySelector(`[aria-keyshortcuts="${code.slice(3)}"]:enabled`);
  if (buzzer) tap(buzzer);
});

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("keydown", (event) => {
  const main = form.querySelector("button.main");
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && main) tap(main);
});

// A picker draws its card as soon as that is whole.
form.addEventListener("change", ({ target }) => {
  const picker = target instanceof Element && target.closest(".picker");
  if (!picker) return;
  const letters = [...picker.querySelectorAll(":checked")].map((it) => it.getAttribute("value"));
  const faces = find("#faces", HTMLTemplateElement).content;
  const face = faces.querySelector(`[data-code="${letters.join("")}"] svg`);
  picker.querySelector("output")?.replaceChildren(face?.cloneNode(true) ?? "");
});

dialog.addEventListener("close", () => dialog.open || form.replaceChildren());
