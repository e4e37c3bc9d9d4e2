"""Writes what the scripts make, without losing an edit made in Aseprite, Tiled or elsewhere.

written.txt holds the hash of each file as a script last wrote it. A file that differs was edited.
"""

import argparse
import hashlib
import os
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent
RECORD = SOURCE / "written.txt"
TEXT = {".json", ".tmx", ".tsx"}

COMMAND_LINE = argparse.ArgumentParser(description="Remakes assets, and keeps edited ones.")
COMMAND_LINE.add_argument("--force", nargs="*", metavar="NAME",
                          help="overwrite edited files: those named, such as hero_legs, or all")


def _name(path: Path) -> str:
    return Path(os.path.relpath(path, ASSETS)).as_posix()


def _hash(path: Path, content: bytes) -> str:
    """Git may check text out with CRLF, which is no edit."""
    plain = content.replace(b"\r\n", b"\n") if path.suffix in TEXT else content
    return hashlib.sha256(plain).hexdigest()[:16]


def _read_record() -> dict[str, str]:
    lines = RECORD.read_text("utf-8-sig").splitlines() if RECORD.exists() else []
    return {name: digest for digest, _, name in (line.partition(" ") for line in lines if line)}


def save(files: dict[Path, bytes]) -> None:
    """Writes all of the files or none, since a picture is no use with another's frame list."""
    force = COMMAND_LINE.parse_args().force
    record = _read_record()
    edited = [path for path, content in files.items() if path.exists()
              and _hash(path, path.read_bytes()) not in (record.get(_name(path)),
                                                         _hash(path, content))]
    if edited and force != [] and edited[0].stem not in (force or []):
        print(f"Kept {' and '.join(map(_name, files))}: {edited[0].name} is not as this script "
              f"left it. To overwrite, add --force {edited[0].stem}", file=sys.stderr)
        return
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        record[_name(path)] = _hash(path, content)
    RECORD.write_text("".join(f"{record[name]} {name}\n" for name in sorted(record)), "utf-8")
