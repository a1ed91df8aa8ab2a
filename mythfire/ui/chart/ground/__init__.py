"""The painted ground under the pieces."""
