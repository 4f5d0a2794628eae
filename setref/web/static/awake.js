// Keeps the screen on. A secure page asks for a wake lock. Any other plays a silent, unseen video,
// which browsers stay awake for if it has a sound track, covers the page and does not loop by itself.

import { toast } from "./dialog.js";
import { find } from "./link.js";
import { recall, remember } from "./memory.js";

/** A page that is hidden this long after the last touch was put to sleep, and not put away. */
const UNTOUCHED_MS = 14000;
const REWIND_SECONDS = 20;

const video = find("#awake", HTMLVideoElement);
/** @type {WakeLockSentinel | undefined} */
let lock;
let touchedAt = Date.now();
let slept = false;

/** WebKit grants neither way unless a tap asks for it, so this is tried again at every tap. */
async function stayAwake() {
  if (document.hidden) return video.pause();
  if (lock && !lock.released) return;
  try {
    if (navigator.wakeLock) lock = await navigator.wakeLock.request("screen");
    else await video.play();
  } catch {
    // The next tap asks again.
  }
}

function noticeSleep() {
  if (document.hidden) {
    slept = Date.now() - touchedAt > UNTOUCHED_MS && matchMedia("(hover: none)").matches;
  } else if (slept && !recall("told-of-sleep")) {
    remember("told-of-sleep", "yes");
    toast(video.dataset.advice, true);
  }
}

// Only WebKit needs the video unmuted. Elsewhere that would stop the phone's music.
video.muted = !navigator.userAgent.match(/AppleWebKit(?!.*Chrome\/)/);
video.addEventListener("timeupdate", () => {
  if (video.currentTime > REWIND_SECONDS) video.currentTime = 0;
});
for (const kind of ["touchend", "click", "keydown"]) {
  const onTouch = () => {
    touchedAt = Date.now();
    stayAwake();
  };
  document.addEventListener(kind, onTouch, { capture: true });
}
document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("visibilitychange", noticeSleep);
stayAwake();
