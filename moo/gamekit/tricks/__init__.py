"""What games of tricks share: four players, a whole pack, and following suit."""
