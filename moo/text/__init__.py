"""English for the ear, and the reading of what people type."""
