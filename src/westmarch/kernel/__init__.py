"""What every game is built from: plain state, replayable scripts, decisions, secrets and saves."""
