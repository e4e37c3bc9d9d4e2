"""What the player earns and chooses is kept: across reloads, tabs and releases."""
import json

from selenium.webdriver import Keys

from browser import PREFERENCES, TO_OPTIONS, BrowserTest
from scratch import ROOT, STAGES

RELEASED = ROOT / "tests/formats/saves_version_1"
LOWER_MUSIC = (*TO_OPTIONS, Keys.DOWN, Keys.LEFT, Keys.ESCAPE, Keys.DOWN)
LOWER_SOUND = (*TO_OPTIONS, Keys.DOWN, Keys.DOWN, Keys.LEFT, Keys.ESCAPE, Keys.DOWN)

# With the start on top of the thing.
LEVEL = """<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
<objectgroup><object type="start" x="16" y="16"/><object id="7" type="{}" x="16" y="16"/>
</objectgroup></map>"""

# As the page of version 1.0 did.
STORE_IN_INDEXED_DB = """
const [files, done] = arguments;
const script = Object.assign(document.createElement("script"), { src: "../pushdown.js" });
document.head.append(script);
script.onload = async () => {
  const { FS, IDBFS } = await createPushdown();
  FS.mkdir("/libsdl");
  FS.mount(IDBFS, {}, "/libsdl");
  FS.mkdir("/libsdl/pushdown");
  for (const [path, text] of Object.entries(files)) FS.writeFile(path, text);
  FS.syncfs(false, done);
};
"""


class StorageTest(BrowserTest):
    def start_on(self, thing: str) -> None:
        """Plays the next stage, from the title, until something is saved."""
        before = self.saved("progress")
        for stage in STAGES:
            self.ask("game.FS.writeFile(...arguments)", f"/assets/levels/{stage}.tmx",
                     LEVEL.format(thing))
        self.press(Keys.ENTER)
        self.until(lambda: self.saved("progress") != before)

    def cleared(self) -> set[str]:
        stages = self.saved("progress")["stages"]
        return {stage for stage in stages if stages[stage]["cleared"]}

    def test_settings_and_progress_survive_a_reload(self) -> None:
        self.open_browser()
        self.open()
        self.press(*LOWER_MUSIC)
        self.start_on("exit")
        self.open()
        self.press(*LOWER_MUSIC)
        self.assertEqual(self.saved("settings")["music_volume"], 6)  # From 8, so the game read 7.
        self.start_on("exit")
        self.assertEqual(self.cleared(), {"rooftops", "foundry"})

    def test_a_parcel_survives_a_reload_in_the_midst_of_its_stage(self) -> None:
        self.open_browser()
        self.open()
        self.start_on("parcel")
        self.open()
        self.assertEqual(self.saved("progress")["stages"]["rooftops"]["parcel_ids"], [7])

    def test_two_tabs_keep_each_others_progress_and_settings(self) -> None:
        self.open_browser()
        self.open()
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.open()
        second = self.browser.current_window_handle

        self.browser.switch_to.window(first)
        self.press(*LOWER_SOUND)
        self.start_on("exit")
        self.open()
        self.start_on("exit")

        self.browser.switch_to.window(second)
        self.press(*LOWER_MUSIC)
        self.start_on("parcel")

        self.browser.switch_to.window(first)
        self.open()
        self.assertEqual(self.cleared(), {"rooftops", "foundry"})
        stages = self.saved("progress")["stages"].values()
        self.assertIn([7], [stage["parcel_ids"] for stage in stages])
        settings = self.saved("settings")
        self.assertEqual((settings["music_volume"], settings["sound_volume"]), (7, 7))

    def test_what_version_1_stored_is_carried_over_once(self) -> None:
        texts = {name: (RELEASED / f"{name}.json").read_text() for name in ("settings", "progress")}
        self.open_browser()
        self.browser.get(f"{self.address}{next(self.site.glob('build-*')).name}/notices/")
        files = {f"{PREFERENCES}/{name}.json": text for name, text in texts.items()}
        self.assertIsNone(self.browser.execute_async_script(STORE_IN_INDEXED_DB, files))
        self.open()
        self.assertEqual(self.saved("settings"), json.loads(texts["settings"]))
        self.until(lambda: self.saved("progress")["version"] == 2)
        self.assertEqual(self.saved("progress")["stages"], {
            "rooftops": {"best_ticks": 4321, "cleared": True, "parcel_ids": [4, 39]},
            "foundry": {"cleared": False, "parcel_ids": [32]}})
        self.press(*LOWER_MUSIC)
        self.open()
        before = json.loads(texts["settings"])
        after = self.saved("settings")  # Which has gained buttons and options.
        for name, value in (before | {"music_volume": before["music_volume"] - 1}).items():
            self.assertEqual(after[name], after[name] | value if type(value) is dict else value)

    def test_a_damaged_save_is_put_aside(self) -> None:
        self.open_browser()
        self.open()
        self.store("progress", '{"version": 99}')
        self.open()
        self.assertEqual(self.saved("progress.kept-1"), {"version": 99})
        self.start_on("exit")

    def test_with_no_storage_it_warns_and_plays(self) -> None:
        self.open_browser(storage=False)
        self.open()
        self.assertIn("no storage", self.ask("document.body.innerText"))
        self.press(*LOWER_MUSIC)
        settings = self.ask("game.FS.readFile(arguments[0], { encoding: 'utf8' })",
                            f"{PREFERENCES}/settings.json")
        self.assertEqual(json.loads(settings)["music_volume"], 7)
