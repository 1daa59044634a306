"""The sound cues, synthesised when first asked for."""

import io
import wave
from collections.abc import Callable, Iterable
from functools import cache
from math import exp, sin, tau
from random import Random
from struct import pack
from typing import TypeAlias

RATE = 16_000
_PEAK = 0.5 * 32_767  # Half of full scale, to stay under speech.
_ATTACK_SECONDS = 0.003

Samples: TypeAlias = list[float]


def _struck(seconds: float, wave_at: Callable[[float], float]) -> Samples:
    """A quick rise and a long fall, which leaves no click at either end."""
    times = (index / RATE for index in range(int(seconds * RATE)))
    return [wave_at(t) * min(t / _ATTACK_SECONDS, 1) * exp(-6 * t / seconds) for t in times]


def _bell(hertz: float, seconds: float) -> Samples:
    return _struck(seconds, lambda t: sin(tau * hertz * t) + 0.3 * sin(tau * 2 * hertz * t))


def _knock(hertz: float, seconds: float, hiss: float) -> Samples:
    noise = Random(hertz)
    return _struck(
        seconds, lambda t: (1 - hiss) * sin(tau * hertz * t) + hiss * noise.uniform(-1, 1)
    )


def _in_sequence(gap: float, parts: Iterable[Samples]) -> Samples:
    mixed: Samples = []
    for place, part in enumerate(parts):
        start = int(place * gap * RATE)
        mixed += [0.0] * (start + len(part) - len(mixed))
        for offset, sample in enumerate(part):
            mixed[start + offset] += sample
    return mixed


_CUES: dict[str, Callable[[], Samples]] = {
    "turn": lambda: _in_sequence(0.09, (_bell(hertz, 0.25) for hertz in (659, 880))),
    "dice": lambda: _in_sequence(
        0.05, (_knock(hz, 0.04, 0.5) for hz in (900, 1300, 750, 1150, 820))
    ),
    "cards": lambda: _in_sequence(0.11, (_knock(hertz, 0.09, 0.95) for hertz in (300, 340))),
    "chips": lambda: _in_sequence(
        0.045, (_knock(hertz, 0.05, 0.2) for hertz in (2600, 3100, 2850))
    ),
    "win": lambda: _in_sequence(0.1, (_bell(hertz, 0.4) for hertz in (523, 659, 784, 1047))),
    "loss": lambda: _in_sequence(0.16, (_bell(hertz, 0.4) for hertz in (392, 311, 262))),
}
NAMES = tuple(_CUES)


@cache
def wav(name: str) -> bytes:
    samples = _CUES[name]()
    scale = _PEAK / max(map(abs, samples))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, len(samples), "NONE", ""))
        writer.writeframes(pack(f"={len(samples)}h", *(round(s * scale) for s in samples)))
    return file.getvalue()
