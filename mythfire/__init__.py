"""Mythfire."""
