"""The campaign: choosing one, playing it on the chart, and looking back on it."""
