"""What one seat may see."""

from typing import Any

from .wire import Json, camel_case

Move = dict[str, Any]


class View(dict[str, Any]):
    """A view as the API gives it. Its fields are attributes too: `view.to_move` is `view["toMove"]`."""

    refusal: str | None = None
    """Why the last answer to this same view was refused."""
    rules_text: str = ""
    """The game's rules. Set for an agent's turn, and in an environment."""

    game: str
    slug: str
    status: str
    version: int
    seat: int
    to_move: int | None
    legal: list[Move]
    log: list[str]
    result: Json | None

    def __getattr__(self, name: str) -> Any:
        field = name if name in self else camel_case(name)
        if field not in self or name.startswith("_"):
            raise AttributeError(f"This view has no {name!r}. It has {', '.join(self)}.")
        return self[field]


def has_ended(view: Json) -> bool:
    """Of a match, a duel or a league."""
    return view["status"] in ("over", "expired")
