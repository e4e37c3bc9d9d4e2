"""./run new state NAME, or ./run new creature NAME: writes a working start, wired in."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from string import Template

TEMPLATES = Path(__file__).resolve().parent / "templates"
GAME = Path("src/game")
TUNING = Path("assets/tuning.toml")

# A creature's name is a namespace.
RESERVED = """alignas alignof and and_eq asm auto bitand bitor bool break case catch char class
    co_await co_return co_yield compl concept const const_cast consteval constexpr constinit
    continue decltype default delete do double dynamic_cast else enum errno explicit export extern
    false float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr
    operator or or_eq private protected public register reinterpret_cast requires return short
    signed sizeof static static_assert static_cast stderr stdin stdout struct switch template this
    thread_local throw true try typedef typeid typename union unsigned using virtual void volatile
    while xor xor_eq""".split()


class Refusal(Exception):
    pass


@dataclass
class Name:
    pascal: str
    snake: str

    @staticmethod
    def parse(text: str) -> "Name":
        """WallRun, wall_run and "wall run" are one name."""
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*([-_ ][A-Za-z][A-Za-z0-9]*)*", text):
            raise Refusal(f'"{text}" cannot be a name: use the letters A to Z, and digits after '
                          "them, as in Glide or WallRun")
        words = re.split(r"[-_ ]|(?<=[a-z0-9])(?=[A-Z])", text)
        return Name("".join(word.capitalize() for word in words), "_".join(words).lower())

    def fill(self, template: str) -> str:
        return Template(read(TEMPLATES / template)).substitute(Name=self.pascal, name=self.snake)


@dataclass
class Plan:
    new: dict[Path, str]
    edited: dict[Path, str]
    advice: str


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def require_unused(name: Name, pattern: str, files: Iterable[Path]) -> None:
    for file in sorted(files):
        if re.search(pattern, re.sub(r"//.*", "", read(file))):
            raise Refusal(f"the name {name.pascal} is taken: {file} uses it")


def inserted(file: Path, text: str, line: str, before: str) -> str:
    found = re.search(f"(?m)^{before}", text)
    if not found:
        raise Refusal(f"cannot find the list in {file} that {line.strip()} belongs in")
    return f"{text[:found.start()]}{line}\n{text[found.start():]}"


def tuning_with(name: Name, template: str) -> str:
    require_unused(name, rf"\b{name.pascal}Tuning\b", Path("src").rglob("*.[ch]pp"))
    require_unused(name, rf"(?im)^\s*\[\s*{name.snake}\s*\]", [TUNING])
    return read(TUNING).rstrip("\n") + "\n" + name.fill(template)


def state(name: Name) -> Plan:
    visible = [*GAME.glob("*.hpp"), *GAME.glob("hero/**/*.[ch]pp"), *GAME.glob("*/*_data.hpp")]
    require_unused(name, rf'\b{name.pascal}\b|ability = "{name.snake}"', visible)
    if name.snake == "all":
        raise Refusal('the name All is taken: "all" means every ability')

    machine = GAME / "hero/body_machine.cpp"
    text = read(machine)
    include = f'#include "game/hero/body/{name.snake}.hpp"'
    later = [line for line in text.splitlines() if line.startswith("#include") and line > include]
    text = inserted(machine, text, include, re.escape(later[0]) if later else "namespace")
    text = inserted(machine, text, f"    , body::{name.pascal}", r"\s*>::type")
    return Plan({GAME / f"hero/body/{name.snake}.hpp": name.fill("state.hpp.in"),
                 Path(f"tests/game/{name.snake}_test.cpp"): name.fill("state_test.cpp.in")},
                {machine: text, TUNING: tuning_with(name, "state.toml.in")},
                f'To try it: ./run dev, switch on the ability "{name.snake}" in the inspector '
                "(F1), and hold Up in a fall.\n"
                f'It has a stand-in pose until assets/sprites/hero_legs.json has the tag '
                f'"{name.snake}".')


def creature(name: Name) -> Plan:
    if name.snake in RESERVED:
        raise Refusal(f'the name {name.pascal} is taken: C++ keeps "{name.snake}" for itself')
    if name.snake in ("start", "body", "arms", "screens", "hero_legs", "hero_torso"):
        raise Refusal(f"the name {name.pascal} is taken, by a class of maps, a chart or a sheet")
    require_unused(name, rf"\b{name.snake}\b",
                   [*GAME.glob("creatures/*.[ch]pp"), GAME / "things/things.cpp"])
    require_unused(name, rf'folders, "{name.snake}"', [Path("src/view/art.cpp")])

    species = GAME / "creatures/species.cpp"
    text = inserted(species, read(species), f"    SPECIES({name.snake}) \\", r" */\* A new species")
    return Plan({GAME / f"creatures/{name.snake}.cpp": name.fill("creature.cpp.in"),
                 Path(f"tests/game/{name.snake}_test.cpp"): name.fill("creature_test.cpp.in")},
                {species: text, TUNING: tuning_with(name, "creature.toml.in")},
                f'To meet it: put an object of class "{name.snake}" in a map, and ./run dev '
                "--level MAP.\n"
                f"It looks like a walker until there is an assets/sprites/{name.snake}.json.")


def carry_out(plan: Plan) -> None:
    """Writes all of it, or none. An edited file keeps its line ends."""
    for file in plan.new:
        if file.exists() or file.is_symlink():
            raise Refusal(f"{file} is already there")
    drafts = {file: file.with_name(f".{file.name}.new") for file in plan.edited}
    made: list[Path] = []

    def create(file: Path, text: str, line_end: str = "\n") -> None:
        with file.open("x", encoding="utf-8", newline=line_end) as stream:
            made.append(file)
            stream.write(text)

    try:
        for file, text in plan.edited.items():
            create(drafts[file], text, "\r\n" if b"\r\n" in file.read_bytes() else "\n")
        for file, text in plan.new.items():
            create(file, text)
    except BaseException:
        for file in made:
            file.unlink()
        raise
    for file, draft in drafts.items():
        draft.replace(file)


def main(words: list[str]) -> None:
    kinds = {"state": state, "creature": creature}
    if len(words) != 2 or words[0].lower() not in kinds:
        sys.exit("usage: ./run new state NAME, or ./run new creature NAME\n"
                 "docs/recipes.md has the other things that can be added.")
    try:
        plan = kinds[words[0].lower()](Name.parse(words[1]))
        carry_out(plan)
    except (Refusal, OSError, UnicodeError) as error:
        sys.exit(f"./run new: {error}. Nothing was changed.")
    for verb, files in (("Wrote ", plan.new), ("Edited", plan.edited)):
        for file in files:
            print(verb, file)
    print(plan.advice)


if __name__ == "__main__":
    main(sys.argv[1:])
