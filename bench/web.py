"""web.py: the time from a link to the first frame of dist/web, in Chromium on slow connections."""

import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from drivers import Chromium, Setup
from host import TELL_FIRST_FRAME, Host

SITE = Path(__file__).resolve().parents[1] / "dist/web"
RUNS = 3

# Megabits a second, and the milliseconds that each request waits.
CONNECTIONS = {"unthrottled": (0.0, 0), "9 Mbit/s, 60 ms": (9.0, 60),
               "1.6 Mbit/s, 150 ms": (1.6, 150)}


def first_visit(host: Host, megabits: float, latency: int) -> tuple[float, int]:
    """Gives the seconds and the bytes that came before the first frame."""
    with tempfile.TemporaryDirectory() as folder:
        browser: Any = Chromium(Setup(Path(folder), "", ratio=1, storage=True, touch=False))
        with browser:
            browser.before_each_page(TELL_FIRST_FRAME)
            browser.set_network_conditions(latency=latency, throughput=megabits * 1e6 / 8)
            host.sent.clear()
            browser.get(host.address)
            while not (milliseconds := browser.execute_script("return window.firstFrame")):
                time.sleep(0.25)
    return milliseconds / 1000, sum(size for _, size in host.before_first_frame())


def main() -> None:
    with Host(SITE) as host:
        for file in SITE.glob("*/*.*"):
            host.compressed(file.read_bytes())  # Or the first run would time the host.
        print(f"{f'median of {RUNS}':22}{'first frame, s':>16}{'bytes before it':>18}")
        for name, connection in CONNECTIONS.items():
            seconds, sizes = zip(*(first_visit(host, *connection) for _ in range(RUNS)))
            print(f"{name:22}{statistics.median(seconds):16.2f}{max(sizes):18,}", flush=True)


if __name__ == "__main__":
    main()
