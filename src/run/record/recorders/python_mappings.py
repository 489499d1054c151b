"""The shadows of sets, dictionaries, instances and modules."""

from __future__ import annotations

from functools import lru_cache
from itertools import islice
from types import MemberDescriptorType

from python_values import ABSENT, HIDDEN, LONGEST_TUPLE, Shadow, encode
from stream import MAP, RECORD, SET, write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from python_values import Origin

get_attribute = object.__getattribute__


class SetShadow(Shadow):
    """Its items map each member to the word by which it was written."""

    __slots__ = ()

    def define(self, origins: list[Origin]) -> None:
        for origin, _ in origins:
            if {type(origin.value), type(self.value)} == {set} and LONGEST_TUPLE < origin.size():
                if abs(len(self.value) - origin.size()) < LONGEST_TUPLE:
                    self.declare_copy(origin)
                    self.items = origin.items.copy()
                    self.compare()
                    return
        self.items = {member: encode(member) for member in list(self.value)}
        self.declare(SET, self.items.values())

    def assigned(self, key: Any) -> None:
        if key not in self.value:
            if key in self.items:
                write(f"P {self.token} {self.items.pop(key)} u")
        elif key not in self.items:
            word = self.items[key] = encode(key)
            write(f"P {self.token} {word} {word}")

    def compare(self) -> None:
        for member in self.value.difference(self.items):
            self.assigned(member)
        if len(self.items) > len(self.value):
            for member in self.items.keys() - self.value:
                self.assigned(member)

    def called(self, method: str, argument: Any) -> None:
        if len(self.value) != len(self.items) and method in ("add", "remove", "discard"):
            self.assigned(argument)
        growth = len(self.value) - len(self.items)
        if abs(growth) * 16 > len(self.items):
            self.compare()
        elif growth != 0 or method == "update":
            self.compare_soon()


class MapShadow(Shadow):
    """Its items map each key to the word by which it was written, and to its value."""

    __slots__ = ()

    def mapping(self) -> Any:
        return self.value

    def pairs(self) -> list[str]:
        self.items = {key: (encode(key), value) for key, value in list(self.mapping().items())}
        return [f"{word} {encode(value)}" for word, value in self.items.values()]

    def define(self, origins: list[Origin]) -> None:
        self.declare(MAP, self.pairs())

    def put(self, key: Any, value: Any) -> None:
        word, old = self.items.get(key) or (None, ABSENT)
        if value is old:
            return
        if value is ABSENT:
            del self.items[key]
            write(f"P {self.token} {word} u")
        else:
            word = word or encode(key)
            self.items[key] = word, value
            write(f"P {self.token} {word} {encode(value)}")

    def compare(self) -> None:
        now = self.mapping()
        for key in [key for key in self.items if key not in now]:
            self.put(key, ABSENT)
        for key, value in list(now.items()):
            self.put(key, value)

    def assigned(self, key: Any) -> None:
        now = self.value
        growth = len(now) - len(self.items)
        if growth > 0:  # new keys are at the end
            for added in reversed(list(islice(reversed(now), growth))):
                self.put(added, now[added])
        if key is not ABSENT:
            self.put(key, dict.get(now, key, ABSENT))
        if len(now) != len(self.items) or (key is ABSENT and growth == 0):
            self.compare_soon()

    def called(self, method: str, argument: Any) -> None:
        if method in ("pop", "setdefault"):
            self.assigned(argument)
        elif method in ("update", "popitem", "clear", "extend"):
            self.compare_soon()


@lru_cache(None)
def slots_of(kind: type) -> list[tuple[str, Any]]:
    members = (member for base in kind.__mro__ for member in vars(base).items())
    return [member for member in members if type(member[1]) is MemberDescriptorType]


def fields_of(value: Any) -> dict[str, Any]:
    """An object's own attributes, found without running any of the program's code."""
    if isinstance(value, type):
        return {
            name: field
            for name, field in vars(value).items()
            if not name.startswith(("__", "_abc_")) and not hasattr(type(field), "__get__")
        }
    kind: Any = type(value)
    fields: dict[str, Any] = get_attribute(value, "__dict__") if kind.__dictoffset__ else {}
    for name, slot in slots_of(kind):
        try:
            if name != "__dict__":
                fields = {**fields, name: slot.__get__(value)}
        except AttributeError:
            pass  # not yet set
    return fields


class RecordShadow(MapShadow):
    __slots__ = ()

    def mapping(self) -> Any:
        return fields_of(self.value)

    def define(self, origins: list[Origin]) -> None:
        self.declare(RECORD, self.pairs(), "class" if isinstance(self.value, type) else "")

    def assigned(self, key: Any) -> None:
        if type(key) is str:
            self.put(key, fields_of(self.value).get(key, ABSENT))

    def called(self, method: str, argument: Any) -> None:
        if method == "setattr":
            self.compare()


class GlobalsShadow(RecordShadow):
    """A module's variables, less its functions and what it imports from libraries."""

    __slots__ = ()

    def mapping(self) -> Any:
        return self.value

    def define(self, origins: list[Origin]) -> None:
        self.items = {}
        self.declare(RECORD, (), "module")
        self.compare()

    def assigned(self, key: Any) -> None:
        self.put(key, self.value.get(key, ABSENT))

    def put(self, key: Any, value: Any) -> None:
        if not key.startswith("__"):
            word = encode(value)
            write(f'P {self.token} "{key} {HIDDEN.get(word, word)}')
