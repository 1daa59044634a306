"""Telling someone who cannot get in whom to ask."""

from moo.model.settings import Server


def with_contact(text: str, server: Server, lead_in: str = "To reach the operator") -> str:
    """No full stop follows the contact, since it would be copied as part of an address."""
    return f"{text} {lead_in}: {server.contact}" if server.contact else text
