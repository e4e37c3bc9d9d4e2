// The page's half of src/platform/browser.cpp. pushdown.js gives createPushdown.
import * as arrival from "./arrival.js";
import { nextDrop } from "./bring.js";
import "./hiding.js";
import * as keys from "./keys.js";
import { refit, toggleFullscreen } from "./layout.js";
import * as links from "./link.js";
import { keepForOffline } from "./offline.js";
import * as pads from "./pads.js";
import { expectTyping } from "./shortcuts.js";
import { keepSounding } from "./sound.js";
import { keepSaves } from "./storage.js";
import * as touch from "./touch.js";

const element = (id) => document.getElementById(id);
const canvas = element("canvas");

function showError(text) {
  element("error").textContent = text;
  document.body.dataset.state = "failed";
}

function handOver(path, name) {
  const href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// ?level=core is --level core, and ?dojo is --dojo. A level with no name is no level.
function commandLine() {
  const query = new URLSearchParams(location.search);
  const level = query.get("level")?.trim();
  if (level) return [`--level=${level}`];
  return query.has("dojo") ? ["--dojo"] : [];
}

// SDL then draws in CSS pixels, though it has sized the canvas in the device's.
function contextWithoutWebGl() {
  const context = canvas.getContext("2d");
  return {
    createImageData: (width, height) => context.createImageData(width, height),
    putImageData(image) {
      const { width, height } = image;
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      context.putImageData(image, 0, 0);
    },
  };
}

async function start() {
  const complaints = [];
  globalThis.game = await createPushdown({
    wasmBinary: await arrival.program,
    printErr: (line) => (console.error(line), complaints.push(line)),
    onAbort: showError,
    createContext: contextWithoutWebGl,
    links,
    nextDrop,
    canvas, arrival, handOver, showError, expectTyping, keys, pads, touch,
  });
  await arrival.install(game);
  element("no-storage").hidden = await keepSaves(game);
  pads.follow();
  document.body.dataset.state = "playing";
  const failed = game.callMain(commandLine()) !== 0;
  if (failed && !element("error").textContent) showError(complaints.join("\n"));
  touch.start(game);
  if (game.SDL2?.audioContext) keepSounding(game.SDL2.audioContext, element("no-sound"));
  refit();
  arrival.getTheRest();
  arrival.everything.then(keepForOffline);
}

// The right button is the inspector's, and a menu would keep its release from the game.
canvas.addEventListener("contextmenu", (event) => event.preventDefault());

// Ctrl and the wheel zoom the page, which SDL would prevent.
addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });

element("fullscreen").hidden = !document.fullscreenEnabled;
element("fullscreen").addEventListener("click", toggleFullscreen);
start().catch((error) => showError(`The game could not start. ${error.message}`));
