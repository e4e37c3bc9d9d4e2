"""Makes the sound effects in assets/sounds/."""

import numpy as np

from output import ASSETS, save
from synth import (RATE, Shape, Signal, amplitude, burst, clock, delayed, faded, filtered, glide,
                   hertz, mix, noise, oscillator, pitch, pulse, samples, saturated, saw, sine,
                   square, struck, tone, triangle, wav)

FILE_RATE = 22050
CEILING = -4  # dBFS
LOUDNESS_WINDOW = 0.05  # seconds


def notes(shape: Shape, names: str, gap: float, ring: float, fall: float = 30) -> Signal:
    return mix(*(delayed(index * gap, tone(shape, ring, hertz(pitch(name)), fall=fall))
                 for index, name in enumerate(names.split())))


def warble(shape: Shape, path: Signal, rate: float, depth: float) -> Signal:
    wobble = np.sin(2 * np.pi * rate * clock(len(path) / RATE))
    return oscillator(shape, path * (1 + depth * wobble), 3000)


def whoosh(seconds: float, *centres: float) -> Signal:
    """Noise whose band moves through the given frequencies."""
    return faded(noise(seconds, 30, 350) * oscillator(sine, glide(seconds, *centres)),
                 seconds * 0.2, seconds * 0.7)


def scrape(seconds: float, *centres: float) -> Signal:
    """A sole on grit: moving noise that judders more slowly as it dies."""
    judder = 1 + 0.6 * oscillator(sine, glide(seconds, 70, 35))
    return struck(noise(seconds, 30, 900) * oscillator(sine, glide(seconds, *centres)) * judder, 12)


def metal(seconds: float, frequency: float) -> Signal:
    """The partials of a struck bar: the higher, the sooner gone."""
    return mix(*(tone(sine, seconds / order, frequency * ratio) / order
                 for order, ratio in enumerate((1, 1.51, 2.76, 4.07), 1)))


def impact(seconds: float, frequency: float, brightness: float) -> Signal:
    """Overdriven, so that small speakers have harmonics to play."""
    return saturated(mix(tone(sine, seconds, frequency, frequency / 2.5, frequency / 4),
                         burst(seconds * 0.6, 200, brightness)), 2)


def debris(count: int, gap: float, frequency: float) -> Signal:
    scatter = np.random.RandomState(count).uniform(0.6, 1.4, count)
    return mix(*(delayed(gap * (index + luck),
                         0.75 ** index * burst(0.06, frequency * luck, frequency * luck * 1.5))
                 for index, luck in enumerate(scatter)))


def throat(seconds: float, brightness: float, *frequencies: float) -> Signal:
    path = glide(seconds, *frequencies)
    cords = warble(saw, path, 27, 0.12) + 0.6 * warble(pulse, path * 1.48, 19, 0.08)
    flutter = 1 + 0.5 * oscillator(sine, glide(seconds, 31, 21))
    breath = noise(seconds, 300, brightness)
    return faded(filtered(saturated(cords + breath, 2) * flutter, 70, brightness),
                 0.05, seconds * 0.6)


def squawk(seconds: float, frequency: float) -> Signal:
    path = glide(seconds, frequency * 0.7, frequency * 1.3, frequency * 1.1, frequency * 0.75)
    return faded(warble(saw, path, 60, 0.04), 0.015, seconds / 2)


def echoed(signal: Signal, gap: float) -> Signal:
    return mix(signal, delayed(gap, 0.3 * signal), delayed(2 * gap, 0.09 * signal))


def fanfare() -> Signal:
    """The music's motif, landing on its major third."""
    held = faded(warble(pulse, glide(1.1, hertz(pitch("F#5"))), 6, 0.006), 0.005, 0.9)
    return echoed(mix(notes(pulse, "A4 D5 E5", 0.13, 0.16, 8),
                      delayed(0.39, notes(pulse, "A5", 0, 0.28, 6)),
                      0.6 * notes(triangle, "A2 A3", 0.39, 0.3, 8),
                      delayed(0.65, mix(held, 0.3 * notes(triangle, "D3 A3 D4 A4", 0, 1.1, 14))),
                      delayed(0.78, 0.3 * notes(sine, "A5 D6 F#6 A6 D7", 0.065, 0.5))), 0.125)


def flourish() -> Signal:
    """Three chords climb by whole steps to the home key. Shorter than a stage's fanfare."""
    held = faded(warble(pulse, glide(0.6, hertz(pitch("D6"))), 7, 0.006), 0.005, 0.5)
    return echoed(mix(notes(pulse, "Bb4 D5 F5 C5 E5 G5", 0.06, 0.09, 10),
                      0.6 * notes(triangle, "Bb2 C3", 0.18, 0.18, 8),
                      delayed(0.36, mix(0.8 * held,
                                        0.35 * notes(triangle, "D3 A4 F#5", 0, 0.6, 14))),
                      delayed(0.44, 0.25 * notes(sine, "F#6 A6 D7", 0.06, 0.3))), 0.09)


