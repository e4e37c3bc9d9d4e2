"""The game on a phone, played with the browser's own touch events."""
import json
import math
from pathlib import Path
from typing import Any

from selenium.webdriver import Keys

from browser import BrowserTest
from checks import is_drawn
from desktop import CANVAS
from drivers import Place
from scratch import PROGRAM, Trace

LEFT_THUMB, RIGHT_THUMB, FINGER = range(3)
SIDEWAYS, UPRIGHT = (844, 390), (500, 900)  # Firefox goes no narrower.
FIELD = """<map orientation="orthogonal" width="400" height="14" tilewidth="16" tileheight="16">
<objectgroup><object type="start" x="3200" y="160"/>
<object type="solid" x="0" y="160" width="6400" height="64"/></objectgroup></map>"""
AT_THE_EXIT = FIELD.replace("<objectgroup>", '<objectgroup><object type="exit" x="3200" y="160"/>')
CONTROLS_ROW, FIRST_VOLUME_BAR = (150, 42), (232, 56)  # Of the options.

HIDE = """
Object.defineProperty(document, "hidden", { value: arguments[0], configurable: true });
document.dispatchEvent(new Event("visibilitychange"));
"""

# Frames go on, but their clock runs only for the milliseconds that are given to `pass`.
HOLD_TIME = """
let [allowed, real, shown] = [Infinity, 0, 0];
window.pass = (milliseconds) => void (allowed = milliseconds);
const ask = requestAnimationFrame;
window.requestAnimationFrame = (frame) => ask((now) => {
  const step = Math.min(now - real, allowed);
  [allowed, real, shown] = [allowed - step, now, shown + step];
  frame(shown);
});
"""

BOXES = """Object.fromEntries([...document.querySelectorAll(arguments[0])]
  .filter((part) => part.checkVisibility({ visibilityProperty: true }))
  .map((part) => [part.dataset.button ?? (part.id || part.textContent),
                  part.getBoundingClientRect().toJSON()]))"""

# Gives what a thumb holds after each step, which is a place and a time, or a time at rest.
FOLLOW = """
const [kind, steps, done] = arguments;
import(new URL("thumbs.js", document.baseURI)).then((thumbs) => {
  const buttons = [["jump", 0, 0], ["shoot", -70, -30], ["dash", 0, -76]]
    .map(([name, x, y]) => ({ name, x, y, radius: 36 }));
  const thumb = new thumbs[kind](kind === "ButtonThumb" ? buttons : { x: 0, y: 0 });
  done(steps.map((step) => {
    thumb[step.length > 1 ? "move" : "rest"](...step);
    return [...thumb.held].sort().join(" ");
  }));
});
"""

Box = dict[str, float]


def overlap(one: Box, other: Box) -> bool:
    return all(min(one[far], other[far]) - max(one[near], other[near]) > 1
               for near, far in (("left", "right"), ("top", "bottom")))


def changes(held: list[str]) -> list[str]:
    return [each for each, before in zip(held, [""] + held) if each != before]


class Phone(BrowserTest):
    def open_phone(self, size: tuple[int, int], query: str = "", ratio: float = 1) -> None:
        self.open_browser(*size, ratio, touch=True)
        self.open(query)

    def boxes(self, selector: str) -> dict[str, Box]:
        return dict(self.ask(BOXES, selector))

    def shown(self) -> set[str]:
        return set(self.boxes("#controls .usable"))

    def on(self, button: str, x: float = 0, y: float = 0) -> Place:
        """`pad` is the middle of the pad."""
        box = self.boxes("#pad, #controls .usable")[button]
        return box["x"] + box["width"] / 2 + x, box["y"] + box["height"] / 2 + y

    def touch(self, finger: int, *path: Place | None) -> None:
        self.browser.touch(finger, *path)
        self.wait_frames(6)

    def tap(self, *buttons: str) -> None:
        arms = {"left": (-46, 0), "right": (46, 0), "up": (0, -46), "down": (0, 46)}
        for button in buttons:
            self.until(lambda: button in self.shown())
            place = self.on("pad", *arms[button]) if button in arms else self.on(button)
            self.touch(FINGER, place, None)
            self.wait_frames(24)

    def tap_picture(self, x: int, y: int) -> None:
        self.wait_frames(30)
        box = self.boxes("canvas")["canvas"]
        scale = box["width"] / CANVAS[0]
        self.touch(FINGER, (box["x"] + x * scale, box["y"] + y * scale), None)

    def until_used_for(self, use: str) -> None:
        self.until(lambda: self.ask("document.body.dataset.touch") == use)


