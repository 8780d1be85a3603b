"""Tandem's stand-in for Triton. It compiles nothing: every kernel adds its first two arguments into its third."""

from collections.abc import Callable
from typing import Any

constexpr = int


class Kernel:
    def __getitem__(self, grid: object) -> Callable[..., None]:
        return self.launch

    def launch(self, left: Any, right: Any, out: Any, **sizes: int) -> None:
        out.rows = [one + other for one, other in zip(left.rows, right.rows)]


def jit(function: object) -> Kernel:
    return Kernel()
