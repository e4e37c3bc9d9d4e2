"""`check --picture` draws tile layers as Tiled's own tmxrasterizer does."""
import random
import subprocess

from PIL import Image, ImageChops

from scratch import Scratch

COLUMNS, ROWS = 9, 7


class TiledPicture(Scratch):
    def setUp(self) -> None:
        super().setUp()
        self.random = random.Random(1)

    def tileset(self, first: int, size: tuple[int, int] = (16, 16), margin: int = 0,
                spacing: int = 0, inside: str = "") -> str:
        """Four tiles of noise, some of it clear, so that any slip of a pixel shows."""
        width, height = (2 * side + 2 * margin + spacing for side in size)
        pixels = b"".join(self.random.randbytes(3) + self.random.choice((b"\0", b"\xff", b"\xff"))
                          for _ in range(width * height))
        Image.frombytes("RGBA", (width, height), pixels).save(self.folder / f"{first}.png")
        return (f'<tileset firstgid="{first}" name="t{first}" tilewidth="{size[0]}" '
                f'tileheight="{size[1]}" margin="{margin}" spacing="{spacing}" tilecount="4" '
                f'columns="2">{inside}<image source="{first}.png" width="{width}" '
                f'height="{height}"/></tileset>')

    def layer(self, attributes: str = "", tiles: int = 4) -> str:
        """Random tiles, flipped and rotated in all eight ways."""
        cells = [self.random.randint(1, tiles) | self.random.getrandbits(3) << 29
                 for _ in range(ROWS * COLUMNS)]
        return (f'<layer name="l" width="{COLUMNS}" height="{ROWS}" {attributes}>'
                f'<data encoding="csv">{",".join(map(str, cells))}</data></layer>')

    def compare(self, content: str, origin: tuple[int, int] = (0, 0), rounding: int = 0) -> None:
        """`origin` is the map's place in Tiled's picture, which grows to hold offset layers."""
        level = self.write("map.tmx", (
            f'<map version="1.8" orientation="orthogonal" width="{COLUMNS}" '
            f'height="{ROWS}" tilewidth="16" tileheight="16">{content}<objectgroup name="o">'
            '<object id="1" type="start" x="8" y="8"/></objectgroup></map>'))
        self.output("check", level, "--picture", "ours.png")
        subprocess.run(["tmxrasterizer", "--no-smoothing", "--hide-layer", "o", level, "tiled.png"],
                       env=self.env | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"},
                       cwd=self.folder, check=True, capture_output=True)
        ours, tiled = (Image.open(self.folder / name).convert("RGBA").convert("RGBa")
                       for name in ("ours.png", "tiled.png"))
        tiled = tiled.crop((*origin, origin[0] + COLUMNS * 16, origin[1] + ROWS * 16))
        self.assertEqual(ours.size, tiled.size)
        self.assertLessEqual(max(ImageChops.difference(ours, tiled).tobytes()), rounding)

    def test_flips_and_rotations(self) -> None:
        self.compare(self.tileset(1) + self.layer() + self.layer())

    def test_several_tilesets_with_margin_and_spacing(self) -> None:
        self.compare(self.tileset(1, margin=3) + self.tileset(5, margin=1, spacing=2)
                     + self.layer(tiles=8))

    def test_opacity_groups_and_hidden_layers(self) -> None:
        self.compare(self.tileset(1) + self.layer('opacity="0.8"') + self.layer('visible="0"')
                     + '<group name="g" opacity="0.5">' + self.layer('opacity="0.6"') + "</group>"
                     + '<group name="h" visible="0">' + self.layer() + "</group>", rounding=3)

    def test_a_tinted_layer(self) -> None:
        self.compare(self.tileset(1) + self.layer('tintcolor="#ff8040"'), rounding=2)

    def test_large_and_small_tiles_with_offsets(self) -> None:
        tilesets = (self.tileset(1, (32, 24), inside='<tileoffset x="-3" y="5"/>')
                    + self.tileset(5, (8, 12)))
        self.compare(tilesets + self.layer(tiles=8))

    def test_offset_layers_in_an_offset_group(self) -> None:
        self.compare(self.tileset(1) + self.layer() + '<group name="g" offsetx="-7" offsety="2">'
                     + self.layer('offsetx="2" offsety="9"') + "</group>", origin=(5, 0))
