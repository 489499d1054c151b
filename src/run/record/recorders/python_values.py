"""Writes a Python program's values, and the changes to its objects.

Each object that has been written has a shadow: a copy of what mazewalk believes it to hold. Told
what a line did (a method's name, a key), a shadow catches up in constant time; told nothing, it
compares itself with the whole object.
"""

from __future__ import annotations

import sys
from collections import deque
from itertools import compress, count, islice
from operator import is_not
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType, SimpleNamespace

from stream import MAP, RECORD, SEQUENCE, SET, escape, string, write

TYPE_CHECKING = False  # importing typing would add a tenth to a short run
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable

ABSENT: Any = object()
LONGEST_TUPLE = 16  # a longer one, or a deeper one, is written as an object
DEEPEST_TUPLE = 3
MOST_MOVES = 8
FUNCTION, MODULE, CLASS = "$<function>", "$<module>", "$<class>"
HIDDEN = {FUNCTION: "u", MODULE: "u", CLASS: "u"}  # not worth showing as variables

shadows: dict[int, Shadow] = {}  # by the id of the object, which the shadow keeps alive
undefined: list[Shadow] = []  # referred to, but not yet written out
own_modules: set[str] = set()  # the names of the program's modules
_numbers = count(1)
_encoders: dict[type, Callable[[Any], str]] = {}
_sweep_budget = 0


def first_difference(a: Iterable[Any], b: Iterable[Any], default: int) -> int:
    return next(compress(count(), map(is_not, a, b)), default)


class Shadow:
    __slots__ = ("value", "token", "items", "debt")

    def __init__(self, value: Any) -> None:
        self.value = value
        self.token = f"@{next(_numbers)}"
        self.items: Any = ()
        self.debt = 0

    def declare(self, form: int, words: Iterable[str], name: str = "") -> None:
        name = name or type(self.value).__name__
        write(f"N {self.token} {form} {string(name)} {' '.join(words)}")

    def define(self, origins: list[Shadow]) -> None:
        """Writes the object for the first time. It may have been made from one of `origins`."""
        raise NotImplementedError

    def compare(self) -> None:
        """Catches up with any change."""
        raise NotImplementedError

    def compare_soon(self) -> None:
        """Compares a small object at once, and a large one after a number of such requests."""
        self.debt += 256
        if self.debt >= len(self.items):
            self.debt = 0
            self.compare()

    def assigned(self, key: Any) -> None:
        """Catches up with an assignment or a deletion under a key, which may be ABSENT."""
        self.compare()

    def called(self, method: str, argument: Any) -> None:
        """Catches up with a call of a method, given its first argument or ABSENT."""


