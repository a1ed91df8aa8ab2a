"""The campaign and theatre formats."""
