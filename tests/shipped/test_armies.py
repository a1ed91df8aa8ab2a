"""The shipped armies, as the builder shows them."""

import pytest

from mythfire.ai.army.advice import army_advice
from mythfire.files.formats.army import open_army
from mythfire.files.formats.tables import standard_tables
from tests.shipped.files import ARMIES


@pytest.mark.parametrize("path", ARMIES, ids=lambda path: path.stem)
def test_a_ready_made_army_draws_no_warning_and_is_not_taken_for_an_old_one(path):
    army, tables = open_army(path), standard_tables()
    assert [each.headline for each in army_advice(army.under(tables).creatures, tables) if each.warns] == []
    assert not army.changes_under(tables)
