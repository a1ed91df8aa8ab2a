import os
import subprocess
import sys
import time

import numpy as np
import pygame
import pytest

from mythfire.files.formats.settings import Settings
from mythfire.ui.sound import Cue, Speaker, device, speaker
from mythfire.ui.sound.cues import RATE
from mythfire.ui.sound.recipes import samples


def comes_true(condition):
    for _ in range(2000):
        if condition():
            return True
        time.sleep(0.005)
    return False


def in_new_python(code, **environment):
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"} | environment
    return subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, timeout=60)


@pytest.fixture
def heard(monkeypatch):
    """The volume and the samples of all that reaches a mixer of the test's own."""
    played = []

    class Sound(pygame.mixer.Sound):
        def play(self):
            played.append((self.get_volume(), self.get_raw()))
            return super().play()

    speaker._DEVICE.close()
    monkeypatch.setattr(speaker, "_DEVICE", device.Device())
    monkeypatch.setattr(device, "_TOO_LATE_SECONDS", 60)
    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    yield played
    speaker._DEVICE.close()


@pytest.mark.parametrize("cue", Cue)
def test_a_sound_is_short_soft_at_its_ends_unclipped_and_about_as_loud_as_the_others(cue):
    wave = np.frombuffer(samples(cue), np.int16) / 2**15
    assert 0.2 < len(wave) / RATE < 3
    assert np.abs(wave[[0, 1, -2, -1]]).max() < 0.001
    assert np.abs(wave).max() <= 0.5
    assert np.abs(np.diff(wave)).max() < 0.12
    tenths = np.array_split(wave, len(wave) * 10 // RATE)
    assert 0.03 < max(tenth.std() for tenth in tenths) < 0.2


def test_the_speaker_obeys_the_settings_of_the_moment(heard):
    settings = [Settings(sound="off")]
    playing = Speaker(lambda: settings[-1])
    playing.play(Cue.CLASH)
    settings.append(Settings(volume="25%"))
    playing.play(Cue.DICE)
    settings.append(Settings(volume="100%"))
    playing.play(Cue.REFUSAL)
    assert comes_true(lambda: len(heard) == 2)
    assert heard == [(0.25, samples(Cue.DICE)), (1, samples(Cue.REFUSAL))]


def test_a_sound_asked_for_again_at_once_is_played_once(heard, monkeypatch):
    monkeypatch.setattr(device, "_REPEAT_SECONDS", 60)
    for cue in [Cue.REFUSAL] * 20 + [Cue.DICE]:
        Speaker(Settings).play(cue)
    assert comes_true(lambda: heard and heard[-1][1] == samples(Cue.DICE))
    assert len(heard) == 2


def test_the_device_closes_after_a_lull_and_opens_for_the_next_sound(heard, monkeypatch):
    monkeypatch.setattr(device, "_LULL_SECONDS", 0.05)
    for count, cue in enumerate([Cue.STEPS, Cue.DICE], 1):
        Speaker(Settings).play(cue)
        assert comes_true(lambda count=count: len(heard) == count and not pygame.mixer.get_init())


def test_without_a_sound_card_it_is_silent_and_says_nothing():
    code = """
import sys
from mythfire.files.formats.settings import Settings
from mythfire.ui.sound import Cue, Speaker, speaker
Speaker(Settings).play(Cue.DICE)
Speaker(Settings).hush()
speaker._DEVICE.close()
print("stderr still works", file=sys.stderr)
"""
    done = in_new_python(code, SDL_AUDIODRIVER="alsa", AUDIODEV="no-such-card")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "stderr still works\n")


def test_a_speaker_costs_nothing_until_it_plays():
    code = """
import sys, threading, pygame
before = set(sys.modules)
from mythfire.files.formats.settings import Settings
from mythfire.ui.sound import Speaker
Speaker(Settings).hush()
print("numpy" in set(sys.modules) - before, threading.active_count(), pygame.mixer.get_init())
"""
    assert in_new_python(code).stdout == "False 1 None\n"
