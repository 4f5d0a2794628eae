// A phone as the camera over the table. Each frame is sent once the last has been answered.

import "./awake.js";
import "./device.js";
import { find, link, post } from "./link.js";

const INTERVAL_MS = 200;
const PATIENCE_MS = 15000;
const QUALITY = 0.8;
const MOST_PIXELS = 1920 * 1080; // The tracker would shrink more, and the outlines with it.

const video = find(".finder video", HTMLVideoElement);
const stopped = find("#stopped", HTMLElement);
const canvas = document.createElement("canvas");
const sender = String(Math.random());
/** @type {MediaStreamTrack | undefined} */
let track;

/** It is called again after any pause, since a phone takes the camera from a hidden page. */
async function start() {
  if (document.hidden) return;
  try {
    if (track?.readyState !== "live") {
      const size = { width: { ideal: 1280 }, height: { ideal: 720 } };
      const wanted = { video: { facingMode: "environment", ...size } };
      video.srcObject = await navigator.mediaDevices.getUserMedia(wanted);
      [track] = video.srcObject.getVideoTracks();
      track?.addEventListener("ended", start);
    }
    await video.play();
    stopped.hidden = true;
  } catch {
    stopped.hidden = false;
  }
}

async function sendFrame() {
  const live = track?.readyState === "live" && !track.muted && !video.paused;
  if (!(link.up && live && video.videoWidth)) return;
  const zoom = Math.min(1, Math.sqrt(MOST_PIXELS / video.videoWidth / video.videoHeight));
  canvas.width = video.videoWidth * zoom;
  canvas.height = video.videoHeight * zoom;
  find("#outlines", Element).setAttribute("viewBox", `0 0 ${canvas.width} ${canvas.height}`);
  canvas.getContext("2d")?.drawImage(video, 0, 0, canvas.width, canvas.height);
  const jpeg = await new Promise((done) => canvas.toBlob(done, "image/jpeg", QUALITY));
  const reply = await post(`upload/frame?sender=${sender}`, jpeg, PATIENCE_MS);
  find("body > .toast", HTMLElement).textContent = reply?.error ?? "";
}

async function keepSending() {
  const began = performance.now();
  try {
    await sendFrame();
  } finally {
    setTimeout(keepSending, began + INTERVAL_MS - performance.now());
  }
}

stopped.addEventListener("click", start);
document.addEventListener("visibilitychange", start);
start();
keepSending();
