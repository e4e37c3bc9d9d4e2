"""The dojo's hall: paper screens at dusk, lanterns, and a wooden floor."""

from PIL import ImageDraw

from pixels import PALETTE, Animation, Frame, Picture, blank, from_rows, save_sheet, stamp

WIDTH, HEIGHT, FLOOR, BAY = 384, 216, 164, 75

LANTERN = """
....0....
....0....
..00000..
.0RRRRr0.
0eoyyoeR0
0RRRRRRr0
0eyYYyeR0
0eyYYyeR0
0RRRRRRr0
0eoyyoeR0
.0RRRRr0.
..00000..
....y....
....o....
""".split()


def hall() -> Picture:
    picture = blank(WIDTH, HEIGHT)
    draw = ImageDraw.Draw(picture)

    def fill(x: int, y: int, width: int, height: int, letter: str) -> None:
        draw.rectangle((x, y, x + width - 1, y + height - 1), PALETTE[letter])

    # Dusk comes through the paper, brightest low down, with the city's shadow on it.
    for top, letter in ((0, "2"), (66, "3"), (96, "p")):
        fill(0, top, WIDTH, FLOOR, letter)
        for x in range(0, WIDTH, 2):
            fill(x, top - 1, 1, 1, letter)
            fill(x + 1, top - 3, 1, 1, letter)
    for x in range(0, WIDTH, 11):
        fill(x, 110 + x * 37 % 23, 12, 40, "3")
    for y in range(37, FLOOR, 17):
        fill(0, y, WIDTH, 1, "2")
    for x in range(4, WIDTH, 15):
        fill(x, 0, 1, FLOOR, "2")

    for top, height in ((0, 28), (FLOOR - 22, 22)):
        fill(0, top, WIDTH, height, "1")
        fill(0, top + (height - 3 if top == 0 else 0), WIDTH, 3, "b")
        fill(0, top + (height - 3 if top == 0 else 0), WIDTH, 1, "B")
    for x in range(2, WIDTH, BAY):
        fill(x, 28, 5, FLOOR, "b")
        fill(x, 28, 1, FLOOR, "B")
        fill(x + 4, 28, 1, FLOOR, "0")
        fill(x - 3, 28, 11, 3, "b")
        stamp(picture, from_rows(LANTERN), (x + 35, 28))

    fill(0, FLOOR, WIDTH, HEIGHT, "1")
    for offset, height, letter in ((0, 1, "T"), (1, 2, "t"), (3, 3, "B"), (6, 1, "0")):
        fill(0, FLOOR + offset, WIDTH, height, letter)
    for x in range(17, WIDTH, 38):
        fill(x, FLOOR + 1, 1, 5, "b")
    return picture


if __name__ == "__main__":
    save_sheet("dojo", [Animation("hall", [Frame(hall())])])
