"""The rules of the world outside games: credits, things, rooms, talk and bans."""
