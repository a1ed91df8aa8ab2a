"""The map editor's draft and its edits. Nothing here draws, and nothing is changed in place."""
