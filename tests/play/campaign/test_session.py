from mythfire.battle.model.orders import Resign
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import Deed, March, Scheme, Stand
from mythfire.campaign.record import WarRecord
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.storage.folders import Folder, files_in
from mythfire.play.campaign.fighting import PendingBattle
from mythfire.play.campaign.session import WarSession
from tests.campaign.narrows import narrows_setup


def test_closing_a_window_whose_war_went_on_in_another_brings_nothing_back():
    first = WarSession(WarRecord(narrows_setup(west={"influence": 20})))
    first.play(Scheme(Deed.INVEST))
    first.storage.ensure_saved()
    second = WarSession(open_campaign(first.storage.file.path).replay()[0], first.storage.file.path)
    second.play(Scheme(Deed.INVEST))
    second.storage.ensure_saved()
    assert first.storage.ensure_saved() is None
    assert files_in(Folder.WARS.path) == [second.storage.file.path]


def test_resigning_during_a_battle_can_be_undone_but_the_battle_cannot():
    war = WarSession(WarRecord(narrows_setup(phase="operations", hosts={"meadow": ["ogre"], "ford": ["man"]})))
    war.play(March("ada", ("meadow", "ford"), ("ogre1",)), Stand())
    battle = PendingBattle(war)
    battle.keep(battle.settled(lambda: False))
    war.play(Resign(Side.WEST))
    assert war.why_not_undo() is None
    war.undo()
    assert "battle" in war.why_not_undo()
    war.storage.ensure_saved()
