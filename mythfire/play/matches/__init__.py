"""What lies around a battle: who plays it, what follows it, and what it counts for."""
