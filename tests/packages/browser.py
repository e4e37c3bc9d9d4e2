"""dist/web, served on localhost to Chromium: headless, or in a window if there is a display."""
import functools
import http.server
import io
import json
import os
import shutil
import threading
from collections.abc import Callable
from typing import Any

from PIL import Image
from selenium.webdriver import ActionChains, Chrome, ChromeOptions, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

from checks import DIST, PackageTest, keep
from desktop import CANVAS
from scratch import PATIENCE

SITE = DIST / "web"
PREFERENCES = "/libsdl/pushdown"
TO_OPTIONS = (Keys.UP, Keys.ENTER)  # From the title.
NO_STORAGE = {"profile.default_content_setting_values.cookies": 2}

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
        files = functools.partial(Files, directory=str(self.site.parent))
        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), files))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        self.address = f"http://127.0.0.1:{server.server_port}/{self.site.name}/"

    def open_browser(self, width: int = 800, height: int = 560, ratio: float = 1,
                     preferences: dict[str, Any] | None = None) -> None:
        options: Any = ChromeOptions()
        options.binary_location = shutil.which("chromium")
        display = self.env.get("DISPLAY")
        for flag in ("disable-quic no-first-run disable-background-networking "
                     "disable-component-update disable-sync enable-unsafe-swiftshader "
                     f"force-device-scale-factor={ratio} window-position=0,0").split():
            options.add_argument("--" + flag)
        options.add_argument("--ozone-platform=x11" if display else "--headless")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.add_experimental_option(
            "prefs", {"download.default_directory": str(self.folder), **(preferences or {})})
        service = Service(shutil.which("chromedriver") or "chromedriver",
                          env={**os.environ, "DISPLAY": display or ""})
        self.browser: Any = self.enterContext(Chrome(options=options, service=service))
        self.browser.set_script_timeout(300)
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        """Sets the size of the page, not of the window round it."""
        frame = self.ask("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.set_window_size(width + frame[0], height + frame[1])

    def ask(self, expression: str, *arguments: object) -> Any:
        return self.browser.execute_script("return " + expression, *arguments)

    def before_each_page(self, script: str) -> None:
        self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})

    def open(self, query: str = "") -> None:
        self.browser.get(self.address + query)
        self.until(lambda: self.ask("document.body.dataset.state != 'loading'"))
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
