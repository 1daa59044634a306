"""The rules of everything but tables: credits, things, rooms, talk and bans."""
