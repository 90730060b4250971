"""The main menu's picture of the town at dusk, the logo and the window icon."""
