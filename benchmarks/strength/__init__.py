"""How strong the computer players are. Each game's module here declares its `TRIALS`."""
