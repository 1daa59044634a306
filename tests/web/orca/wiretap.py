"""What the server sent to the browser, read from the wire so that the page has no say in it."""

import json

from wsproto.connection import Connection, ConnectionType
from wsproto.events import TextMessage


def messages(proxy):
    """Of every WebSocket that has gone through the proxy, oldest first."""
    found = []
    for answer in map(bytes, proxy.answers):
        # A browser may upgrade a connection that has already fetched files.
        _, upgraded, rest = answer.partition(b"HTTP/1.1 101 ")
        if upgraded:
            frames, text = Connection(ConnectionType.CLIENT), ""
            frames.receive_data(rest.partition(b"\r\n\r\n")[2])
            for event in frames.events():
                if isinstance(event, TextMessage):
                    text += event.data
                    if event.message_finished:
                        found += json.loads(text)
                        text = ""
    return found


def lines_sent(proxy):
    texts = (message.get("line") or message.get("prompt") for message in messages(proxy))
    return [text for text in texts if text]


def controls(proxy):
    """Those that the page has now, by kind."""
    sent = [each["data"] for each in messages(proxy) if each.get("package") == "Page.Moves"]
    return {control["kind"]: control for control in sent[-1]["controls"]}


def table_state(proxy):
    state = None
    for message in messages(proxy):
        if message.get("package") == "Table.State":
            state = message["data"]
        elif message.get("package") == "Table.Left":
            state = None
    return state
