"""The war above the battles: its model, rules and words. No files, clock or chance."""
