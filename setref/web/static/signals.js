// What a page does by itself: the clocks, the turning of sheets, the sound of a call, and the voice.

import { now } from "./link.js";

const SHEET_SECONDS = 10;
/** The pitches that a clock plays with so many seconds left. */
const CHIMES = new Map([
  [60, [660, 660]],
  [0, [440, 330, 220]],
]);

/** @type {AudioContext | undefined} */
let audio;
let speaking = localStorage.getItem("voice") === location.pathname;
/** @type {{call?: string, entry?: string} | undefined} */
let last;
/** The moments of a clock that were seen before they came, and so chime when they do. */
const coming = new Set();

/** @param {number[]} pitches */
function chime(...pitches) {
  if (audio?.state !== "running") return;
  for (const [n, pitch] of pitches.entries()) {
    const start = audio.currentTime + 0.14 * n;
    const tone = new OscillatorNode(audio, { frequency: pitch, type: "triangle" });
    const gain = new GainNode(audio);
    gain.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.01, start + 0.3);
    tone.connect(gain).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

/** @param {string} text */
function speak(text) {
  const utterance = new SpeechSynthesisUtterance(text.replace(/\s+/g, " ").trim());
  utterance.lang = document.documentElement.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export function showSwitches() {
  for (const each of document.querySelectorAll("[data-voice]")) {
    each.setAttribute("aria-checked", String(speaking));
  }
}

/** The tap that turns it on also gives the page leave to speak. @param {HTMLElement} control */
export function toggleVoice(control) {
  speaking = !speaking;
  localStorage.setItem("voice", speaking ? location.pathname : "");
  showSwitches();
  speak(speaking ? control.textContent : "");
}

function turnSheets() {
  const sheets = document.querySelectorAll(".sheet");
  const turn = Math.floor(now() / SHEET_SECONDS) % sheets.length;
  for (const [n, sheet] of sheets.entries()) sheet.classList.toggle("shown", n === turn);
}

function tick() {
  turnSheets();
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    if (!(clock instanceof HTMLElement)) continue;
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
}

document.addEventListener("swapped", () => {
  const call = document.querySelector("[data-call]")?.getAttribute("data-call") ?? undefined;
  const ruling = document.querySelector("[data-entry]");
  const entry = ruling?.getAttribute("data-entry") ?? undefined;
  if (last && call && call !== last.call) chime(880, 1320);
  if (last && ruling && entry !== last.entry && speaking) speak(ruling.textContent ?? "");
  last = { call, entry };
  showSwitches();
  tick();
});

// A browser plays sound only after a tap.
for (const kind of ["pointerdown", "pointerup", "keydown"]) {
  document.addEventListener(kind, () => {
    audio ??= new AudioContext();
    audio.resume();
  });
}
setInterval(tick, 100);
