"""Links to runs, in and out, and the best runs that the page keeps."""
import shutil
import zipfile

from selenium.webdriver import Keys

from browser import PREFERENCES, BrowserTest
from links import packed, running_right
from scratch import ROOT

LEVELS = ROOT / "tests/support/levels"
BEST_RUN = f"{PREFERENCES}/best/attic.txt"

LISTEN = """
globalThis.warnings = [];
console.error = (line) => warnings.push(line);
const write = Clipboard.prototype.writeText;
Clipboard.prototype.writeText = function (text) {
  return write.call(this, text).then(() => (globalThis.copied = text));
};
"""


class LinkTest(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.open_browser()
        self.before_each_page(LISTEN)

    def play_attic(self) -> None:
        """An added stage, since an edited one sets no time and a shipped one takes long."""
        with zipfile.ZipFile(self.folder / "mine.zip", "w") as pack:
            pack.writestr("stages.toml", "[[stage]]\nname = 'attic'\n")
            pack.write(LEVELS / "corridor.tmx", "levels/attic.tmx")
            pack.write(LEVELS / "tiles.png", "levels/tiles.png")
        self.browser.find_element("id", "chooser").send_keys(str(self.folder / "mine.zip"))
        self.wait_frames(60)
        self.actions().key_down(Keys.RIGHT).perform()
        self.wait_frames(240)  # To the exit, and until the results answer.
        self.actions().key_up(Keys.RIGHT).perform()
        self.assertTrue(self.saved("progress")["stages"]["attic"]["cleared"])

    def attempt_so_far(self, stage: str) -> str:
        """F7 downloads it, once the stage's pictures have come."""
        def downloaded() -> bool:
            self.press(Keys.F7)
            return any(file.stat().st_size for file in self.folder.glob(f"{stage}-001.txt"))
        self.until(downloaded)
        return (self.folder / f"{stage}-001.txt").read_text()

    def go_to(self, link: str) -> None:
        self.ask("(warnings.length = 0, location.hash = arguments[0])", link)
        self.wait_frames(10)

    def best_run(self) -> str:
        return str(self.ask("localStorage[arguments[0]]", BEST_RUN))

    def test_a_link_is_watched_or_raced_and_changes_no_progress(self) -> None:
        self.open(running_right("core") + ").")
        self.picture("link-offer")
        self.press(Keys.ENTER)
        self.picture("link-watch")
        self.assertRegex(self.attempt_so_far("core"), r"\d+ right")

        self.go_to(running_right("foundry"))
        self.press(Keys.DOWN, Keys.ENTER)
        self.picture("link-race")
        self.assertNotIn("right", self.attempt_so_far("foundry"))
        self.assertEqual(self.saved("progress"), {})

    def test_a_bad_link_is_explained_and_the_game_goes_on(self) -> None:
        self.open(running_right("core")[:20])
        self.picture("link-cut")
        self.assertIn("cut short", self.ask("warnings.at(-1)"))
        for link, words in ((packed(b" " * 20_000_000), "too large"),
                            ("#<img src=x>", "holds no run"),
                            (running_right("/assets/levels/core.tmx"), "does not have")):
            self.go_to(link)
            self.until(lambda: words in str(self.ask("warnings.at(-1)")))
        self.assertEqual(self.ask("document.body.dataset.state"), "playing")

    def test_the_results_copy_a_link_that_the_desktop_plays(self) -> None:
        self.open("?from=a-friend")
        self.play_attic()
        self.press(Keys.UP, Keys.ENTER)
        self.until(lambda: self.ask("globalThis.copied"))
        self.picture("link-copied")
        link = self.ask("copied")
        self.assertTrue(link.startswith(self.address + "#run="), link)

        (self.assets / "stages.toml").write_text("[[stage]]\nname = 'attic'\n")
        shutil.copy(LEVELS / "corridor.tmx", self.levels / "attic.tmx")
        self.assertIn('"status":"cleared"', self.output("sim", "--last", "--input", link))

    def test_a_frame_that_may_not_use_the_clipboard_shows_the_link(self) -> None:
        self.devtools("Browser.getVersion")  # Only Chromium keeps the clipboard from a frame.
        portal = self.folder / "portal"
        portal.mkdir()
        (portal / "index.html").write_text(
            f'<iframe src="{self.address}" width="770" height="520"></iframe>')
        self.browser.get(self.serve(portal))
        self.browser.switch_to.frame(0)
        self.until(lambda: self.ask("document.body?.dataset.state == 'playing'"))
        self.browser.find_element("id", "canvas").click()
        self.play_attic()
        self.press(Keys.UP, Keys.ENTER)
        self.until(lambda: self.ask("document.querySelector('dialog[open]')"))
        self.picture("link-refused")
        selected = self.ask("(({ value, selectionStart, selectionEnd }) =>"
                            "value.slice(selectionStart, selectionEnd))(document.activeElement)")
        self.assertRegex(selected, f"^{self.address}#run=.*A$")
        self.browser.find_element("css selector", "dialog button").click()
        self.until(lambda: not self.ask("document.querySelector('dialog')"))

    def test_a_best_run_outlasts_a_reload_and_only_a_faster_one_replaces_it(self) -> None:
        self.open()
        self.play_attic()
        self.assertIn("level attic\n", self.best_run())

        # As another tab would leave them.
        for theirs, stays in (("level attic\n600 right\n", True), ("9000\n600 right\n", False)):
            self.open()
            self.ask("localStorage.setItem(...arguments)", BEST_RUN, theirs)
            self.play_attic()
            self.assertEqual(self.best_run() == theirs, stays)
        self.assertIn("hash", self.best_run())
