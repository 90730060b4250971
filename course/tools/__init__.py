"""What builds, checks and photographs the course. A learner needs none of it."""
