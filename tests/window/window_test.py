"""Real keys, signals and window sizes. What the game saw is read back from its recording."""
import signal
import time

from PIL import Image

from desktop import CANVAS, Desktop
from links import running_right
from scratch import PATIENCE

EVERY_BUTTON = ["dash", "down", "jump", "left", "right", "shoot", "slash", "up"]


class Keys(Desktop):
    def test_one_press_starts_the_game_and_a_held_key_clears_a_stage(self) -> None:
        self.launch()
        self.xdotool("key Return")
        self.until(lambda: self.canvas().crop((0, 0, 20, 20)).getcolors(1) is None)  # The hearts.
        self.xdotool("keydown Right")
        self.until_saved("progress.json", '"cleared": true')
        self.assertEqual(self.played()[-1]["status"], "cleared")

    def test_taps_shorter_than_a_tick_all_count(self) -> None:
        self.launch("--level", self.field)
        self.xdotool("key --delay 0 space x c v Left Right Up Down")
        self.pause()
        trace = self.played()
        self.assertEqual(self.presses(), EVERY_BUTTON)
        self.assertEqual(trace[-1]["shots"], 1)

    def test_key_repeat_is_never_a_press(self) -> None:
        self.launch("--level", "rooftops")
        self.xdotool("keydown Right keydown x")
        self.until_saved("progress.json", '"cleared": true')
        self.assertEqual(self.played()[-1]["shots"], 1)
        self.assertEqual(self.presses(), ["right", "shoot"])

    def test_losing_the_focus_pauses_and_releases_every_key(self) -> None:
        self.launch("--level", self.field)
        self.xdotool("keydown Up key x")
        self.xdotool(f"windowfocus {self.xdotool('search --maxdepth 0 --name ^$')}")
        self.until(lambda: not self.sees_sky())
        self.xdotool(f"keyup Up windowfocus --sync {self.window} key Escape")
        self.until(self.sees_sky)
        self.xdotool("key space")
        self.pause()
        self.stop()
        self.assertIn("jump", self.presses())
        self.assertNotIn("up jump", self.recording.read_text(encoding="utf-8"))

    def test_keys_keep_their_place_and_signs_name_them_on_any_layout(self) -> None:
        sign = (0, 16, 200, 48)
        self.sim("1", "--level", self.field, "--screenshot", "qwerty.png")
        says_x = Image.open(self.folder / "qwerty.png").convert("RGB").crop(sign)
        self.open_display()
        # A Russian cap has two letters: SDL 2 gives the Cyrillic, and sdl2-compat the Latin.
        for layout, key_is_x in (("fr", True), ("us -variant dvorak", False), ("ru", None)):
            with self.subTest(layout):
                self.tool("setxkbmap", *layout.split())
                self.launch("--level", self.field)
                if key_is_x is not None:
                    self.assertEqual(self.canvas().crop(sign) == says_x, key_is_x)
                self.xdotool("key 25 38 39 40 52 53 54 55")  # QWERTY's W, A, S, D, Z, X, C and V.
                self.pause()
                self.stop()
                self.assertEqual(self.presses(), EVERY_BUTTON)


class Picture(Desktop):
    def shows_evenly(self, left: int, top: int, scale: int) -> bool:
        screen = self.screen()
        box = (left, top, left + CANVAS[0] * scale, top + CANVAS[1] * scale)
        picture = screen.crop(box)
        even = picture.resize(CANVAS, Image.NEAREST).resize(picture.size, Image.NEAREST)
        return screen.getbbox() == box and picture == even

    def test_it_opens_centred_at_3x_and_any_size_gives_even_centred_pixels(self) -> None:
        self.launch("--level", self.field)
        self.assertIn("1152x648", self.xdotool(f"getwindowgeometry {self.window}"))
        self.until(lambda: self.shows_evenly(124, 126, 3))
        for size, place in (("1001 777", (116, 172, 2)), ("1399 431", (507, 107, 1)),
                            ("1153 899", (0, 125, 3))):
            self.xdotool(f"windowmove {self.window} 0 0 windowsize {self.window} {size}")
            self.until(lambda: self.shows_evenly(*place))

    def test_it_opens_smaller_on_a_small_desktop(self) -> None:
        self.open_display((1024, 600))
        self.launch("--level", self.field)
        self.assertIn("768x432", self.xdotool(f"getwindowgeometry {self.window}"))

    def test_f11_and_alt_enter_switch_fullscreen_and_are_saved_at_once(self) -> None:
        self.launch("--level", self.field)
        self.xdotool("key F11")
        self.until_saved("settings.json", '"fullscreen": true')
        self.xdotool("key alt+Return")
        self.until_saved("settings.json", '"fullscreen": false')
        self.xdotool("key alt+KP_Enter")
        self.until_saved("settings.json", '"fullscreen": true')


