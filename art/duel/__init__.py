"""The pictures and sounds of Battle of Magic."""
