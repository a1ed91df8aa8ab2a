"""Commands as real processes: their pipes, their signals and their workers."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support import battle_text, written

ROOT = Path(__file__).parents[2]

STUCK = """
import os, time
def play(view):
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(600)
"""

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or descriptors")


@pytest.fixture
def start(tmp_path):
    written(tmp_path, battle_text("man 1108", "goblin 1111", title="Łódź −1"))
    written(tmp_path, STUCK, "stuck.py")

    @contextmanager
    def started(command, **options):
        environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": ""} | options.pop("env", {})
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        arguments = [sys.executable, "-m", "mythfire", *command.split()]
        with subprocess.Popen(arguments, cwd=tmp_path, env=environment, **options) as process:
            try:
                yield process
            finally:
                process.kill()

    return started


def ended(process):
    """Workers hold their parent's pipes, so this returns only once they have all ended too."""
    errors = process.communicate(timeout=60)[1]
    return process.returncode, errors.decode().strip()


@contextmanager
def stuck_run(start, flags=""):
    with start(f"simulate battle.yaml --west stuck:play --jobs 2 {flags}") as process:
        yield process, [int(process.stdout.readline()) for _ in range(2)]


def test_workers_end_with_a_parent_that_is_killed_outright(start):
    with stuck_run(start) as (process, _):
        process.kill()
        assert ended(process)[1] == ""


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_ends_the_workers_and_leaves_no_litter(start, tmp_path, name):
    number = getattr(signal, name)
    if signal.getsignal(number) is signal.SIG_IGN:
        pytest.skip("the tests were started with this signal ignored")
    with stuck_run(start, "--save out") as (process, _):
        process.send_signal(number)
        assert ended(process) == (128 + number, "")
    assert list((tmp_path / "out").iterdir()) == []


def test_a_killed_worker_ends_the_run_with_a_sentence(start):
    with stuck_run(start) as (process, workers):
        os.kill(workers[1], signal.SIGTERM)
        assert ended(process) == (1, "A process died in the middle of a game.")


@pytest.mark.skipif(not Path(f"/proc/self/task/{os.getpid()}/children").exists(), reason="finds workers in /proc")
def test_so_does_a_killed_worker_of_balance(start):
    def leaves(pid):
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return [leaf for child in children for leaf in leaves(child) or [int(child)]]

    with start("balance --jobs 3") as process:
        while len(workers := leaves(process.pid)) < 3:
            assert process.poll() is None
            time.sleep(0.05)
        os.kill(workers[-1], signal.SIGKILL)
        assert ended(process) == (1, "A process died in the middle of a game.")


def test_two_runs_at_once_do_not_share_a_folder(start, tmp_path):
    with stuck_run(start, "--save out"), start("simulate battle.yaml --games 1 --save out") as second:
        assert ended(second) == (0, "")
    assert list(tmp_path.glob("out/**/*.yaml")) == [tmp_path / "out" / "run 2" / "game-1.yaml"]


@pytest.mark.parametrize("command", ["list", "run battle.yaml", "--help"])
def test_a_closed_pipe_ends_a_command_quietly(start, command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe, start(command, stdout=pipe, env={"PYTHONUNBUFFERED": ""}) as process:
        assert ended(process) == (141, "")


@pytest.mark.skipif(not Path("/dev/full").is_char_device(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["list", "check battle.yaml", "--version"])
def test_a_full_disk_is_told_in_a_line(start, command):
    with Path("/dev/full").open("wb") as full, start(command, stdout=full) as process:
        assert ended(process) == (2, "mythfire: No space left on device.")


@posix
def test_a_command_needs_no_output_at_all(start):
    with start("simulate battle.yaml --games 1", preexec_fn=lambda: os.closerange(1, 3)) as process:
        assert ended(process) == (0, "")


def test_redirected_output_is_utf8_whatever_the_locale(start):
    with start("run battle.yaml", env={"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}) as process:
        assert "Łódź −1" in process.communicate()[0].decode()