class SequenceShadow(Shadow):
    __slots__ = ()

    def sequence(self) -> Any:
        return self.value

    def define(self, origins: list[Shadow]) -> None:
        now = self.sequence()
        if len(now) > LONGEST_TUPLE:
            alike = [origin for origin in origins if type(origin.value) is type(now)]
            if alike:  # such as path + [cell]
                origin = max(alike, key=lambda shadow: len(shadow.items))
                write(f"B {self.token} {origin.token}")
                self.items = origin.items.copy()
                self.compare()
                return
        self.items = deque(now) if isinstance(now, deque) else list(now)
        self.declare(SEQUENCE, map(encode, self.items))

    def compare(self) -> None:
        old, new = self.items, list(self.sequence())
        self.items = deque(new) if isinstance(old, deque) else new
        if isinstance(old, deque):
            old = list(old)
        shorter = min(len(old), len(new))
        start = first_difference(old, new, shorter)
        if start < shorter:
            kept = min(first_difference(reversed(old), reversed(new), shorter), shorter - start)
        else:
            kept = 0
        old, new = old[start : len(old) - kept], new[start : len(new) - kept]
        if len(old) == len(new):
            self.rearrange(start, old, new)
            return
        if old:
            write(f"D {self.token} {start} {len(old)}")
        if new:
            write(f"I {self.token} {start} {' '.join(map(encode, new))}")

    def rearrange(self, start: int, old: list[Any], new: list[Any]) -> None:
        """Sorting a frontier moves a few items forward, and shifts all the rest."""
        for _ in range(MOST_MOVES if len(old) > LONGEST_TUPLE else 0):
            to = first_difference(old, new, -1)
            if to < 0:
                return
            last = old[-MOST_MOVES:]
            source = next((i for i, item in enumerate(last) if item is new[to]), -1)
            if source < 0 or to + 1 == len(new) or new[to + 1] is old[to + 1]:
                break
            source += len(old) - len(last)
            if source <= to:
                break
            old.insert(to, old.pop(source))
            write(f"D {self.token} {start + source} 1")
            write(f"I {self.token} {start + to} {encode(new[to])}")
        for index in compress(count(), map(is_not, old, new)):
            write(f"A {self.token} {start + index} {encode(new[index])}")

    def update(self, now: Any, index: int) -> bool:
        item = now[index]
        if item is self.items[index]:
            return False
        self.items[index] = item
        write(f"A {self.token} {index} {encode(item)}")
        return True

    def assigned(self, key: Any) -> None:
        now = self.sequence()
        if type(key) is int and len(now) == len(self.items) and -len(now) <= key < len(now):
            self.update(now, key % len(now))
        else:
            self.compare()

    def called(self, method: str, argument: Any) -> None:
        now, items = self.sequence(), self.items
        length = len(items)
        growth = len(now) - length
        if growth == 1 and method in ("append", "heappush"):
            items.append(now[-1])
            write(f"I {self.token} {length} {encode(now[-1])}")
            while method == "heappush" and length > 0:
                length = (length - 1) // 2
                self.update(now, length)
        elif growth > 0 and method in ("append", "extend"):
            added = [now[index] for index in range(length, length + growth)]
            items.extend(added)
            write(f"I {self.token} {length} {' '.join(map(encode, added))}")
        elif growth == 1 and method == "appendleft":
            items.appendleft(now[0])
            write(f"I {self.token} 0 {encode(now[0])}")
        elif growth == -1 and method in ("pop", "popleft", "heappop"):
            self.popped(now, method, argument)
        elif growth != 0 or method not in ("append", "extend", "pop", "popleft"):
            self.compare()
        if items is self.items and items and (items[0] is not now[0] or items[-1] is not now[-1]):
            self.compare()  # it has also changed in some other way

    def popped(self, now: Any, method: str, argument: Any) -> None:
        index = len(now)
        if method == "popleft":
            index = 0
        elif method == "pop" and argument is not ABSENT:
            if type(argument) is not int:
                self.compare()
                return
            index = argument % len(self.items)
        del self.items[index]
        write(f"D {self.token} {index} 1")
        if method == "heappop":  # items have moved up along one path from the root
            index = 0
            while index < len(now):
                if self.update(now, index):
                    index = 2 * index + 1
                elif index % 2 == 1:
                    index += 1
                else:
                    break


class QueueShadow(SequenceShadow):
    """A Queue, LifoQueue or PriorityQueue, shown as the sequence inside it."""

    __slots__ = ()

    def sequence(self) -> Any:
        return self.value.queue

    def called(self, method: str, argument: Any) -> None:
        queue = sys.modules["queue"]
        if isinstance(self.value, queue.PriorityQueue):
            put, get = "heappush", "heappop"
        elif isinstance(self.value, queue.LifoQueue):
            put, get = "append", "pop"
        else:
            put, get = "append", "popleft"
        super().called(put if method.startswith("put") else get, ABSENT)


class ArrayShadow(SequenceShadow):
    """A numpy array, shown as the nested lists that it would make."""

    __slots__ = ("lists",)

    def sequence(self) -> Any:
        return self.lists

    def define(self, origins: list[Shadow]) -> None:
        self.lists = self.value.tolist()
        super().define([])

    def shadow_of(self, row: list[Any]) -> SequenceShadow:
        shadow = self if row is self.lists else shadows[id(row)]
        assert isinstance(shadow, SequenceShadow)
        return shadow

    def refresh(self, row: list[Any], fresh: list[Any]) -> None:
        for index, (old, new) in enumerate(zip(row, fresh)):
            if old != new and isinstance(old, list):
                self.refresh(old, new)
            elif old != new:
                row[index] = new
                self.shadow_of(row).update(row, index)

    def compare(self) -> None:
        self.refresh(self.lists, self.value.tolist())

    def assigned(self, key: Any) -> None:
        indexes = key if type(key) is tuple else (key,)
        if len(indexes) != self.value.ndim or any(type(index) is not int for index in indexes):
            self.compare()
            return
        row = self.lists
        for index in indexes[:-1]:
            row = row[index]
        row[indexes[-1]] = self.value.item(*indexes)
        self.shadow_of(row).update(row, indexes[-1] % len(row))

    def called(self, method: str, argument: Any) -> None:
        if method in ("fill", "sort", "put", "itemset", "shuffle", "extend"):
            self.compare()


