"""What the computer decides by itself. It knows the rules, and neither files nor the window."""
