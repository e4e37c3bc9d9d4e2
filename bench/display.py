"""A virtual display whose pixels can be read, with a home folder and a silent sound device."""

import mmap
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

WIDTH, HEIGHT = 1152, 648


@contextmanager
def virtual_display() -> Iterator[mmap.mmap]:
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp",
             "-noreset", "-nocursor", "-fbdir", folder], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            os.environ.update(DISPLAY=f":{int(server.stdout.readline())}", HOME=folder,
                              XDG_DATA_HOME=folder, SDL_RENDER_DRIVER="software",
                              SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="dummy",
                              ALSOFT_DRIVERS="null")
            with open(f"{folder}/Xvfb_screen0", "rb") as file:
                yield mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        finally:
            server.terminate()


def blank(screen: mmap.mmap) -> bool:
    """Whether there is no ink across the middle of the screen."""
    band = slice(len(screen) - WIDTH * 4 * (HEIGHT // 2 + 20),
                 len(screen) - WIDTH * 4 * (HEIGHT // 2 - 60))
    return not screen[band].translate(None, b"\0\xff")
