import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent

PROGRAM = """
import json, mythfire
from tests.ui.driver import Player
player = Player()
player.click("Quick battle")
player.click("The Ford")
print(json.dumps([mythfire.__file__, player.text]))
"""


def test_the_game_runs_from_a_built_wheel_with_all_its_data(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    data = [path for folder in ("assets", "maps", "scenarios") for path in (ROOT / folder).rglob("*.*")]
    assert [path for path in data if not (site / "mythfire/data" / path.relative_to(ROOT)).is_file()] == []

    environment = os.environ | {"PYTHONPATH": f"{site}{os.pathsep}{ROOT}", "SDL_VIDEODRIVER": "dummy"}
    ran = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=tmp_path, env=environment, capture_output=True, check=True
    )
    source, text = json.loads(ran.stdout.splitlines()[-1])
    assert Path(source).is_relative_to(site)
    assert "move your army" in text
