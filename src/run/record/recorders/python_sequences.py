"""The shadows of lists, deques, queues and numpy's arrays."""

from __future__ import annotations

import sys
from collections import deque
from itertools import compress, count
from operator import is_not

from python_values import ABSENT, LONGEST_TUPLE, Shadow, doubt, encode, is_garbage, shadows
from stream import SEQUENCE, write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

MOST_MOVES = 8


def first_difference(a: Iterable[Any], b: Iterable[Any], default: int) -> int:
    return next(compress(count(), map(is_not, a, b)), default)


class SequenceShadow(Shadow):
    """Lists that were made from one another, as by path + [cell], share one copy of their items.

    Such a shadow's items are shared[:length]. It has no `items` of its own until they are used.
    """

    __slots__ = ("shared", "length")

    def __init__(self, value: Any) -> None:
        super().__init__(value)
        self.shared: list[Any] | None = None  # it only ever grows
        self.length = 0

    def __getattr__(self, name: str) -> Any:
        if name != "items" or self.shared is None:
            raise AttributeError(name)
        self.items, self.shared = self.shared[:self.length], None
        return self.items

    def size(self) -> int:
        return len(self.items) if self.shared is None else self.length

    def share(self) -> list[Any]:
        """A list of just this shadow's items, to which the caller may append."""
        if self.shared is None:
            self.shared, self.length = self.items, len(self.items)
            del self.items
        return self.shared if len(self.shared) == self.length else self.shared[:self.length]

    def sequence(self) -> Any:
        return self.value

    def define(self, origins: list[Shadow]) -> None:
        now = self.sequence()
        if len(now) > LONGEST_TUPLE:
            alike = [origin for origin in origins if type(origin.value) is type(now)]
            if alike:
                origin = max(alike, key=lambda shadow: shadow.size())
                assert isinstance(origin, SequenceShadow)
                write(f"B {self.token} {origin.token}")
                if not self.add_tail(origin, now):
                    self.items = origin.items.copy()
                    self.compare()
                return
        self.items = deque(now) if isinstance(now, deque) else list(now)
        self.declare(SEQUENCE, map(encode, self.items))

    def add_tail(self, origin: SequenceShadow, now: Any) -> bool:
        """Defines a list that begins as its origin does. This is far quicker than `compare`."""
        length = origin.size()
        if type(now) is not list or not 0 < length <= len(now):
            return False
        shared, tail = origin.share(), now[length:]
        if shared[-1] is not now[length - 1]:
            return False
        shared += tail
        try:
            if shared != now:
                return False
        except Exception:
            return False  # two items differ, and cannot be compared
        if tail:
            write(f"I {self.token} {length} {' '.join(map(encode, tail))}")
        self.shared, self.length = shared, len(now)
        del self.items
        return True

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
        old, new = old[start:len(old) - kept], new[start:len(new) - kept]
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
        if self.value.base is not None:
            doubt()  # it is a view, so another array has changed too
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
        if method in ("fill", "sort", "put", "itemset", "shuffle", "extend", "update"):
            self.compare()


def inherit(shadow: Shadow, value: Any, is_field: bool) -> None:
    """After `queue = queue[1:]`, shows the new list as the old one, changed, if that is gone."""
    if {type(value), type(shadow.value)} == {list} and id(value) not in shadows:
        if is_garbage(shadow, is_field) and shadows.pop(id(shadow.value), None) is shadow:
            shadows[id(value)] = shadow
            shadow.value = value
            shadow.compare()
