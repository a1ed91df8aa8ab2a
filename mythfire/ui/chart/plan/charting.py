"""The chart that a theatre is drawn on."""

from functools import lru_cache

from mythfire.campaign.model.theatre import Theatre
from mythfire.ui.chart.plan.arranging import arranged
from mythfire.ui.chart.plan.chart import Chart
from mythfire.ui.chart.plan.generated import generated_chart
from mythfire.ui.chart.plan.shipped import shipped_chart
from mythfire.ui.chart.plan.ways import with_ways


@lru_cache(maxsize=4)
def chart_of(theatre: Theatre) -> Chart:
    """With a spot for each of its spaces and a line for each of its paths."""
    return arranged(with_ways(shipped_chart(theatre) or generated_chart(theatre), theatre), theatre)
