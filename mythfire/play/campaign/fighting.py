"""The battle that a war waits for: its field, and the ways to its result."""

from collections.abc import Callable
from zlib import crc32

from mythfire.battle.record import Record
from mythfire.campaign.model.orders import Report
from mythfire.campaign.rules.operations.arriving import encounter
from mythfire.play.campaign.battles import battle_setup, report_of, settle, war_seats
from mythfire.play.campaign.session import WarSession
from mythfire.play.campaign.storage import BattleInWar
from mythfire.play.dice import fresh_dice, new_seed
from mythfire.play.session import BattleResult, Session


class PendingBattle:
    def __init__(self, war: WarSession) -> None:
        position, steps = war.position, war.record.steps
        assert position.march
        self._war, self._storage = war, BattleInWar(war.storage)
        self.encounter = encounter(position, position.march)
        if kept := war.record.battles.get(len(steps)):
            self.record = kept.replay()
        else:
            # From the war so far, so that undo and a restart find the same field.
            field = crc32(
                repr((self.encounter.space, position.year, [step.rolls for step in steps if step.rolls])).encode()
            )
            self.record = Record(battle_setup(war.record.setup, self.encounter, position.year, field))

    @property
    def report(self) -> Report | None:
        result = BattleResult.of(self.record.position)
        return report_of(result, self.encounter) if result else None

    def session(self, yield_to_frames: Callable[[], None]) -> Session:
        """To fight it at the screen, with the war's players."""
        for side, seat in self._war.record.setup.seats.items():
            self.record.reseat(side, seat)
        return Session(self.record, war_seats(yield_to_frames), dice=fresh_dice, storage=self._storage)

    def settled(self, should_stop: Callable[[], bool]) -> Record:
        """Fought out by the computer. Safe to call on a thread."""
        return settle(
            self.record.setup,
            self._war.record.setup.seats,
            new_seed(),
            should_stop,
            [step.order for step in self.record.steps],
        )

    def keep(self, settled: Record) -> None:
        self.record = settled
        self._storage.save_orders(settled, 0)
