"""The page round the game: all of it can be seen and reached, and the browser stays the user's."""
from PIL import Image, ImageChops
from selenium.webdriver import Keys

from browser import BrowserTest
from checks import is_drawn
from desktop import CANVAS

# The inspector, on a page that is 1280 pixels wide.
TUNING_TAB = (1180, 215)
FIRST_SLIDER = (1240, 303)
SLIDERS = (900, 270, 1260, 400)

# The text of each part of the page that is outside the window, or has something over it.
OUT_OF_SIGHT = """
[...document.querySelectorAll("canvas, footer :is(h1, .by-keys li, a, button), #no-storage")]
.filter((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const corners = [[left + 3, top + 3], [right - 3, bottom - 3]];
  return !corners.every((corner) => part.contains(document.elementFromPoint(...corner)));
}).map((part) => part.textContent)
"""

NO_WEBGL = """
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind) {
  return kind === "2d" ? getContext.call(this, kind) : null;
};
"""

# Notes each key's press, and whether the page kept it from the browser.
WATCH_KEYS = """
window.presses = {};
addEventListener("keydown", (event) => (presses[event.code] = event), { capture: true });
"""


class PageTest(BrowserTest):
    def emulate(self, width: int, height: int, ratio: float = 1, phone: bool = False) -> None:
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                      deviceScaleFactor=ratio, mobile=phone)
        self.wait_frames(6)

    def test_all_of_the_page_is_in_the_window(self) -> None:
        self.open_browser(storage=False)
        self.open("?dojo")
        for width, height, scale in ((1366, 657, 3), (1920, 1080, 4), (1280, 720, 3), (800, 400, 1),
                                     (400, 700, 1)):
            with self.subTest(width=width, height=height):
                self.emulate(width, height)
                self.assertEqual(self.ask(OUT_OF_SIGHT.strip()), [])
                self.assertEqual(self.game_picture(f"page-{width}").width, CANVAS[0] * scale)

    def test_the_picture_is_scaled_by_a_whole_number_of_device_pixels(self) -> None:
        self.need_chromium("WebGL with no display")
        for ratio, scale in ((1, 2), (1.25, 3), (2, 5)):
            with self.subTest(ratio=ratio):
                self.open_browser(800, 500, ratio)
                self.open("?dojo")
                self.resize(1003, 651)
                picture = self.game_picture(f"dojo-{ratio}")
                self.assertEqual(picture.width, CANVAS[0] * scale)
                self.assertTrue(is_drawn(picture))
                blocks = picture.reduce(scale).resize(picture.size, Image.Resampling.NEAREST)
                self.assertIsNone(ImageChops.difference(picture, blocks).getbbox())
                self.browser.get("about:blank")

    def test_with_no_webgl_the_picture_still_fills_a_dense_screen(self) -> None:
        self.open_browser(800, 560, ratio=2)
        self.before_each_page(NO_WEBGL)
        self.open("?dojo")
        self.assertTrue(is_drawn(self.picture("no-webgl").crop((800, 440, 1500, 860))))

    def test_a_window_narrower_than_the_picture_shrinks_it(self) -> None:
        self.open_browser()
        for ratio in (1, 2):
            self.emulate(320, 600, ratio)
            self.open()
            self.picture(f"narrow-{ratio}")
            self.assertEqual(self.ask("canvas.width") // CANVAS[0], ratio)
            self.assertAlmostEqual(self.ask("canvas.getBoundingClientRect().right"), 320, delta=1)

    def test_a_phone_that_is_turned_and_turned_back_is_as_it_was(self) -> None:
        self.open_browser()
        self.emulate(360, 740, 2, phone=True)
        self.open()
        measures = "[visualViewport.scale, innerWidth, canvas.width, canvas.height]"
        upright = self.ask(measures)
        self.assertEqual(upright[:2], [1, 360])
        self.emulate(740, 360, 2, phone=True)
        self.picture("phone-turned")
        self.emulate(360, 740, 2, phone=True)
        self.picture("phone")
        self.assertEqual(self.ask(measures), upright)

    def test_tab_reaches_fullscreen_and_notices_which_leaves_the_game_open(self) -> None:
        self.open_browser()
        self.open("?level=rooftops")
        self.press(Keys.TAB, Keys.TAB, Keys.ENTER)
        self.until(lambda: self.ask("!!document.fullscreenElement"))
        self.ask("document.exitFullscreen()")
        self.open("?level=rooftops")
        self.press(Keys.TAB, Keys.TAB, Keys.TAB)
        self.actions().send_keys(Keys.ENTER).perform()
        self.until(lambda: len(self.browser.window_handles) == 2)
        self.assertEqual(self.browser.current_url, self.address + "?level=rooftops")
        self.browser.switch_to.window(self.browser.window_handles[1])
        self.until(lambda: "SDL" in self.ask("document.body.innerText"))


class WindowTest(BrowserTest):
    """Only in a window does a browser have shortcuts and menus."""

    def setUp(self) -> None:
        super().setUp()
        self.open_display()
        self.open_browser(1280, 700)
        self.open("?level=rooftops")
        self.focus("^Pushdown")

    def test_the_browser_keeps_its_shortcuts_and_the_game_its_keys(self) -> None:
        self.browser.execute_script(WATCH_KEYS)
        self.use("key space", "key Down", "key F5", "key Next", "key ctrl+d", "key Escape")
        kept = self.ask("Object.keys(presses).filter((code) => presses[code].defaultPrevented)")
        self.assertLessEqual({"Space", "ArrowDown", "F5"}, set(kept))
        self.assertEqual(self.ask("[presses.KeyD, presses.PageDown].map(e => e.defaultPrevented)"),
                         [False, False])

    def test_alt_and_left_goes_back(self) -> None:
        self.open("?dojo")
        self.xdotool("key alt+Left")
        self.until(lambda: self.browser.current_url.endswith("rooftops"))

    def test_alt_and_either_enter_switch_fullscreen(self) -> None:
        for enter in ("KP_Enter", "Return"):
            self.use(f"key alt+{enter}")
            self.until(lambda: self.ask("!!document.fullscreenElement"))
            self.use(f"key alt+{enter}")
            self.until(lambda: self.ask("!document.fullscreenElement"))

    def test_each_right_click_reverts_a_slider(self) -> None:
        def sliders(name: str) -> bytes:
            self.point(100, 100)
            return self.picture(f"slider-{name}").crop(SLIDERS).tobytes()

        self.use("key F1")
        self.point(*TUNING_TAB)
        self.use("click 1")
        shipped = sliders("shipped")
        dragging = ("mousedown 1", "mouseup 1")
        typing = ("keydown ctrl", "click 1", "key a", "keyup ctrl", "type 3", "key Return")
        for change in (dragging, typing):
            self.point(*FIRST_SLIDER)
            self.use(*change)
            self.assertNotEqual(sliders("changed"), shipped)
            self.point(*FIRST_SLIDER)
            self.use("click 3")
            self.assertEqual(sliders("reverted"), shipped)
