// The player's keys: what the layout calls them, and the footer's list of them.
import { refit } from "./layout.js";

// SDL's scancodes, which are USB's, of the keys that a layout names or a browser has a use for.
const codes = new Map(Object.entries({
  4: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
  30: [..."1234567890"].map((digit) => `Digit${digit}`),
  40: ["Enter", "Escape", "Backspace", "Tab", "Space"],
  45: ["Minus", "Equal", "BracketLeft", "BracketRight", "Backslash"],
  51: ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash"],
  73: ["Insert", "Home", "PageUp", "Delete", "End", "PageDown"],
  79: ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"],
  84: ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"]
    .map((name) => `Numpad${name}`),
  100: ["IntlBackslash"],
  135: ["IntlRo", "KanaMode", "IntlYen"],
  224: ["Left", "Right"].flatMap((side) => ["Control", "Shift", "Alt", "Meta"].map((n) => n + side)),
}).flatMap(([first, run]) => run.map((code, offset) => [Number(first) + offset, code])));

const remembered = "/libsdl/pushdown/legends";
const brief = { Left: "←", Right: "→", Up: "↑", Down: "↓", Return: "Enter" };
const legends = {}; // By code.
let bindings = []; // Of { button, label, scancode, name }.

export const isBound = (code) => bindings.some(({ scancode }) => codes.get(scancode) === code);

// Layouts mostly swap letters. So a player who presses the Z that the screen asks for, and finds it
// in Y's place, is told Y next.
function swapped(code) {
  const place = Object.keys(legends).find((other) => `Key${legends[other].toUpperCase()}` === code);
  return place?.match(/^Key(.)$/)?.[1] ?? "";
}

export function legend(scancode) {
  const code = codes.get(scancode);
  const printed = legends[code] ?? swapped(code);
  return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed; // ß is not SS.
}

// The page has its own words for the directions. Every other button gets an entry, by its label.
function listButtons() {
  for (const old of document.querySelectorAll("li.action")) old.remove();
  const labels = new Map(bindings.map(({ button, label }) => [button, label]));
  for (const [button, label] of labels) {
    if (["left", "right", "up", "down"].includes(button)) continue;
    const place = document.createElement("span");
    place.dataset.buttons = button;
    const entry = Object.assign(document.createElement("li"), { className: "action" });
    entry.append(place, ` ${label}`);
    document.querySelector("li.signature").before(entry);
  }
}

function showBindings() {
  for (const place of document.querySelectorAll("[data-buttons]")) {
    const buttons = place.dataset.buttons.split(" ");
    const keys = buttons.map((button) => bindings.filter((key) => key.button === button));
    // One key for each of several buttons, or all the keys of one.
    const shown = keys.length > 1 ? keys.flatMap((own) => own.slice(0, 1)) : keys[0];
    place.replaceChildren(...shown.map(({ scancode, name }) => {
      const textContent = legend(scancode) || brief[name] || name || `Key ${scancode}`;
      return Object.assign(document.createElement("kbd"), { textContent });
    }));
  }
  refit();
}

// Each line is a button, its label, a scancode and that key's US name, with tabs between.
export function bind(lines) {
  bindings = lines.split("\n").filter(Boolean).map((line) => line.split("\t"))
    .map(([button, label, scancode, name]) => ({ button, label, scancode: Number(scancode), name }));
  listButtons();
  showBindings();
}

function learn(entries) {
  const news = entries.filter(([code, printed]) => legends[code] !== printed);
  if (news.length === 0) return;
  Object.assign(legends, Object.fromEntries(news));
  if (bindings.length > 0) showBindings();
  try {
    localStorage.setItem(remembered, JSON.stringify(legends));
  } catch {} // They are learnt again.
}

// Only Chromium tells, and only to a secure page that is not in another site's frame.
async function askLayout() {
  learn([...await navigator.keyboard.getLayoutMap()]);
}

// A press gives its own key away. It is also the only sign of a change of layout.
function checkPress(event) {
  const plain = !["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"]
    .some((modifier) => event.getModifierState(modifier));
  const writes = event.location === 0 && /^\S$/u.test(event.key);
  if (plain && writes && legends[event.code] !== event.key)
    askLayout().catch(() => learn([[event.code, event.key]]));
}

try {
  Object.assign(legends, JSON.parse(localStorage.getItem(remembered)));
} catch {} // They are learnt again.
askLayout().catch(() => {});
addEventListener("focus", () => askLayout().catch(() => {}));
addEventListener("keydown", checkPress);
