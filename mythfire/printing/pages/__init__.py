"""The parts of the PDF. Each begins on a new page."""
