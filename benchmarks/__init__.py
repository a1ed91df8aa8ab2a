"""Speed and sturdiness, measured. Run `python -m benchmarks`; docs/figures.md has the current figures."""
