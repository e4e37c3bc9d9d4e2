// What a thumb means, from where it is and how it came there. Lengths are in CSS pixels, of which
// a phone has about six to the millimetre, and times are in milliseconds.

/** How far back a thumb's movement is remembered, and so how long a flick holds Down. */
export const memory = 110;

const flickLength = 24;

// Up and Down begin further out and at a steeper angle than Left and Right, since a running thumb
// wanders. Each takes less to keep than to begin, so a thumb on an edge does not chatter.
const sideways = { begin: { least: 11, slope: 0.5 }, keep: { least: 7, slope: 0.4 } };
const upright = { begin: { least: 24, slope: 0.85 }, keep: { least: 18, slope: 0.65 } };

class Thumb {
  held = new Set();
  #trail = [];

  move(x, y, time) {
    this.#trail.push({ x, y, time });
    this.rest(time);
  }

  /** Call this when it has not moved for the length of its memory. */
  rest(time) {
    const trail = this.#trail;
    while (trail.length > 1 && trail[1].time <= time - memory) trail.shift();
    const at = trail.at(-1);
    const moved = { x: at.x - trail[0].x, y: at.y - trail[0].y };
    const flicks = moved.y >= flickLength && moved.y > Math.abs(moved.x);
    this.held = this.read(at, flicks, moved);
  }
}

/** One that came down on neither the pad nor a button. */
export class FreeThumb extends Thumb {
  read(at, flicks) {
    return new Set(flicks ? ["down"] : []);
  }
}

/** Eight directions, for as long as it stays down, however far it strays. */
export class PadThumb extends Thumb {
  #leaning = new Set();

  constructor(centre) {
    super();
    this.centre = centre;
  }

  read(at, flicks, moved) {
    const [x, y] = [at.x - this.centre.x, at.y - this.centre.y];
    // On its way from Right to Left, a thumb sags through Down.
    const turning = Math.abs(moved.x) >= flickLength && Math.abs(moved.x) > 2 * Math.abs(moved.y);
    const leans = ([name, along, across, rule]) => {
      const kept = this.#leaning.has(name);
      if (rule === upright && turning && !kept) return false;
      const { least, slope } = kept ? rule.keep : rule.begin;
      return along > Math.max(least, slope * Math.abs(across));
    };
    const ways = [["left", -x, y, sideways], ["right", x, y, sideways],
                  ["up", -y, x, upright], ["down", y, x, upright]];
    this.#leaning = new Set(ways.filter(leans).map(([name]) => name));
    // A thumb that only comes back from Up is not flicking.
    return new Set([...this.#leaning, ...(flicks && y > sideways.begin.least ? ["down"] : [])]);
  }
}

/** One direction at a time. */
export class MenuThumb extends PadThumb {
  read(at) {
    const [x, y] = [at.x - this.centre.x, at.y - this.centre.y];
    if (Math.hypot(x, y) < sideways.begin.least) return new Set();
    if (Math.abs(x) > Math.abs(y)) return new Set([x < 0 ? "left" : "right"]);
    return new Set([y < 0 ? "up" : "down"]);
  }
}

// How much further than the nearest button another may be, to be pressed as well, and to be kept.
// So a thumb can rock onto Jump while it holds a charge.
const shared = { begin: 10, keep: 36 };
const reach = 1.6; // Of a button's radius.

/** The nearest button, or two from between them. Sliding off into the open lets go of nothing. */
export class ButtonThumb extends Thumb {
  #on = [];
  #visited = new Set();

  /** Each button is { name, x, y, radius }. */
  constructor(buttons) {
    super();
    this.buttons = buttons;
  }

  read(at, flicks) {
    const away = ({ x, y }) => Math.hypot(at.x - x, at.y - y);
    const nearest = Math.min(...this.buttons.map(away));
    if (this.buttons.some((button) => away(button) < reach * button.radius)) {
      const margin = (button) => (this.#on.includes(button) ? shared.keep : shared.begin);
      this.#on = this.buttons.filter((button) => away(button) < nearest + margin(button));
    }
    for (const button of this.#on) this.#visited.add(button);
    // A roll down from one button to the next is no flick.
    const dives = flicks && this.#visited.size <= 1 &&
      this.#on.every(({ y, radius }) => at.y > y + radius);
    return new Set([...this.#on.map(({ name }) => name), ...(dives ? ["down"] : [])]);
  }
}
