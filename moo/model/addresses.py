"""Network addresses, in the one form in which they are compared."""

from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import TypeAlias

Address: TypeAlias = IPv4Address | IPv6Address
Network: TypeAlias = IPv4Network | IPv6Network


def parse_address(text: str) -> Address:
    """With no zone, and as IPv4 if that is what came by an IPv6 socket. Raises `ValueError`."""
    address = ip_address(text.partition("%")[0])
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def parse_network(text: str) -> Network:
    """A range, or one address. Raises `ValueError`."""
    return ip_network(text, strict=False)


def subscriber_network(address: Address) -> Network:
    """One IPv6 subscriber has a whole /64 to hop about in."""
    return ip_network((address, 64 if address.version == 6 else 32), strict=False)
