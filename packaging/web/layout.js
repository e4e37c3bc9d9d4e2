// Shares the window between the picture and the footer, so that the page never scrolls.
import { arrange } from "./handheld.js";

const picture = { width: 384, height: 216 };
const room = document.querySelector("main");
const canvas = document.querySelector("canvas");

// The game scales its picture by a whole number of device pixels, inside the canvas. That stays
// crisp only if the canvas covers whole device pixels too, as not every CSS length does.
function snapped(length) {
  while ((length * devicePixelRatio) % 1 > 0.25) --length;
  return length;
}

// Puts the footer "below" or "beside" the canvas, and gives what that leaves for the picture.
function placeFooter(place) {
  document.body.dataset.footer = place;
  const box = room.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map(Math.floor).map(snapped);
  const most = Math.min(width / picture.width, height / picture.height) * devicePixelRatio;
  const least = Math.max(1, Math.floor(devicePixelRatio)); // Any smaller, and it cannot be read.
  const shrink = Math.min(1, most / least);
  return { width, height, shrink, scale: shrink < 1 ? most : Math.floor(most) };
}

// Each of these gives the canvas's size, and how the browser is then to move and shrink it.
function forKeys() {
  const beside = placeFooter("beside").scale > placeFooter("below").scale;
  const { width, height, shrink } = placeFooter(beside ? "beside" : "below");
  return { width: width / shrink, height: height / shrink, shrink, x: 0, y: 0 };
}

// A whole scale could waste a third of a phone's width, and its pixels are too fine to show a blur.
function forThumbs() {
  const { x, y, scale, most } = arrange(picture);
  const drawn = Math.ceil(most * devicePixelRatio) / devicePixelRatio;
  const [width, height] = [picture.width * drawn, picture.height * drawn];
  return { width, height, shrink: scale / drawn, x: Math.round(x), y: Math.round(y) };
}

let transform = "";
const settle = () => (canvas.style.transform = transform);

// The game crops a picture that does not fit. So it gets a canvas that is large enough, and the
// browser shrinks that once SDL has measured it.
function fit() {
  const { width, height, shrink, x, y } = document.body.dataset.touch ? forThumbs() : forKeys();
  canvas.style.width = `${Math.ceil(width)}px`;
  canvas.style.height = `${Math.ceil(height)}px`;
  canvas.style.transform = "";
  canvas.classList.toggle("shrunk", shrink < 1);
  transform = `translate(${x}px, ${y}px) scale(${shrink})`;
  requestAnimationFrame(settle);
}

// For when the footer has changed. SDL measures the canvas only on this event.
export function refit() {
  dispatchEvent(new Event("resize"));
  settle();
}

export function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

addEventListener("resize", fit); // Added before SDL's, which reads the new size.
document.addEventListener("fullscreenchange", refit);
if (matchMedia("(pointer: coarse)").matches) document.body.dataset.touch = "menu";
fit();
