// What each device chooses for itself: its language, one tap a SET, and which way the tiles face.

import { form } from "./dialog.js";
import { recall, remember } from "./memory.js";
import { measureBoxes } from "./sizes.js";
import { changing } from "./thumb.js";

/** @param {string} selector */
const all = (selector) =>
  [...document.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);

/** @param {HTMLElement} tile */
const turnKey = (tile) => `turn ${tile.dataset.player}`;

function showChoices() {
  const oneTap = Boolean(recall("one-tap"));
  document.documentElement.classList.toggle("one-tap", oneTap);
  for (const it of all("[data-one-tap-switch]")) it.setAttribute("aria-checked", String(oneTap));
  for (const { dataset } of all("[data-one-tap]")) {
    dataset.buzz ??= dataset.fields;
    dataset.tap = oneTap ? "score" : "buzz";
    dataset.fields = oneTap ? dataset.oneTap : dataset.buzz;
  }
  for (const tile of all("[data-player]")) tile.dataset.turn = recall(turnKey(tile));
  const cameFromHome = document.referrer.startsWith(`${location.origin}/`);
  for (const link of cameFromHome ? all("[data-home]") : []) {
    link.setAttribute("href", document.referrer);
    link.hidden = false;
  }
  measureBoxes();
}

document.addEventListener("swapped", showChoices);
form.addEventListener("drawn", showChoices);
document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element && target.closest("button");
  if (!control) return;
  const { language, oneTapSwitch, turns, turn } = control.dataset;
  if (language) {
    history.replaceState(null, "", `?lang=${language}`);
    location.reload();
  } else if (oneTapSwitch !== undefined) {
    remember("one-tap", recall("one-tap") ? "" : "on");
    changing(showChoices);
  } else if (turns !== undefined) {
    remember(turnKey(control), String((Number(turn) + 1) % 4));
    showChoices();
  }
});
