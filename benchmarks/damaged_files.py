"""Thousands of damaged files, each to be read or refused."""

from collections.abc import Iterator

from tests.trials.damaged_files import SAMPLE_NAMES, refusals_of_damaged, refusals_of_damaged_drafts

TRIES = 5000


def measure(tries: int = TRIES) -> Iterator[str]:
    refused = sum(refusals_of_damaged(name, tries) for name in SAMPLE_NAMES)
    yield f"{tries * len(SAMPLE_NAMES)} damaged files: {refused} refused with a line and a cause, and the rest read"
    yield f"{tries} damaged drafts of tables: {refusals_of_damaged_drafts(tries)} set aside, and the rest opened"
