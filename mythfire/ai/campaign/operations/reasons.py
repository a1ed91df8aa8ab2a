"""Why a march is advised, in one sentence."""

from collections.abc import Iterator

from mythfire.ai.campaign.judgment.prices import years_left
from mythfire.ai.campaign.judgment.sketch import Sketch
from mythfire.ai.campaign.operations.ventures import Venture
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules.council.plots import mean_yield
from mythfire.campaign.rules.holding import can_rebel, is_in_rebellion, overlord
from mythfire.campaign.rules.year_end.spring import why_no_levy
from mythfire.common.words import counted, listed, number, percent


def march_reason(venture: Venture) -> str:
    reason = _posting(venture) if venture.holder is venture.side else _attack(venture)
    if venture.ambush and venture.interception.if_resisted < venture.interception.if_not:
        return f"{reason}; if intercepted, it gets through {percent(venture.at_sea.wins)} of the time."
    return f"{reason}."


def _attack(venture: Venture) -> str:
    goal, harm = named(venture.goal), _harm(venture, venture.arrived)
    if venture.party.creatures and venture.defenders:
        odds = f"Brings {counted(venture.points, 'point')} against {number(venture.defenders)} at {goal}"
        shame = ", or a success if they withdraw" if venture.is_shameful else ""
        return f"{odds}: a {percent(venture.wins)} chance in battle{shame}"
    if not venture.party.creatures or (harm and venture.siege_chance < 1 / 2) or not venture.siege_chance:
        crossed = venture.arrived.ravaged & ~venture.appraisal.start.ravaged & ~venture.arrived.atlas.bit[venture.goal]
        ravaged = listed([*map(named, venture.arrived.atlas.spaces(crossed)), goal])
        effects = [harm] * bool(harm) + list(_levies_stopped(venture))
        return f"Ravaging {ravaged} {', and '.join(effects)}" if effects else f"Ravages {ravaged}"
    deed = f"Takes {goal}"
    if venture.position.theatre.spaces[venture.goal].is_fortress:
        deed = f"A siege has a {percent(venture.siege_chance)} chance to take {goal}"
    return f"{deed}, which {next(_fruits(venture), 'has no host to defend it')}"


def _levies_stopped(venture: Venture) -> Iterator[str]:
    position, arrived = venture.position, venture.arrived
    after = position._replace(ravaged=frozenset(arrived.atlas.spaces(arrived.ravaged)))
    for space, levy in position.theatre.levies.items() if years_left(position) else ():
        if (
            position.holders[space] is venture.side.enemy
            and why_no_levy(after, levy)
            and not why_no_levy(position, levy)
        ):
            yield f"stops the levy at {named(space)}"


def _fruits(venture: Venture) -> Iterator[str]:
    """Of taking the goal, the weightiest first."""
    position, goal, taken = venture.position, venture.goal, venture.taken(venture.arrived)
    if goal == position.theatre.capital(venture.side.enemy):
        yield "wins the war"
    if harm := _harm(venture, taken):
        yield harm
    area = position.theatre.area_of(goal)
    if area.seat == goal and is_in_rebellion(position, area):
        yield f"ends the rebellion of {named(area.name)}"
    if good := _good(venture, taken):
        yield good
    if goal in position.theatre.works and goal not in position.sabotaged and (works := mean_yield(position, goal)):
        yield f"has works worth about {number(works)} influence a year"
    if taken.own.successes > venture.arrived.own.successes:
        yield "counts as a success"


def _posting(venture: Venture) -> str:
    position, goal, posts = venture.position, venture.goal, venture.appraisal.own_posts
    after, place = venture.moved_in(venture.set_out.copy()), named(goal)
    ships, points = int(after.own.fleets.get(goal, 0)), after.own.hosts.get(goal, 0)
    if harm := _harm(venture, after):
        return f"Moving to {place} {harm}"
    area = position.theatre.area_of(goal)
    if posts.garrison(goal) and can_rebel(position, area) and (state := overlord(position, area)):
        is_kept = any(ship.owner == state.name for ship in venture.party.ships)
        if is_kept or points >= position.numbers.garrison_points:
            return f"Garrisons {place}, so that {named(area.name)} cannot rebel"
    if not venture.party.creatures:
        return f"Stations {counted(ships, 'ship')} at {place}, to watch its waters"
    if threat := posts.threat(goal):
        return f"Guards {place} with {counted(points, 'point')}, where the enemy can bring about {round(threat)}"
    return f"Gathers {counted(points, 'point')} at {place}, ready for next year"


def _harm(venture: Venture, after: Sketch) -> str:
    """What the enemy's worst hit state would lose by it, if the year then ended."""
    before, losses = venture.appraisal.start, []
    has_revenue = bool(years_left(venture.position))
    for books in venture.appraisal.enemy.books:
        talents, will = books.year(before.enemy, before.own, before.ravaged)
        talents_after, will_after = books.year(after.enemy, after.own, after.ravaged)
        if not has_revenue:
            will, will_after = (books.home_loss(each.enemy.spaces, each.ravaged) for each in (before, after))
        losses.append((max(0, will_after - will), max(0, talents - talents_after) * has_revenue, books))
    will, talents, books = max(losses, key=lambda loss: loss[:2])
    if not (will or talents):
        return ""
    how = ""
    needed, held, watched_by = venture.position.numbers.helot_spaces, before.enemy.spaces, before.atlas.watched_by
    if has_revenue and books.helot_hosts(after.own) >= needed > books.helot_hosts(before.own):
        how = "rouses the helots and "
    elif (
        has_revenue
        and books.trade(held, watched_by(after.own.fleets))[0] < books.trade(held, watched_by(before.own.fleets))[0]
    ):
        how = "cuts a trade route and "
    costs = [f"{will} will"] * bool(will) + [f"{talents:,} talents"] * bool(talents)
    return f"{how}costs {named(books.state.name)} {listed(costs)}"


def _good(venture: Venture, after: Sketch) -> str:
    before = venture.appraisal.start
    for books in venture.appraisal.own.books:
        talents = books.year(after.own, after.enemy, after.ravaged)[0]
        talents -= books.year(before.own, before.enemy, before.ravaged)[0]
        if talents > 0 and years_left(venture.position):
            return f"brings {named(books.state.name)} {talents:,} talents"
    return ""
