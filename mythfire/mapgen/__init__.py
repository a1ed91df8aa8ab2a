"""Making maps: generating seeded fields from tiles, checking them, and the editor's edits."""
