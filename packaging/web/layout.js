// Shares the window between the picture and the footer, so that the page never scrolls.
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

function fit() {
  const beside = placeFooter("beside").scale > placeFooter("below").scale;
  const { width, height, shrink } = placeFooter(beside ? "beside" : "below");

  // The game crops a picture that does not fit. So it gets a canvas that is large enough, and the
  // browser shrinks that once SDL has measured it.
  canvas.style.width = `${Math.ceil(width / shrink)}px`;
  canvas.style.height = `${Math.ceil(height / shrink)}px`;
  canvas.style.transform = "";
  canvas.classList.toggle("shrunk", shrink < 1);
  requestAnimationFrame(() => (canvas.style.transform = shrink < 1 ? `scale(${shrink})` : ""));
}

// For when the footer has changed. SDL measures the canvas only on this event.
export function refit() {
  dispatchEvent(new Event("resize"));
}

export function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

addEventListener("resize", fit); // Added before SDL's, which reads the new size.
document.addEventListener("fullscreenchange", refit);
fit();
