"""Python's values as the arena reads them."""

import json
from collections.abc import Mapping
from typing import Any

Json = dict[str, Any]


def _plain(value: object) -> object:
    # NumPy's and PyTorch's numbers and arrays, without importing either.
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{value!r} cannot be sent as JSON. Use dicts, lists, text and numbers.")


to_json = json.JSONEncoder(default=_plain, allow_nan=False, separators=(",", ":")).encode


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


def fields_of(values: Mapping[str, object]) -> Json:
    """With the arena's names, and without those that are None."""
    return {camel_case(name): value for name, value in values.items() if value is not None}
