"""The drawings of the campaign's chart, as SVG about the origin."""
