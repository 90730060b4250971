"""Works out whether the floors can be finished, for `wickhollow check`. Start at `routes.py`."""
