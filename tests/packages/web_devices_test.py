"""Keyboards, pads and sound, which a page has only through the browser."""
import json
from typing import Any

from PIL import Image
from selenium.webdriver import Keys

from browser import TO_OPTIONS, BrowserTest
from desktop import CANVAS

BOTTOM, UP, DOWN, LEFT = 0, 12, 13, 14  # Buttons of the Gamepad API's standard layout.
XBOX = "Xbox 360 Controller (XInput STANDARD GAMEPAD)"
CONTROLS = (170, 88, 300, 149)  # The rows of keys and buttons on the Controls screen.

# Gives `plug(id)`, `unplug(index)` and `hold(index, button, pressed)`. A pad notes its `shakes`.
PADS = """
window.pads = [];
navigator.getGamepads = () => pads;
const tell = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
const frames = async (count) => { while (count--) await new Promise(requestAnimationFrame); };
window.plug = (id) => {
  const shakes = [];
  pads.push({
    id, shakes, index: pads.length, connected: true, mapping: "standard", timestamp: 1,
    axes: [0, 0, 0, 0], buttons: Array(17).fill({ pressed: false, value: 0 }),
    vibrationActuator: { playEffect: async (type, effect) => shakes.push({ type, ...effect }) },
  });
  tell("gamepadconnected", pads.at(-1));
  return frames(6);
};
window.unplug = (index) => {
  tell("gamepaddisconnected", pads[index]);
  pads[index] = null;
  return frames(6);
};
window.hold = (index, button, pressed) => {
  pads[index].buttons[button] = { pressed, value: +pressed };
  pads[index].timestamp++;
  return frames(pressed ? 2 : 6);
};
"""

# The loudest sample of the next few buffers that the game sends to the speakers.
LISTEN = """
const [done] = arguments;
const ear = game.SDL2.audioContext.createAnalyser();
game.SDL2.audio.scriptProcessorNode.connect(ear);
const samples = new Float32Array(ear.fftSize);
setTimeout(() => (ear.getFloatTimeDomainData(samples), done(Math.max(...samples))), 300);
"""


class DeviceTest(BrowserTest):
    def controls(self, name: str) -> bytes:
        picture = self.game_picture(f"controls-{name}").resize(CANVAS, Image.Resampling.NEAREST)
        return picture.crop(CONTROLS).tobytes()


class KeyboardTest(DeviceTest):
    def listed(self, buttons: str) -> Any:
        return self.ask(f"[...document.querySelector('[data-buttons=\"{buttons}\"]').children]"
                        ".map((key) => key.textContent)")

    def open_on(self, layout: str) -> None:
        self.open_display()
        self.tool("setxkbmap", layout)
        self.open_browser()

    def test_keys_are_named_as_the_layout_names_them(self) -> None:
        self.need_chromium("navigator.keyboard")
        self.open_on("de")
        self.open()
        self.focus("^Pushdown")
        self.assertEqual(self.listed("jump"), ["Space", "Y"])
        self.press(*TO_OPTIONS, Keys.ENTER)
        german = self.controls("german")

        self.tool("setxkbmap", "us")
        self.use("key y")
        self.until(lambda: self.listed("jump") == ["Space", "Z"])
        self.assertNotEqual(self.controls("us"), german)

        space, y = 44, 28
        self.store("settings", json.dumps({"version": 1, "keys": {"jump": [space, y]}}))
        self.open()
        self.press(*TO_OPTIONS, Keys.ENTER)
        self.assertEqual(self.controls("us-with-y"), german)

    def test_a_browser_that_keeps_the_layout_secret_learns_it_from_presses(self) -> None:
        self.open_on("de")
        self.before_each_page("delete Navigator.prototype.keyboard")
        self.open()
        self.focus("^Pushdown")
        self.assertEqual(self.listed("jump"), ["Space", "Z"])
        self.use("key z")
        self.until(lambda: self.listed("jump") == ["Space", "Y"])
        self.open()
        self.assertEqual(self.listed("jump"), ["Space", "Y"])

    def test_the_page_lists_rebound_keys_which_may_be_the_browsers(self) -> None:
        self.open_browser()
        self.open()
        self.assertEqual(self.listed("left right"), ["←", "→"])
        self.press(*TO_OPTIONS, Keys.ENTER, Keys.ENTER, "q", Keys.DOWN, Keys.ENTER, Keys.TAB)
        self.assertEqual(self.listed("left right"), ["Q", "Tab"])
        self.press(Keys.TAB)
        self.assertEqual(self.ask("document.activeElement.tagName"), "BODY")


