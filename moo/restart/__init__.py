"""Becoming the installed release, in the same process and with the same sockets."""
