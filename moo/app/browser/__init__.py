"""What the browser client needs beyond lines of text: forms, a way back in, and buttons."""
