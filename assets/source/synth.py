"""Oscillators, noise, envelopes and filters, shared by the sounds and the music."""

import io
import math
import wave
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Shape = Callable[[Signal], Signal]  # from the numbers of harmonics to their strengths

RATE = 44100
HIGHEST_HARMONIC = 10000  # Hz: nothing aliases, and nothing is shrill
TABLE_SIZE = 4096


def sine(harmonics: Signal) -> Signal:
    return np.where(harmonics == 1, 1.0, 0.0)


def saw(harmonics: Signal) -> Signal:
    return 0.7 / harmonics


def square(harmonics: Signal) -> Signal:
    return harmonics % 2 / harmonics


def triangle(harmonics: Signal) -> Signal:
    return np.sinc(harmonics / 2) * (np.pi / 2) / harmonics


def pulse(harmonics: Signal) -> Signal:
    """High for a quarter of each cycle."""
    return np.sinc(harmonics / 4) * (np.pi / 4)


def semitone(name: str) -> int:
    """How far above C a name such as F# or Bb is."""
    return "C.D.EF.G.A.B".index(name[0]) + {"": 0, "#": 1, "b": -1}[name[1:]]


def pitch(name: str) -> int:
    """The MIDI number of a name such as F#5."""
    return semitone(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(midi: int) -> float:
    return 440 * 2 ** ((midi - 69) / 12)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def glide(seconds: float, *points: float) -> Signal:
    """Passes through evenly spaced points, in equal ratios as the ear hears them."""
    return np.exp(np.interp(clock(seconds), np.linspace(0, seconds, len(points)), np.log(points)))


def oscillator(shape: Shape, frequency: Signal, cutoff: float = HIGHEST_HARMONIC) -> Signal:
    """Reads one cycle, built of only the harmonics that fit, at a changing frequency."""
    highest = float(frequency.max())
    harmonics = np.arange(1, max(1, HIGHEST_HARMONIC // highest) + 1, dtype=np.float64)
    strengths = shape(harmonics) / np.hypot(1, ((harmonics - 1) * highest / cutoff) ** 2)
    table = np.fft.irfft(np.append(0, strengths) * -0.5j * TABLE_SIZE, TABLE_SIZE)
    phase = np.cumsum(frequency) / RATE % 1
    return np.interp(phase * TABLE_SIZE, np.arange(TABLE_SIZE + 1), np.append(table, table[0]))


def filtered(signal: Signal, low: float, high: float) -> Signal:
    """Keeps a band and removes DC. The signal is taken as a loop, so a seam stays smooth."""
    bins = np.fft.rfftfreq(len(signal), 1 / RATE)
    gain = bins ** 2 / np.hypot(bins ** 2, low ** 2) / np.hypot(1, (bins / high) ** 3)
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal ** 2)))


def amplitude(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def noise(seconds: float, low: float, high: float) -> Signal:
    band = filtered(np.random.RandomState(1).uniform(-1, 1, samples(seconds)), low, high)
    return band * 0.4 / rms(band)


def faded(signal: Signal, attack: float = 0.002, release: float = 0.01) -> Signal:
    time = clock(len(signal) / RATE)
    envelope: Signal = np.minimum(1, time / attack) * np.minimum(1, time[::-1] / release)
    return signal * envelope


def struck(signal: Signal, fall: float = 30) -> Signal:
    """Starts at once and dies away, by `fall` decibels over its length."""
    decay = np.geomspace(1, amplitude(-fall), len(signal))
    return faded(signal * decay, release=0.3 * len(signal) / RATE)


def saturated(signal: Signal, drive: float) -> Signal:
    result: Signal = np.tanh(signal * drive)
    return result


def delayed(seconds: float, signal: Signal) -> Signal:
    return np.append(np.zeros(samples(seconds)), signal)


def mix(*signals: Signal) -> Signal:
    result = np.zeros(max(map(len, signals)))
    for signal in signals:
        result[:len(signal)] += signal
    return result


def tone(shape: Shape, seconds: float, *frequencies: float, fall: float = 30) -> Signal:
    return struck(oscillator(shape, glide(seconds, *frequencies), 4000), fall)


def burst(seconds: float, low: float, high: float, fall: float = 30) -> Signal:
    return struck(noise(seconds, low, high), fall)


def wav(signal: Signal, rate: int) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())
    return content.getvalue()
