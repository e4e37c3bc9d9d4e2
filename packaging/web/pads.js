// What SDL leaves out of the Gamepad API: a pad's maker, and its motors.

// Chromium's names end in "Vendor: 054c Product: 0ce6)", Firefox's begin with "054c-0ce6-", and
// Safari's have no numbers.
const families = {
  playstation: /(^|vendor: )0?54c\b|dualshock|dualsense|playstation|\bps[345]\b/i,
  nintendo: /(^|vendor: )0?57e\b|nintendo|joy-con|^pro controller/i,
};

// Oldest first, as SDL has them, so that its device index is an index here.
let plugged = [];

// Call this as the game starts, which is when SDL begins its own list.
export function follow() {
  try {
    plugged = [...navigator.getGamepads()].filter(Boolean);
  } catch {} // A frame may be allowed none.
  addEventListener("gamepadconnected", ({ gamepad }) => {
    if (plugged.every((pad) => pad.index !== gamepad.index)) plugged.push(gamepad);
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    plugged = plugged.filter((pad) => pad.index !== gamepad.index);
  });
}

export function isOf(device, family) {
  return families[family].test(plugged[device]?.id);
}

export const canRumble = "vibrationActuator" in (globalThis.Gamepad?.prototype ?? {});

export function rumble(device, strength, duration) {
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  // A pad with no motors refuses, and there is nothing to be done about that.
  plugged[device]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
}
