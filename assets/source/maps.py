r"""Builds assets/levels/NAME.tmx from maps/NAME.txt. Usage: maps.py [NAME...] (default: all).

A level is lines of `key: value` and blocks of rows. A line that starts with `;` is a comment.

    place: rooftops             any script here that has a place() function
    title: Last Delivery        this and any other word, such as `abilities`, is a map property
    fill: .                     what lies where no block does; the default is #, and | carries
                                each column on down from a block, and up from the highest
    parcels: 4 26 39            their object ids, in the order typed; the default is 1 2 3...
    1: Hold jump to go higher   the text of sign 1; any digit is a sign
    a: dash                     what pickup a grants; a to d are pickups

    ..........*......./\...
    .@.1..==..H.....//##\\E
    ####^^^^^#H#>>>########

    #  solid        .  air                      @  start        w  walker          p  prey
    =  platform     :  air before a back wall   E  exit         t  turret          h  hunter
    ^  spikes       /  \  slopes of 45 degrees  C  checkpoint   f  flyer           v  scavenger
    %  breakable    //  \\  slopes of 1 in 2    S  spring       s  shield_bearer   B  boss
    H  ladder       x  X  crumbling blocks      *  parcel       r  roller          k  clinger
    D  door         <  >  conveyors             +  meat         g  gull            R  rival

A thing's feet are at the bottom centre of its cell. Whatever is not `#` or `.` gets a back wall
when `:` is round it. Spikes with no floor hang from the ceiling, or else stick out of a wall.
Beyond the map counts as ground when edges are chosen. Scenery is added by dressing.py, and the
same text always gives the same map. Progress is saved by parcel id: to add a parcel ahead of the
others in a level that people have played, write the `parcels` line.

Letters. Define any character that is not terrain as a class with properties. It holds for the
blocks below, until it is defined again. A bare word is true, and quotes hold spaces.

    W: walker facing=right patrol=64
    L: lift path=6,0/6,-4 speed=40 one_way   there and back, by stops in tiles from where it is
    O: lift loop=4,0/4,4/0,4 spiked          round and round
    !: switch target=D seconds=3             works the nearest D
    V: crusher travel=48 direction=down delay=0.5
    T: prop water_tank                       a prop of the place, by its function or drawing
    F: prop waterfall size=2,12              repeated over 2 by 12 tiles
    I: prop grate on=#                       `on` is the terrain in the letter's own cell

Lifts, doors, crumbling blocks, crushers and conveyors are rectangles of their letter: put two
letters, such as x and X, side by side to keep two apart. A roof or floor prop is placed by its
bottom left tile, and any other by its top left. One line places a prop with no letter, by the
finished map's column and row. A prop that would float, or be cut by the ground, is an error.

    prop girder size=2,30 at 181 30

Blocks. Blank lines part them, and each goes to the right of the last, which is as high. Or put
a line before a block of any size to say where its top left corner is:

    at 48 20      column 48, row 20
    at +24 -10    24 right of the last block's corner and 10 above it; the map grows to fit

A block may lie over earlier ones. There `?`, a thing or a prop leaves the terrain as it was.
"""

import xml.etree.ElementTree as xml

from PIL import Image

from dressing import Dresser, Layer
from objects import add_properties, add_things
from output import ASSETS, COMMAND_LINE, SOURCE, save
from place import SCREEN_HEIGHT, SCREEN_WIDTH, TILE, Backdrop
from plan import Plan, read_plan
from tiles import Tileset, add, document, find_place

SHAKE = 8  # backdrops reach this far below the screen, so that a shake shows no gap
SINK = 160  # how far a skyline at parallax 1 would sink between a map's bottom and its top
NOT_PROPERTIES = {"place", "fill", "parcels"}


def add_backdrop(root: xml.Element, plan: Plan, backdrop: Backdrop) -> None:
    file = f"{plan.header['place']}_{backdrop.name}.png"
    with Image.open(ASSETS / "tiles" / file) as image:
        width, height = image.size
    climb = max(1, plan.height * TILE - SCREEN_HEIGHT)
    rise = round(backdrop.parallax * (1 if backdrop.repeats_upward else min(0.6, SINK / climb)), 4)
    if backdrop.spans:
        rise = round(min(backdrop.parallax, (height - SCREEN_HEIGHT - SHAKE) / climb), 4)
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
        add_properties(layer, {"drift": str(backdrop.drift)})


def add_tiles(root: xml.Element, plan: Plan, layers: dict[str, Layer]) -> None:
    for name, tiles in layers.items():
        rows = (",".join(str(tiles.get((x, y), -1) + 1) for x in range(plan.width))
                for y in range(plan.height))
        layer = add(root, "layer", name=name, width=plan.width, height=plan.height)
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def build(plan: Plan) -> xml.Element:
    name = plan.header["place"]
    place = find_place(name)
    root = add(xml.Element(""), "map", version="1.8", orientation="orthogonal",
               renderorder="right-down", width=plan.width, height=plan.height,
               tilewidth=TILE, tileheight=TILE, infinite=0)
    add_properties(root, {key: value for key, value in plan.header.items()
                          if key not in NOT_PROPERTIES})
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
