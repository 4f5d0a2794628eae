// Turns the SVG of a result into a PNG, which any phone can send, and saves that.

import { form } from "./dialog.js";

/** @param {HTMLImageElement} image @param {HTMLAnchorElement} link */
async function save(image, link) {
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.naturalWidth;
  canvas.height = image.naturalHeight;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise((done) => canvas.toBlob(done));
  link.href = image.src = URL.createObjectURL(png);
  link.click();
}

form.addEventListener("drawn", () => {
  const [image, link] = [form.querySelector("img"), form.querySelector("a")];
  if (image && link?.matches("[data-picture]:not([href])")) save(image, link);
});
