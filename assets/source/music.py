"""Plays the scores in scores/ into the loops in assets/music/. Needs oggenc.

Usage: music.py [TUNE...] (default: all). A score has a tempo, a swing, a lead voice, sections and
perhaps a `band` to play the other parts. A bar is 16 steps long, and is written
`chords | melody`, where the chords share the bar equally and `F#5:3` is a note of three steps
(`r` is a rest). A section's other parts are patterns with a character for each step, repeated
as needed: `1 3 5 7 8` are notes of the chord, `x` is a drum hit and `o` a soft one, `-` holds
and `.` rests. `second_voice` shadows the melody on the chord's notes.

The first act's tunes share a motif, a climb and a dive: sol do re sol mi, in steps of 3 3 2 4 4.
The second's share a stair that overshoots its top: do re mi sol re do, in steps of 2 1 3 2 3 5.
The rival plays the stair upside down.
"""

import re
import subprocess
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from output import ASSETS, COMMAND_LINE, SOURCE, save
from synth import (RATE, Shape, Signal, amplitude, burst, clock, faded, filtered, hertz, mix,
                   oscillator, pitch, pulse, rms, samples, saturated, saw, semitone, sine, square,
                   tone, triangle, wav)

STEPS = 16
LOUDNESS = -20  # dBFS, RMS
QUALITY = "0"
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10),
          "maj7": (0, 4, 7, 11), "m6": (0, 3, 7, 9), "sus4": (0, 5, 7), "dim": (0, 3, 6)}


@dataclass(frozen=True)
class Voice:
    shape: Shape
    gain: float
    cutoff: float  # Hz, once the brighter attack has passed
    attack: float = 0.004
    sustain: float = 0.65
    release: float = 0.04
    vibrato: float = 0
    chorus: float = 0  # the level of a second, slightly sharp oscillator
    echo: float = 0


@dataclass(frozen=True)
class Band:
    pad: Voice
    arpeggio: Voice
    bass: Voice


def bell(harmonics: Signal) -> Signal:
    """Octaves, a twelfth and a high third, like a glockenspiel over an organ."""
    return np.where(np.isin(harmonics, (1, 2, 3, 4, 5, 8)), harmonics ** -1.2, 0.0)


