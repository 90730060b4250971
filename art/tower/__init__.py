"""The Wizard's Tower: its roof and skies, the Archwizard, his spells, sounds and tunes."""
