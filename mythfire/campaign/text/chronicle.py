"""A war's events as sentences."""

from collections import Counter
from collections.abc import Iterable
from functools import singledispatch

from mythfire.battle.model.dice import FACES
from mythfire.battle.model.position import Victory
from mythfire.battle.model.sides import Side
from mythfire.campaign.model import events as ev
from mythfire.campaign.model.position import Party, WarEnding, WarOutcome
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.model.theatre import named
from mythfire.campaign.model.troops import Troop, points_of
from mythfire.campaign.text.order_words import kinds_words, order_words
from mythfire.common.words import counted, listed, number, with_article

_GRIEVANCES = {
    ev.Grievance.SWAY: "won over by the enemy",
    ev.Grievance.RATE: "at the new rate",
    ev.Grievance.RESENTMENT: "its resentment grown too great",
}
_FATES = {
    ev.Fate.FELL: "loses {} in the battle",
    ev.Fate.SANK: "loses {} at sea",
    ev.Fate.CAPTURED: "loses {}, with nowhere to flee",
    ev.Fate.DISBANDED: "gives up {}",
}


def troop_words(troops: Iterable[Troop]) -> str:
    """Such as "2 Ogres, a Man and 3 ships", the dearest first."""
    kinds = Counter(t.kind if t.is_ship else named(t.kind) for t in sorted(troops, key=lambda troop: -troop.points))
    return listed([counted(n, kind) if n > 1 else with_article(kind) for kind, n in kinds.items()] or ["nothing"])


def party_words(party: Party) -> str:
    parts = (counted(party.points, "point"), party.creatures), (counted(len(party.ships), "ship"), party.ships)
    return listed([words for words, troops in parts if troops] or ["nobody"])


def outcome_words(outcome: WarOutcome, setup: WarSetup) -> str:
    if outcome.winner is None:
        why = "both sides have lost their will" if outcome.cause is WarEnding.WILL else "will and renown are equal"
        return f"The war ends in a draw: {why}."
    loser = outcome.winner.enemy
    why = {
        WarEnding.WILL: f"{named(setup.theatre.leader(loser).name)} has no will left",
        WarEnding.LAST_YEAR: "it ends the last year ahead",
        WarEnding.CAPITAL: f"{named(setup.theatre.capital(loser))} has fallen",
        WarEnding.RESIGNATION: f"{setup.name_of(loser)} has resigned",
    }[outcome.cause]
    kind = "major" if outcome.kind is Victory.MAJOR else "minor"
    return f"{setup.name_of(outcome.winner)} wins a {kind} victory: {why}."


@singledispatch
def sentence(event: object, setup: WarSetup) -> str:
    """Empty for an event that others have told already."""
    raise TypeError(f"{event!r} is no event of a war.")


@sentence.register
def _(event: ev.CouncilRevealed, setup: WarSetup) -> str:
    def orders(side: Side) -> str:
        words = [words[0].lower() + words[1:] for words in map(order_words, event.orders[side])]
        return f"{setup.name_of(side)} ordered: {'; '.join(words) or 'nothing'}."

    return " ".join(map(orders, Side))


@sentence.register
def _(event: ev.AssassinationTried, setup: WarSetup) -> str:
    killer, victim = setup.name_of(event.side), setup.name_of(event.side.enemy)
    if not event.succeeded:
        return f"{killer}'s assassin rolls {event.die}, and fails."
    spoils = f"{killer} gains {event.gain} influence, and {victim} loses {event.renown_lost} renown."
    return f"{killer}'s assassin rolls {event.die}, and strikes home. {spoils}"


@sentence.register
def _(event: ev.WorksGuarded, setup: WarSetup) -> str:
    return f"{setup.name_of(event.side)} raises the guard at {named(event.space)} to {event.guard}."


@sentence.register
def _(event: ev.WorksRepaired, setup: WarSetup) -> str:
    return f"{setup.name_of(event.side)} repairs the works at {named(event.space)}."