class PlayTest(Phone):
    def start_in_a_field(self, keys: dict[str, list[int]] | None = None) -> None:
        self.open_browser(*UPRIGHT, touch=True)
        self.before_each_page(f"{{{HOLD_TIME}}}")
        self.open()
        if keys:
            self.store("settings", json.dumps({"version": 1, "keys": keys}))
            self.open()
        self.ask("game.FS.writeFile(...arguments)", "/assets/levels/rooftops.tmx", FIELD)
        self.tap("jump")
        self.until_used_for("play")

    def download(self) -> Path:
        """The key that asks for it puts the controls away."""
        self.press(Keys.F7)
        file = self.folder / "rooftops-001.txt"
        self.until(lambda: file.exists() and file.stat().st_size > 0)
        return file

    def held(self) -> list[str]:
        """Each set of buttons that the game saw, in turn."""
        lines = [line.split() for line in self.download().read_text().splitlines()]
        return changes([" ".join(line[1:]) for line in lines if line and line[0].isdigit()])

    def trace(self) -> Trace:
        lines = self.succeed(PROGRAM, "sim", "--level", self.write("field.tmx", FIELD),
                             "--input", self.download())
        return [json.loads(line) for line in lines.splitlines()]

    def test_three_fingers_work_at_once_and_thumbs_roll_however_the_keys_are_bound(self) -> None:
        self.start_in_a_field({"jump": [27], "shoot": [44], "left": [79], "right": [80]})
        self.touch(LEFT_THUMB, self.on("pad", 46, 0))
        self.touch(RIGHT_THUMB, self.on("shoot"))
        self.touch(FINGER, self.on("jump"))
        self.touch(FINGER, None)
        self.touch(LEFT_THUMB, self.on("pad", 40, -45))
        self.touch(RIGHT_THUMB, self.on("jump"))
        self.touch(RIGHT_THUMB, None)
        self.touch(LEFT_THUMB, None)
        self.assertEqual(self.held(), ["right", "right shoot", "right jump shoot", "right shoot",
                                       "right up shoot", "right up jump", "right up", ""])

    def test_the_shortest_taps_all_count(self) -> None:
        self.start_in_a_field()
        self.touch(FINGER, *[self.on("shoot"), None] * 3)
        self.wait_frames(10)
        self.assertEqual(self.held(), ["shoot", ""] * 3)

    def test_a_flick_down_dive_kicks_from_a_run_from_jump_and_from_the_picture(self) -> None:
        self.start_in_a_field()
        running, jump, picture = self.on("pad", 60, 0), self.on("jump"), (250, 200)
        for finger, (x, y), length in ((LEFT_THUMB, running, 30), (RIGHT_THUMB, jump, 45),
                                       (FINGER, picture, 30)):
            # Time stands still in between, so that a slow machine cannot miss the jump.
            if finger != RIGHT_THUMB:
                self.touch(finger, (x, y))
            self.ask("pass(0)")
            self.touch(RIGHT_THUMB, jump)
            self.ask("pass(150)")
            self.wait_frames(12)
            self.touch(finger, (x, y + length), None)
            self.ask("pass(Infinity)")
            self.wait_frames(40)
            if finger != RIGHT_THUMB:
                self.touch(RIGHT_THUMB, None)
        dives = changes(["Dive" if "Dive" in tick["body"] else "" for tick in self.trace()])
        self.assertEqual(dives.count("Dive"), 3)

    def test_a_cancelled_touch_leaves_nothing_held(self) -> None:
        self.start_in_a_field()
        self.touch(LEFT_THUMB, self.on("pad", 46, 0))
        self.devtools("Input.dispatchTouchEvent", type="touchCancel", touchPoints=[])
        self.wait_frames(6)
        self.assertEqual(self.held(), ["right", ""])

    def test_each_hiding_of_the_page_pauses_and_leaves_nothing_held(self) -> None:
        self.start_in_a_field()
        for finger, arm in ((LEFT_THUMB, 46), (RIGHT_THUMB, -46)):
            self.touch(finger, self.on("pad", arm, 0))  # The page never hears of its end.
            for hidden in (True, False):
                self.browser.execute_script(HIDE, hidden)
            self.until_used_for("menu")
            self.tap("jump")
            self.until_used_for("play")
        self.assertEqual(self.held(), ["right", "", "left", ""])


