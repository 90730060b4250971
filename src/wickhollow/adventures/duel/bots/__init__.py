"""Two players of the duel: one who thinks, and one who only clicks."""
