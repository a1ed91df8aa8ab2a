"""What the right panel and a click on the chart do, at each moment of a year."""
