// Gives each open dialog a step in the browser's history, so that Back closes it and not the page.

/** How many steps the open dialogs need. */
let wanted = 0;
let travelling = false;

/** @returns {number} */
const taken = () => history.state?.steps ?? 0;

function catchUp() {
  if (travelling) return;
  while (taken() < wanted) history.pushState({ steps: taken() + 1 }, "");
  travelling = taken() > wanted;
  if (travelling) history.go(wanted - taken());
}

/** @param {number} steps */
export function setSteps(steps) {
  wanted = steps;
  catchUp();
}

/** Leave for another page, from which Back comes to this one with no dialog. @param {string} url */
export function leaveFor(url) {
  if (taken()) location.replace(url);
  else location.assign(url);
}

history.replaceState({ steps: 0 }, "");
addEventListener("popstate", () => {
  const byUser = !travelling && taken() < wanted;
  travelling = false;
  if (byUser) document.dispatchEvent(new Event("back"));
  else catchUp();
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
