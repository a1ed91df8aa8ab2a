"""Whole battles looked at without a window: one battle's summary and review, self-play, and the tables' balance."""
