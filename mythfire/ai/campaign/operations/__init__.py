"""The computer's marches, and its answers to the enemy's."""
