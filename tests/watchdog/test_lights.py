from itertools import pairwise, product

import pytest

from doodlebox.config.settings import Light
from doodlebox.game.modes import mode_names
from doodlebox.ipc.protocol import Phase
from doodlebox.watchdog.lights import BLINK_S, PAUSE_S, fault_code, levels

STEP_S = 0.02


def trace(light, seconds, phase=Phase.CHOOSING, mode="normal", code=0):
    moments = (step * STEP_S for step in range(round(seconds / STEP_S)))
    return [levels(phase, mode, 0.7, code, now)[light] for now in moments]


def flashes(shown):
    return sum(before < 0.5 <= after for before, after in pairwise([0, *shown]))


@pytest.mark.parametrize("code", range(8))
def test_a_fault_code_is_that_many_blinks_and_a_pause(code):
    assert flashes(trace(Light.FAULT, code * BLINK_S + PAUSE_S, code=code)) == code


def test_each_mode_has_its_own_count():
    for count, mode in enumerate(mode_names(), 1):
        assert flashes(trace(Light.MODE, count * BLINK_S + PAUSE_S, mode=mode)) == count


def test_the_gravest_fault_is_the_one_shown():
    assert fault_code({}) == 0
    assert fault_code({"disk": "", "coral": "", "gpio": ""}) == 4
    assert fault_code({"something new": ""}) == 7


def test_nothing_flashes_more_than_three_times_a_second():
    second = round(1 / STEP_S)
    for phase, light in product(Phase, Light):
        shown = trace(light, 6, phase, "free", 7)
        assert max(flashes(shown[n : n + second]) for n in range(0, len(shown), 5)) <= 3


def test_each_moment_of_a_game_looks_different():
    phases = (Phase.ATTRACT, Phase.CHOOSING, Phase.DRAWING, Phase.HURRY, Phase.WON, Phase.CLOSED)
    looks = {str([trace(light, 2, phase) for light in Light]) for phase in phases}
    assert len(looks) == len(phases)
    assert not any(any(trace(light, 3, Phase.CLOSED)) for light in Light)


def test_the_live_test_lights_every_led_alone():
    lit = [levels(Phase.TESTING, "normal", 0, 3, now + 0.5) for now in range(len(Light))]
    assert [[light for light in Light if moment[light]] for moment in lit] == [[x] for x in Light]
