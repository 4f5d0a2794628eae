"""An answer that goes on: the shell reads lines, and shows what is said to each."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from setref.ui.text import Block


class Dialogue(ABC):
    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def opening(self) -> Iterable[Block]: ...

    @abstractmethod
    def reply(self, text: str) -> Iterable[Block]:
        """After a refusal all is as it was, and the next line is another try."""

    @abstractmethod
    def closing(self) -> Iterable[Block]:
        """Shown at the end, also if the input ends first or is interrupted."""
