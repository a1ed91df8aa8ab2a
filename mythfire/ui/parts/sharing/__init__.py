"""Sending a file to a friend, and showing one that has come."""