@sentence.register
def _(event: ev.SabotageTried, setup: WarSetup) -> str:
    result = "wreck the works" + f" and take {event.gain} influence" * bool(event.gain) if event.succeeded else "fail"
    return f"{setup.name_of(event.side)}'s saboteurs at {named(event.space)} roll {event.die}, and {result}."


@sentence.register
def _(event: ev.ControlChanged, setup: WarSetup) -> str:
    now = setup.name_of(event.now) if event.now else "their old order"
    leaving = f"leave {setup.name_of(event.was)} for" if event.was else "are won by"
    return f"The people of {named(event.space)} {leaving} {now}."


@sentence.register
def _(event: ev.AreaJoined, setup: WarSetup) -> str:
    return f"{named(event.area)}{', attacked,' if event.was_attacked else ''} joins {setup.name_of(event.side)}."


@sentence.register
def _(event: ev.TributaryRebelled, setup: WarSetup) -> str:
    seat = setup.theatre.areas[event.area].seat
    return f"{named(seat)} rebels against {named(event.state)}, {_GRIEVANCES[event.cause]}."


@sentence.register
def _(event: ev.IncomeGained, setup: WarSetup) -> str:
    upkeep = f", and spends {event.upkeep} to keep its creatures" if event.upkeep else ""
    return f"{setup.name_of(event.side)} gains {ev.total(event.lines)} influence and renown{upkeep}."


@sentence.register
def _(event: ev.InvestmentsReturned, setup: WarSetup) -> str:
    parts = [f"one returns {amount}" for amount in event.returns] + ["one is seized"] * event.was_seized
    parts += [f"{event.handed_back} is handed back"] * bool(event.handed_back)
    return f"Of {setup.name_of(event.side)}'s investments, {listed(parts)}."


@sentence.register
def _(event: ev.SidePassed, setup: WarSetup) -> str:
    return f"{setup.name_of(event.side)} passes."


@sentence.register
def _(event: ev.MarchBegan, setup: WarSetup) -> str:
    order, verb = event.order, "sails" if event.party.ships else "marches"
    way = f"from {named(order.path[0])} to {named(order.goal)}"
    return f"{named(order.general)} {verb} {way} with {party_words(event.party)}, for {event.cost:,} talents."


@sentence.register
def _(event: ev.Ravaged, setup: WarSetup) -> str:
    return f"{named(event.space)} is ravaged."


@sentence.register
def _(event: ev.FleetAllowed, setup: WarSetup) -> str:
    return f"{setup.name_of(event.side)} lets the fleet pass."


@sentence.register
def _(event: ev.SeaBattleFought, setup: WarSetup) -> str:
    def throw(side: Side) -> str:
        fleet = counted(event.ships[side], "ship")
        return f"{setup.name_of(side)}, with {fleet}, rolls {event.dice[side]}, which makes {event.totals[side]}"

    result = f"{setup.name_of(event.winner)} wins" if event.winner else "Neither wins"
    return f"A sea battle off {named(event.space)}: {throw(event.mover)}; {throw(event.mover.enemy)}. {result}."


@sentence.register
def _(event: ev.HostWithdrew, setup: WarSetup) -> str:
    where = " behind its walls" if event.to == event.space else ""
    shame = f": a success for {setup.name_of(event.side.enemy)}" if event.is_shameful else ""
    return f"The host at {named(event.space)} withdraws{where}{shame}."


@sentence.register
def _(event: ev.HostStood, setup: WarSetup) -> str:
    battle = event.encounter
    general, host = battle.generals[battle.attacker.enemy], battle.hosts[battle.attacker.enemy]
    under = f" under {named(general.name)}" if general else ""
    return f"The host at {named(battle.space)} stands{under}, with {counted(points_of(host), 'point')}."


@sentence.register
def _(event: ev.BattleDecided, setup: WarSetup) -> str:
    battle = f"battle of {named(event.encounter.space)}"
    return f"{setup.name_of(event.winner)} wins the {battle}." if event.winner else f"The {battle} is drawn."