class PadTest(DeviceTest):
    def setUp(self) -> None:
        super().setUp()
        self.open_browser()
        self.before_each_page(PADS)

    def tap(self, *buttons: int, pad: int = 0) -> None:
        for button in buttons:
            for pressed in (True, False):
                self.ask("hold(...arguments)", pad, button, pressed)

    def dive_shakes(self, pad: int) -> Any:
        """Holds Jump, since a tap's hop may be over before Down comes."""
        self.ask("hold(...arguments)", pad, BOTTOM, True)
        self.tap(DOWN, pad=pad)
        self.ask("hold(...arguments)", pad, BOTTOM, False)
        return self.ask(f"pads[{pad}].shakes")

    def test_a_pad_works_the_menus(self) -> None:
        self.open()
        self.ask("plug(arguments[0])", XBOX)
        self.tap(UP, BOTTOM, DOWN, LEFT)
        self.assertEqual(self.saved("settings")["music_volume"], 7)

    def test_each_makers_pad_has_its_own_glyphs_under_each_browsers_name_for_it(self) -> None:
        families = {
            "xbox": (XBOX, "A pad of no known make"),
            "playstation": (
                "DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)",
                "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)",
                "054c-09cc-Wireless Controller"),
            "nintendo": ("Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)",
                         "57e-2009-Pro Controller")}
        self.open()
        self.press(*TO_OPTIONS, Keys.ENTER)
        seen = set()
        for family, names in families.items():
            for name in names:
                self.ask("plug(arguments[0])", name)
                seen.add((family, self.controls(family)))
                self.ask("unplug(pads.length - 1)")
        self.assertEqual(len(seen), len(families))
        self.assertEqual(len({picture for _, picture in seen}), len(families))

    def test_a_dive_shakes_the_pad_in_use(self) -> None:
        self.open("?level=rooftops")
        for _ in range(3):
            self.ask("plug(arguments[0])", XBOX)
        self.ask("unplug(0)")
        self.until(lambda: self.dive_shakes(pad=2))
        shake = self.ask("pads[2].shakes[0]")
        self.assertEqual(shake["type"], "dual-rumble")
        self.assertTrue(0 < shake["strongMagnitude"] <= 1 and 0 < shake["duration"] < 1000, shake)
        self.assertEqual(self.ask("pads[1].shakes"), [])

    def test_rumble_is_offered_only_where_the_browser_has_it(self) -> None:
        self.need_chromium("vibrationActuator")
        for script, turned_off in (("", "rumble"),
                                   ("delete Gamepad.prototype.vibrationActuator", "stack_display")):
            self.before_each_page(script)
            self.open()
            self.press(*TO_OPTIONS, *[Keys.DOWN] * 5, Keys.ENTER)
            self.assertIs(self.saved("settings")[turned_off], False)


class SoundTest(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.need_chromium("sound without a sound card")
        self.open_browser()
        self.open()
        self.assertTrue(self.asks_for_a_click())

    def asks_for_a_click(self) -> bool:
        return "Click for sound" in self.ask("document.body.innerText")

    def check_sounding(self) -> None:
        self.until(lambda: self.browser.execute_async_script(LISTEN) > 0.01)
        self.assertFalse(self.asks_for_a_click())

    def test_it_starts_with_the_first_key_that_the_browser_counts(self) -> None:
        self.press(Keys.ESCAPE, Keys.SHIFT)
        self.picture("silent")
        self.press(Keys.DOWN)
        self.check_sounding()

    def test_it_starts_with_a_click(self) -> None:
        self.press(Keys.ESCAPE)
        self.browser.find_element("id", "canvas").click()
        self.check_sounding()

    def test_it_starts_with_a_pad(self) -> None:
        # All that a real pad's button does in Chromium: the page counts as used, with no event.
        self.devtools("Runtime.evaluate", expression="0", userGesture=True)
        self.check_sounding()
