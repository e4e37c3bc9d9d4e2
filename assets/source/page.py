"""The web page's own pictures: the touch controls, and the icon for a home screen."""

from PIL import Image, ImageDraw

from interface import TOUCH_RAMPS, TURNS, icon, marked, read_strips, recoloured
from output import ASSETS, save
from pixels import PALETTE, Picture, blank, outlined, png, stamp

PAGE = ASSETS.parent / "packaging/web"
BUTTON, PAD = 36, 74  # Cells of controls.png, as touch.css has them.
DEPTH = 3


def disc(cell: int, width: int) -> Picture:
    shape = blank(cell, cell)
    centre = (cell - 1) / 2
    for y in range(cell):
        for x in range(cell):
            if (x - centre) ** 2 + (y - centre) ** 2 < (width / 2) ** 2:
                shape.putpixel((x, y), PALETTE["7"])
    return shape


def raised(shape: Picture, ramp: str, pressed: bool = False) -> Picture:
    """A face that is lit from the upper left, on a side that a press hides. Dark to light."""
    side, shade, face, light = (PALETTE[ink] for ink in ramp)
    top = blank(*shape.size)
    for y in range(1, shape.height - 1):
        for x in range(1, shape.width - 1):
            here, left, above, right, below = (
                shape.getpixel(at)[3]
                for at in ((x, y), (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)))
            if here:
                top.putpixel((x, y), light if not above else shade if not (right and below)
                             else face if left else light)
    result = blank(*shape.size)
    highest = 0 if pressed else 1 - DEPTH
    for y in range(1, highest, -1):
        result.paste(side, (0, y), shape)
    stamp(result, top, (0, highest))
    return outlined(result)


def buttons(marks: dict[str, Picture], pressed: bool) -> list[Picture]:
    def with_mark(button: Picture, name: str) -> Picture:
        mark = marks[name].resize((2 * marks[name].width, 2 * marks[name].height),
                                  Image.Resampling.NEAREST)
        return marked(button, mark, lift=0 if pressed else DEPTH - 1)

    ramps = [side + ramp for side, ramp in zip("RpnG", TOUCH_RAMPS.values(), strict=True)]
    plain = [raised(disc(BUTTON, 30), ramp[0] + ramp[2:] + "7" if pressed else ramp, pressed)
             for ramp in ramps]
    return [*plain, with_mark(plain[0], "accept"), with_mark(plain[1], "back"),
            with_mark(raised(disc(BUTTON, 20), "2345", pressed), "pause")]


def pad(arrow: Picture, ramp: str, ink: str, pressed: bool = False) -> Picture:
    picture = blank(PAD, PAD)
    picture.paste(PALETTE["2"], mask=disc(PAD, PAD - 2))
    picture.paste(PALETTE["1"], mask=disc(PAD, PAD - 4))
    cross = blank(PAD, PAD)
    for box in ((6, 26, PAD - 7, PAD - 27), (26, 7, PAD - 27, PAD - 8)):
        ImageDraw.Draw(cross).rounded_rectangle(box, 3, PALETTE["7"])
    stamp(picture, raised(cross, ramp, pressed), (0, 0))
    lift = 0 if pressed else 1 - DEPTH
    for angle in TURNS.values():
        layer = blank(PAD, PAD)
        stamp(layer, recoloured(arrow, "1", ink), (PAD - 18, (PAD - arrow.height) // 2))
        stamp(picture, layer.rotate(angle), (0, lift))
    picture.paste(PALETTE[ramp[1]], (0, lift), disc(PAD, 10))
    return outlined(picture)


def controls() -> Picture:
    """A row of buttons, the same pressed, and the pad: at rest, pressed, and of no use."""
    marks = {name: frames[0] for name, frames in read_strips("glyphs").items()}
    sheet = blank(7 * BUTTON, 2 * BUTTON + PAD)
    for row in range(2):
        for column, button in enumerate(buttons(marks, pressed=row == 1)):
            stamp(sheet, button, (column * BUTTON, row * BUTTON))
    arrow = marks["large_arrow"]
    pads = (pad(arrow, "3456", "1"), pad(arrow, "RoyY", "1", pressed=True), pad(arrow, "1223", "2"))
    for column, picture in enumerate(pads):
        stamp(sheet, picture, (column * PAD, 2 * BUTTON))
    return sheet


def app_icon() -> Picture:
    """With a margin, since a home screen cuts it to a shape of its own."""
    art = {name: frames[0] for name, frames in read_strips("logo").items()}
    picture = Image.new("RGBA", (512, 512), PALETTE["2"])
    stamp(picture, icon(art).resize((320, 320), Image.Resampling.NEAREST), (96, 96))
    return picture


def main() -> None:
    save({PAGE / "controls.png": png(controls())})
    save({PAGE / "app-icon.png": png(app_icon())})


if __name__ == "__main__":
    main()
