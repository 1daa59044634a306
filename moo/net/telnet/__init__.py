"""Telnet as clients really speak it. Only `connection` does any I/O."""
