"""Naming the nearest right keyword when a call is given a wrong one, which PyO3 does not."""

import functools
import inspect
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from ._native import refuse_keyword

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def checking_keywords(function: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """The function, with a better `TypeError` for a keyword that it does not take."""
    known = [name for name in inspect.signature(function).parameters if name != "self"]

    @functools.wraps(function)
    def checked(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Answer:
        for keyword in keywords:
            if keyword not in known:
                refuse_keyword(function.__qualname__, keyword, known)
        return function(*arguments, **keywords)

    return checked


def check_keywords_of(owner: type) -> None:
    """Checks each method that has an optional argument. The rest, such as `place`, lose no speed."""
    for name, member in list(vars(owner).items()):
        method = getattr(owner, name, None)
        if (name.startswith("_") and name != "__init__") or not callable(method):
            continue
        if any(it.default is not it.empty for it in inspect.signature(method).parameters.values()):
            checked = checking_keywords(method)
            setattr(owner, name, staticmethod(checked) if isinstance(member, staticmethod) else checked)
