"""The values of a campaign."""
