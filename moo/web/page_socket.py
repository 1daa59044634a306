"""The browser client's own WebSocket, at `/ws?page=ID`. Its messages are internal.

It is signed in by its cookie. It sends a `Line` as JSON, or an empty message to learn whether the
server is still there. It is sent what any WebSocket is, and the packages named `Page`.
"""

from msgspec import DecodeError, json, structs
from wsproto.frame_protocol import CloseReason

from moo.app.browser.messages import Line, Page
from moo.text.typed import LONGEST_LINE, safe
from moo.web import cookie
from moo.web.http.messages import Request
from moo.web.websocket import WebSocketConnection

LONGEST_ID = 40


def page_of(request: Request) -> Page:
    query = request.query
    id = query["page"][0][:LONGEST_ID]
    page = Page(cookie.token_of(request), id, automatic="auto" in query, new="new" in query)
    if (milliseconds := query.get("waited", [""])[0]).isdecimal():
        page.waited = float(milliseconds) / 1000
    return page


class PageSocket(WebSocketConnection):
    def _take(self, message: bytearray) -> None:
        self._throttle.took(0, pieces=1)
        if not message:
            # Answered from here, so that a queue of commands is not taken for a dead line.
            self.data("Page.Alive", None)
            self.flush()
            self._client.refresh()
            return
        try:
            line = json.decode(message, type=Line)
        except DecodeError:
            self._hang_up(CloseReason.UNSUPPORTED_DATA)
            return
        if len(line.text.encode()) > LONGEST_LINE:
            self._client.received_too_much()
        else:
            self._client.received(structs.replace(line, text=safe(line.text)))
