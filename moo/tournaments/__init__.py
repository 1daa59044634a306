"""Pairing, results and standings, as pure functions of a tournament's record."""
