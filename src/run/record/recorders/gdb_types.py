"""Turns gdb's types into layouts. It knows the containers of GCC's C++ library."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Iterator

import gdb

import gdb_values as values
from gdb_memory import WORD
from gdb_values import Array, Bits, Container, Layout, Pointer, Scalar, Struct
from stream import MAP, SEQUENCE, SET

LONGEST_STRING = 1 << 20
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)

subscripts: dict[str, int] = {}  # the most that follow each name, anywhere in the source
_layouts: dict[tuple[str, int, int], Layout] = {}


def note_subscripts(source: str) -> None:
    for match in re.finditer(r"(\w+)(?=((?:\s*\[(?:[^][]|\[[^][]*\])*\])+))", source):
        depth = re.sub(r"\[[^][]*\](?=[^[]*\])", "", match[2]).count("[")
        subscripts[match[1]] = max(depth, subscripts.get(match[1], 0))


def members(kind: gdb.Type, offset: int = 0) -> Iterator[tuple[gdb.Field, int]]:
    """A struct's own and inherited fields that are not static, with their offsets in bits."""
    for field in kind.strip_typedefs().fields():
        if getattr(field, "bitpos", None) is None or field.artificial or field.type is None:
            continue
        if field.is_base_class or not field.name:
            if field.type.strip_typedefs().code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
                yield from members(field.type, offset + field.bitpos)
        else:
            yield field, offset + field.bitpos


def find_member(kind: gdb.Type, *path: str) -> tuple[gdb.Type, int]:
    """The type and offset of a field of a field. Raises KeyError in another library."""
    offset = 0
    for name in path:
        field, bits = {field.name: (field, bits) for field, bits in members(kind)}[name]
        assert field.type is not None
        kind, offset = field.type.strip_typedefs(), offset + bits // 8
    return kind, offset


def offset_of(kind: gdb.Type, *path: str) -> int:
    return find_member(kind, *path)[1]


def argument_of(kind: gdb.Type) -> gdb.Type:
    argument = kind.template_argument(0)
    assert isinstance(argument, gdb.Type)
    return argument


