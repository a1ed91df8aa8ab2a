"""A module or a folder for each screen. None imports another: `app.navigation` is their way out."""
