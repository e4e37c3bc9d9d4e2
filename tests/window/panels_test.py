"""The inspector's panels, worked with a real mouse and keys."""
from desktop import Desktop

# Places in a window of 1152 x 648.
TUNING_TAB = (1050, 215)
FIND_FIELD = (850, 238)
SAVE_TUNING = (1020, 238)
FIRST_SLIDER = (1030, 302)
SAVE_RECORDING = (410, 448)
CLOCK = (620, 438, 768, 458)
PANEL = bytes.fromhex("1d1833")


class Panels(Desktop):
    def open_inspector(self) -> None:
        self.xdotool(f"windowmove {self.window} 0 0 key F1")
        self.until(lambda: PANEL * 64 in self.screen().tobytes() and self.sees_sky())

    def act(self, *steps: str) -> None:
        """Dear ImGui looks at the mouse and the keys once a frame, so each step gets a few."""
        for step in steps:
            self.xdotool(step)
            clocks: set[bytes] = set()

            def frames_passed() -> bool:
                clocks.add(self.screen().crop(CLOCK).tobytes())
                return len(clocks) > 4

            self.until(frames_passed)

    def click(self, place: tuple[int, int]) -> None:
        self.act(f"mousemove {place[0]} {place[1]}", "mousedown 1", "mouseup 1")

    def test_a_slider_is_found_by_two_words_and_takes_a_decimal_comma(self) -> None:
        self.launch("--level", self.field)
        self.open_inspector()
        self.click(TUNING_TAB)
        self.click(FIND_FIELD)
        self.act("key j u m p space s p e e d", "key Return", "keydown ctrl")
        self.click(FIRST_SLIDER)
        self.act("keyup ctrl", "key 1 2 comma 5", "key Return")
        self.click(SAVE_TUNING)
        tuning = self.assets / "tuning.toml"
        self.until(lambda: "\nspeed = 12.5" in tuning.read_text("utf-8").split("[jump]")[1])
        self.stop()
        self.assertEqual(self.presses(), [])

    def test_the_button_saves_a_recording_on_the_results_screen(self) -> None:
        self.launch("--level", "rooftops")
        self.open_inspector()
        self.xdotool("keydown Right")
        self.until(lambda: not self.sees_sky())

        def click_saves() -> bool:
            self.xdotool(f"mousemove {SAVE_RECORDING[0]} {SAVE_RECORDING[1]} click 1")
            return (self.preferences / "recordings/rooftops-001.txt").exists()

        self.until(click_saves)
