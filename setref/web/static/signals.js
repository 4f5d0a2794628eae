// What a page does by itself: it runs its clocks, turns its sheets, and announces calls and rulings.

import { now } from "./link.js";
import { chime, showVoice, speak } from "./sound.js";

const SHEET_SECONDS = 10;
/** The pitches that a clock plays with so many seconds left. */
const CHIMES = new Map([
  [60, [660, 660]],
  [0, [440, 330, 220]],
]);

const FANFARE = [523, 659, 784, 1047, 784, 1047, 1319];

/** @type {{call?: string, entry?: string, won?: string} | undefined} */
let last;
/** The moments of a clock that were seen before they came, and so chime when they do. */
const coming = new Set();

function turnSheets() {
  const sheets = document.querySelectorAll(".sheet");
  const turn = Math.floor(now() / SHEET_SECONDS) % sheets.length;
  for (const [n, sheet] of sheets.entries()) sheet.classList.toggle("shown", n === turn);
}

/** @param {HTMLElement} clock */
function runClock(clock) {
  const left = Math.max(0, Number(clock.dataset.deadline) - now());
  const whole = Math.ceil(left);
  const minutes = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  const figure = clock.querySelector("b");
  const text = whole ? ("minutes" in clock.dataset ? minutes : `${whole}`) : clock.dataset.up;
  for (const [seconds, pitches] of CHIMES) {
    const moment = Number(clock.dataset.deadline) - seconds;
    if (left > seconds) coming.add(moment);
    else if (coming.delete(moment)) chime(...pitches);
  }
  if (figure && figure.textContent !== text) figure.textContent = text ?? "";
  clock.querySelector("progress")?.setAttribute("value", String(left));
  clock.classList.toggle("bad", !whole);
}

function tick() {
  turnSheets();
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    if (clock instanceof HTMLElement) runClock(clock);
  }
}

document.addEventListener("swapped", () => {
  const call = document.querySelector("[data-call]")?.getAttribute("data-call") ?? undefined;
  const ruling = document.querySelector("[data-entry]");
  const entry = ruling?.getAttribute("data-entry") ?? undefined;
  if (last && call && call !== last.call) chime(880, 1320);
  const won = document.querySelector("[data-won]")?.getAttribute("data-won") ?? undefined;
  const isOneTap = document.querySelector("[data-tap=score]");
  if (last && won && won !== last.won) chime(...FANFARE);
  else if (last && isOneTap && entry !== last.entry) chime(880);
  if (last && ruling && entry !== last.entry) speak(ruling.textContent ?? "");
  last = { call, entry, won };
  showVoice();
  tick();
});
setInterval(tick, 100);
