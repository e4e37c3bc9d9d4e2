"""dist/web, served on localhost to a browser: headless, or in a window if there is a display.

PUSHDOWN_BROWSER is `chromium` or `firefox`. Every test runs in both, unless it needs Chromium.
"""
import functools
import http.server
import io
import json
import os
import shutil
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from checks import DIST, PackageTest, keep
from desktop import CANVAS
from drivers import Chromium, Firefox, Setup
from scratch import PATIENCE

DRIVER = {"chromium": Chromium, "firefox": Firefox}[os.environ.get("PUSHDOWN_BROWSER", "chromium")]
SITE = DIST / "web"
PREFERENCES = "/libsdl/pushdown"
TO_OPTIONS = (Keys.UP, Keys.ENTER)  # From the title.

WAIT_FRAMES = """
let [left, done] = arguments;
(function count() { left-- ? requestAnimationFrame(count) : done(); })();
"""


class Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class BrowserTest(PackageTest):
    def setUp(self) -> None:
        super().setUp()
        self.site = shutil.copytree(SITE, self.folder / "site" / "a-subfolder")
        self.address = f"{self.serve(self.site.parent)}{self.site.name}/"

    def serve(self, folder: Path, handler: type[Files] = Files) -> str:
        """Gives the folder's address, which is an origin of its own."""
        files = functools.partial(handler, directory=str(folder))
        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), files))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/"

    def open_browser(self, width: int = 800, height: int = 560, ratio: float = 1,
                     storage: bool = True, touch: bool = False) -> None:
        setup = Setup(self.folder, self.env.get("DISPLAY", ""), ratio, storage, touch)
        self.browser: Any = self.enterContext(DRIVER(setup))
        self.browser.set_script_timeout(300)
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        """Sets the size of the page, not of the window round it."""
        self.browser.resize(width, height)

    def ask(self, expression: str, *arguments: object) -> Any:
        return self.browser.execute_script("return " + expression, *arguments)

    def before_each_page(self, script: str) -> None:
        self.browser.before_each_page(script)

    def need_chromium(self, feature: str) -> None:
        """In Firefox the test ends here, as skipped."""
        if DRIVER is not Chromium:
            self.skipTest(f"only Chromium has {feature}")

    def devtools(self, command: str, **parameters: object) -> Any:
        self.need_chromium(command)
        return self.browser.execute_cdp_cmd(command, parameters)

    def open(self, query: str = "", whole: bool = True) -> None:
        """With `whole`, waits also for the files that follow the first frame."""
        self.browser.get(self.address + query)
        self.until(lambda: self.ask("document.body.dataset.state != 'loading'"))
        if whole and self.ask("document.body.dataset.state") == "playing":
            self.until(lambda: self.ask("document.body.dataset.files") == "all")
        self.wait_frames(10)

    def until(self, condition: Callable[[], object]) -> None:
        wait: Any = WebDriverWait
        wait(self.browser, PATIENCE, 0.1).until(lambda _: condition())

    def wait_frames(self, count: int) -> None:
        self.browser.execute_async_script(WAIT_FRAMES, count)

    def actions(self) -> Any:
        chain: Any = ActionChains
        return chain(self.browser)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.actions().send_keys(key).perform()
            self.wait_frames(6)

    def point(self, x: int, y: int) -> None:
        """Moves the display's pointer to a place on the page."""
        left, top = self.ask("[screenX + (outerWidth - innerWidth) / 2, "
                             "screenY + outerHeight - innerHeight - (outerWidth - innerWidth) / 2]")
        self.xdotool(f"mousemove {int(left) + x} {int(top) + y}")
        self.wait_frames(6)

    def use(self, *commands: str) -> None:
        """Works the display's keyboard or mouse. Unlike `press`, this reaches the browser too."""
        for command in commands:
            self.xdotool(command)
            self.wait_frames(6)

    def picture(self, name: str) -> Image.Image:
        self.wait_frames(30)  # For panels to drop and wipes to end.
        picture = Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB")
        return keep(picture, f"web-{name}")

    def game_picture(self, name: str) -> Image.Image:
        """The middle of the canvas, still enlarged."""
        screen = self.picture(name)
        width, height = self.ask("[canvas.width, canvas.height]")
        scale = min(width // CANVAS[0], height // CANVAS[1])
        left, top = (width - CANVAS[0] * scale) // 2, (height - CANVAS[1] * scale) // 2
        return screen.crop((left, top, left + CANVAS[0] * scale, top + CANVAS[1] * scale))

    def saved(self, name: str) -> Any:
        text = self.ask("localStorage[arguments[0]]", f"{PREFERENCES}/{name}.json")
        return json.loads(text or "{}")

    def store(self, name: str, text: str) -> None:
        self.ask("localStorage.setItem(...arguments)", f"{PREFERENCES}/{name}.json", text)
