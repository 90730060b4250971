"""The parts of `wickhollow simulate`. Start at `../simulate.py`.

`playing` plays one run and `workers` plays many. `summary` counts them.
`report` builds the page, from `findings`, `plots` and `death_maps`.
"""
