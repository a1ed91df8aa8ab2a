"""Random and hostile input for the game. The tests run a few cases of each kind, and `benchmarks/` thousands."""
