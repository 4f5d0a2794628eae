// Lets the styles size a box's text by the box, which the oldest phones cannot do by themselves.
// In a box of the class `sized`, --w and --h are a hundredth of its width and of its height.
// A tile that is turned sideways has them the other way round.

const FLAT = 5 / 2;

/** @param {Element} box */
function measure(box) {
  if (!(box instanceof HTMLElement)) return;
  const sides = [box.clientWidth, box.clientHeight];
  const [width = 0, height = 0] = Number(box.dataset.turn) % 2 ? sides.reverse() : sides;
  box.style.setProperty("--w", `${width / 100}px`);
  box.style.setProperty("--h", `${height / 100}px`);
  box.toggleAttribute("data-flat", width > FLAT * height);
}

const observer = new ResizeObserver((changes) => {
  for (const { target } of changes) measure(target);
});

export function measureBoxes() {
  observer.disconnect();
  for (const box of document.querySelectorAll(".sized")) {
    measure(box);
    observer.observe(box);
  }
}
