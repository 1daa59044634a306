"""The way back to whoever posted a form."""

from collections.abc import Callable

from attrs import define

from moo.app.browser.messages import FormResult


@define
class FormOutput:
    """The `ClientOutput` of a form. Its first line is a refusal, and its first data the result."""

    done: Callable[[FormResult], None]

    def line(self, text: str) -> None:
        self.data("", FormResult(text))

    prompt = line

    def data(self, package: str, payload: object) -> None:
        assert isinstance(payload, FormResult)
        done, self.done = self.done, lambda _: None
        done(payload)

    def takes_sounds(self) -> bool:
        return False

    def sound(self, file: str, msp: bool) -> None: ...

    def hide_input(self, hidden: bool) -> None: ...

    def flush(self) -> None: ...

    def close(self) -> None: ...