def effects() -> dict[str, tuple[float, Signal]]:
    """Each sound, after the level of its loudest moment in dBFS. The music averages -20."""
    return {
        # The hero's body
        "step": (-28, mix(burst(0.045, 400, 1800), tone(sine, 0.05, 190, 110))),
        "jump": (-17, mix(tone(square, 0.14, 294, 560, 740, fall=18), burst(0.04, 500, 2500) / 3)),
        "land": (-19, mix(tone(triangle, 0.1, 220, 80), burst(0.09, 300, 1800))),
        "duck": (-26, mix(tone(triangle, 0.08, 400, 210, fall=18), whoosh(0.08, 1500, 700))),
        "dive": (-20, mix(2 * whoosh(0.24, 3400, 800), 0.6 * tone(pulse, 0.22, 1100, 260))),
        "dive_land": (-12, mix(impact(0.24, 220, 2200), 0.6 * debris(3, 0.04, 1200))),
        "slide": (-20, mix(tone(triangle, 0.08, 260, 130), 0.9 * scrape(0.36, 2400, 1500, 600))),
        "dash": (-15, mix(0.6 * impact(0.08, 300, 5000), 2.4 * whoosh(0.2, 1200, 4200, 2000),
                          0.5 * tone(saw, 0.16, 330, 1320, fall=20))),
        "wall_slide": (-23, mix(tone(triangle, 0.05, 330, 180), 0.7 * scrape(0.16, 3200, 2200))),
        "wall_jump": (-17, mix(0.7 * impact(0.05, 380, 3000),
                               delayed(0.02, tone(square, 0.14, 392, 760, 990, fall=18)))),
        "kick": (-12, mix(impact(0.15, 330, 4500), delayed(0.03, tone(pulse, 0.16, 440, 990) / 2))),
        "dash_ready": (-27, notes(sine, "A6 D7", 0.03, 0.07, 16)),
        "smash": (-13, mix(impact(0.18, 240, 5500), debris(7, 0.045, 1700))),
        "spring": (-14, struck(warble(triangle, glide(0.42, 220, 600, 780, 880), 24, 0.16), 16)),
        "hurt": (-12, mix(impact(0.12, 280, 3500),
                          struck(warble(saw, glide(0.3, 720, 190), 38, 0.2), 16))),
        "death": (-12, mix(impact(0.4, 240, 2500), delayed(0.15, echoed(
            0.7 * notes(square, "A5 F5 E5 D5 A4 D4", 0.11, 0.24), 0.16)))),
        "pit": (-18, struck(warble(triangle, glide(0.75, 1250, 750, 190), 9, 0.025), 20)),
        "respawn": (-18, mix(whoosh(0.4, 500, 4000), echoed(
            notes(triangle, "D4 A4 D5 E5 A5 D6", 0.05, 0.16), 0.09))),
        # The arm cannon
        "shot": (-20, mix(tone(pulse, 0.1, 1400, 560, 330, fall=24), burst(0.02, 2000, 6000) / 3)),
        "charging": (-26, faded(warble(triangle, glide(0.55, 220, 880), 22, 0.05), 0.2, 0.1)),
        "charged": (-20, echoed(notes(triangle, "A5 E6 A6", 0.035, 0.14), 0.08)),
        "piercing_shot": (-13, mix(impact(0.16, 260, 5000), tone(saw, 0.4, 1900, 420, 170),
                                   0.7 * tone(square, 0.4, 1270, 290, 110))),
        "shot_end": (-28, mix(burst(0.05, 1500, 4500), tone(triangle, 0.04, 800, 450))),
        "slash": (-17, mix(2 * whoosh(0.14, 2000, 5200, 1400), delayed(0.03, 0.6 * struck(
            warble(saw, glide(0.17, 1760, 520, 330), 70, 0.08), 24)))),
        "parry": (-14, mix(0.6 * impact(0.05, 520, 7000), metal(0.34, 1175),
                           delayed(0.04, 0.6 * tone(pulse, 0.18, 1175, 2350)))),
        # Rewards
        "checkpoint": (-17, echoed(notes(triangle, "A4 D5 E5 A5 F#5", 0.08, 0.3), 0.12)),
        "parcel": (-18, echoed(mix(notes(pulse, "D6 A5 E6", 0.045, 0.07, 12),
                                   delayed(0.135, notes(triangle, "A6", 0, 0.3))), 0.09)),
        "heal": (-18, echoed(notes(sine, "D5 F#5 A5 F#5 A5 D6", 0.055, 0.16), 0.11)),
        "ability": (-15, flourish()),
        "cleared": (-14, fanfare()),
        # Creatures
        "hit": (-14, saturated(mix(tone(square, 0.1, 520, 140), burst(0.07, 900, 4500)), 1.5)),
        "deflect": (-19, mix(metal(0.22, 1650), burst(0.02, 3000, 8000))),
        "explosion": (-11, saturated(mix(impact(0.55, 150, 3500), 1.5 * burst(0.85, 50, 900),
                                         0.4 * debris(6, 0.08, 900)), 1.3)),
        "poof": (-18, mix(tone(sine, 0.07, 380, 1100), 2 * whoosh(0.22, 1700, 500))),
        "wind_up": (-19, mix(*(delayed(0.055 * tooth, tone(pulse, 0.05, 330 * 1.16 ** tooth))
                               * (1 + tooth / 4) for tooth in range(6)))),
        "enemy_shot": (-19, struck(warble(square, glide(0.18, 640, 230), 55, 0.22), 22)),
        "lunge": (-19, mix(2 * whoosh(0.26, 500, 2200, 1200), tone(saw, 0.22, 120, 310) / 2)),
        "growl": (-15, throat(0.55, 1100, 70, 92, 66)),
        "bite": (-14, mix(0.6 * burst(0.03, 1800, 6000),
                          delayed(0.045, mix(impact(0.09, 420, 6000), metal(0.06, 900) / 2)))),
        "roar": (-12, throat(1.2, 2000, 75, 150, 140, 115, 60)),
        "slam": (-11, mix(impact(0.6, 125, 800), 0.35 * metal(0.5, 190),
                          0.3 * debris(5, 0.07, 600))),
        "stagger": (-15, mix(metal(0.3, 420), delayed(0.05, struck(
            warble(triangle, glide(0.6, 760, 300), 8, 0.18), 20)))),
        "curl": (-19, mix(*(delayed(0.5 * (plate / 9) ** 0.7, metal(0.05, 500 * 1.09 ** plate))
                            for plate in range(10)))),
        "roll": (-26, mix(tone(triangle, 0.14, 130, 95), 0.6 * debris(3, 0.04, 700))),
        "bonk": (-16, mix(impact(0.12, 300, 2000), struck(
            warble(triangle, glide(0.3, 620, 420), 14, 0.1), 20) / 2)),
        "bowl": (-13, mix(impact(0.14, 260, 4000), debris(6, 0.035, 1100), metal(0.15, 740) / 2)),
        "clamp": (-20, mix(metal(0.1, 620), delayed(0.04, impact(0.07, 280, 3000)))),
        "gull_cry": (-17, mix(squawk(0.24, 1050), delayed(0.25, 0.7 * squawk(0.14, 980)))),
        "squawk": (-18, squawk(0.14, 1300)),
        "swoop": (-19, mix(2 * whoosh(0.45, 3200, 1500, 700), squawk(0.12, 1200) / 3)),
        # The rival
        "tell": (-17, notes(pulse, "D5 Ab5", 0.07, 0.14, 12)),
        "glint": (-17, mix(metal(0.2, 2349), tone(pulse, 0.06, 1760, 2349) / 2)),
        "taunt": (-19, notes(square, "A5 F5 A5 F5 D5", 0.08, 0.09, 10)),
        "boast": (-15, echoed(mix(notes(pulse, "A4 D5 Eb5 A5 F5", 0.11, 0.22, 10),
                                  0.6 * notes(triangle, "D3 Ab2", 0.33, 0.4, 8)), 0.11)),
        # Terrain
        "climb": (-27, mix(metal(0.07, 640), 0.5 * burst(0.02, 900, 3000))),
        "lift": (-20, mix(metal(0.12, 260), delayed(0.06, faded(
            warble(triangle, glide(0.4, 110, 220, 250), 24, 0.05), 0.05, 0.25)))),
        "door": (-18, mix(0.7 * scrape(0.26, 420, 700), delayed(0.22, impact(0.14, 170, 1400)))),
        "switch": (-17, mix(burst(0.02, 1500, 5000), delayed(0.02, notes(square, "E5 B5", 0.05,
                                                                         0.14)))),
        "switch_tick": (-25, mix(metal(0.04, 1400), 0.4 * burst(0.012, 2000, 6000))),
        "crack": (-21, debris(5, 0.06, 1300)),
        "crumble": (-18, mix(0.6 * impact(0.16, 190, 1500), debris(6, 0.045, 700))),
        "crusher_wind_up": (-23, mix(*(delayed(0.085 * click, metal(0.05, 330 + 45 * click))
                                       for click in range(6)))),
        "crusher": (-15, mix(impact(0.32, 140, 1100), 0.45 * metal(0.3, 230))),
        # Menus
        "menu_move": (-25, notes(triangle, "A5", 0, 0.06)),
        "menu_accept": (-20, echoed(notes(square, "D5 A5", 0.06, 0.13), 0.07)),
        "menu_back": (-22, notes(triangle, "E5 A4", 0.06, 0.12)),
    }


def mastered(signal: Signal, level: float) -> Signal:
    band = filtered(mix(signal, np.zeros(samples(LOUDNESS_WINDOW))), 40, 7000)
    window = samples(LOUDNESS_WINDOW)
    energy = np.cumsum(np.append(0, band ** 2))
    loudest = float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
    gain = min(amplitude(level) / loudest, amplitude(CEILING) / float(np.abs(band).max()))
    return faded(band * gain, 0.001)[::RATE // FILE_RATE]


def main() -> None:
    for name, (level, signal) in effects().items():
        save({ASSETS / "sounds" / f"{name}.wav": wav(mastered(signal, level), FILE_RATE)})


if __name__ == "__main__":
    main()
