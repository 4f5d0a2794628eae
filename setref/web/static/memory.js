// What this device remembers between visits. If its storage is blocked, it remembers until a reload.

/** @type {Map<string, string>} */
const forNow = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return forNow.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  forNow.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // The value is still in `forNow`.
  }
}
