"""O6 and O7: a march reaches its goal, and the host there stands or withdraws."""

from mythfire.battle.model.refusal import Refusal
from mythfire.campaign.model.events import BattleDecided, Fate, HostStood, HostWithdrew, Ravaged
from mythfire.campaign.model.orders import March, Report
from mythfire.campaign.model.position import Encounter, MarchUnderWay, Readiness, Waiting, WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules import holding
from mythfire.campaign.rules.names import why_unknown
from mythfire.campaign.rules.operations.sieges import take
from mythfire.campaign.rules.operations.turns import move_in, turn_back, wait_for
from mythfire.campaign.rules.resolution import Resolution
from mythfire.common.frozen import FrozenDict
from mythfire.common.words import shortened


def ravage(war: Resolution, space: str) -> None:
    if space not in war.position.ravaged:
        war.change(ravaged=war.position.ravaged | {space})
        war.tell(Ravaged(space))


def arrive(war: Resolution, march: MarchUnderWay) -> None:
    goal = march.order.goal
    if war.position.holders[goal] is march.side:
        move_in(war, march)
        return
    if war.position.holders[goal] is None:
        holding.join(war, war.theatre.area_of(goal), march.side.enemy, was_attacked=True)
    march = march._replace(has_ravaged_goal=goal not in war.position.ravaged)
    ravage(war, goal)
    if not war.position.party(march.order).creatures:
        turn_back(war, march)
    elif war.position.troops.host(goal):
        wait_for(war, march, Waiting.DEFENSE)
    else:
        take(war, march)


def is_shameful(position: WarPosition, march: March) -> bool:
    """F1: whether withdrawing before this march is a success for it."""
    return position.party(march).points < position.numbers.overwhelming * position.troops.points(march.goal)


def withdraw(war: Resolution, march: MarchUnderWay) -> None:
    goal, side = march.order.goal, march.side.enemy
    refuge = goal if war.theatre.spaces[goal].is_fortress else war.theatre.capital(side)
    shame = is_shameful(war.position, march.order)
    war.tell(HostWithdrew(side, goal, refuge, shame))
    if shame:
        war.add_successes(march.side, war.numbers.withdrawal_successes)
    if refuge != goal:
        holding.flee(war, side, war.position.troops.host(goal), refuge)
    take(war, march)


def encounter(position: WarPosition, march: MarchUnderWay) -> Encounter:
    goal, mover, generals = march.order.goal, march.side, position.theatre.generals
    return Encounter(
        goal,
        position.theatre.spaces[goal].country,
        mover,
        FrozenDict({mover: position.party(march.order).creatures, mover.enemy: position.troops.host(goal)}),
        FrozenDict({mover: generals[march.order.general], mover.enemy: generals.get(march.defender)}),
    )


def why_not_stand(position: WarPosition, general: str) -> Refusal | None:
    able = position.generals_of(position.side, Readiness.READY, Readiness.USED)
    if not general or any(each.name == general for each in able):
        return None
    unknown = why_unknown(general, position.generals, "general", "O6")
    return unknown or Refusal("O6", f"{named(general)} is not one of your generals in the field.")


def stand(war: Resolution, march: MarchUnderWay, general: str) -> None:
    march = march._replace(defender=general)
    war.tell(HostStood(encounter(war.position, march)))
    wait_for(war, march, Waiting.BATTLE)


def why_not_report(position: WarPosition, march: MarchUnderWay, report: Report) -> Refusal | None:
    hosts = encounter(position, march).hosts.values()
    fought = {troop.id for host in hosts for troop in host} | {march.order.general, march.defender}
    if absent := [name for name in report.fallen if name not in fought]:
        return Refusal("O7", f"'{shortened(absent[0])}' did not fight in this battle.")
    if len(set(report.fallen)) < len(report.fallen):
        return Refusal("O7", "A result names each of the fallen once.")
    return None


def decide_battle(war: Resolution, march: MarchUnderWay, report: Report) -> None:
    battle = encounter(war.position, march)
    goal, defender = battle.space, march.side.enemy
    war.tell(BattleDecided(battle, report.winner))
    for side, host in battle.hosts.items():
        war.lose(side, [troop for troop in host if troop.id in report.fallen], Fate.FELL)
        if (general := battle.generals[side]) and general.name in report.fallen:
            war.kill(general.name)
    if report.winner:
        war.add_successes(report.winner, war.numbers.land_successes)
    if report.winner is not march.side:
        if report.winner and march.has_ravaged_goal:
            war.change(ravaged=war.position.ravaged - {goal})
        turn_back(war, march)
        return
    beaten, capital = war.position.troops.host(goal), war.theatre.capital(defender)
    if goal == capital:
        war.lose(defender, beaten, Fate.CAPTURED)
    else:
        holding.flee(war, defender, beaten, capital)
    take(war, march)
