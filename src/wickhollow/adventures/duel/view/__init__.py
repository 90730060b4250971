"""What the duel looks and sounds like. It reads the state, and never changes it."""
