"""How the game gets to a browser, and stays there."""
import shutil
from collections import Counter
from pathlib import Path

from PIL import Image, ImageChops
from selenium.webdriver import Keys

from browser import SITE, BrowserTest
from checks import is_drawn
from host import TELL_FIRST_FRAME, Host, ask_to_log_in, break_off, hang_up, refuse
from scratch import ROOT

GOLD = (0xfc, 0xb9, 0x4d)

HEAR_WARNINGS = """
window.warnings = [];
const { error } = console;
console.error = (line) => (warnings.push(line), error(line));
"""

IS_KEPT = """
const done = arguments[0], site = new URL("..", document.baseURI).href;
Promise.all([caches.match(site, { cacheName: document.baseURI }), caches.keys(),
             navigator.serviceWorker.getRegistration()]).then(([page, names, worker]) =>
  done(Boolean(page && worker?.scope === site && worker.active) &&
       names.filter((name) => name.startsWith(site + "build-")).length === 1));
"""

# The loudest sample that the game has given the browser to play.
LISTEN = """
const node = game.SDL2.audio.scriptProcessorNode, mix = node.onaudioprocess;
window.loudest = 0;
node.onaudioprocess = (event) => {
  mix(event);
  loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0));
};
"""


def gold_in(picture: Image.Image) -> int:
    return list(picture.getdata()).count(GOLD)


def rebuild(site: Path, name: str) -> None:
    """Replaces the site with another build, whose script says which it is."""
    old = next(site.glob("build-*"))
    new = old.rename(site / f"build-{name}")
    page = site / "index.html"
    page.write_text(page.read_text("utf-8").replace(old.name, new.name), "utf-8")
    with open(new / "page.js", "a", encoding="utf-8") as script:
        script.write(f"window.build = '{name}';\n")


