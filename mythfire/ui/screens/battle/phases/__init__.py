"""A view for each phase. What is selected and what a click means is kept apart from its drawing."""
