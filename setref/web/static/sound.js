// Chimes and the voice. A browser allows neither before a tap, and some devices have neither.

import { recall, remember } from "./memory.js";

/** A chime that had to wait for the sound to be allowed is still played if it is this fresh. */
const FRESH_MS = 1500;
const VOICE_KEY = `voice ${location.pathname}`;

/** @type {AudioContext | undefined} */
let audio;
/** @type {{pitches: number[], at: number} | undefined} */
let waiting;
let speaking = false;

/** @param {number[]} pitches */
export function chime(...pitches) {
  waiting = audio?.state === "running" ? undefined : { pitches, at: Date.now() };
  if (!audio || waiting) return;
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

/** Read a text aloud, if the voice is on. @param {string} text */
export function speak(text) {
  if (!speaking) return;
  const utterance = new SpeechSynthesisUtterance(text.replace(/\s+/g, " ").trim());
  utterance.lang = document.documentElement.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** The switch shows the voice as on only once it can really be heard. */
export function showVoice() {
  for (const each of document.querySelectorAll("[data-voice]")) {
    each.setAttribute("aria-checked", String(speaking));
    each.toggleAttribute("hidden", !window.speechSynthesis);
  }
}

/** This must be called from a tap, which gives the page leave to speak. @param {boolean} on */
function setVoice(on, text = "") {
  window.speechSynthesis?.cancel();
  speaking = on && Boolean(window.speechSynthesis);
  remember(VOICE_KEY, speaking ? "on" : "");
  showVoice();
  speak(text);
}

/** @param {Element} control */
export const toggleVoice = (control) => setVoice(!speaking, control.textContent ?? "");

/** A buzzer calls as it is touched, but sound is allowed only as the finger lifts. */
async function allowSound() {
  try {
    // This gets past an iPhone's silent switch.
    if ("audioSession" in navigator)
      Object.assign(navigator.audioSession ?? {}, { type: "playback" });
    audio ??= new AudioContext();
    await audio.resume();
    if (waiting && Date.now() - waiting.at < FRESH_MS) chime(...waiting.pitches);
  } catch {
    // This device has no sound.
  }
}

for (const kind of ["pointerdown", "touchend", "click", "keydown"]) {
  document.addEventListener(kind, allowSound, { capture: true });
}
document.addEventListener("click", ({ target }) => {
  const onSwitch = target instanceof Element && target.closest("[data-voice]");
  if (recall(VOICE_KEY) && !speaking && !onSwitch) setVoice(true);
});
