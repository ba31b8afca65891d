"""When a connection drops part of the way through a form, Granian hands over what came, and Django would act on it."""

from typing import IO

from django.core.exceptions import BadRequest


class WholeBody:
    """Django never asks for more than Content-Length promised, so getting less means that the rest was lost."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self.readline = stream, stream.readline

    def read(self, size: int) -> bytes:
        found = self._stream.read(size)
        while len(found) < size:
            if not (more := self._stream.read(size - len(found))):
                raise BadRequest("The request was cut off.")
            found += more
        return found
