"""Making a parcel of a campaign, a war or a theatre. Only these pay for the campaign's modules."""

from dataclasses import replace

from mythfire.campaign.model.setup import WAR_RULES_VERSION, WarSetup
from mythfire.campaign.record import WarRecord
from mythfire.campaign.rules.opening import opening
from mythfire.files.errors import FileError
from mythfire.files.formats.campaign.campaign import CampaignFile, read_campaign
from mythfire.files.formats.campaign.theatre import read_theatre
from mythfire.files.formats.campaign.writing import GrowingWarSave, campaign_data, theatre_data
from mythfire.files.formats.header import document_of
from mythfire.files.formats.tables import standard_tables
from mythfire.files.formats.versions import FileKind
from mythfire.files.saved_battles import fault_without_secrets
from mythfire.files.sharing.parcel import Parcel, ParcelKind
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.writing import Data, to_yaml


def campaign_parcel(setup: WarSetup) -> Parcel:
    """Its seed is its author's choice, and goes with it."""
    return Parcel(ParcelKind.CAMPAIGN, setup.title, opening(setup), setup.tables, _as_a_campaign(campaign_data(setup)))


def war_parcel(record: WarRecord) -> Parcel:
    """Without a seed, which would tell the dice to come."""
    setup = replace(record.setup, seed=None)
    _, key, rest = GrowingWarSave().text(setup, record.steps, record.battles).partition("\norders:\n")
    return Parcel(ParcelKind.WAR, setup.title, record.position, setup.tables, campaign_data(setup), key[1:] + rest)


def campaign_file_parcel(campaign: CampaignFile) -> Parcel:
    if not (campaign.orders or campaign.is_save):
        return campaign_parcel(campaign.setup)
    record, stop = campaign.replay()
    if stop:
        raise FileError([fault_without_secrets(stop.fault)])
    parcel = war_parcel(record)
    if campaign.is_save or record.position.outcome:
        return parcel
    return replace(parcel, kind=ParcelKind.CAMPAIGN, data=_as_a_campaign(parcel.data), seed=campaign.setup.seed)


def theatre_parcel(node: Node) -> Parcel:
    """A theatre names no tables, so one that needs house rules goes within a campaign."""
    theatre = read_theatre(node, standard_tables())
    data = theatre_data(theatre)
    plain_war = to_yaml({"mythfire": FileKind.CAMPAIGN.header, "title": theatre.title, "theatre": data})
    setup = read_campaign(document_of(node.path, plain_war, FileKind.CAMPAIGN)).setup
    return Parcel(ParcelKind.THEATRE, theatre.title, opening(setup), setup.tables, data)


def _as_a_campaign(data: Data) -> Data:
    """With its `rules`, it would pass for a save."""
    return {key: value for key, value in data.items() if (key, value) != ("rules", WAR_RULES_VERSION)}