@sentence.register
def _(event: ev.SiegeLaid, setup: WarSetup) -> str:
    needs, result = (
        setup.theatre.numbers.siege_needs - ev.total(event.modifiers),
        "succeeds" if event.succeeded else "fails",
    )
    if needs > max(FACES):
        return f"The siege of {named(event.space)} fails: no die would have done."
    return f"The siege of {named(event.space)} needs {max(1, needs)} on the die, rolls {event.die}, and {result}."


@sentence.register
def _(event: ev.SpaceTaken, setup: WarSetup) -> str:
    return f"{setup.name_of(event.side)} takes {named(event.space)}."


@sentence.register
def _(event: ev.MarchEnded, setup: WarSetup) -> str:
    return "" if event.has_arrived else "The march turns back."


@sentence.register
def _(event: ev.TroopsFled, setup: WarSetup) -> str:
    troops = troop_words(event.troops)
    return f"{troops[0].upper()}{troops[1:]} {'flee' if event.troops[1:] else 'flees'} to {named(event.to)}."


@sentence.register
def _(event: ev.TroopsLost, setup: WarSetup) -> str:
    return f"{setup.name_of(event.side)} {_FATES[event.fate].format(troop_words(event.troops))}."


@sentence.register
def _(event: ev.GeneralDied, setup: WarSetup) -> str:
    return f"{named(event.general)} is dead."


@sentence.register
def _(event: ev.SuccessesCounted, setup: WarSetup) -> str:
    return f"The year's successes: {', '.join(f'{setup.name_of(side)} {event.successes[side]}' for side in Side)}."


@sentence.register
def _(event: ev.WillChanged, setup: WarSetup) -> str:
    amount, why = event.change.amount, event.change.why
    change = f"{'gains' if amount > 0 else 'loses'} {number(abs(amount))} will"
    return f"{named(event.state)} {change}, and has {event.will}: {why}."


@sentence.register
def _(event: ev.HelotsRose, setup: WarSetup) -> str:
    return f"The helots of {named(event.state)} rise."


@sentence.register
def _(event: ev.StateDeclined, setup: WarSetup) -> str:
    return f"{named(event.state)} is in decline: it keeps no tributaries but serfs, and its capital can be besieged."


@sentence.register
def _(event: ev.PeaceMade, setup: WarSetup) -> str:
    return f"{named(event.state)} has no will left, and makes peace."


@sentence.register
def _(event: ev.RevenueCollected, setup: WarSetup) -> str:
    return f"{named(event.state)} collects {ev.total(event.lines):,} talents."


@sentence.register
def _(event: ev.WarEnded, setup: WarSetup) -> str:
    return outcome_words(event.outcome, setup)


@sentence.register
def _(event: ev.RateMoved, setup: WarSetup) -> str:
    return f"{named(event.state)} {'raises' if event.rate > event.was else 'lowers'} its rate to {event.rate}."


@sentence.register
def _(event: ev.TroopsRaised, setup: WarSetup) -> str:
    troops, first = troop_words(event.troops), event.troops[0]
    if event.side and event.cost:
        verb = "builds" if first.is_ship else "recruits"
        return f"{setup.name_of(event.side)} {verb} {troops} at {named(first.space)}, for {event.cost:,} talents."
    return f"{named(first.space)} levies {troops}."


@sentence.register
def _(event: ev.HorseOrdered, setup: WarSetup) -> str:
    return f"{named(event.space)} is told to levy horse: {kinds_words(setup.theatre.levies[event.space].horse)}."


@sentence.register
def _(event: ev.ResentmentChanged, setup: WarSetup) -> str:
    change = "rises" if event.resentment > event.was else "falls"
    return f"Resentment of {named(event.state)} {change} to {event.resentment}."


@sentence.register
def _(event: ev.ShipsKept, setup: WarSetup) -> str:
    return f"{named(event.state)} keeps {counted(event.ships, 'ship')}, for {event.cost:,} talents."


@sentence.register
def _(event: ev.GeneralCame, setup: WarSetup) -> str:
    if event.was_dead:
        return f"{named(event.general)} returns from the dead, since his side has too few generals."
    return f"{named(event.general)} comes to the war."


@sentence.register
def _(event: ev.YearBegan, setup: WarSetup) -> str:
    return f"Year {event.year} begins."
