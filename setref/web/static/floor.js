// Shows a line on a browser that is too old for the pages. So this one script is as plain as can be.

if (!(window.HTMLDialogElement && "at" in Array.prototype)) {
  document.documentElement.className = "too-old";
}
