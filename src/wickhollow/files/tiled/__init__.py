"""Reads the maps that the Tiled editor saves. Start at `maps.py`.

Tiled saves the same things as XML or as JSON. `xml_form.py` turns the first into the shape of the
second, so that the rest of this package has only one form to read.
"""

from wickhollow.files.tiled.maps import read_map

__all__ = ["read_map"]
