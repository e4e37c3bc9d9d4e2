"""dist/web, served from this machine and played in headless Chromium."""
import functools
import gzip
import http.server
import io
import os
import shutil
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops
from selenium.webdriver import ActionChains, Chrome, ChromeOptions, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

from checks import DIST, PackageTest, is_drawn, keep, shows_inspector
from scratch import PATIENCE

SITE = DIST / "web"

SIMULATE = """
const [script, done] = arguments;
let trace = "";
createPushdown({ print: (line) => (trace += line + "\\n"), showError: done }).then((program) => {
  program.FS.writeFile("/input.txt", script);
  program.callMain(["sim", "--full-hash", "--input", "/input.txt"]);
  done(trace);
});
"""

WAIT_FRAMES = """
let [left, done] = arguments;
(function count() { left-- ? requestAnimationFrame(count) : done(); })();
"""

# The loudest sample of the next few buffers that the game sends to the speakers.
LISTEN = """
const [done] = arguments;
const ear = game.SDL2.audioContext.createAnalyser();
game.SDL2.audio.scriptProcessorNode.connect(ear);
const samples = new Float32Array(ear.fftSize);
setTimeout(() => (ear.getFloatTimeDomainData(samples), done(Math.max(...samples))), 300);
"""

USE_PAD = """
const [buttons, done] = arguments;
const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
              axes: [0, 0, 0, 0], buttons: Array(17).fill({ pressed: false, value: 0 }) };
navigator.getGamepads = () => [pad];
dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
const frames = async (count) => { while (count--) await new Promise(requestAnimationFrame); };
(async () => {
  await frames(6);
  for (const button of buttons) {
    for (const pressed of [true, false]) {
      pad.buttons[button] = { pressed, value: +pressed };
      pad.timestamp++;
      await frames(pressed ? 2 : 6);
    }
  }
})().then(done);
"""

ONE_STEP_LEVEL = """<map orientation="orthogonal" width="2" height="2" tilewidth="16"
tileheight="16"><objectgroup><object type="start" x="16" y="16"/><object type="exit" x="16" y="16"/>
</objectgroup></map>"""


class Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class WebTest(PackageTest):
    def setUp(self) -> None:
        super().setUp()
        self.site = shutil.copytree(SITE, self.folder / "site" / "a-subfolder")
        files = functools.partial(Files, directory=str(self.site.parent))
        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), files))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        self.address = f"http://127.0.0.1:{server.server_port}/{self.site.name}/"

    def open_browser(self, width: int = 1280, height: int = 720, ratio: float = 1) -> None:
        options: Any = ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless disable-quic no-first-run disable-background-networking "
                     "disable-component-update disable-sync enable-unsafe-swiftshader "
                     f"force-device-scale-factor={ratio}").split():
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.add_experimental_option("prefs", {"download.default_directory": str(self.folder)})
        service = Service(shutil.which("chromedriver") or "chromedriver")
        self.browser: Any = self.enterContext(Chrome(options=options, service=service))
        self.browser.set_script_timeout(300)
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        """Sets the size of the page, not of the window round it."""
        frame = self.ask("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.set_window_size(width + frame[0], height + frame[1])

    def ask(self, expression: str, *arguments: str) -> Any:
        return self.browser.execute_script("return " + expression, *arguments)

    def open(self, query: str = "") -> None:
        self.browser.get(self.address + query)
        self.until(lambda: self.ask("document.body.dataset.state != 'loading'"))
        self.wait_frames(10)

    def until(self, condition: Callable[[], object]) -> None:
        wait: Any = WebDriverWait
        wait(self.browser, PATIENCE).until(lambda _: condition())

    def wait_frames(self, count: int) -> None:
        self.browser.execute_async_script(WAIT_FRAMES, count)

    def press(self, *keys: str) -> None:
        actions: Any = ActionChains
        for key in keys:
            actions(self.browser).send_keys(key).perform()
            self.wait_frames(6)

    def picture(self, name: str) -> Image.Image:
        self.wait_frames(30)  # For panels to drop and wipes to end.
        picture = Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB")
        return keep(picture, f"web-{name}")

    def saved(self, name: str) -> Any:
        path = f"/libsdl/pushdown/{name}.json"
        return self.ask("game.FS.analyzePath(arguments[0]).exists && JSON.parse("
                        "game.FS.readFile(arguments[0], {encoding: 'utf8'}))", path)

    def test_it_is_under_3_mb_compressed(self) -> None:
        files = [file for file in SITE.rglob("*") if file.is_file()]
        self.assertLess(sum(len(gzip.compress(file.read_bytes(), 6)) for file in files), 3_000_000)

    def test_every_recording_gives_the_native_trace(self) -> None:
        self.open_browser()
        self.open("?dojo")

        def simulate(recording: Path) -> str:
            return str(self.browser.execute_async_script(SIMULATE, recording.read_text()))

        self.check_recordings(simulate)

    def test_it_plays_downloads_a_recording_and_has_the_inspector(self) -> None:
        self.open_browser()
        self.open("?level=rooftops")
        self.press(Keys.RIGHT, "z", "x", Keys.F7)
        recording = self.folder / "rooftops-001.txt"
        self.until(recording.exists)
        self.check_played(recording)
        playing = self.picture("play")
        self.press(Keys.F1)
        self.assertTrue(shows_inspector(self.picture("inspector"), playing))

    def test_sound_starts_with_the_first_key(self) -> None:
        self.open_browser()
        self.open()
        self.assertTrue(is_drawn(self.picture("title")))
        self.press(Keys.DOWN)
        self.until(lambda: self.browser.execute_async_script(LISTEN) > 0.01)

    def test_game_keys_do_not_scroll_the_page(self) -> None:
        self.open_browser(1280, 650)
        self.open("?level=rooftops")
        self.assertTrue(self.ask("document.documentElement.scrollHeight > innerHeight"))
        self.press(Keys.SPACE, Keys.DOWN)
        self.assertEqual(self.ask("scrollY"), 0)

    def test_settings_and_progress_survive_a_reload(self) -> None:
        self.open_browser()
        self.open()
        self.press(Keys.UP, Keys.ENTER, Keys.DOWN, Keys.LEFT, Keys.LEFT, Keys.ESCAPE)
        self.ask("game.FS.writeFile('/assets/levels/rooftops.tmx', arguments[0])", ONE_STEP_LEVEL)
        self.press(Keys.DOWN, Keys.ENTER)
        self.until(lambda: self.saved("progress"))
        self.picture("results")

        self.open()
        self.assertTrue(self.saved("progress")["stages"]["rooftops"]["cleared"])
        self.press(Keys.UP, Keys.ENTER, Keys.DOWN, Keys.LEFT)
        self.picture("options-after-reload")
        self.assertEqual(self.saved("settings")["music_volume"], 5)  # From 8, so the game read 6.

    def test_a_hidden_tab_pauses_and_is_silent(self) -> None:
        self.open_browser()
        self.open("?level=rooftops")
        self.press(Keys.RIGHT)
        playing = self.picture("play")
        self.ask("game.SDL2.audioContext.onstatechange = (e) => (window.heard ??= e.target.state)")
        tab = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        time.sleep(1)
        self.browser.switch_to.window(tab)
        self.assertEqual(self.ask("heard"), "suspended")
        paused = self.picture("paused")
        sky = (100, 100, 400, 300)
        self.assertIsNone(ImageChops.difference(paused, self.picture("paused")).crop(sky).getbbox())
        self.assertIsNotNone(ImageChops.difference(paused, playing).crop(sky).getbbox())

    def test_the_picture_is_scaled_by_a_whole_number_of_device_pixels(self) -> None:
        for ratio, scale in ((1, 2), (1.25, 3), (2, 5)):
            with self.subTest(ratio=ratio):
                self.open_browser(800, 500, ratio)
                self.open("?dojo")
                self.resize(1003, 611)
                screen = self.picture(f"dojo-{ratio}")
                width, height = self.ask("[canvas.width, canvas.height]")
                left, top = (width - 384 * scale) // 2, (height - 216 * scale) // 2
                picture = screen.crop((left, top, left + 384 * scale, top + 216 * scale))
                self.assertTrue(is_drawn(picture))
                blocks = picture.reduce(scale).resize(picture.size, Image.Resampling.NEAREST)
                self.assertIsNone(ImageChops.difference(picture, blocks).getbbox())
                self.browser.get("about:blank")

    def test_a_gamepad_works_the_menus(self) -> None:
        self.open_browser()
        self.open()
        bottom, up, down, left = 0, 12, 13, 14
        self.browser.execute_async_script(USE_PAD, [up, bottom, down, left])
        self.assertEqual(self.saved("settings")["music_volume"], 7)

    def test_an_error_is_shown_on_the_page(self) -> None:
        self.open_browser()
        self.open("?level=nowhere")
        self.picture("error")
        self.assertIn("nowhere", self.ask("document.body.innerText"))
        (self.site / "pushdown.wasm").unlink()
        self.browser.execute_cdp_cmd("Network.clearBrowserCache", {})
        self.open()
        self.assertIn("pushdown.wasm: 404", self.ask("document.body.innerText"))
