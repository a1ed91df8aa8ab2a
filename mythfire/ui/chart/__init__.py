"""A war on screen: the painted chart, and the towns, hosts and fleets on it."""
