"""The game in a browser is the game."""
import time
from pathlib import Path

from PIL import ImageChops
from selenium.webdriver import Keys

from browser import BrowserTest
from checks import is_drawn, shows_inspector

SIMULATE = """
const [script, done] = arguments;
let trace = "";
createPushdown({ print: (line) => (trace += line + "\\n"), showError: done }).then((program) => {
  (function copy(path) {
    const { FS } = game;
    if (FS.isFile(FS.stat(path).mode)) return program.FS.writeFile(path, FS.readFile(path));
    program.FS.mkdir(path);
    for (const name of FS.readdir(path)) if (name[0] !== ".") copy(`${path}/${name}`);
  })("/assets");
  program.FS.writeFile("/input.txt", script);
  program.callMain(["sim", "--full-hash", "--input=/input.txt"]);
  done(trace);
});
"""


class WebTest(BrowserTest):
    def test_every_recording_gives_the_native_trace(self) -> None:
        self.open_browser()
        self.open("?dojo")

        def simulate(recording: Path) -> str:
            return str(self.browser.execute_async_script(SIMULATE, recording.read_text()))

        self.check_recordings(simulate)

    def test_it_plays_downloads_a_recording_and_has_the_inspector(self) -> None:
        self.open_browser(1280, 720)
        self.open("?level=rooftops")
        self.press(Keys.RIGHT, "z", "x", Keys.F7)
        recording = self.folder / "rooftops-001.txt"
        self.until(recording.exists)
        self.check_played(recording)
        playing = self.picture("play")
        self.press(Keys.F1)
        self.assertTrue(shows_inspector(self.picture("inspector"), playing))

    def test_the_inspector_solves_the_level_and_plays_the_way(self) -> None:
        self.open_browser(1280, 720)
        self.open("?level=rooftops")
        self.press(Keys.F1, Keys.F8)

        def has_run_by_itself() -> bool:
            self.wait_frames(120)
            self.press(Keys.F7)
            return any("right" in saved.read_text() for saved in self.folder.glob("rooftops-*.txt"))

        # The solver has a part of each frame, so frames are what it needs, not seconds.
        self.assertTrue(any(has_run_by_itself() for _ in range(40)))
        self.picture("solved")

    def test_a_hidden_tab_pauses_and_is_silent(self) -> None:
        self.open_browser(1280, 720)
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
        sky = (140, 100, 400, 300)  # Clear of the menu's cursor, which bobs.
        self.assertIsNone(ImageChops.difference(paused, self.picture("paused")).crop(sky).getbbox())
        self.assertIsNotNone(ImageChops.difference(paused, playing).crop(sky).getbbox())

    def test_an_error_is_shown_on_the_page(self) -> None:
        self.open_browser()
        self.open("?level=nowhere")
        self.picture("error")
        self.assertIn("nowhere", self.ask("document.body.innerText"))

    def test_a_link_to_a_level_with_no_name_opens_the_title(self) -> None:
        self.open_browser()
        for query in ("?level=", "?level", "?level=%20"):
            self.open(query)
            self.assertEqual(self.ask("document.body.dataset.state"), "playing")
            self.assertTrue(is_drawn(self.picture("title")))