class Run(Container):
    """A container whose items lie in runs, side by side."""

    def __init__(self, name: str, kind: gdb.Type, item: Layout) -> None:
        super().__init__(name, kind.sizeof)
        self.key = str(kind)
        self.item = item

    def runs(self, address: int) -> list[tuple[int, int]]:
        raise NotImplementedError

    def contents(self, address: int) -> tuple[list[str], list[tuple[int, int]]]:
        words: list[str] = []
        runs = [(start, end) for start, end in self.runs(address) if start < end]
        for start, end in runs:
            words += self.item.words(start, (end - start) // self.item.size)
        return words, [] if values.is_object(self.item) else runs


def allocated(start: int, end: int) -> list[tuple[int, int]]:
    """A run, if it lies within one allocation."""
    block = values.memory.block_of(start)
    return [(start, end)] if block and start <= end <= block[1] else []


class Vector(Run):
    def __init__(self, name: str, kind: gdb.Type, item: Layout) -> None:
        super().__init__(name, kind, item)
        self.start = offset_of(kind, "_M_impl", "_M_start")
        self.finish = offset_of(kind, "_M_impl", "_M_finish")

    def runs(self, address: int) -> list[tuple[int, int]]:
        word = values.memory.word
        return allocated(word(address + self.start), word(address + self.finish))


class BitVector(Vector):
    """Each end is a pointer to a word, and then a number of bits."""

    def contents(self, address: int) -> tuple[list[str], list[tuple[int, int]]]:
        memory = values.memory
        extra = memory.read(address + self.finish + WORD, 1)[0]
        for start, finish in self.runs(address):
            end = finish + (WORD if extra else 0)
            data = memory.read(start, end - start)
            length = min((finish - start) * 8 + extra, len(data) * 8)
            words = ["t" if data[i // 8] >> i % 8 & 1 else "f" for i in range(length)]
            return words, [(start, end)]
        return [], []


class String(Run):
    """A pointer to the characters, and then their number."""

    def runs(self, address: int) -> list[tuple[int, int]]:
        start, length = values.memory.word(address), values.memory.word(address + WORD)
        is_sound = length <= LONGEST_STRING and values.memory.read(start + length, 1) == b"\0"
        return [(start, start + length)] if is_sound else []


class Deque(Vector):
    """Each end is four pointers: the item, its buffer's start and end, and that buffer's slot."""

    def runs(self, address: int) -> list[tuple[int, int]]:
        word = values.memory.word
        first, low, high, slot = (word(address + self.start + i * WORD) for i in range(4))
        finish, _, _, last_slot = (word(address + self.finish + i * WORD) for i in range(4))
        runs = []
        for at in range(slot, last_slot + 1, WORD) if allocated(slot, last_slot) else ():
            start = first if at == slot else word(at)
            runs += allocated(start, finish if at == last_slot else word(at) + high - low)
        return runs


class Linked(Container):
    """A list, tree or hash table: nodes that each have some pointers and then an item."""

    def __init__(self, name: str, kind: gdb.Type, head: int, links: list[int]) -> None:
        super().__init__(name, kind.sizeof)
        self.key = str(kind)
        self.head = head  # the offset of the pointer to the first node
        self.links = links  # of the pointers in a node: the next, or the left and the right
        self.parts = [(0, layout_of(argument_of(kind)))]
        self.form = SET if name.endswith("set") and "multi" not in name else SEQUENCE
        item = argument_of(kind)
        if name.endswith("map"):
            self.form = MAP
            mapped = kind.template_argument(1)
            assert isinstance(mapped, gdb.Type)
            self.parts.append((round_up(item.sizeof, mapped.alignof), layout_of(mapped)))
        pointers = 2 * WORD if name == "std::list" else links[-1] + WORD
        self.offset = round_up(pointers, item.alignof)

    def nodes(self, address: int) -> Iterator[int]:
        memory = values.memory
        waiting: list[int] = []
        seen = set()
        node = memory.word(address + self.head)
        while True:
            while node in memory.block_ends and node not in seen:
                seen.add(node)
                waiting.append(node)
                node = memory.word(node + self.links[0]) if len(self.links) == 2 else 0
            if not waiting:
                return
            yield waiting[-1]
            node = memory.word(waiting.pop() + self.links[-1])

    def contents(self, address: int) -> tuple[list[str], list[tuple[int, int]]]:
        words: list[str] = []
        spans = []
        for node in self.nodes(address):
            words += [part.word(node + self.offset + offset) for offset, part in self.parts]
            if self.form != SET:
                spans.append((node + self.offset, values.memory.block_ends[node]))
        return words, spans


class Wrapper(Layout):
    """A class that is shown as one thing inside it: a smart pointer, or a std::array."""

    is_plain = False

    def __init__(self, kind: gdb.Type, inner: Layout) -> None:
        super().__init__(str(kind), kind.sizeof)
        self.inner = inner

    def word(self, address: int) -> str:
        return self.inner.word(address)


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def container_layout(name: str, kind: gdb.Type, shown_as: str) -> Layout:
    """Raises KeyError for a class that is not known."""
    if name in ("stack", "queue", "priority_queue"):
        inner = find_member(kind, "c")[0]
        return container_layout(short_name(inner), inner, shown_as)
    if name == "basic_string":
        offset_of(kind, "_M_string_length")
        return String("std::string", kind, layout_of(gdb.lookup_type("char")))
    if name == "vector" and argument_of(kind).strip_typedefs().code == gdb.TYPE_CODE_BOOL:
        return BitVector(shown_as, kind, layout_of(argument_of(kind)))
    if name in ("vector", "deque") and argument_of(kind).sizeof > 0:
        maker = Vector if name == "vector" else Deque
        return maker(shown_as, kind, layout_of(argument_of(kind)))
    if name == "list":
        return Linked("std::list", kind, offset_of(kind, "_M_impl", "_M_node"), [0])
    if name in ("set", "multiset", "map"):
        root = offset_of(kind, "_M_t", "_M_impl", "_M_header", "_M_parent")
        return Linked(shown_as, kind, root, [2 * WORD, 3 * WORD])
    if name in ("unordered_set", "unordered_map"):
        return Linked(shown_as, kind, offset_of(kind, "_M_h", "_M_before_begin"), [0])
    raise KeyError(name)


def library_layout(kind: gdb.Type) -> Layout:
    name = short_name(kind)
    if name == "pair":
        return struct_layout(kind)
    if name == "tuple":
        parts = reversed(list(members(kind)))  # each item's class derives from the next one's
        items = [("", bits // 8, layout_of(field.type)) for field, bits in parts if field.type]
        layout = Struct("tuple", kind.sizeof, items)
        layout.key = str(kind)
        return layout
    try:
        if name == "array":
            return layout_of(find_member(kind, "_M_elems")[0])
        if name in ("shared_ptr", "unique_ptr"):
            return Wrapper(kind, layout_of(argument_of(kind).pointer()))
        return container_layout(name, kind, "std::" + name)
    except (KeyError, RuntimeError):
        return Layout("std::" + name, kind.sizeof)


def short_name(kind: gdb.Type) -> str:
    return (kind.name or kind.tag or "struct").partition("<")[0].rpartition("::")[2]


def struct_layout(kind: gdb.Type, name: str = "") -> Struct:
    fields: list[tuple[str, int, Layout]] = []
    for field, bits in members(kind):
        assert field.type is not None and field.name is not None
        if field.bitsize:
            is_signed = field.type.strip_typedefs().name in ("int", "short", "long", "signed char")
            layout: Layout = Bits(bits % 8, field.bitsize, is_signed)
        else:
            layout = layout_of(field.type, subscripts.get(field.name, 0))
        fields.append((field.name, bits // 8, layout))
    result = Struct(name or short_name(kind), kind.sizeof, fields)
    result.key = str(kind) if kind.name or kind.tag else str([field[:2] for field in fields])
    return result


def scalar_layout(kind: gdb.Type) -> Layout:
    name = kind.name or "enum"
    if kind.code == gdb.TYPE_CODE_FLT and kind.sizeof in (4, 8):
        return Scalar(name, "f" if kind.sizeof == 4 else "d", lambda number: f"#{number:g}")
    code = {1: "b", 2: "h", 4: "i", 8: "q"}.get(kind.sizeof)
    if code is None or kind.code == gdb.TYPE_CODE_FLT:
        return Layout(name, kind.sizeof)
    if kind.code == gdb.TYPE_CODE_BOOL:
        return Scalar(name, code, lambda number: "t" if number else "f")
    if kind.code == gdb.TYPE_CODE_ENUM:
        names = {each.enumval: "$" + str(each.name).rpartition("::")[2] for each in kind.fields()}
        return Scalar(name, code, lambda number: names.get(number) or str(number))
    if name == "char":
        return Scalar(name, "B", "c{}".format)
    return Scalar(name, code.upper() if "unsigned" in name else code, str)


def make_layout(declared: gdb.Type, depth: int) -> Layout:
    kind = declared.strip_typedefs().unqualified()
    if kind.code == gdb.TYPE_CODE_PTR or kind.code in REFERENCES:
        target = lru_cache(None)(lambda: layout_of(kind.target(), max(depth - 1, 0)))
        key = str(kind.target().strip_typedefs().unqualified()) + "*"
        return Pointer(key, target, depth > 0 and kind.code == gdb.TYPE_CODE_PTR)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        item = layout_of(kind.target(), max(depth - 1, 0))
        return Array(item, kind.sizeof // item.size if item.size else 0)
    if kind.code == gdb.TYPE_CODE_STRUCT:
        name = kind.name or kind.tag or ""
        if name.startswith(("std::", "__gnu_cxx::")):
            return library_layout(kind)
        if name.startswith(("_IO_", "__s")) or not kind.sizeof:  # FILE
            return Layout(name, kind.sizeof)
        return struct_layout(kind, "" if name else declared.name or "")
    scalars = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM)
    if kind.code in scalars or kind.code == gdb.TYPE_CODE_FLT:
        return scalar_layout(kind)
    return Layout(str(declared), kind.sizeof)


def layout_of(kind: gdb.Type, depth: int = 0) -> Layout:
    """`depth` is how many subscripts the source puts after a value of this type."""
    name = str(kind)
    if "{...}" in name or "variable length" in name:  # its name does not tell which it is
        return make_layout(kind, depth)
    key = name, kind.sizeof, depth
    if key not in _layouts:
        _layouts[key] = make_layout(kind, depth)
    return _layouts[key]
