// The page's link to the server: regions come in as events, and taps go out by POST.

import { morph } from "./morph.js";
import { measureBoxes } from "./sizes.js";
import { changing } from "./thumb.js";

const BASE = location.pathname.replace(/\/$/, "");
/** Every request names the page's language, so that its parts all keep to it. */
const LANGUAGE = `lang=${document.documentElement.lang}`;
const SILENCE_MS = 3800;
const RETRY_MS = 1000;
const CLOCK_SAMPLES = 8;

/** @typedef {{dialog?: string, again?: string, photo?: string, error?: string, go?: string}} Reply */

/** @type {EventSource | undefined} */
let source;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;
/** How many seconds the server's clock seemed to be ahead, by each of the latest events. */
let ahead = [0];
/** @type {Map<string, string>} */
const shown = new Map();

export const link = { up: false };

/** Return the time by the server's clock, in seconds. The least delayed event tells it best. */
export const now = () => Date.now() / 1000 + Math.max(...ahead);

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * Post to the server once. The result is undefined if no reply comes in time.
 * @param {string} path
 * @param {BodyInit} body
 * @param {number} patience in milliseconds
 * @returns {Promise<Reply | undefined>}
 */
export async function post(path, body, patience) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    const url = `${BASE}/${path}${path.includes("?") ? "&" : "?"}${LANGUAGE}`;
    const response = await fetch(url, { method: "POST", body, signal: stop.signal });
    const isReply = response.headers.get("Content-Type")?.includes("json");
    return isReply ? await response.json() : { error: document.body.dataset.unsent };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {boolean} up */
function setUp(up) {
  link.up = up;
  find("#lost", HTMLElement).hidden = up;
  find("main", HTMLElement).toggleAttribute("inert", !up);
}

/** @param {Record<string, string>} regions */
function swap(regions) {
  changing(() => {
    for (const [id, html] of Object.entries(regions)) {
      if (shown.get(id) !== html) morph(find(`#${id}`, Element), html);
      shown.set(id, html);
    }
    document.dispatchEvent(new Event("swapped"));
    measureBoxes();
  });
}

/** @param {number} delay */
function expectWithin(delay) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    setUp(false);
    connect();
  }, delay);
}

// A hidden tab lets go, since a browser opens only six connections to a host.
function connect() {
  source?.close();
  clearTimeout(watchdog);
  if (document.hidden) {
    link.up = false;
    return;
  }
  source = new EventSource(`${BASE}/events?${LANGUAGE}`);
  source.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    const earlier = link.up ? ahead.slice(1 - CLOCK_SAMPLES) : [];
    ahead = [...earlier, message.now - Date.now() / 1000];
    setUp(true);
    expectWithin(SILENCE_MS);
    if (message.regions) swap(message.regions);
  };
  source.onerror = () => {
    source?.close();
    setUp(false);
    expectWithin(RETRY_MS);
  };
  expectWithin(SILENCE_MS);
}

document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("offline", () => {
  setUp(false);
  connect();
});
measureBoxes();
connect();
