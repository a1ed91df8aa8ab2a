"""Sets Mythfire up in .venv beside this file, then plays it or runs its tests. Needs nothing but Python.

python run.py               open the game
python run.py test          run the tests; further arguments go to pytest
python run.py benchmarks    run the benchmarks; docs/figures.md has their options
python run.py COMMAND ...   any command of `mythfire`
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Mythfire needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    if arguments[:1] == ["test"]:
        set_up("test")
        os.chdir(ROOT)
        return hand_over("pytest", "-n", "auto", *arguments[1:])
    if arguments[:1] == ["benchmarks"]:
        set_up("benchmarks")
        os.chdir(ROOT)
        return hand_over(*arguments)
    set_up("")
    return hand_over("mythfire", *arguments)


def hand_over(module: str, *arguments: str) -> int:
    """Where the system allows, this process becomes the game, so that killing it leaves nothing behind."""
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def set_up(extra: str) -> None:
    """Installs only when the dependencies, the checkout's place or the Python behind .venv have changed."""
    spell_the_checkout_in_ascii()
    stamp = VENV / f"mythfire-{extra or 'play'}.stamp"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint():
        return
    print("Setting up Mythfire in .venv. This happens once.", file=sys.stderr, flush=True)
    has_pip = PYTHON.exists() and not subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Python could not make .venv. On Debian and Ubuntu, install python3-venv and try again.")
    package = f".[{extra}]" if extra else "."
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", package]
    if subprocess.call([str(PYTHON), *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The dependencies could not be installed; pip's message is above.")
    spell_the_checkout_in_ascii()
    # pip compiles what it installs, but not a project that stays where it is.
    subprocess.call([PYTHON, "-m", "compileall", "-q", ROOT / "mythfire"], stdout=sys.stderr)
    stamp.write_text(fingerprint())


def spell_the_checkout_in_ascii() -> None:
    """pip writes its path in UTF-8. Python 3.11 reads that in the locale's encoding, and may then not start at all."""
    for folder in ("Lib", "lib/python*"):
        for link in VENV.glob(f"{folder}/site-packages/*mythfire*.pth"):
            if not link.read_bytes().isascii():
                link.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def fingerprint() -> str:
    state = bytes(ROOT) + bytes(PYTHON.resolve()) + (ROOT / "pyproject.toml").read_bytes()
    return hashlib.sha256(state).hexdigest()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
