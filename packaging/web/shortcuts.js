// Which key presses are the game's, and which the browser's.
import { isBound } from "./keys.js";
import { toggleFullscreen } from "./layout.js";

let typing = false;

// While the game waits for text, or for a key to bind.
export function expectTyping(expected) {
  typing = expected;
}

function isBrowsers(event) {
  const { code, key } = event;
  if (/^(Control|Shift|Alt|Meta)/.test(code)) return false;
  if (/^(F11|F12|Browser)/.test(code) || (event.altKey && key === "Enter")) return true;
  if (event.target.matches?.("a, button, footer") && /^(Enter| |Tab|Page)/.test(key)) return true;

  // A player who shoots with Ctrl and runs with D is not asking for a bookmark.
  const held = ["Control", "Alt", "Meta"].filter((modifier) => event.getModifierState(modifier));
  if (isBound(code) && held.every((name) => isBound(`${name}Left`) || isBound(`${name}Right`)))
    return false;
  if (held.length === 0) return !typing && /^(Tab|Page|Home|End)/.test(code);
  const edits = event.ctrlKey && /^([acvxyz]|Arrow.*|Backspace|Delete|Home|End)$/i.test(key);
  return !(typing && (edits || event.getModifierState("AltGraph")));
}

// SDL takes from the browser every key that it sees. A key stays with whoever had its press, or
// the game would be left holding it.
const withBrowser = new Set();

function share(event) {
  if (event.type === "keydown" && !event.repeat) {
    if (event.altKey && event.key === "Enter") {
      event.preventDefault();
      toggleFullscreen();
    }
    if (isBrowsers(event)) withBrowser.add(event.code);
    else withBrowser.delete(event.code);
    if (!withBrowser.has(event.code) && event.key !== "Shift") document.activeElement.blur();
  }
  // What a frame cannot scroll, the browser scrolls in the page round it.
  const scrolls = /^(Arrow|Page|Home|End|Space)/.test(event.code) && !event.altKey && !event.ctrlKey;
  if (scrolls && top !== self && event.target === document.body) event.preventDefault();
  if (withBrowser.has(event.code)) event.stopImmediatePropagation();
}

for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, share); // Before SDL's.

// After a click, keys go to the game, also when it is in a frame.
for (const type of ["pointerdown", "click"]) {
  addEventListener(type, () => {
    document.activeElement.blur();
    focus();
  });
}
