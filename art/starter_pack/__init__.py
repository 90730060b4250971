"""The pictures and the Tiled project of the pack that `wickhollow new-pack` writes."""