class ArrivalTest(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.host = self.enterContext(Host(self.site.parent))
        self.address = f"{self.host.address}{self.site.name}/"
        self.open_browser()
        self.before_each_page(HEAR_WARNINGS)

    def says(self, words: str) -> bool:
        return words in self.ask("document.body.innerText")

    def until_kept(self) -> None:
        self.until(lambda: self.browser.execute_async_script(IS_KEPT))

    def recorded(self, level: str) -> bool:
        """F7 saves a recording only in a stage."""
        self.press(Keys.F7)
        return any(self.folder.glob(f"{level}-*.txt"))

    def test_the_first_frame_needs_at_most_1_2_mb_and_nothing_comes_twice(self) -> None:
        self.before_each_page(TELL_FIRST_FRAME)
        self.open()
        first = dict(self.host.before_first_frame())
        self.assertTrue(any(path.endswith(".wasm") for path in first))
        self.assertLessEqual(sum(size for _, size in self.host.before_first_frame()), 1_200_000,
                             first)
        self.assertTrue(is_drawn(self.picture("first")))
        self.until_kept()
        times = Counter(path for path, size in self.host.sent if size > 20_000)
        self.assertEqual([path for path in times if times[path] > 1], [])
        self.assertEqual(self.ask("warnings"), [])

    def test_the_first_stage_plays_with_nothing_more(self) -> None:
        self.host.faults = {late: hang_up for late in ("tiles-", "sprites-", "music-", "sounds")}
        self.open(whole=False)
        self.press(Keys.ENTER)
        self.until(lambda: self.recorded("rooftops"))
        self.until(lambda: "Could not download sounds.bin" in self.ask("warnings.join()"))
        self.picture("no-sounds")

    def test_a_link_to_a_later_stage_shows_that_it_is_loading_and_then_plays(self) -> None:
        self.host.faults = {"sprites-boss": refuse, "sounds": hang_up}
        self.open("?level=boss", whole=False)
        self.until(lambda: sum("sprites-boss" in path for path in self.host.failed) > 1)
        loading = self.picture("loading")
        self.assertFalse(self.recorded("boss"))
        del self.host.faults["sprites-boss"]
        self.until(lambda: self.recorded("boss"))
        self.assertIsNotNone(ImageChops.difference(loading, self.picture("boss")).getbbox())
        self.assertEqual([line for line in self.ask("warnings") if "sounds.bin" not in line], [])

    def test_a_tune_that_comes_late_starts_when_it_comes(self) -> None:
        self.need_chromium("sound without a sound card")
        self.host.faults = {"music-title": break_off}
        self.open(whole=False)
        self.ask(f"(() => {{ {LISTEN} }})()")
        self.press("q")
        self.until(lambda: self.ask("game.SDL2.audioContext.state") == "running")
        self.wait_frames(30)
        self.assertEqual(self.ask("loudest"), 0)
        self.host.faults = {}
        self.until(lambda: self.ask("loudest") > 0.01)

    def test_text_whose_font_comes_late_is_drawn_when_it_comes(self) -> None:
        self.host.faults = {"font-12x13ja": hang_up}
        self.open(whole=False)
        self.ask("""game.FS.writeFile(arguments[0],
            game.FS.readFile(arguments[0], {encoding: "utf8"})
            .replace(/(name="title" value=")[^"]*/, "$1ジャンプ"))""", "/assets/levels/rooftops.tmx")
        self.press(Keys.DOWN, Keys.ENTER)  # The stage select writes the title in gold.
        self.until(lambda: len(self.host.failed) > 1)
        blank = gold_in(self.picture("japanese-late"))
        self.host.faults = {}
        self.until(lambda: self.ask("document.body.dataset.files") == "all")
        self.assertGreater(gold_in(self.picture("japanese")), blank + 50)
        self.assertEqual(self.ask("warnings"), [])

    def test_a_download_that_fails_is_explained_and_tried_again(self) -> None:
        self.host.faults = {"pushdown.wasm": refuse}
        self.browser.get(self.address)
        self.until(lambda: self.says("Could not download pushdown.wasm: the site answered 503"))
        self.picture("retrying")
        for fault, cause in ((hang_up, "the connection failed"), (ask_to_log_in, "damaged")):
            self.host.faults = {"pushdown.wasm": fault}
            self.until(lambda: self.says(cause))
        self.host.faults = {}
        self.until(lambda: self.ask("document.body.dataset.state") == "playing")

    def test_a_script_that_does_not_come_is_explained_and_tried_again(self) -> None:
        self.host.faults = {"keys.js": hang_up}
        self.browser.get(self.address)
        self.until(lambda: self.says("Could not download the page"))
        self.host.faults = {}
        self.until(lambda: self.ask("document.body?.dataset.state") == "playing")

    def test_after_one_visit_every_stage_plays_offline(self) -> None:
        self.host.caching = "no-store"  # So only the service worker can have kept anything.
        self.open()
        self.until_kept()
        self.host.faults = {"": hang_up}
        self.open("index.html?level=rival")
        self.until(lambda: self.recorded("rival"))
        self.assertEqual(self.ask("warnings"), [])
        for file in (ROOT / "assets").glob("[lmst]*/*.*"):
            if file.parent.name == "source":
                continue
            total = self.ask("game.FS.readFile(arguments[0]).reduce((sum, byte) => sum + byte, 0)",
                             f"/assets/{file.parent.name}/{file.name}")
            self.assertEqual(total, sum(file.read_bytes()), file)

    def test_a_new_build_replaces_the_old_one_once_it_is_whole(self) -> None:
        self.host.caching = "no-cache"
        rebuild(self.site, "old")
        self.open()
        self.until_kept()
        rebuild(self.site, "new")
        self.host.faults = {"music-rival": hang_up}
        self.open(whole=False)
        self.assertEqual(self.ask("build"), "new")
        self.host.faults = {"": hang_up}
        self.open()
        self.assertEqual(self.ask("build"), "old")
        self.host.faults = {}
        self.open()
        self.until_kept()
        self.host.faults = {"": hang_up}
        self.open()
        self.assertEqual(self.ask("build"), "new")

    def test_a_page_that_is_open_takes_nothing_from_a_newer_build(self) -> None:
        self.host.faults = {"sounds": hang_up}
        self.open(whole=False)
        rebuild(self.site, "new")
        self.host.faults = {}
        self.until(lambda: "reload the page" in self.ask("warnings.join()"))
        self.assertFalse(any("build-new" in path for path, _ in self.host.sent))

    def test_copies_in_other_folders_keep_their_own_builds(self) -> None:
        self.host.caching = "no-store"
        rebuild(shutil.copytree(SITE, self.site / "beta"), "inner")
        rebuild(self.site, "outer")
        for folder in ("", "beta/"):
            self.open(folder)
            self.until_kept()
        rebuild(self.site, "newer")
        self.open()
        self.until_kept()
        self.host.faults = {"": hang_up}
        for folder, build in (("beta/", "inner"), ("", "newer")):
            self.open(folder)
            self.assertEqual(self.ask("build"), build)

    def test_it_plays_where_service_workers_are_refused(self) -> None:
        self.before_each_page("""Object.defineProperty(navigator, "serviceWorker",
            { get() { throw new DOMException("refused", "SecurityError"); } })""")
        self.open("?level=beacon")
        self.until(lambda: self.recorded("beacon"))
        self.assertEqual(self.ask("warnings"), [])
