"""The map editor.

`mapgen.editing` holds the draft and every edit of it, as plain values. A `Workspace` joins the draft to its history,
its file and its view. Each of the `tools` turns clicks and drags into edits.
"""
