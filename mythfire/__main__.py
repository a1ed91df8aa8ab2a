"""`python -m mythfire`."""

import sys

from mythfire.cli import main

if __name__ == "__main__":
    sys.exit(main())
