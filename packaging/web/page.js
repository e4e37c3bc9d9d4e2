// The page's half of src/platform/browser.cpp. pushdown.js gives createPushdown.
import { nextDrop } from "./bring.js";
import "./hiding.js";
import * as keys from "./keys.js";
import { refit, toggleFullscreen } from "./layout.js";
import * as links from "./link.js";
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

// The game asks in the middle of a frame, so this must wait, and such a request can only give text.
// A font that does not come is one that the game finds missing.
function fetchFont(name) {
  const request = new XMLHttpRequest();
  request.open("GET", `fonts/${name}`, false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // A character for each byte.
  try {
    request.send();
  } catch {
    return;
  }
  if (request.status !== 200) return;
  game.FS.mkdirTree("/fonts");
  game.FS.writeFile(`/fonts/${name}`, Uint8Array.from(request.response, (c) => c.charCodeAt(0)));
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

// ?level=core is --level core, and ?dojo is --dojo. A level with no name is no level.
function commandLine() {
  const query = new URLSearchParams(location.search);
  const level = query.get("level")?.trim();
  if (level) return [`--level=${level}`];
  return query.has("dojo") ? ["--dojo"] : [];
}

async function start() {
  const complaints = [];
  globalThis.game = await createPushdown({
    wasmBinary: await load("pushdown.wasm"),
    printErr: (line) => (console.error(line), complaints.push(line)),
    onAbort: showError,
    createContext: () => canvas.getContext("2d"), // SDL asks for this where there is no WebGL.
    links,
    nextDrop,
    canvas, fetchFont, handOver, showError, expectTyping, keys, pads, touch,
  });
  element("no-storage").hidden = await keepSaves(game);
  pads.follow();
  document.body.dataset.state = "playing";
  const failed = game.callMain(commandLine()) !== 0;
  if (failed && !element("error").textContent) showError(complaints.join("\n"));
  touch.start(game);
  if (game.SDL2?.audioContext) keepSounding(game.SDL2.audioContext, element("no-sound"));
  refit();
}

// The right button is the inspector's, and a menu would keep its release from the game.
canvas.addEventListener("contextmenu", (event) => event.preventDefault());

// Ctrl and the wheel zoom the page, which SDL would prevent.
addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });

element("fullscreen").hidden = !document.fullscreenEnabled;
element("fullscreen").addEventListener("click", toggleFullscreen);
start().catch((error) => showError(`The game could not start. ${error.message}`));
