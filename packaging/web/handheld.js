// Shares a touch screen between the picture, the controls and the footer. See touch.css.
const { body } = document;
const main = document.querySelector("main");
const footer = document.querySelector("footer");

const gutter = 160; // Holds the pad, or the buttons.
const leastFooter = 64;
const mostLift = 56; // A thumb is cramped at the very bottom of the screen.

// To be clear of the thumbs, the picture gives up as much as this of its width, and no more.
const mostGivenUp = 0.25;

function place(controls, words) {
  Object.assign(body.dataset, { controls, footer: words });
}

function set(lengths) {
  for (const [name, length] of Object.entries(lengths))
    body.style.setProperty(`--${name}`, `${Math.round(length)}px`);
}

/** Gives the picture's place within the safe area, and its scale now and at most. */
export function arrange(picture) {
  const { width, height } = body.getBoundingClientRect();
  const within = (room) => {
    const scale = Math.min(room.width / picture.width, room.height / picture.height);
    const [x, y] = [room.width - picture.width * scale, room.height - picture.height * scale];
    return { x: (room.x ?? 0) + x / 2, y: y / 2, scale };
  };
  const whole = within({ width, height });
  const best = (...plans) => plans.reduce((a, b) => (b.scale > a.scale ? b : a));

  place("below", "between");
  const deck = document.getElementById("controls").offsetHeight;
  const spare = height - picture.height * whole.scale - deck;

  // Upright, all three have room, and nothing moves between play and the menus.
  if (spare >= leastFooter) {
    set({ words: spare });
    const share = (spare - footer.offsetHeight) / 3;
    const y = Math.min(share, height / 8);
    set({ lift: Math.min(share, mostLift), under: y + picture.height * whole.scale });
    return { ...whole, y, most: whole.scale };
  }

  let plan;
  if (body.dataset.touch === "play") {
    const beside = { ...within({ x: gutter, width: width - 2 * gutter, height }), at: "beside" };
    const below = { ...within({ width, height: height - deck }), at: "below" };
    plan = best(beside, below);
    if (plan.scale < whole.scale * (1 - mostGivenUp)) plan = { ...whole, at: "over" };
    place(plan.at, "away");
    set({ lift: plan.at === "beside" ? Math.min(mostLift, (height - deck) / 3) : 0 });
  } else {
    // A picture this large has rows that can be tapped, which the controls would only cover.
    const footerAt = (at) => {
      place("away", at);
      return { ...within({ width: main.clientWidth, height: main.clientHeight }), at };
    };
    plan = best(footerAt("below"), footerAt("beside"));
    place("away", plan.at);
  }
  return { ...plan, most: whole.scale };
}
