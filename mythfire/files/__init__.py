"""YAML files to the values of the rules, and back."""
