"""make_site.py ASSETS FONTS STAGED SITE: makes the site of the page's files, which are in STAGED.

The assets and fonts are put in packs, which arrival.js downloads. Nearly everything then goes
into a folder that is named for its content, so no cache can mix two builds.
"""
import gzip
import hashlib
import json
import os
import re
import shutil
import sys
from pathlib import Path

FIRST = "first"
# Their addresses must outlast a build.
AT_THE_TOP = {"index.html", "worker.js", "manifest.json", "app-icon.png", "preview.png"}
PNG_HEADER = 24  # Bytes. It has the size, which is all that reading a map needs of an image.

Pack = dict[str, Path]  # By the file's path in the program's file system.


def files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


def title_map(assets: Path) -> str:
    """The text of the first stage's map, with that of its tilesets."""
    stages = (assets / "stages.toml").read_text("utf-8")
    listed = re.search(r"""(?m)^\s*name\s*=\s*["'](.*?)["']([^[]*)""", stages)
    assert listed, "stages.toml has no stage"
    named = re.search(r"""(?m)^\s*map\s*=\s*["'](.*?)["']""", listed[2])
    text = (assets / (named[1] if named else f"levels/{listed[1]}.tmx")).read_text("utf-8")
    return text + "".join(file.read_text("utf-8") for file in files_in(assets / "tiles")
                          if file.suffix != ".png" and file.name in text)


def classes_in(text: str) -> set[str]:
    return set(re.findall(r'(?:type|class)="(\w+)"', text))


def pack_of(file: Path, title: str, late_sheets: set[str]) -> str:
    """Whatever is not known to be large, and of no use to the title, comes first."""
    folder, family = file.parent.name, file.stem.split("_")[0]
    if folder == "sounds":
        return folder
    if folder == "music":
        return f"music-{file.stem}"
    if folder == "tiles" and file.suffix == ".png" and file.name not in title:
        return f"tiles-{family}"
    if folder == "sprites" and {family, file.stem} & late_sheets:
        return f"sprites-{family}"
    return FIRST


def sort_into_packs(assets: Path, fonts: Path) -> dict[str, Pack]:
    """In the order of their download."""
    title = title_map(assets)
    maps = "".join(file.read_text("utf-8") for file in assets.glob("levels/*.tmx"))
    late_sheets = classes_in(maps) - classes_in(title) | {"ending"}  # A creature's is its class.
    packs: dict[str, Pack] = {}
    for file in sorted(files_in(assets), key=lambda each: each.suffix):  # Like with like, for gzip.
        name = file.relative_to(assets)
        if name.parts[0] != "source" and name.suffix != ".tiled-project":
            pack = packs.setdefault(pack_of(name, title, late_sheets), {})
            pack[f"/assets/{name.as_posix()}"] = file
    for file in files_in(fonts):
        packs[f"font-{file.name.split('.')[0]}"] = {f"/fonts/{file.name}": file}
    order = [FIRST, "sounds", "tiles", "sprites", "music", "font"]
    return dict(sorted(packs.items(), key=lambda pack: order.index(pack[0].split("-")[0])))


def listing(pack: Pack) -> list[object]:
    return [{"path": path, "size": file.stat().st_size} for path, file in pack.items()]


def write_packs(packs: dict[str, Pack], folder: Path) -> None:
    """A pack is its files end to end, in gzip. The first starts with a line that lists all."""
    late = {f"{name}.bin": pack for name, pack in packs.items() if name != FIRST}
    index = {
        "first": listing(packs[FIRST]),
        "late": {name: listing(pack) for name, pack in late.items()},
        "headers": {path: list(file.read_bytes()[:PNG_HEADER]) for pack in late.values()
                    for path, file in pack.items() if file.suffix == ".png"},
        "all": [file.relative_to(folder).as_posix() for file in files_in(folder)
                if file.name not in AT_THE_TOP] + [f"{name}.bin" for name in packs]}
    for name, pack in packs.items():
        head = json.dumps(index).encode() + b"\n" if name == FIRST else b""
        content = head + b"".join(file.read_bytes() for file in pack.values())
        (folder / f"{name}.bin").write_bytes(gzip.compress(content, mtime=0))


def name_build(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in files_in(folder):
        digest.update(file.name.encode() + file.read_bytes())
    return f"build-{digest.hexdigest()[:10]}"


def main() -> None:
    assets, fonts, staged, site = map(Path, sys.argv[1:])
    write_packs(sort_into_packs(assets, fonts), staged)
    build = name_build(staged)

    # The loading bar needs the program's size, which a server that compresses does not tell.
    size = sum((staged / name).stat().st_size for name in ("pushdown.wasm", f"{FIRST}.bin"))
    page = staged / "index.html"
    address = re.sub("([^/])$", r"\1/", os.environ.get("PUSHDOWN_SITE", ""))
    blanks = {"bytes": str(size), "build": build, "site": address}
    page.write_text(re.sub(r"@(\w+)@", lambda blank: blanks[blank[1]], page.read_text("utf-8")),
                    "utf-8")
    for file in files_in(staged):
        if file.name in AT_THE_TOP:
            file.replace(site / file.name)
    shutil.rmtree(site / build, ignore_errors=True)
    staged.rename(site / build)


if __name__ == "__main__":
    main()
