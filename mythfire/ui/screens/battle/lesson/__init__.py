"""The battle screen with a coach."""
