"""The page as others show it: in a game site's frame, in a link's preview, on a home screen."""
import json
import urllib.request
from typing import Any
from urllib.parse import urljoin

from PIL import Image, ImageChops
from selenium.webdriver import Keys

from browser import PREFERENCES, TO_OPTIONS, BrowserTest, Files
from checks import is_drawn

PORTAL = """<!doctype html><body style="margin: 0; height: 4000px">
<iframe src="{}" sandbox="{}" allow="gamepad 'none'" width="760" height="500"></iframe>"""
SCROLLERS = (Keys.SPACE, Keys.DOWN, Keys.PAGE_DOWN, Keys.END)


class OpenToAll(Files):
    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


class FrameTest(BrowserTest):
    def embed(self, address: str, sandbox: str = "allow-scripts allow-same-origin") -> None:
        portal = self.folder / "portal"
        portal.mkdir()
        (portal / "index.html").write_text(PORTAL.format(address, sandbox))
        self.browser.get(self.serve(portal))
        self.browser.switch_to.frame(0)
        self.until(lambda: self.ask("document.body?.dataset.state") in ("playing", "failed"))

    def outside(self, expression: str) -> Any:
        self.browser.switch_to.default_content()
        answer = self.ask(expression)
        self.browser.switch_to.frame(0)
        return answer

    def check_played_after_a_click(self) -> None:
        self.assertEqual(self.ask("document.body.dataset.state"), "playing")
        self.browser.find_element("id", "canvas").click()
        self.press(*TO_OPTIONS, Keys.DOWN, Keys.LEFT)
        settings = self.ask("game.FS.readFile(arguments[0], { encoding: 'utf8' })",
                            f"{PREFERENCES}/settings.json")
        self.assertEqual(json.loads(settings)["music_volume"], 7)
        self.assertTrue(is_drawn(self.picture("frame")))

    def test_a_click_gives_it_the_keys_and_none_scrolls_the_page_outside(self) -> None:
        self.open_browser()
        self.embed(self.address)
        self.check_played_after_a_click()
        self.press(*SCROLLERS)
        self.wait_frames(30)
        self.assertEqual(self.outside("scrollY"), 0)

    def test_it_plays_in_a_frame_that_has_no_origin_and_so_no_storage(self) -> None:
        self.open_browser()
        self.embed(self.serve(self.site, OpenToAll), "allow-scripts")
        self.check_played_after_a_click()
        self.assertIn("no storage", self.ask("document.body.innerText"))

    def test_it_says_why_a_frame_with_no_origin_cannot_fetch_it(self) -> None:
        self.open_browser()
        self.embed(self.address, "allow-scripts")
        self.assertIn("allow-same-origin", self.ask("document.body.innerText"))

    def test_it_pauses_when_it_is_scrolled_out_of_sight(self) -> None:
        self.open_browser()
        self.embed(self.address + "?level=rooftops")
        self.browser.find_element("id", "canvas").click()
        playing = self.picture("frame-play").convert("L")
        self.ask("addEventListener('blur', () => (window.blurred = true))")
        self.outside("scrollTo(0, 2000)")
        self.until(lambda: self.ask("window.blurred"))
        self.outside("scrollTo(0, 0)")
        darkened = ImageChops.subtract(playing, self.picture("frame-paused").convert("L"))
        self.assertGreater(sum(darkened.histogram()[30:]), 30_000)


class LinkTest(BrowserTest):
    def test_it_has_a_title_a_preview_and_a_manifest_whose_pictures_are_there(self) -> None:
        def size(address: str) -> tuple[int, int]:
            return Image.open(urllib.request.urlopen(address)).size

        self.open_browser()
        self.open()
        tags = self.ask("Object.fromEntries([...document.querySelectorAll('meta[property]')]"
                        ".map((tag) => [tag.getAttribute('property'), tag.content]))")
        self.assertEqual((self.browser.title, tags["og:title"]), ("Pushdown", "Pushdown"))
        self.assertEqual(size(urljoin(self.address, tags["og:image"])), (1152, 648))
        for icon in self.ask("[...document.querySelectorAll('[rel$=icon]')].map((l) => l.href)"):
            self.assertGreaterEqual(size(icon), (64, 64))

        address = self.ask("document.querySelector('[rel=manifest]').href")
        manifest = json.load(urllib.request.urlopen(address))
        self.assertEqual(urljoin(address, manifest["start_url"]), self.address)
        icon = manifest["icons"][0]
        self.assertEqual("{}x{}".format(*size(urljoin(address, icon["src"]))), icon["sizes"])
