"""All that differs between the two browsers. Neither uses the network of its own accord."""
import json
import os
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromiumService
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.remote.command import Command

Place = tuple[float, float]  # On the page.


@dataclass
class Setup:
    folder: Path  # For downloads.
    display: str  # Empty for a headless browser.
    ratio: float
    storage: bool
    touch: bool


def installed(program: str) -> str:
    path = shutil.which(program)
    assert path, f"{program} is not on the PATH: ./run test-packages installs it"
    return path


def resize_window(browser: Any, width: int, height: int) -> None:
    frame = browser.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
    browser.set_window_size(width + frame[0], height + frame[1])


class Chromium(webdriver.Chrome):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.fingers: dict[int, Place] = {}
        options: Any = webdriver.ChromeOptions()
        options.binary_location = installed("chromium")
        for flag in ("disable-quic no-first-run disable-background-networking "
                     "disable-component-update disable-sync enable-unsafe-swiftshader "
                     f"force-device-scale-factor={setup.ratio} window-position=0,0").split():
            options.add_argument("--" + flag)
        options.add_argument("--ozone-platform=x11" if setup.display else "--headless")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.add_experimental_option("prefs", {
            "download.default_directory": str(setup.folder),
            "profile.default_content_setting_values.cookies": 1 if setup.storage else 2})
        super().__init__(options=options, service=ChromiumService(
            installed("chromedriver"), env={**os.environ, "DISPLAY": setup.display}))
        if setup.touch:
            self.execute_cdp_cmd("Emulation.setTouchEmulationEnabled",
                                 {"enabled": True, "maxTouchPoints": 5})

    def resize(self, width: int, height: int) -> None:
        if not self.setup.touch:
            return resize_window(self, width, height)
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": self.setup.ratio,
            "mobile": True})

    def before_each_page(self, script: str) -> None:
        self.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})

    def touch(self, finger: int, *path: Place | None) -> None:
        """Puts a finger on each place in turn, at once. None lifts it."""
        for place in path:
            if place is None:
                kind, changed = "touchEnd", {finger: self.fingers.pop(finger)}
            else:
                kind = "touchMove" if finger in self.fingers else "touchStart"
                changed = self.fingers
                self.fingers[finger] = place
            self.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [
                {"id": each, "x": x, "y": y} for each, (x, y) in changed.items()]})


class Firefox(webdriver.Firefox):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.fingers: set[int] = set()
        options: Any = webdriver.FirefoxOptions()
        options.binary_location = installed("firefox-esr")
        if not setup.display:
            options.add_argument("--headless")
        coarse = {"dom.w3c_touch_events.enabled": 1, "ui.primaryPointerCapabilities": 1,
                  "ui.allPointerCapabilities": 1}
        # geckodriver itself turns off updates and telemetry.
        for name, value in {"network.dns.disabled": True,
                            "network.captive-portal-service.enabled": False,
                            "network.connectivity-service.enabled": False,
                            "browser.download.folderList": 2,
                            "browser.download.dir": str(setup.folder),
                            "browser.download.alwaysOpenPanel": False,
                            "layout.css.devPixelsPerPx": str(setup.ratio),
                            "network.cookie.cookieBehavior": 5 if setup.storage else 2,
                            **(coarse if setup.touch else {})}.items():
            options.set_preference(name, value)
        super().__init__(options=options, service=FirefoxService(
            installed("geckodriver"), log_path=os.devnull,
            env={**os.environ, "DISPLAY": setup.display}))

    def resize(self, width: int, height: int) -> None:
        """Its window is never under 500 pixels wide."""
        resize_window(self, width, height)

    def before_each_page(self, script: str) -> None:
        addon = Path(tempfile.mkdtemp(dir=self.setup.folder))
        (addon / "script.js").write_text(script, encoding="utf-8")
        (addon / "manifest.json").write_text(json.dumps({
            "manifest_version": 2, "name": addon.name, "version": "1",
            "content_scripts": [{"matches": ["http://127.0.0.1/*"], "js": ["script.js"],
                                 "run_at": "document_start", "world": "MAIN",
                                 "all_frames": True}]}))
        self.install_addon(str(addon), temporary=True)

    def touch(self, finger: int, *path: Place | None) -> None:
        steps: list[dict[str, object]] = []
        for place in path:
            if place is None:
                steps.append({"type": "pointerUp", "button": 0})
                self.fingers.remove(finger)
                continue
            steps.append({"type": "pointerMove", "x": round(place[0]), "y": round(place[1])})
            if finger not in self.fingers:
                steps.append({"type": "pointerDown", "button": 0})
                self.fingers.add(finger)
        self.execute(Command.W3C_ACTIONS, {"actions": [{
            "type": "pointer", "id": f"finger {finger}", "parameters": {"pointerType": "touch"},
            "actions": steps}]})
