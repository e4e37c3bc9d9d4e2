// Makes the touch controls from the game's button table. touch.css gives them their look.
export const controls = document.getElementById("controls");

const directions = ["left", "right", "up", "down"];
const colours = 4; // Which touch_prompt, in src/input/prompts.cpp, deals out in the same way.

// In pixels of controls.png. The first button lies under the resting thumb. The second is a rock
// of the thumb away, up and to the left, and the rest go on upward in pairs.
const cell = 36;
const step = { across: 35, up: 38, stagger: 15 };
const labelSize = { scale: 5 / 6, mostWidth: 26 };

function make(parent, button, variables = {}) {
  const part = parent.appendChild(document.createElement("div"));
  if (button) part.dataset.button = button;
  for (const [name, value] of Object.entries(variables)) part.style.setProperty(`--${name}`, value);
  return part;
}

// In the game's own letters, which are ASCII's.
function letter(label, text, frames) {
  const cuts = [...text].map((character) => frames[character.codePointAt(0) - 32]?.frame);
  if (!cuts.every(Boolean)) return label.append(text);
  for (const cut of cuts) make(label, null, cut);
  const width = cuts.reduce((sum, { w }) => sum + w + 1, -1);
  label.style.scale = Math.min(labelSize.scale, labelSize.mostWidth / width);
}

export function build(rows, FS) {
  const [pad, group] = ["pad", "actions"].map((id) => document.getElementById(id));
  for (const part of [pad, group]) part.replaceChildren();
  for (const name of directions) make(pad, name);

  const font = JSON.parse(FS.readFile("/assets/sprites/font.json", { encoding: "utf8" }));
  const image = new Blob([FS.readFile("/assets/sprites/font.png")], { type: "image/png" });
  const actions = rows.filter(({ name }) => !directions.includes(name));
  // More than six are made smaller, so that they need no more room.
  const columns = Math.max(2, Math.ceil(Math.sqrt(actions.length / 1.5)));
  let height = 0;
  actions.forEach(({ name, label }, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const [right, bottom] = [column * step.across, row * step.up + (column % 2) * step.stagger];
    height = Math.max(height, bottom + cell);
    const button = make(group, name, { right, bottom, colour: index % colours });
    Object.assign(button, { role: "button", ariaLabel: label });
    letter(make(button), label, font.frames);
  });
  group.style.cssText = `--shrink: ${2 / columns}; --height: ${height};
    --font: url(${URL.createObjectURL(image)}); --font-width: ${font.meta.size.w}`;
}