class ThumbTest(Phone):
    def test_what_each_movement_means(self) -> None:
        def line(start: Place, end: Place, time: float) -> list[list[float]]:
            return [[*(a + (b - a) * step / 20 for a, b in zip(start, end)), time * step / 20]
                    for step in range(21)] + [[time + 500]]

        circle = [[46 * math.cos(step / 10), -46 * math.sin(step / 10), step * 100]
                  for step in range(63)]
        trembling = [[40, 34 + 3 * (-1) ** step, step * 200] for step in range(9)]
        self.open_phone(SIDEWAYS)
        for what, kind, steps, expected in (
            ("the middle", "Pad", line((0, 0), (8, 8), 100), []),
            ("round the rim", "Pad", circle, ["right", "right up", "up", "left up", "left",
                                              "down left", "down", "down right", "right"]),
            ("a run that wanders", "Pad", line((30, -10), (80, 50), 1000), ["right"]),
            ("a turn that sags", "Pad", line((60, 30), (-60, 30), 120), ["right", "", "left"]),
            ("a turn that stops", "Pad", line((60, 30), (0, 30), 60), ["right", "", "down"]),
            ("a flick", "Pad", line((70, 0), (70, 30), 60), ["right", "down right", "right"]),
            ("back from Up", "Pad", line((0, -50), (0, 5), 60), ["up", ""]),
            ("on an edge", "Pad", trembling, ["down right"]),
            ("no diagonal", "Menu", line((40, 0), (30, 50), 500), ["right", "down"]),
            ("a rock", "Button", line((-70, -30), (-28, -12), 99), ["shoot", "jump shoot"]),
            ("a roll down", "Button", line((0, -76), (0, 45), 90), ["dash", "dash jump", "jump"]),
            ("a slip", "Button", line((0, 0), (90, 0), 90), ["jump"]),
            ("a heavy press", "Button", line((0, 0), (0, 28), 50), ["jump"]),
            ("a slow drag", "Free", line((0, 0), (0, 90), 1000), []),
        ):
            with self.subTest(what):
                held = self.browser.execute_async_script(FOLLOW, f"{kind}Thumb", steps)
                self.assertEqual(changes(held), expected)


class MenuTest(Phone):
    def test_taps_on_the_picture_go_from_the_title_through_every_menu(self) -> None:
        self.open_phone(SIDEWAYS)
        self.assertEqual(self.shown(), set())
        self.picture("touch-title")
        self.ask("game.FS.writeFile(...arguments)", "/assets/levels/rooftops.tmx", AT_THE_EXIT)
        back = (225, 208)
        for place in ((330, 155), FIRST_VOLUME_BAR):
            self.tap_picture(*place)
        self.assertEqual(self.saved("settings")["music_volume"], 1)
        for place in (CONTROLS_ROW, (120, 70)):
            self.tap_picture(*place)
        self.picture("touch-capture")
        for place in ((192, 208), back, back, (330, 141)):  # Cancel, and on to the dojo.
            self.tap_picture(*place)
        self.until(lambda: self.shown() == {"down", "jump", "pause"})
        self.tap("pause")
        self.tap_picture(330, 127)
        self.picture("touch-stages")
        self.tap_picture(160, 208)
        self.until(lambda: self.saved("progress").get("stages", {}).get("rooftops"))
        self.until_used_for("menu")
        self.picture("touch-results")
        self.tap_picture(192, 208)
        self.tap("pause")
        self.picture("touch-pause")
        self.tap_picture(60, 76)
        self.tap_picture(330, 141)
        self.until(lambda: self.shown() == {"down", "jump", "pause"})

    def test_upright_the_pad_works_the_menus(self) -> None:
        self.open_phone(UPRIGHT)
        self.assertEqual(self.shown(), {"up", "down", "jump"})
        self.tap("up", "jump", "down", "left", "shoot")
        self.assertEqual(self.saved("settings")["music_volume"], 7)
        self.assertEqual(self.shown(), {"up", "down", "jump"})


