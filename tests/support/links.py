"""Links to runs, made from docs/files.md and not by the game."""
import base64
import zlib

RIGHT = 1  # Its row in the table of buttons.


def packed(content: bytes) -> str:
    return "#run=" + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def running_right(stage: str, ticks: int = 600) -> str:
    return packed(f"level {stage}\n{ticks}\n\0".encode() + bytes([RIGHT, 0]))
