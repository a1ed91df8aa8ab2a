"""The computer in a campaign, and the advisers."""
