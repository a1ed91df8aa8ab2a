"""Going through a muster with the mouse."""

from mythfire.files.storage.folders import home
from tests.support import written


def clicks(player, *names):
    for name in names:
        player.click(name)
    return player


def on_the_plain(player, points=20, field="open-plain"):
    """To West's builder, on seven clear tiles."""
    sides = "".join(f"{side}: {{points: {points}}}\n" for side in ("west", "east"))
    player.drop(written(home(), f"mythfire: battle 1\nmap: {field}\n{sides}"))
    return clicks(player, "Ready")


def buy(player, *kinds):
    return clicks(player, *(f"{kind}: plus" for kind in kinds))


def deploying(player, *kinds):
    return clicks(buy(on_the_plain(player), *kinds), "Deploy")


def placed(player):
    return {unit.id: unit.mount or f"{unit.hex:04d}" for unit in player.screen.deployment_editor.deployment.forces}


def placed_spot(player, unit_id):
    return player.unit_spot(player.screen.deployment_editor.deployment.forces, unit_id)
