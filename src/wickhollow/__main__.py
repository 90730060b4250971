"""`python -m wickhollow` is the same as `wickhollow`."""

import sys

from wickhollow.cli import main

if __name__ == "__main__":
    sys.exit(main())
