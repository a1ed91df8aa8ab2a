"""Giving the orders of a battle with the mouse."""

from pathlib import Path
from tempfile import mkdtemp

import pygame

from mythfire.battle.model.orders import Attack, Buy, End, Move, Rally, Retreat
from mythfire.battle.rules.legal_orders import phase_orders
from mythfire.files.storage.folders import home
from mythfire.geometry.hexes import distance, hex_name
from tests.support import battle_text, written


def set_up(player, west, east, **keys):
    """Opens a small battle by dropping its file on the window."""
    player.drop(written(Path(mkdtemp(dir=home())), battle_text(west, east, **{"seed": 1} | keys)))
    return player


def position(player):
    return battle_screen(player).session.position


def orders(player):
    return [str(step.order) for step in battle_screen(player).session.record.steps]


def battle_screen(player):
    return next(screen for screen in reversed(player.app.screens) if hasattr(screen, "session"))


def click_unit(player, unit_id):
    player.click_at(player.unit_spot(position(player).forces, unit_id))


def agree(player, label):
    """Answers a warning, if there is one."""
    if player.app.router.find(label):
        player.click(label)


def give(player, order):
    forces = position(player).forces
    match order:
        case Move(unit_id, to, flying):
            _move(player, forces[unit_id], to, flying)
        case Rally(unit_id):
            player.click(f"Rally {unit_id}")
        case Attack(targets, attackers):
            click_unit(player, targets[0])
            _choose(player, attackers)
            player.click("Roll")
        case Retreat(_, to):
            player.click_hex(to)
        case Buy(kind, at):
            player.click(kind.title())
            player.click_hex(at)
        case End():
            player.click("Done buying" if player.has("Done buying") else "End ")
            agree(player, "End movement")
            agree(player, "End combat")


def _choose(player, attackers):
    """Takes out those that were proposed, and puts these in, each at its strongest."""
    for unit in list(player.screen.display.phase.selection.chosen):
        player.click(unit.id)
    for attacker in attackers:
        player.click(attacker.unit)


def _move(player, unit, to, flying):
    player.click_at(player.spot(unit.hex), pygame.BUTTON_RIGHT)
    click_unit(player, unit.id)
    if to == unit.hex:
        player.click("Take off" if flying else "Land here")
    else:
        if flying != (unit.flying and not unit.mount):
            player.click("Layer: Fly" if flying else "Layer: Walk")
        player.click_hex(hex_name(to))
    if player.has("Select the"):
        player.press("1")
    agree(player, "Move anyway")
    agree(player, "Land")


def some_order(now, chance):
    """Mostly toward the enemy, so that the battle ends."""
    possible = list(phase_orders(now)) or [End()]
    moves = [order for order in possible if isinstance(order, Move)]
    if not moves or chance.random() < 0.15:
        return chance.choice(possible)
    enemies = now.forces.of(now.side.enemy)
    return min(moves, key=lambda move: min(distance(move.to, enemy.hex) for enemy in enemies) + move.flying)
