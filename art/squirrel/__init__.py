"""The pictures and sounds of Save the Princess Squirrel."""
