"""`check --picture` draws maps as Tiled's own tmxrasterizer does."""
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
                spacing: int = 0, inside: str = "", attributes: str = "",
                alphas: bytes = b"\0\xff\xff", grain: int = 1) -> str:
        """Four tiles of noise, some of it clear, so that any slip of a pixel shows."""
        width, height = (2 * side + 2 * margin + spacing for side in size)
        coarse = (width // grain, height // grain)
        pixels = b"".join(self.random.randbytes(3) + bytes([self.random.choice(alphas)])
                          for _ in range(coarse[0] * coarse[1]))
        image = Image.frombytes("RGBA", coarse, pixels).resize((width, height), Image.NEAREST)
        image.save(self.folder / f"{first}.png")
        return (f'<tileset firstgid="{first}" name="t{first}" tilewidth="{size[0]}" '
                f'tileheight="{size[1]}" margin="{margin}" spacing="{spacing}" tilecount="4" '
                f'columns="2" {attributes}>{inside}<image source="{first}.png" width="{width}" '
                f'height="{height}"/></tileset>')

    def layer(self, attributes: str = "", tiles: int = 4) -> str:
        """Random tiles, flipped and rotated in all eight ways."""
        cells = [self.random.randint(1, tiles) | self.random.getrandbits(3) << 29
                 for _ in range(ROWS * COLUMNS)]
        return (f'<layer name="l" width="{COLUMNS}" height="{ROWS}" {attributes}>'
                f'<data encoding="csv">{",".join(map(str, cells))}</data></layer>')

    def ours(self, level: str) -> Image.Image:
        self.output("check", level, "--picture", "ours.png")
        return Image.open(self.folder / "ours.png").convert("RGBA").convert("RGBa")

    def level(self, content: str, cell: tuple[int, int] = (16, 16),
              order: str = "right-down") -> str:
        self.write("map.tmx", (
            f'<map version="1.8" orientation="orthogonal" renderorder="{order}" width="{COLUMNS}" '
            f'height="{ROWS}" tilewidth="{cell[0]}" tileheight="{cell[1]}">{content}'
            '<objectgroup name="o"><object id="1" type="start" x="8" y="8"/><object id="2" '
            'type="exit" x="9" y="8"/><object id="3" type="solid" y="8" width="16" height="1"/>'
            '</objectgroup></map>'))
        return "map.tmx"

    def tiled(self, *command: str) -> None:
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True,
                       env=self.env | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"})

    def compare(self, content: str, origin: tuple[int, int] = (0, 0), rounding: int = 0,
                strays: int = 0, cell: tuple[int, int] = (16, 16),
                order: str = "right-down") -> None:
        """`origin` is the map's place in Tiled's picture, which grows to hold offset layers.
        `strays` pixels may differ, where the middle of one falls on the edge between two."""
        ours = self.ours(self.level(content, cell, order))
        self.tiled("tmxrasterizer", "--no-smoothing", "--hide-layer", "o", "map.tmx", "tiled.png")
        tiled = Image.open(self.folder / "tiled.png").convert("RGBA").convert("RGBa")
        tiled = tiled.crop((*origin, origin[0] + COLUMNS * cell[0], origin[1] + ROWS * cell[1]))
        self.assertEqual(ours.size, tiled.size)
        self.assertIsNotNone(ours.getbbox())
        differences = ImageChops.difference(ours, tiled).getdata()
        self.assertLessEqual(sum(max(pixel) > rounding for pixel in differences), strays)

        self.tiled("tiled", "--export-map", "json", "map.tmx", "map.json")
        self.assertEqual(self.ours("map.json").tobytes(), ours.tobytes())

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

    def test_other_tile_sizes(self) -> None:
        for cell in (4, 4), (7, 21), (40, 12):
            self.compare(self.tileset(1, cell) + self.tileset(5) + self.layer(tiles=8), cell=cell)

    def test_render_orders(self) -> None:
        for order in "right-up", "left-down", "left-up":
            self.compare(self.tileset(1, (32, 24)) + self.layer(), order=order)

    def test_a_tint_with_alpha_on_translucent_pixels(self) -> None:
        self.compare(self.tileset(1, alphas=b"\0\x40\xc0\xff")
                     + self.layer('tintcolor="#80ff8040"')
                     + '<imagelayer tintcolor="#c02080ff"><image source="1.png"/></imagelayer>',
                     rounding=4)

    def test_scaled_mirrored_and_turned_objects(self) -> None:
        tileset = self.tileset(1, inside='<tileoffset x="2" y="-1"/>', grain=4)
        for attributes, strays in (
            ('width="48" height="32"', 0), ('width="-32" height="16"', 0),
            ('width="32" height="16" rotation="90"', 0),
            ('width="32" height="32" rotation="30"', 9),
            ('width="41" height="23" rotation="-117.5"', 9),
        ):
            for gid in 1, 2 | 1 << 31, 3 | 1 << 30:
                with self.subTest(attributes=attributes, gid=gid):
                    self.compare(f'{tileset}<objectgroup><object id="4" gid="{gid}" x="70" y="60" '
                                 f'{attributes}/></objectgroup>', strays=strays)

    def test_render_size_fill_mode_and_opacity_match_their_older_equivalents(self) -> None:
        """Debian's Tiled is older than these, so each is compared with an object that it draws."""
        def picture(attributes: str, content: str) -> bytes:
            self.random.seed(1)
            tileset = self.tileset(1, (8, 4), attributes=attributes)
            return self.ours(self.level(tileset + content)).tobytes()

        def tile_object(attributes: str, layer: str = "") -> str:
            return f'<objectgroup {layer}><object gid="1" width="16" {attributes}/></objectgroup>'

        one_tile = (f'<layer width="{COLUMNS}" height="{ROWS}"><data encoding="csv">1'
                    f'{",0" * (COLUMNS * ROWS - 1)}</data></layer>')
        whole, band = 'y="16" height="16"', 'y="12" height="8"'
        grid, fit = 'tilerendersize="grid"', ' fillmode="preserve-aspect-fit"'
        self.assertEqual(picture(grid, one_tile), picture("", tile_object(whole)))
        self.assertEqual(picture(grid + fit, one_tile), picture("", tile_object(band)))
        self.assertEqual(picture(fit, tile_object(whole)), picture("", tile_object(band)))
        self.assertEqual(picture("", tile_object(whole + ' opacity="0.5"')),
                         picture("", tile_object(whole, 'opacity="0.5"')))

    def test_text_is_drawn_in_its_box_and_its_colour(self) -> None:
        def ink(attributes: str) -> tuple[int, int, int, int]:
            picture = self.ours(self.level(
                '<objectgroup><object x="20" y="30" width="60" height="70"><text color="#ff0000" '
                f'{attributes}>One two three four</text></object></objectgroup>'))
            self.assertEqual(set(picture.getdata()), {(0, 0, 0, 0), (255, 0, 0, 255)})
            return picture.getbbox() or (0, 0, 0, 0)

        left, top, right, _ = ink("")
        self.assertTrue(left == 20 and 30 <= top < 35 and right > 80)
        _, top, right, bottom = ink('wrap="1" halign="right" valign="bottom"')
        self.assertTrue(right == 80 and top < 88 and 94 < bottom <= 100)
