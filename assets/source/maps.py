"""Builds assets/levels/NAME.tmx from maps/NAME.txt. Usage: maps.py [NAME...] (default: all).

A level is a header and rows of tiles. A line that starts with `;` is a comment.

    place: rooftops             rooftops, foundry or core
    title: Last Delivery
    1: Hold jump to go higher   the text of sign 1; any digit is a sign
    a: dash                     what pickup a grants; a to d are pickups

    ..........*...
    .@.1..==....E.
    ####^^^^^#####

    #  solid        .  air                      @  start        w  walker          p  prey
    =  platform     :  air before a back wall   E  exit         t  turret          h  hunter
    ^  spikes       *  parcel                   C  checkpoint   f  flyer           v  scavenger
    %  breakable    +  meat                     S  spring       s  shield_bearer   B  boss

A thing's feet are at the bottom centre of its cell. Things, platforms, spikes and breakables get a
back wall when `:` is round them. Type a long level as several blocks of rows, all of one height,
with blank lines between: they are joined from left to right. Beyond the map counts as ground when
edges are chosen. Scenery is added by dressing.py, and the same text always gives the same map.
"""

import xml.etree.ElementTree as xml

from PIL import Image

from dressing import Dresser, Layer
from output import ASSETS, COMMAND_LINE, SOURCE, save
from place import SCREEN_HEIGHT, SCREEN_WIDTH, TILE, Backdrop
from plan import FROM_HEADER, THINGS, Plan, read_plan
from tiles import PLACES, Tileset, add, document

SHAKE = 8  # backdrops reach this far below the screen, so that a shake shows no gap
SINK = 160  # how far a skyline at parallax 1 would sink between a map's bottom and its top


def add_property(parent: xml.Element, name: str, value: object, **attributes: str) -> None:
    add(add(parent, "properties"), "property", name=name, **attributes, value=value)


def add_backdrop(root: xml.Element, plan: Plan, backdrop: Backdrop) -> None:
    file = f"{plan.header['place']}_{backdrop.name}.png"
    width, height = Image.open(ASSETS / "tiles" / file).size
    climb = max(1, plan.height * TILE - SCREEN_HEIGHT)
    rise = round(backdrop.parallax * (1 if backdrop.repeats_upward else min(0.6, SINK / climb)), 4)
    top = SCREEN_HEIGHT - height + round(climb * rise) + (SHAKE if backdrop.parallax else 0)
    # Parallax counts from the view's centre. A parallax origin would allow for that, but Tiled's
    # versions disagree on its sign.
    layer = add(root, "imagelayer", name=backdrop.name,
                offsetx=round(0.0 - SCREEN_WIDTH / 2 * (1 - backdrop.parallax), 4),
                offsety=round(top - SCREEN_HEIGHT / 2 * (1 - rise), 4),
                parallaxx=backdrop.parallax, parallaxy=rise,
                repeatx=1, repeaty=int(backdrop.repeats_upward))
    add(layer, "image", source=f"../tiles/{file}", width=width, height=height)
    if backdrop.drift:
        add_property(layer, "drift", backdrop.drift, type="float")


def add_tiles(root: xml.Element, plan: Plan, layers: dict[str, Layer]) -> None:
    for name, tiles in layers.items():
        rows = (",".join(str(tiles.get((x, y), -1) + 1) for x in range(plan.width))
                for y in range(plan.height))
        layer = add(root, "layer", name=name, width=plan.width, height=plan.height)
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def add_things(root: xml.Element, plan: Plan) -> None:
    group = add(root, "objectgroup", name="things")
    for number, (x, y) in enumerate(plan.find("".join(THINGS)), 1):
        letter = plan.at(x, y)
        thing = add(group, "object", id=number, type=THINGS[letter],
                    x=x * TILE + TILE // 2, y=(y + 1) * TILE)
        if THINGS[letter] in FROM_HEADER:
            add_property(thing, FROM_HEADER[THINGS[letter]], plan.header[letter])
        add(thing, "point")
    root.set("nextobjectid", str(len(group) + 1))


def build(plan: Plan) -> xml.Element:
    name = plan.header["place"]
    if name not in PLACES:
        raise SystemExit(f"unknown place {name!r}: the places are {', '.join(PLACES)}")
    place = PLACES[name]()
    root = add(xml.Element(""), "map", version="1.8", orientation="orthogonal",
               renderorder="right-down", width=plan.width, height=plan.height,
               tilewidth=TILE, tileheight=TILE, infinite=0)
    add_property(root, "title", plan.header["title"])
    add(root, "tileset", firstgid=1, source=f"../tiles/{name}.tsx")
    for backdrop in place.backdrops:
        add_backdrop(root, plan, backdrop)
    behind, in_front = Dresser(plan, Tileset(place)).layers()
    add_tiles(root, plan, behind)
    add_things(root, plan)
    add_tiles(root, plan, in_front)
    layers = root[2:]
    for number, layer in enumerate(layers, 1):
        layer.set("id", str(number))
    root.set("nextlayerid", str(len(layers) + 1))
    return root


def main() -> None:
    folder = SOURCE / "maps"
    COMMAND_LINE.add_argument("levels", nargs="*", help="which to build (default: all)")
    named = COMMAND_LINE.parse_args().levels
    for name in named or sorted(path.stem for path in folder.glob("*.txt")):
        level = build(read_plan(folder / f"{name}.txt"))
        save({ASSETS / "levels" / f"{name}.tmx": document(level)})


if __name__ == "__main__":
    main()
