"""A battle that is part of a war, and leads back to it."""
