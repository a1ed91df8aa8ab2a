"""How the computer fights. docs/computer.md tells how the parts fit together.

Every score is in buy points: a gain of 3 is as good as destroying a 3-point creature.
"""