LEADS = {
    "flute": Voice(square, 0.8, 900, 0.02, 0.8, 0.15, vibrato=0.007, chorus=0.1, echo=0.33),
    "pulse": Voice(pulse, 1.05, 2600, vibrato=0.008, chorus=0.15, echo=0.25),
    "reed": Voice(square, 0.9, 1800, vibrato=0.012, chorus=0.2, echo=0.22),
    "glass": Voice(triangle, 1.1, 5000, sustain=0.55, release=0.12, vibrato=0.006, echo=0.4),
    "brass": Voice(saw, 1.25, 3200, 0.008, vibrato=0.01, chorus=0.3, echo=0.2),
    "drop": Voice(triangle, 1.15, 2200, 0.006, 0.5, 0.2, vibrato=0.004, chorus=0.2, echo=0.45),
    "zither": Voice(pulse, 1.45, 1900, 0.002, 0.35, 0.14, vibrato=0.014, echo=0.28),
    "wire": Voice(saw, 1.2, 2400, 0.015, 0.85, 0.08, vibrato=0.013, chorus=0.35, echo=0.28),
    "chime": Voice(bell, 1.0, 4200, 0.002, 0.55, 0.22, chorus=0.15, echo=0.3),
    "sneer": Voice(pulse, 1.05, 3600, 0.002, 0.7, 0.03, vibrato=0.016, chorus=0.45, echo=0.15),
}
SECOND = Voice(pulse, 0.42, 1200, 0.012, vibrato=0.005, echo=0.2)
PAD = Voice(saw, 0.2, 700, 0.1, 0.9, 0.2, chorus=0.6)
ARPEGGIO = Voice(square, 0.3, 900, sustain=0.15, release=0.07, echo=0.35)
BASS = Voice(saw, 1.2, 330, release=0.015)
BANDS = {
    "street": Band(PAD, ARPEGGIO, BASS),
    "drain": Band(Voice(triangle, 0.17, 900, 0.3, 1, 0.4, chorus=0.7),
                  Voice(pulse, 0.34, 700, sustain=0.1, release=0.05, echo=0.55),
                  Voice(triangle, 1.05, 500, 0.008, 0.9, 0.04)),
    "timber": Band(Voice(square, 0.11, 500, 0.2, 0.9, 0.3, vibrato=0.004),
                   Voice(triangle, 0.42, 2000, 0.002, 0.05, 0.05, echo=0.15),
                   Voice(pulse, 1.35, 300, sustain=0.4, release=0.04)),
    "storm": Band(Voice(saw, 0.2, 1200, 0.25, 1, 0.25, vibrato=0.006, chorus=0.8),
                  Voice(saw, 0.36, 1300, sustain=0.3, release=0.03, echo=0.2), BASS),
    "clock": Band(Voice(bell, 0.13, 1200, 0.05, 0.9, 0.15, chorus=0.4),
                  Voice(pulse, 0.32, 2400, 0.002, 0.1, 0.05, echo=0.2),
                  Voice(square, 0.95, 350, sustain=0.6, release=0.02)),
    "duel": Band(PAD, Voice(pulse, 0.32, 1500, sustain=0.2, release=0.03),
                 Voice(saw, 1.15, 600, release=0.012, chorus=0.25)),
}
DRUMS = {
    "kick": 1.5 * mix(tone(sine, 0.18, 170, 68, 52, 46, fall=22), burst(0.015, 900, 3500) / 4),
    "snare": mix(1.3 * burst(0.17, 900, 6000), 0.8 * tone(triangle, 0.1, 240, 165)),
    "hat": 0.4 * burst(0.05, 6000, 10000),
    "tom": tone(triangle, 0.2, 190, 120, 95),
    "anvil": 0.25 * mix(*(tone(sine, 0.22, partial) for partial in (830, 1370, 2260, 3190))),
    "drip": 0.4 * tone(sine, 0.07, 700, 1500),
    "block": 0.55 * mix(tone(sine, 0.05, 930), tone(sine, 0.03, 2450) / 3),
    "tick": mix(0.3 * tone(sine, 0.02, 3100), 0.3 * burst(0.012, 2000, 7000)),
    "thunder": 1.3 * burst(1.8, 40, 260),
    "crash": 0.4 * burst(1.2, 3500, 9000),
}


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    def pitches(self, lowest: int) -> list[int]:
        """Its notes within one octave, so that changes of chord move by small steps."""
        return [lowest + (self.root + interval - lowest) % 12 for interval in self.intervals]

    def degree(self, symbol: str, lowest: int) -> int:
        """A chord with no seventh gives the octave for it."""
        return self.pitches(lowest)[0] + (*self.intervals, 12, 12)["13578".index(symbol)]


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    symbol: str


