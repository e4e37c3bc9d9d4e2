"""Files that are dropped on the page, or chosen with its button."""
import shutil
import zipfile
from pathlib import Path

from selenium.webdriver import Keys

from browser import BrowserTest
from scratch import ROOT

FAST = "[run]\nspeed = 11.5\n"

# The inspector, on a page that is 1280 pixels wide.
TUNING_TAB = (1180, 215)
FIRST_SLIDER = (1240, 303)
SAVE_TUNING = (1150, 238)

# A file's content is made in the page, so that the test sends nothing large.
DROP_BLANK_FILE = """
const files = new DataTransfer();
files.items.add(new File([new Uint8Array(arguments[0])], "film.mp4"));
return !dispatchEvent(new DragEvent("drop", { dataTransfer: files, cancelable: true }));
"""

KEEP_WARNINGS = """
globalThis.warnings = [];
console.error = (line) => warnings.push(line);
"""


class BringTest(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.mine = self.folder / "mine"
        for folder in ("levels", "tiles"):
            (self.mine / folder).mkdir(parents=True)
        corridor = (ROOT / "tests/support/levels/corridor.tmx").read_text()
        self.map = self.mine / "levels/attic é.tmx"
        self.map.write_text(corridor.replace("tiles.png", "../tiles/x.png"))
        self.image = self.mine / "tiles/x.png"
        shutil.copy(ROOT / "tests/support/levels/tiles.png", self.image)
        self.open_browser()
        self.before_each_page(KEEP_WARNINGS)
        self.open()

    def choose(self, *files: Path) -> None:
        self.browser.find_element("id", "chooser").send_keys("\n".join(map(str, files)))
        self.wait_frames(30)

    def drop(self, *paths: Path) -> None:
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            self.devtools("Input.dispatchDragEvent", type=step, x=200, y=100, data=data)
        self.until(lambda: self.ask("game.FS.readdir('/tmp').length > 2"))  # It has been copied.

    def click(self, x: int, y: int) -> None:
        """Dear ImGui looks at the mouse once a frame."""
        actions = self.actions()
        actions.w3c_actions.pointer_action.move_to_location(x, y)
        for step in (actions, self.actions().click_and_hold(), self.actions().release()):
            step.perform()
            self.wait_frames(6)

    def download_recording(self, name: str) -> Path:
        self.press(Keys.F7)
        file = self.folder / f"{name}-001.txt"
        self.until(lambda: file.exists() and file.stat().st_size > 0)
        return file

    def last_warning(self) -> str:
        return str(self.ask("warnings.at(-1)"))

    def test_a_chosen_map_plays_with_nothing_sent_and_its_recording_comes_back(self) -> None:
        self.choose(self.map)
        self.assertIn('the image "../tiles/x.png" is missing', self.last_warning())
        self.picture("bring-missing")
        self.choose(self.map, self.image)
        self.picture("bring-map")
        recording = self.download_recording("attic é")
        # The page's own icon, fonts and late assets may come at any time.
        own = {self.address + str(file.relative_to(self.site)) for file in self.site.rglob("*")}
        requests = self.ask("performance.getEntriesByType('resource').map((each) => each.name)")
        self.assertEqual(set(requests) - own - {self.address}, set())
        self.assertIn("ok", self.output("check", shutil.move(recording, self.map.parent)))
        self.assertEqual(self.saved("progress"), {})

    def test_a_zip_acts_as_assets(self) -> None:
        (self.mine / "stages.toml").write_text(
            f"[[stage]]\nname = 'attic'\nmap = 'levels/{self.map.name}'\n")
        (self.mine / "tuning.toml").write_text(FAST)
        with zipfile.ZipFile(self.folder / "mine.zip", "w", zipfile.ZIP_DEFLATED) as pack:
            for file in self.mine.rglob("*"):
                pack.write(file, file.relative_to(self.folder))
        for _ in range(2):
            self.choose(self.folder / "mine.zip")
        recording = self.download_recording("attic").read_text()
        self.assertIn("level attic\n", recording)
        self.assertIn("tune run.speed 11.5\n", recording)
        self.assertEqual(self.ask("game.FS.readdir('/tmp').length - 2"), 1)

    def test_saved_tuning_comes_back_for_a_map_and_for_dropped_assets(self) -> None:
        (self.mine / "fast.toml").write_text(FAST)
        self.resize(1280, 720)
        self.press(Keys.F1)
        for files, name in (((self.map, self.image), "tuning.toml"),
                            ((self.mine / "fast.toml",), "tuning-001.toml")):
            self.choose(*files)
            for place in (TUNING_TAB, FIRST_SLIDER, SAVE_TUNING):
                self.click(*place)
            download = self.folder / name
            self.until(lambda: download.exists() and "speed" in download.read_text())
            self.assertIn("[run]", download.read_text())

    def test_a_folder_can_be_dropped(self) -> None:
        for number in range(120):  # More than a browser lists at a time.
            (self.mine / f"levels/{number}.note").touch()
        self.drop(self.mine)
        self.assertIn("attic é.tmx", self.download_recording("attic é").read_text())

    def test_too_much_is_refused_and_the_page_stays(self) -> None:
        self.assertTrue(self.browser.execute_script(DROP_BLANK_FILE, (128 << 20) + 1))
        self.until(lambda: "the limit is 128 MiB" in self.last_warning())
        self.assertFalse(self.ask("game.FS.analyzePath('/dropped').exists"))
        self.assertEqual(self.ask("document.body.dataset.state"), "playing")

    def test_the_button_opens_the_chooser(self) -> None:
        self.ask("chooser.onclick = (event) => { event.preventDefault(); window.asked = true; }")
        self.browser.find_element("id", "bring").click()
        self.assertTrue(self.ask("window.asked"))
