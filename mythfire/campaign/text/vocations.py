"""What a vocation is good at, in words."""

from mythfire.campaign.model.numbers import Numbers, Vocation
from mythfire.common.words import number, percent


def vocation_words(numbers: Numbers, vocation: Vocation) -> str:
    own, everyone = numbers.vocations[vocation], numbers.vocations.values()
    strengths = {
        f"turns a city with a share of {percent(float(own.turning_share))}": any(
            own.turning_share < other.turning_share for other in everyone
        ),
        f"its garrisons count {own.garrison_bonus} more": own.garrison_bonus,
        f"its cities always have {number(float(own.least_manpower))} manpower": own.least_manpower,
        f"assassinates on a {own.assassination_needs} or more": any(
            own.assassination_needs < other.assassination_needs for other in everyone
        ),
        "extorts": own.extorts,
        f"invests at +{own.investment_bonus}": own.investment_bonus,
    }
    return "; ".join([f"Own income {own.own_income}", *(words for words, has in strengths.items() if has)]) + "."
