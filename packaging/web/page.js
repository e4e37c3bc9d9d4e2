// The page's half of src/platform/browser.cpp. pushdown.js gives createPushdown.
"use strict";

const picture = { width: 384, height: 216 };
const preferences = "/libsdl"; // Where SDL puts its preference folders.
const element = (id) => document.getElementById(id);
const canvas = element("canvas");
let game; // The program, once it is loaded.

// The game scales its picture by a whole number of device pixels, inside the canvas. That stays
// crisp only if the canvas covers whole device pixels too, as not every CSS length does.
function snapped(length, step) {
  while ((length * devicePixelRatio) % 1 > 0.25) length += step;
  return length;
}

// The footer shares the window unless that would cost the picture a size. Then it is below it.
function fitCanvas() {
  const width = snapped(innerWidth, -1);
  const sizes = Math.min(width / picture.width, innerHeight / picture.height) * devicePixelRatio;
  const needed = Math.ceil((Math.floor(sizes) * picture.height) / devicePixelRatio);
  const free = snapped(innerHeight - document.querySelector("footer").offsetHeight, -1);
  canvas.style.width = `${width}px`;
  canvas.style.height = `${Math.max(snapped(needed, 1), free)}px`;
}

function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

// SDL takes every key that it sees from the browser, which must keep its own shortcuts.
function shareKeys(event) {
  const altEnter = event.altKey && event.key === "Enter";
  const shortcut = (event.ctrlKey || event.metaKey) && /^[rlf0=+-]$/i.test(event.key);
  if (altEnter) toggleFullscreen();
  if (altEnter || shortcut || ["F11", "F12"].includes(event.key))
    event.stopImmediatePropagation();
}

// The game pauses itself on a blur. A hidden page gets no frames, but its music would play on.
function followVisibility() {
  const sound = game.SDL2?.audioContext;
  if (document.hidden) {
    dispatchEvent(new Event("blur"));
    sound?.suspend();
  } else {
    sound?.resume();
  }
}

function showError(text) {
  element("error").textContent = text;
  document.body.dataset.state = "failed";
}

function handOver(path, name) {
  const href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

async function load(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  const count = new TransformStream({
    transform(bytes, out) {
      element("progress").value += bytes.length;
      out.enqueue(bytes);
    },
  });
  return new Response(response.body.pipeThrough(count)).arrayBuffer();
}

// Loads the saved files from IndexedDB, and has each later change written back at once.
async function keepPreferences({ FS, IDBFS }) {
  FS.mkdir(preferences);
  FS.mount(IDBFS, { autoPersist: true }, preferences);
  try {
    await new Promise((done, fail) => FS.syncfs(true, (error) => (error ? fail(error) : done())));
  } catch {
    FS.unmount(preferences);
    element("note").textContent = "This browser allows no storage: progress ends with the page.";
  }
}

// ?level=core is --level core, and ?dojo is --dojo.
function commandLine() {
  const query = new URLSearchParams(location.search);
  if (query.has("level")) return [`--level=${query.get("level")}`];
  return query.has("dojo") ? ["--dojo"] : [];
}

async function start() {
  const wasmBinary = await load("pushdown.wasm");
  game = await createPushdown({ canvas, wasmBinary, handOver, showError, onAbort: showError });
  await keepPreferences(game);
  document.addEventListener("visibilitychange", followVisibility);
  document.body.dataset.state = "playing";
  game.callMain(commandLine());
}

fitCanvas();
addEventListener("resize", fitCanvas); // Added before SDL's, which reads the new size.
addEventListener("keydown", shareKeys);
canvas.addEventListener("pointerdown", () => focus()); // In a frame, keys go to whoever has it.
element("fullscreen").addEventListener("click", (event) => {
  event.target.blur();
  toggleFullscreen();
});
start().catch((error) => showError(`The game could not start. ${error.message}`));
