"""The little pictures that stand on the map. The light comes from the upper left."""
