"""What a page offers to press. Nothing here changes the world, the session or the effects."""
