// Changes a part of the page to new HTML, and keeps each element that is still there.
// So the focus, the scrolling and whatever has been typed or chosen all stay.

/** The attributes that the user or a script sets, and the server knows nothing of. */
const KEPT = ["open", "style", "data-flat", "data-turn"];

/** @param {Element} target @param {string} html */
export function morph(target, html) {
  const wanted = /** @type {Element} */ (target.cloneNode(false));
  wanted.innerHTML = html;
  morphChildren(target, wanted);
}

/** @param {Node} target @param {Node} wanted */
function morphChildren(target, wanted) {
  const spare = [...target.childNodes];
  const pairs = [...wanted.childNodes].map((node) => {
    const index = spare.findIndex((old) => kindOf(old) === kindOf(node));
    return { node, old: index < 0 ? undefined : spare.splice(index, 1)[0] };
  });
  for (const old of spare) old.remove();
  for (const [index, { node, old }] of pairs.entries()) {
    if (old) update(old, node);
    const there = target.childNodes[index] ?? null;
    if (there !== (old ?? node)) target.insertBefore(old ?? node, there);
  }
}

/** An old node can stand for a new one if this is the same for both. @param {Node} node */
function kindOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return [node.nodeName, node.id, node.getAttribute("name")].join();
}

/** @param {Node} old @param {Node} node */
function update(old, node) {
  if (!(old instanceof Element && node instanceof Element)) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!KEPT.includes(name) && !node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, node);
}
