// The page's half of src/platform/touch.cpp: tells the game what the fingers hold.
import { refit } from "./layout.js";
import { ButtonThumb, FreeThumb, MenuThumb, PadThumb, memory } from "./thumbs.js";
import { build, controls } from "./touch-parts.js";

const { body } = document;
const thumbs = new Map(); // By pointer.
let game;
let table = []; // The buttons' names.
let usable = new Set();
let held = new Set();

const isShown = (part) => part.getClientRects().length > 0;

function circle(part) {
  const { x, y, width, height } = part.getBoundingClientRect();
  return { name: part.dataset.button, x: x + width / 2, y: y + height / 2, radius: width / 2 };
}

function report() {
  const wanted = [...thumbs.values()].flatMap((thumb) => [...thumb.held]);
  const now = new Set(wanted.filter((name) => usable.has(name)));
  for (const name of held) if (!now.has(name)) game._touch_control(table.indexOf(name), false);
  for (const name of now) if (!held.has(name)) game._touch_control(table.indexOf(name), true);
  held = now;
  for (const part of controls.querySelectorAll("[data-button]"))
    part.classList.toggle("held", held.has(part.dataset.button));
}

function letGo() {
  thumbs.clear();
  report();
}

function thumbOn(target) {
  const playing = body.dataset.touch === "play";
  const pad = target.closest("#pad");
  if (pad) return new (playing ? PadThumb : MenuThumb)(circle(pad));
  const group = target.closest("#actions, #pause");
  if (group) return new ButtonThumb([...group.children].filter(isShown).map(circle));
  return playing && target.matches("main, canvas") ? new FreeThumb() : null;
}

function follow({ pointerId, clientX, clientY, timeStamp }) {
  const thumb = thumbs.get(pointerId);
  if (!thumb) return;
  thumb.move(clientX, clientY, timeStamp);
  report();
  clearTimeout(thumb.timer);
  thumb.timer = setTimeout(() => (thumb.rest(timeStamp + memory + 1), report()), memory);
}

function listen() {
  addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse") game._touch_elsewhere();
    const thumb = thumbOn(event.target);
    if (thumb) thumbs.set(event.pointerId, thumb);
    follow(event);
  });
  addEventListener("pointermove", follow);
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, ({ pointerId }) => thumbs.delete(pointerId) && report());
  addEventListener("blur", letGo);
}

/** Call this once the game has started. */
export function start(started) {
  game = started;
  listen();
  if (body.dataset.touch) game._touch_elsewhere();
}

function show(use, rows, pause) {
  const before = body.dataset.touch ?? "";
  const isNew = table.length !== rows.length;
  if (isNew) build(rows, game.FS);
  table = rows.map(({ name }) => name);
  usable = new Set(rows.filter((row) => row.usable).map(({ name }) => name));
  if (pause) usable.add("pause");
  for (const part of controls.querySelectorAll("[data-button]"))
    part.classList.toggle("usable", usable.has(part.dataset.button));
  if (use === before && !isNew) return report();

  if (use) body.dataset.touch = use;
  else delete body.dataset.touch;
  letGo();
  refit();
}

/**
 * `use` is "play", "menu", or empty to put the controls away. Each line is a button, its label and
 * whether it is of use now, with tabs between.
 */
export function offer(use, lines, pause) {
  const rows = lines.split("\n").filter(Boolean).map((line) => line.split("\t"))
    .map(([name, label, usable]) => ({ name, label, usable: usable === "true" }));
  // A new layout clears the canvas, so it must come just before a frame and not just after.
  requestAnimationFrame(() => show(use, rows, pause));
}

// iOS does not keep to touch-action: it magnifies under a resting thumb, and zooms at a pinch.
for (const part of [controls, document.querySelector("main")]) {
  part.addEventListener("touchstart", (event) => {
    if (!event.target.closest("#cover")) event.preventDefault();
  });
}
