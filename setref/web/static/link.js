// The page's link to the server: regions come in as events, and taps go out by POST.

const BASE = location.pathname.replace(/\/$/, "");
const SILENCE_MS = 3800;
const RETRY_MS = 1000;

/** @type {EventSource | undefined} */
let source;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;
let ahead = 0; // Of the server's clock, in seconds.
/** @type {Map<string, string>} */
const shown = new Map();

export const link = { up: false, seen: "" };

/** The time by the server's clock, in seconds. */
export const now = () => Date.now() / 1000 + ahead;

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
 * Post to the server. It gives a dialog, or an error in words, or neither.
 * @param {string} path
 * @param {BodyInit} body
 * @returns {Promise<{dialog?: string | null, error?: string}>}
 */
export async function post(path, body) {
  try {
    const signal = AbortSignal.timeout(body instanceof Blob ? 60000 : 8000);
    return await (await fetch(`${BASE}/${path}`, { method: "POST", body, signal })).json();
  } catch {
    return { error: document.body.dataset.failed };
  }
}

/** @param {boolean} up */
function setUp(up) {
  link.up = up;
  find("#lost", HTMLElement).hidden = up;
  find("main", HTMLElement).inert = !up;
}

/** @param {Record<string, string>} regions */
function swap(regions) {
  const focused = document.activeElement?.id;
  for (const [id, html] of Object.entries(regions)) {
    if (shown.get(id) !== html) find(`#${id}`, Element).innerHTML = html;
    shown.set(id, html);
  }
  if (focused && document.activeElement === document.body)
    document.getElementById(focused)?.focus();
  document.dispatchEvent(new Event("swapped"));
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
  source = new EventSource(`${BASE}/events`);
  source.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    ahead = message.now - Date.now() / 1000;
    setUp(true);
    expectWithin(SILENCE_MS);
    if (message.regions) {
      link.seen = message.seen;
      swap(message.regions);
    }
  };
  source.onerror = () => {
    source?.close();
    setUp(false);
    expectWithin(RETRY_MS);
  };
  expectWithin(SILENCE_MS);
}

/** Browsers keep the screen awake only for a secure page, and only while it is in view. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", connect);
document.addEventListener("visibilitychange", stayAwake);
addEventListener("online", connect);
addEventListener("offline", () => {
  setUp(false);
  connect();
});
connect();
stayAwake();
