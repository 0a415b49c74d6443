import os
from functools import partial
from itertools import count, islice

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.system import cores

WAYS = pytest.mark.parametrize("spread", [cores.on_processes, partial(cores.on_threads, most=3)])


@pytest.fixture(autouse=True)
def three_cores(monkeypatch):
    monkeypatch.setattr(cores, "cores", lambda: 3)


@WAYS
def test_an_endless_stream_is_answered_in_order_and_read_only_a_little_ahead(spread):
    jobs = count()
    assert list(islice(spread(lambda n: -n, jobs), 50)) == [-n for n in range(50)]
    assert next(jobs) <= 50 + 3 * cores.JOBS_A_CORE


@WAYS
def test_a_fault_in_the_stream_comes_after_all_before_it(spread):
    found = []
    with pytest.raises(ZeroDivisionError):
        found.extend(spread(str, (60 // n for n in (4, 3, 2, 1, 0, 5))))
    assert found == ["15", "20", "30", "60"]


def test_a_lost_worker_is_an_error_and_no_hang():
    ours = os.getpid()
    with pytest.raises(DoodleboxError, match="worker process was killed"):
        list(cores.on_processes(lambda _: os.getpid() == ours or os._exit(1), range(5)))
