"""Lets a higher app take part in a lower app's change. `builder/hooks.py` connects every hook."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Hook(Generic[Arguments, Result]):
    receivers: tuple[Callable[Arguments, Result], ...]

    def connect(self, *receivers: Callable[Arguments, Result]) -> None:
        """All of them at once, in the order in which they run."""
        self.receivers = receivers

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> list[Result]:
        return [receiver(*args, **kwargs) for receiver in self.receivers]
