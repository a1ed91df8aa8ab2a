import importlib.util
import subprocess
import venv
from pathlib import Path


def test_an_environment_in_a_folder_with_an_accent_starts_and_finds_the_clone(tmp_path):
    clone = tmp_path / "Łukasz"
    clone.mkdir()
    for name in ("run.py", "pyproject.toml"):
        (clone / name).write_bytes((Path(__file__).parents[2] / name).read_bytes())
    spec = importlib.util.spec_from_file_location("run", clone / "run.py")
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    # As pip leaves it.
    venv.create(run.VENV)
    link = next(run.VENV.rglob("site-packages")) / "_editable_impl_mythfire.pth"
    link.write_text(str(clone), encoding="utf-8")
    (run.VENV / "mythfire-play.stamp").write_text(run.fingerprint())

    run.set_up("")

    assert link.read_bytes().isascii()
    assert subprocess.call([run.PYTHON, "-I", "-c", "import run"]) == 0
