"""Where everything lies on a theatre's chart. No pixels yet."""