class SetShadow(Shadow):
    """Its items map each member to the word by which it was written."""

    __slots__ = ()

    def define(self, origins: list[Shadow]) -> None:
        self.items = {member: encode(member) for member in self.value}
        self.declare(SET, self.items.values())

    def assigned(self, key: Any) -> None:
        if key not in self.value:
            if key in self.items:
                write(f"P {self.token} {self.items.pop(key)} u")
        elif key not in self.items:
            word = self.items[key] = encode(key)
            write(f"P {self.token} {word} {word}")

    def compare(self) -> None:
        for member in self.value.symmetric_difference(self.items):
            self.assigned(member)

    def called(self, method: str, argument: Any) -> None:
        if len(self.value) != len(self.items) and method in ("add", "remove", "discard"):
            self.assigned(argument)
        if abs(len(self.value) - len(self.items)) * 16 > len(self.items):
            self.compare()
        elif len(self.value) != len(self.items):
            self.compare_soon()


class MapShadow(Shadow):
    """Its items map each key to the word by which it was written, and to its value."""

    __slots__ = ()

    def mapping(self) -> Any:
        return self.value

    def pairs(self) -> list[str]:
        self.items = {key: (encode(key), value) for key, value in self.mapping().items()}
        return [f"{word} {encode(value)}" for word, value in self.items.values()]

    def define(self, origins: list[Shadow]) -> None:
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
        if key is not ABSENT:
            self.put(key, dict.get(now, key, ABSENT))
        elif growth > 0:  # new keys are at the end
            for added in reversed(list(islice(reversed(now), growth))):
                self.put(added, now[added])
        if len(now) != len(self.items) or (key is ABSENT and growth == 0):
            self.compare_soon()

    def called(self, method: str, argument: Any) -> None:
        if method in ("pop", "setdefault"):
            self.assigned(argument)
        elif method in ("update", "popitem", "clear", "extend"):
            self.compare_soon()


def fields_of(value: Any) -> dict[str, Any]:
    """An object's own attributes, found without running any of the program's code."""
    if isinstance(value, type):
        return {
            name: field
            for name, field in vars(value).items()
            if not name.startswith(("__", "_abc_")) and not hasattr(type(field), "__get__")
        }
    kind = type(value)
    fields: dict[str, Any] = {}
    if kind.__dictoffset__ != 0:
        fields = object.__getattribute__(value, "__dict__")
    if getattr(kind, "__slots__", None):
        fields = dict(fields)
        for base in kind.__mro__:
            for name, slot in vars(base).items():
                if type(slot).__name__ == "member_descriptor":
                    try:
                        fields[name] = slot.__get__(value)
                    except AttributeError:
                        pass  # not yet set
    return fields


class RecordShadow(MapShadow):
    __slots__ = ()

    def mapping(self) -> Any:
        return fields_of(self.value)

    def define(self, origins: list[Shadow]) -> None:
        self.declare(RECORD, self.pairs(), "class" if isinstance(self.value, type) else "")

    def assigned(self, key: Any) -> None:
        if type(key) is str:
            self.put(key, self.mapping().get(key, ABSENT))

    def called(self, method: str, argument: Any) -> None:
        if method == "setattr":
            self.compare()


class GlobalsShadow(RecordShadow):
    """A module's variables, less its functions and what it imports from libraries."""

    __slots__ = ()

    def mapping(self) -> Any:
        return self.value

    def define(self, origins: list[Shadow]) -> None:
        self.items = {}
        self.declare(RECORD, (), "module")
        self.compare()

    def put(self, key: Any, value: Any) -> None:
        if not key.startswith("__"):
            word = encode(value)
            write(f'P {self.token} "{key} {HIDDEN.get(word, word)}')


def refer(value: Any, kind: type[Shadow]) -> str:
    shadow = shadows.get(id(value))
    if shadow is None:
        shadow = shadows[id(value)] = kind(value)
        undefined.append(shadow)
    return shadow.token


def encode_tuple(value: tuple[Any, ...], depth: int = 1) -> str:
    if len(value) == 2 and type(value) is tuple:
        row, col = value
        if type(row) is int is type(col) and abs(row) | abs(col) < 1 << 64:
            return f"(tuple {row} {col} )"
    if len(value) > LONGEST_TUPLE or depth > DEEPEST_TUPLE:
        return refer(value, SequenceShadow)
    words = [
        encode_tuple(item, depth + 1) if isinstance(item, tuple) else encode(item)
        for item in tuple.__iter__(value)
    ]
    names = getattr(type(value), "_fields", None)
    if names:
        pairs = [f'"{name} {word}' for name, word in zip(names, words)]
        return " ".join(["{" + type(value).__name__, *pairs, ")"])
    return " ".join(["(tuple", *words, ")"])


