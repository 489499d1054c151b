"""Finds where a C or C++ program's variables are, and what its functions return."""

from __future__ import annotations

import gdb

import gdb_values as values
from gdb_memory import PAGE, WORD
from gdb_types import REFERENCES, layout_of, subscripts
from gdb_values import Layout, Pointer, Scalar, Struct
from stream import string


def register(name: str) -> int:
    """Far quicker than asking a gdb.Frame, which first unwinds its caller."""
    return int(gdb.parse_and_eval(name)) % (1 << 64)


class Variable:
    def __init__(self, name: str, address: int, layout: Layout, is_reference: bool) -> None:
        self.name = name
        self.address = address
        self.layout = layout
        self.is_reference = is_reference
        self.written = "u"

    def word(self) -> str:
        try:
            return self.layout.word(self.address)
        except gdb.MemoryError:
            return "$?"


def variable_of(symbol: gdb.Symbol) -> Variable | None:
    """A global, or a variable of the innermost call."""
    try:
        value = symbol.value(gdb.newest_frame()) if symbol.needs_frame else symbol.value()
        is_reference = value.type.strip_typedefs().code in REFERENCES
        if is_reference:
            value = value.referenced_value()
        layout = layout_of(value.type, subscripts.get(symbol.name, 0))
        if isinstance(layout, Pointer) and "variable length" in str(value.type):
            row = layout_of(value.dereference().type)  # of `int maze[rows][cols]`
            layout.target = lambda: row
        values.memory.anchors.add(int(value.address) // PAGE)
        return Variable(string(symbol.name), int(value.address), layout, is_reference)
    except (gdb.error, TypeError):
        return None  # it has no address


class Locals:
    """Finds one function's variables. Most lie at the same offset in each of its calls."""

    def __init__(self, is_c: bool) -> None:
        self.is_c = is_c  # C++ may keep an object in its caller's frame
        self.fixed: dict[tuple[str, int], tuple[int, Variable]] = {}  # by name and line

    def find(self, symbol: gdb.Symbol, stack_pointer: int) -> Variable | None:
        key = symbol.name, symbol.line
        if key in self.fixed:
            offset, first = self.fixed[key]
            return Variable(first.name, stack_pointer + offset, first.layout, False)
        variable = variable_of(symbol)
        if variable is not None and symbol.needs_frame and not variable.is_reference:
            layout = variable.layout
            if isinstance(layout, (Scalar, Pointer)) or (self.is_c and isinstance(layout, Struct)):
                if "variable length" not in str(symbol.type):
                    self.fixed[key] = variable.address - stack_pointer, variable
        return variable


def result_of(function: gdb.Symbol) -> str:
    """What a function is about to return, on x86-64 and 64-bit ARM."""
    kind = function.type.target().strip_typedefs()
    machine = gdb.selected_inferior().architecture().name()
    is_x86 = "x86-64" in machine
    if kind.code == gdb.TYPE_CODE_VOID or not (is_x86 or "aarch64" in machine):
        return "u"
    layout = layout_of(kind)
    if kind.code == gdb.TYPE_CODE_FLT:
        name = "$xmm0.v4_float[0]" if kind.sizeof == 4 else "$xmm0.v2_double[0]"
        return f"#{float(gdb.parse_and_eval(name)):g}" if is_x86 else "$?"
    names = ["$rax", "$rdx"] if is_x86 else ["$x0", "$x1"]
    registers = [register(name) for name in names[:2 if kind.sizeof > WORD else 1]]
    if kind.code in REFERENCES:
        return layout_of(kind.target()).word(registers[0])
    if isinstance(layout, Pointer):
        return layout.follow(registers[0])
    if kind.sizeof > 2 * WORD:  # it is in memory, and on x86-64 a register has the address
        return layout.word(registers[0]) if is_x86 else "$?"
    if not is_integral(layout):
        return "$?"
    values.memory.fresh[0] = b"".join(each.to_bytes(WORD, "little") for each in registers)
    word = layout.word(0)  # the registers stand in for the page at address 0, which none has
    del values.memory.fresh[0]
    return word


def is_integral(layout: Layout) -> bool:
    if isinstance(layout, Struct):
        return layout.is_tuple and all(is_integral(field) for _, _, field in layout.fields)
    return isinstance(layout, Pointer) or (isinstance(layout, Scalar) and layout.code not in "fd")
