"""Looking, walking and carrying."""
