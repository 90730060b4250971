"""The pictures and sounds of the example quest, in examples/drowned_bell."""
