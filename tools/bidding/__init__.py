"""Solves both liar's dice games for two players."""
