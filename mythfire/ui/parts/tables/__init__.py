"""What several screens show of the tables: the choice among them, results and matchups."""