@dataclass(frozen=True)
class Bar:
    chords: list[Chord]
    melody: list[Note]

    def chord_at(self, step: int) -> Chord:
        return self.chords[step * len(self.chords) // STEPS]


@dataclass
class Section:
    bars: str
    bass: str
    arpeggio: str
    drums: dict[str, str]
    fill: dict[str, str] = field(default_factory=dict)  # replaces those drums in the last bar
    second_voice: bool = False


def read_chord(name: str) -> Chord:
    split = 2 if name[1:2] in ("#", "b") else 1
    return Chord(semitone(name[:split]), CHORDS[name[split:]])


def read_bar(line: str) -> Bar:
    chords, melody = line.split("|")
    notes = []
    step = 0
    for word in melody.split():
        symbol, length = word.split(":")
        if symbol != "r":
            notes.append(Note(step, int(length), symbol))
        step += int(length)
    if step != STEPS:
        raise ValueError(f"the bar '{line}' has {step} steps, not {STEPS}")
    return Bar([read_chord(name) for name in chords.split()], notes)


def pattern_notes(pattern: str, bar_index: int) -> Iterator[Note]:
    if len(pattern) % STEPS:
        raise ValueError(f"the pattern '{pattern}' is not a whole number of bars")
    start = bar_index * STEPS % len(pattern)
    for match in re.finditer(r"\w-*", pattern[start:start + STEPS]):
        yield Note(match.start(), len(match[0]), match[0][0])


@cache
def voiced(voice: Voice, midi: int, seconds: float) -> Signal:
    time = clock(seconds + voice.release)
    vibrato = voice.vibrato * np.clip((time - 0.12) / 0.25, 0, 1) * np.sin(2 * np.pi * 5.6 * time)
    frequency = hertz(midi) * (1 + vibrato)
    bite = np.exp(-time / 0.11)
    sound = (oscillator(voice.shape, frequency, voice.cutoff * 3) * bite
             + oscillator(voice.shape, frequency, voice.cutoff) * (1 - bite) * voice.sustain)
    if voice.chorus:
        sound += voice.chorus * oscillator(voice.shape, frequency * 1.004, voice.cutoff)
    return voice.gain * faded(sound, voice.attack, voice.release)


class Loop:
    """A ring of tape: what rings past the end is heard at the start."""

    def __init__(self, bars: int, tempo: float, swing: float) -> None:
        # A whole number of samples to a step keeps the beat exact across the seam.
        self.step_seconds = round(RATE * 15 / tempo) / RATE
        self.swing = swing
        self.tape = np.zeros(samples(bars * STEPS * self.step_seconds))

    def time(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * self.step_seconds

    def add(self, step: int, sound: Signal) -> None:
        start = samples(self.time(step)) % len(self.tape)
        before, after = np.split(sound, [len(self.tape) - start])
        self.tape[start:start + len(before)] += before
        self.tape[:len(after)] += after

    def play(self, voice: Voice, step: int, length: int, midi: int) -> None:
        seconds = round(0.9 * (self.time(step + length) - self.time(step)), 4)
        sound = voiced(voice, midi, seconds)
        self.add(step, sound)
        if voice.echo:
            for repeat in (1, 2, 3):
                self.add(step + 3 * repeat, sound * voice.echo ** repeat)


def play_section(loop: Loop, first_bar: int, section: Section, lead: Voice, band: Band) -> None:
    lines = section.bars.splitlines()
    for index, bar in enumerate(map(read_bar, lines)):
        start = (first_bar + index) * STEPS
        for note in bar.melody:
            midi = pitch(note.symbol)
            loop.play(lead, start + note.step, note.length, midi)
            if section.second_voice:
                below = [other for other in bar.chord_at(note.step).pitches(midi - 12)
                         if midi - other in (3, 4, 5, 7, 8, 9)]  # consonances only
                loop.play(SECOND, start + note.step, note.length, max(below, default=midi - 12))

        span = STEPS // len(bar.chords)
        for step in range(0, STEPS, span):
            for midi in bar.chord_at(step).pitches(pitch("G3")):
                loop.play(band.pad, start + step, span, midi)

        for voice, pattern, lowest in ((band.bass, section.bass, "A1"),
                                       (band.arpeggio, section.arpeggio, "A3")):
            for note in pattern_notes(pattern, index):
                midi = bar.chord_at(note.step).degree(note.symbol, pitch(lowest))
                loop.play(voice, start + note.step, note.length, midi)

        drums = section.drums | (section.fill if index == len(lines) - 1 else {})
        for drum, pattern in drums.items():
            for note in pattern_notes(pattern, index):
                loop.add(start + note.step, DRUMS[drum] * {"x": 1, "o": 0.45}[note.symbol])

    if first_bar:  # a cymbal marks each new section, but a tune opens gently
        loop.add(first_bar * STEPS, DRUMS["crash"])


def render(path: Path) -> Signal:
    score = tomllib.loads(path.read_text())
    sections = [Section(**section) for section in score["section"]]
    lengths = [len(section.bars.splitlines()) for section in sections]
    loop = Loop(sum(lengths), score["tempo"], score["swing"])
    for index, section in enumerate(sections):
        play_section(loop, sum(lengths[:index]), section, LEADS[score["lead"]],
                     BANDS[score.get("band", "street")])
    sound = filtered(saturated(loop.tape / rms(loop.tape), 0.17), 35, 9000)
    # Starting just before the first beat puts the seam in a lull, not in a drum's attack.
    return np.roll(sound, samples(0.012)) * amplitude(LOUDNESS) / rms(sound)


def main() -> None:
    folder = SOURCE / "scores"
    COMMAND_LINE.add_argument("tunes", nargs="*", help="which to play (default: all)")
    named = [folder / f"{name}.toml" for name in COMMAND_LINE.parse_args().tunes]
    for path in named or sorted(folder.glob("*.toml")):
        ogg = subprocess.check_output(["oggenc", "--quiet", "--serial", "1", "--quality", QUALITY,
                                       "-"], input=wav(render(path), RATE))
        save({ASSETS / "music" / f"{path.stem}.ogg": ogg})


if __name__ == "__main__":
    main()