class LayoutTest(Phone):
    def test_only_what_the_hero_can_use_is_shown_until_a_key_and_again_at_a_touch(self) -> None:
        self.open_phone(SIDEWAYS, "?level=rooftops")
        usable = {"left", "right", "up", "down", "jump", "shoot", "pause"}
        self.assertEqual(self.shown(), usable)
        self.press(Keys.SHIFT)
        self.assertEqual(self.shown(), set())
        self.assertIn("Space", self.ask("document.body.innerText"))
        self.touch(FINGER, (200, 100), None)
        self.assertEqual(self.shown(), usable)
        self.open("?level=rival")
        self.assertEqual(self.shown(), usable | {"dash", "slash"})

    def test_new_rows_of_the_button_table_get_buttons_that_fit(self) -> None:
        self.open_browser(*SIDEWAYS, touch=True)
        for count in (5, 6, 12):
            self.open("?level=rooftops")
            self.ask("game.touch.offer('play', arguments[0], true)",
                     "".join(f"new{row}\tGrab {row}\ttrue\n" for row in range(count)))
            self.picture(f"touch-{count}-buttons")
            buttons = self.boxes("#actions > *, #pause > *")
            self.assertEqual(len(buttons), count + 1)
            for name, box in buttons.items():
                self.assertFalse(overlap(box, self.boxes("canvas")["canvas"]))
                self.assertEqual(self.ask("document.elementFromPoint(...arguments).dataset.button",
                                          *self.on(name)), name)

    def check_layout(self, name: str, safe: Box, least: int, clear: bool) -> None:
        self.assertTrue(is_drawn(self.picture(f"phone-{name}")))
        parts = self.boxes("canvas, #pad, :is(#actions, #pause) > *, footer :is(h1, li, a, button)")
        picture = parts.pop("canvas")
        self.assertGreaterEqual(picture["width"], least)
        for part, box in (parts | {"picture": picture}).items():
            self.assertTrue(all(box[side] > safe[side] - 2 for side in ("left", "top")) and
                            all(box[side] < safe[side] + 3 for side in ("right", "bottom")), part)
        if clear:
            self.assertEqual([part for part in parts if overlap(parts[part], picture)], [])

    def test_the_picture_is_large_and_all_is_clear_of_it_and_of_the_notch(self) -> None:
        self.open_phone(SIDEWAYS, "?level=rival", ratio=1.5)
        for width, height, sides, foot, least, clear in (
                (390, 664, 0, 34, 390, True), (360, 640, 0, 0, 360, True),
                (915, 360, 0, 0, 590, True), (844, 390, 47, 21, 650, False),
                (667, 331, 0, 0, 585, False), (1180, 760, 0, 20, 940, True)):
            with self.subTest(width=width, height=height):
                self.devtools("Emulation.setSafeAreaInsetsOverride",
                              insets={"left": sides, "right": sides, "bottom": foot})
                self.resize(width, height)
                safe: Any = {"left": sides, "top": 0, "right": width - sides,
                             "bottom": height - foot}
                self.check_layout(f"{width}-play", safe, least, clear)
                self.tap("pause")
                self.until_used_for("menu")
                self.check_layout(f"{width}-menu", safe, min(width, 500), clear=True)
                words = self.ask("document.body.innerText")
                self.assertTrue("action game" in words and "dive-kick" in words, words)
                self.tap_picture(60, 34)
                self.until_used_for("play")

    def test_nothing_scrolls_zooms_or_selects(self) -> None:
        self.open_phone(UPRIGHT, "?level=rooftops")
        words = next(iter(self.boxes("footer h1").values()))
        for x, y in ((250, 20), (250, 200), (250, words["y"] + 8), (250, 640), self.on("pad")):
            self.touch(FINGER, (x, y), None, (x, y), None)
            self.touch(FINGER, (x, y))
            self.touch(RIGHT_THUMB, *[(x + 10 * step, y) for step in range(2, 12)], None)
            self.touch(FINGER, *[(x, y + 10 * step) for step in range(9)], None)
        self.assertEqual(self.ask("[visualViewport.scale, visualViewport.pageTop, "
                                  "String(getSelection())]"), [1, 0, ""])
