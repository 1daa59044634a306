"""Reading and checking the files that people edit: settings, world and help."""