class Machine(Desktop):
    def test_a_replay_gives_the_same_world_as_sim_and_sets_no_record(self) -> None:
        script = self.write("replay.txt", "level foundry\n3 jump shoot\n6000 right\n")
        self.launch("--replay", script)
        self.until(lambda: not self.sees_sky())  # The results.
        self.assertEqual(self.played(), self.sim(script))
        self.assertFalse((self.preferences / "progress.json").exists())

    def test_a_link_is_replayed(self) -> None:
        self.launch("--replay", f"<https://example.org/{running_right('foundry')}>")
        self.until(lambda: not self.sees_sky())
        self.assertEqual(self.played(), self.sim("level foundry\n600 right\n"))

    def test_a_ghost_is_raced_in_its_own_stage_and_opens_none(self) -> None:
        for ghost in (running_right("core"), str(self.write("run.txt", "level core\n600 right\n"))):
            self.launch("--ghost", ghost)
            self.xdotool("keydown Right")
            self.until(lambda: not self.sees_sky())
            self.xdotool("keyup Right")
            self.assertEqual(self.played()[-1]["status"], "cleared")
            self.assertIn("level core", self.recording.read_text(encoding="utf-8"))
            self.assertFalse((self.preferences / "progress.json").exists())

    def test_a_replay_that_no_longer_matches_says_so_and_plays_on(self) -> None:
        self.launch("--replay", self.write("old.txt", f"2\nhash {'0' * 16}\n6000 right\n"))
        self.until(lambda: not self.sees_sky())
        self.assertRegex(self.stop(), "old.txt.*by tick 2")
        self.assertEqual(self.sim(self.recording)[-1]["status"], "cleared")

    def test_closing_the_terminal_saves_the_recording(self) -> None:
        self.launch("--level", self.field)
        self.xdotool("key x")
        self.pause()
        self.game.send_signal(signal.SIGHUP)
        self.assertEqual(self.game.wait(PATIENCE), 0)
        self.assertEqual(self.presses(), ["shoot"])

    def test_after_a_suspend_it_neither_races_nor_freezes(self) -> None:
        self.open_display()
        began = time.monotonic()
        self.launch("--level", self.field)
        self.game.send_signal(signal.SIGSTOP)
        time.sleep(1.5)
        self.game.send_signal(signal.SIGCONT)
        self.pause()
        # A slow machine only loosens this bound.
        awake = time.monotonic() - began - 1.5
        self.assertLess(len(self.played()), (awake + 0.25) * 60)

    def test_it_plays_with_no_sound_device_and_a_home_that_cannot_be_written(self) -> None:
        # Permissions do not stop root, but nobody can make a folder inside a file.
        self.env["HOME"] = self.env["XDG_DATA_HOME"] = str(self.write("file", "") / "home")
        self.env["SDL_AUDIODRIVER"] = "none"
        self.launch("--level", "rooftops")
        self.xdotool("keydown Right")
        self.until(lambda: not self.sees_sky())
        self.assertEqual(self.played()[-1]["status"], "cleared")

    def test_a_muted_game_is_silent_from_its_first_sample(self) -> None:
        self.write("home/pushdown/settings.json", '{"version": 1, "music_volume": 0}')
        tape = self.folder / "tape.raw"
        self.env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tape),
                     "SDL_DISKAUDIODELAY": "1"}
        self.launch("--level", "rooftops")
        self.stop()
        self.assertEqual(set(tape.read_bytes()), {0})

    def test_a_decimal_comma_changes_nothing(self) -> None:
        script = self.write("replay.txt", "6000 right\n")
        expected = self.sim(script)
        source = self.write("comma.txt", 'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\n'
                                         "grouping 3\nEND LC_NUMERIC\n")
        self.tool("localedef", "--force", "-i", str(source), str(self.folder / "comma"))
        self.env |= {"LOCPATH": str(self.folder), "LC_ALL": "comma"}
        self.assertEqual(self.tool("locale", "decimal_point"), ",")
        self.launch("--replay", script)
        self.until(lambda: not self.sees_sky())
        self.assertEqual(self.played(), expected)

    def test_with_no_display_it_points_to_sim(self) -> None:
        self.assertRegex(self.refusal(), "no display.*pushdown sim")
