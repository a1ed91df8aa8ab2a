"""What is wrong with an army, and what is right, in words for the player who builds it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mythfire.ai.army import needs
from mythfire.battle.model.tables import Creature, Tables
from mythfire.common.words import counted, listed, number, plural, with_article

_REMEDIES_NAMED = 2
_FLIERS_NAMED = 3
_MOST_COPIES = 10


class Advice(NamedTuple):
    headline: str
    text: str
    warns: bool


def army_advice(creatures: Sequence[Creature], tables: Tables) -> list[Advice]:
    """Warnings first."""
    if not creatures:
        return []
    topics = (_on_leaders, _on_fliers, _on_weaklings, _on_mounts)
    return sorted((advice for topic in topics for advice in topic(creatures, tables)), key=lambda each: not each.warns)


def _on_leaders(creatures: Sequence[Creature], tables: Tables) -> Iterator[Advice]:
    leaders = [creature for creature in creatures if creature.leads]
    followers = [creature for creature in creatures if needs.follows(creature)]
    remedy = _remedy(tables, lambda creature: int(needs.leads_anyone(creature)), "would help")
    tally = f"{counted(len(leaders), 'leader')} for {counted(len(followers), 'follower')}."
    if not followers:
        yield Advice("Free to roam", "Nobody here waits for a leader.", False)
    elif not leaders:
        yield Advice("No leader", f"Without one, {counted(len(followers), 'unit')} must roll to move.{remedy}", True)
    elif needs.walkers_unled(creatures):
        aloft = _capitalized(with_article(leaders[0].name))
        yield Advice("No leader on the ground", f"{aloft} in the air leads only fliers.{remedy}", True)
    elif needs.unled(creatures):
        yield Advice("Too few leaders", f"Only {tally}{remedy}", True)
    else:
        yield Advice("Well led", tally, False)


def _on_fliers(creatures: Sequence[Creature], tables: Tables) -> Iterator[Advice]:
    hunters = sum(needs.air_strength(creature) > 0 for creature in creatures)
    tally = f"{counted(hunters, 'unit')} can hit an enemy in the air"
    out_of_reach = needs.fliers_out_of_reach(creatures, tables)

    def copies(creature: Creature) -> int:
        counts = range(1, _MOST_COPIES + 1) if needs.air_strength(creature) else ()
        return next((n for n in counts if not needs.fliers_out_of_reach([*creatures, *[creature] * n], tables)), 0)

    if lacking := needs.air_strength_lacking(creatures, tables):
        why = "Fliers could strike you at no risk." if lacking == 1 else "Its air attacks add up to less than 1."
        yield Advice("Nothing here can hit a flier", why + _remedy(tables, copies, "would fix it"), True)
    elif out_of_reach:
        fliers = listed([with_article(flier.name) for flier in out_of_reach[:_FLIERS_NAMED]], "or")
        text = f"{tally}, but no roll would destroy {fliers} there.{_remedy(tables, copies, 'would fix it')}"
        yield Advice("Weak against fliers", text, True)
    elif hunters:
        yield Advice("Ready for fliers", f"{tally}.", False)


def _on_weaklings(creatures: Sequence[Creature], _: Tables) -> Iterator[Advice]:
    if lone := needs.lone_weakling(creatures):
        strength = number(needs.best_strength(lone))
        text = f"A strength of {strength} is no attack by itself. Buy {plural(lone.name)} in pairs."
        yield Advice(f"A lone {lone.name}", text, True)


def _on_mounts(creatures: Sequence[Creature], tables: Tables) -> Iterator[Advice]:
    for mount in needs.unridden(creatures):
        riders = [with_article(tables.creatures[kind].name) for kind in mount.carries if kind in tables.creatures]
        text = f"It carries {listed(riders, 'or')}, and you have none." if riders else "These tables give it no rider."
        yield Advice(f"Nobody can ride the {mount.name}", text, True)


def _remedy(tables: Tables, copies: Callable[[Creature], int], effect: str) -> str:
    """A sentence to append that names the cheapest remedies. `copies` is how many it takes, or 0 if none would do."""
    remedies = [
        (copies(each) * each.cost, copies(each), each.name) for each in tables.creatures.values() if copies(each)
    ]
    names = [
        f"{with_article(name) if count == 1 else counted(count, name)} ({number(cost)})"
        for cost, count, name in sorted(remedies)[:_REMEDIES_NAMED]
    ]
    return f" {_capitalized(listed(names, 'or'))} {effect}." if names else ""


def _capitalized(text: str) -> str:
    return text[0].upper() + text[1:]
