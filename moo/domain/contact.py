"""Telling someone who cannot get in whom to ask."""

from moo.model.settings import Server


def with_contact(text: str, server: Server, lead_in: str = "To reach the operator") -> str:
    """No full stop follows the contact, since it would be copied as part of an address."""
    return f"{text} {lead_in}: {server.contact}".lstrip() if server.contact else text


def wrong_password(server: Server, advice: str = "") -> str:
    text = f"That is the wrong password. {advice}".rstrip()
    return with_contact(text, server, "If you have lost it, ask the operator")
