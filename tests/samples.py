"""A file of every format at version 1. Players have such files, so add new samples and never edit these."""