def encode_module(module: ModuleType) -> str:
    return refer(vars(module), GlobalsShadow) if module.__name__ in own_modules else MODULE


def encode_class(kind: type) -> str:
    plain = type(kind).__module__ != "enum" and kind.__module__ in own_modules
    return refer(kind, RecordShadow) if plain and fields_of(kind) else CLASS


def shadow_class(kind: type) -> type[Shadow] | None:
    """How to follow the objects of a class, if at all."""
    bases = {f"{base.__module__}.{base.__name__}" for base in kind.__mro__}
    if hasattr(kind, "__del__"):
        return None  # a shadow would put off its end, which the program may print
    overrides = any(
        getattr(getattr(kind, name, None), "__module__", None) in own_modules
        for name in ("__len__", "__iter__", "__getitem__", "__contains__")
    )
    containers: dict[str, type[Shadow]] = {
        "builtins.list": SequenceShadow,
        "builtins.bytearray": SequenceShadow,
        "collections.deque": SequenceShadow,
        "builtins.set": SetShadow,
        "builtins.frozenset": SetShadow,
        "builtins.dict": MapShadow,
        "queue.Queue": QueueShadow,
        "numpy.ndarray": ArrayShadow,
    }
    for name in bases & containers.keys():
        if not overrides:
            return containers[name]
    return RecordShadow if kind.__module__ in own_modules or kind is SimpleNamespace else None


def choose_encoder(kind: type) -> Callable[[Any], str]:
    if type(kind).__module__ == "enum":
        return lambda value: "$" + escape(f"{kind.__name__}.{value._name_}")
    if kind.__module__ == "numpy" and issubclass(kind, sys.modules["numpy"].generic):
        return lambda value: encode(value.item()) if type(value.item()) is not kind else "$?"
    simple: list[tuple[Any, Callable[[Any], str]]] = [
        (type(None), lambda value: "n"),
        (bool, lambda value: "t" if value else "f"),
        (int, lambda value: int.__repr__(value) if value.bit_length() < 2000 else "#..."),
        (float, lambda value: "#" + float.__repr__(value)),
        (complex, lambda value: "#" + complex.__repr__(value)),
        (str, string),
        ((bytes, range), lambda value: "$" + escape(repr(value))),
        (tuple, encode_tuple),
        ((FunctionType, BuiltinFunctionType, MethodType), lambda value: FUNCTION),
        (ModuleType, encode_module),
        (type, encode_class),
    ]
    for base, encoder in simple:
        if issubclass(kind, base):
            return encoder
    shadow = shadow_class(kind)
    opaque = FUNCTION if kind.__module__ == "typing" else "$" + escape(f"<{kind.__name__}>")
    if shadow is None:
        return lambda value: opaque
    if shadow is ArrayShadow:
        return lambda value: refer(value, ArrayShadow) if 0 < value.size < 1 << 22 and value.ndim else opaque
    return lambda value: refer(value, shadow)


def encode(value: Any) -> str:
    """A value as words. Call define_new before the next event."""
    kind = type(value)
    if kind is int and -1000000 < value < 1000000:
        return f"{value}"
    shadow = shadows.get(id(value))
    if shadow is not None:
        return shadow.token
    if value is ABSENT:
        return "u"
    encoder = _encoders.get(kind)
    if encoder is None:
        encoder = _encoders[kind] = choose_encoder(kind)
    return encoder(value)


def is_garbage(shadow: Shadow, other_shadows: int = 0) -> bool:
    """Whether only shadows, and getrefcount's argument, refer to an object."""
    return sys.getrefcount(shadow.value) <= 2 + other_shadows


def sweep() -> None:
    """Lets go of the objects that the program has finished with."""
    global _sweep_budget
    _sweep_budget = 20000
    for key in list(shadows):
        if is_garbage(shadows[key]):
            write(f"Z {shadows.pop(key).token}")
        else:
            _sweep_budget += 32 + len(shadows[key].items) // 2


def define_new(origins: list[Shadow]) -> None:
    """Writes out the objects that have been referred to for the first time."""
    global _sweep_budget
    while undefined:
        shadow = undefined.pop()
        shadow.define(origins)
        _sweep_budget -= 16 + len(shadow.items)
    if _sweep_budget < 0:
        sweep()


def inherit(shadow: Shadow, value: Any, is_field: bool) -> None:
    """After `queue = queue[1:]`, shows the new list as the old one, changed, if that is gone."""
    if type(value) is list is type(shadow.value) and id(value) not in shadows:
        if is_garbage(shadow, is_field) and shadows.pop(id(shadow.value), None) is shadow:
            shadows[id(value)] = shadow
            shadow.value = value
            shadow.compare()
