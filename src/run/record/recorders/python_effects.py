"""Works out from the source what each line may change, so that only that need be looked at.

After `maze[r][c] = 2` has run, `maze[r]` and `c` are evaluated again, and that one item is written.
This evaluation runs none of the program's code. A wrong guess does no harm, since a shadow writes
only what its object really holds.
"""

from __future__ import annotations

import ast
import operator
from collections import deque
from types import BuiltinFunctionType, MethodType, ModuleType

import python_values as values
from python_values import ABSENT, shadows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator, Mapping

    Getter = Callable[["Scope"], Any]
    Effect = Callable[["Scope"], None]

UNKNOWN: Any = object()  # an argument that cannot be evaluated
SILENT_BUILTINS = set(
    "abs all any bool chr dict divmod enumerate float frozenset int isinstance len list max min "
    "ord range reversed round set sorted str sum super tuple type zip".split()
)
SILENT_METHODS = set(
    "copy count empty endswith format index items join keys lower qsize replace rstrip split "
    "sqrt startswith strip upper values".split()
)
CHANGING_METHODS = set(
    "add append appendleft clear difference_update discard extend extendleft fill get get_nowait "
    "insert intersection_update itemset pop popitem popleft put put_nowait remove reverse rotate "
    "setdefault sort update".split()
)
CHANGING_FUNCTIONS = set(  # they change their first argument
    "heapify heappop heappush heappushpop heapreplace insort insort_left insort_right setattr "
    "shuffle".split()
)
OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Scope:
    """What an expression is evaluated in."""

    __slots__ = ("locals", "globals", "returned")
    locals: Mapping[str, Any]
    globals: dict[str, Any]
    returned: values.Shadow | None  # the object that the latest of its calls returned


def last_returned(scope: Scope) -> Any:
    """Stands for the result of the program's own code: a method, a property or __getitem__."""
    return scope.returned.value if scope.returned else ABSENT


def plain(key: Any) -> Any:
    """Turns numpy's integers into Python's."""
    if type(key).__module__ == "numpy" and not key.shape:
        return key.item()
    return key


def item_of(container: Any, key: Any, scope: Scope) -> Any:
    kind = type(container)
    if kind is list or kind is tuple or kind is deque or kind is str:
        return container[key] if key is not ABSENT else ABSENT
    shadow = shadows.get(id(container))
    if isinstance(container, dict):
        if shadow is not None and len(shadow.items) != len(container):
            shadow.assigned(key)  # reading a defaultdict adds to it
        return dict.get(container, key, ABSENT)
    if isinstance(shadow, values.SequenceShadow) or isinstance(container, tuple):
        return container[key]
    return last_returned(scope)


def attribute_of(owner: Any, name: str, scope: Scope) -> Any:
    if isinstance(owner, tuple):
        return getattr(owner, name)
    fields = vars(owner) if type(owner) is ModuleType else values.fields_of(owner)
    if name in fields:
        return fields[name]
    found = getattr(type(owner), name, ABSENT)
    return last_returned(scope) if hasattr(found, "__get__") else found


def arithmetic(apply: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    left, right = plain(left), plain(right)
    return apply(left, right) if type(left) is type(right) in (int, str) else ABSENT


def index_of(node: ast.Subscript) -> ast.expr:
    index: Any = node.slice
    return index.value if type(index).__name__ == "Index" else index  # type: ignore[no-any-return]


def called_name(call: ast.Call) -> str:
    if isinstance(call.func, ast.Attribute):
        return call.func.attr
    return call.func.id if isinstance(call.func, ast.Name) else ""


def parts_of(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes of a statement or of a compound statement's heading, inner ones first."""
    for child in ast.iter_child_nodes(node):
        is_block = isinstance(child, (ast.stmt, ast.ExceptHandler))
        is_hidden = isinstance(node, ast.comprehension) and child is node.target
        if not is_block and not is_hidden and type(child).__name__ != "match_case":
            yield from parts_of(child)
    yield node


class Effects:
    """What the statements on one line may do."""

    def __init__(self, source: Source, line: int) -> None:
        self.names: list[str] = []  # the variables that it binds
        self.binds_any = False  # it may bind any global
        self.changes: list[Effect] = []
        self.origins: list[Getter] = []  # sequences of which it may make altered copies
        self.successor: Getter | None = None  # the x of `x = x[1:]`
        self.calls = False
        self.calls_library = False  # and so may print, or wait
        self.source = source
        self.changed: set[str] = set()
        for statement, self.class_name in source.statements.get(line, []):
            for node in parts_of(statement):
                self.add(node)

    def mangled(self, name: str) -> str:
        if self.class_name and name.startswith("__") and not name.endswith("__"):
            return "_" + self.class_name.lstrip("_") + name
        return name

    def getter(self, node: ast.AST) -> Getter:
        """A function that evaluates an expression, or gives ABSENT, or raises an exception."""
        if isinstance(node, ast.Name):
            name = self.mangled(node.id)
            return lambda s: s.locals[name] if name in s.locals else s.globals.get(name, ABSENT)
        if isinstance(node, ast.Constant):
            constant = node.value
            return lambda s: constant
        if isinstance(node, ast.Attribute):
            owner, field = self.getter(node.value), self.mangled(node.attr)
            return lambda s: attribute_of(owner(s), field, s)
        if isinstance(node, ast.Subscript):
            container, key = self.getter(node.value), self.getter(index_of(node))
            return lambda s: item_of(container(s), key(s), s)
        if isinstance(node, ast.Tuple):
            return self.tuple_getter([self.getter(item) for item in node.elts])
        if isinstance(node, ast.BinOp) and type(node.op) in OPERATORS:
            left, right = self.getter(node.left), self.getter(node.right)
            apply = OPERATORS[type(node.op)]
            return lambda s: arithmetic(apply, left(s), right(s))
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            operand = self.getter(node.operand)
            return lambda s: arithmetic(operator.sub, 0, operand(s))
        if isinstance(node, ast.Call):
            return self.call_getter(node)
        return lambda s: ABSENT

    @staticmethod
    def tuple_getter(items: list[Getter]) -> Getter:
        def get(scope: Scope) -> Any:
            result = []
            for item in items:
                value = item(scope)
                if value is ABSENT:
                    return ABSENT
                result.append(value if type(value) is int else plain(value))
            return tuple(result)

        return get

    def call_getter(self, node: ast.Call) -> Getter:
        name = called_name(node)
        first = self.getter(node.args[0]) if node.args else lambda s: ABSENT
        if name in ("get", "setdefault") and isinstance(node.func, ast.Attribute):
            owner = self.getter(node.func.value)
            return lambda s: (
                item_of(owner(s), first(s), s) if isinstance(owner(s), dict) else last_returned(s)
            )
        if name == "tuple":
            return lambda s: tuple(first(s)) if type(first(s)) in (list, tuple) else ABSENT
        if name == "int":
            return lambda s: int(first(s)) if type(plain(first(s))) in (int, float) else ABSENT
        return last_returned if name in self.source.defined else lambda s: ABSENT

    def add(self, node: ast.AST) -> None:
        is_target = isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
        if isinstance(node, ast.Name) and is_target:
            self.names.append(self.mangled(node.id))
        elif isinstance(node, ast.Attribute) and is_target:
            field = self.mangled(node.attr)
            self.add_assignment(node.value, lambda s: field)
        elif isinstance(node, ast.Subscript) and is_target:
            self.add_assignment(node.value, self.getter(index_of(node)))
        elif isinstance(node, ast.AugAssign) and isinstance(node.op, (ast.Add, ast.BitOr, ast.Sub)):
            if not isinstance(node.value, ast.Constant):
                self.add_method(node.target, "extend", None)
        elif isinstance(node, ast.Call):
            self.add_call(node)
        elif isinstance(node, (ast.Import, ast.ImportFrom, ast.ClassDef)):
            self.binds_any = self.calls_library = True
        elif isinstance(getattr(node, "name", None), str):  # def, except ... as, a pattern
            self.names.append(getattr(node, "name"))
        self.add_origins(node)

    def add_assignment(self, target: ast.expr, key: Getter) -> None:
        container = self.getter(target)
        array = row = None
        if isinstance(target, ast.Subscript):
            array, row = self.getter(target.value), self.getter(index_of(target))

        def catch_up(scope: Scope) -> None:
            changed = container(scope)
            shadow = shadows.get(id(vars(changed) if type(changed) is ModuleType else changed))
            if shadow is not None:
                index = key(scope)
                shadow.assigned(index if type(index) is int else plain(index))
            elif array and row and type(changed).__module__ == "numpy":  # a view of one row
                shadows[id(array(scope))].assigned((plain(row(scope)), plain(key(scope))))

        self.changes.append(catch_up)

    def add_method(self, target: ast.expr, method: str, first: ast.expr | None) -> None:
        container = self.getter(target)
        takes_key = first and method in ("add", "discard", "pop", "remove", "setdefault")
        argument = self.getter(first) if first and takes_key else None
        twice = ast.dump(target) in self.changed
        self.changed.add(ast.dump(target))

        def catch_up(scope: Scope) -> None:
            shadow = shadows.get(id(container(scope)))
            if shadow is None:
                return
            if twice and isinstance(shadow, values.SequenceShadow):
                shadow.compare_soon()
            elif argument is None:
                shadow.called(method, ABSENT)
            else:
                given = argument(scope)
                is_index = given is ABSENT and isinstance(shadow, values.SequenceShadow)
                shadow.called(method, UNKNOWN if is_index else given)

        self.changes.append(catch_up)

    def add_call(self, call: ast.Call) -> None:
        self.calls = True
        name = called_name(call)
        first = call.args[0] if call.args else None
        if name in CHANGING_FUNCTIONS and first:
            self.add_method(first, name, None)
        elif isinstance(call.func, ast.Attribute):
            if name in CHANGING_METHODS:
                self.add_method(call.func.value, name, first)
            elif name not in SILENT_METHODS and name not in self.source.defined:
                self.calls_library = True
        elif name not in SILENT_BUILTINS and name not in self.source.defined:
            self.calls_library = True
            self.add_alias(call)

    def add_alias(self, call: ast.Call) -> None:
        """A call through another name, as after `push = stack.append`."""
        function = self.getter(call.func)
        first = self.getter(call.args[0]) if call.args else lambda s: ABSENT

        def catch_up(scope: Scope) -> None:
            called = function(scope)
            if isinstance(called, (BuiltinFunctionType, MethodType)):
                if called.__name__ in CHANGING_FUNCTIONS:
                    shadows[id(first(scope))].called(called.__name__, ABSENT)
                elif called.__name__ in CHANGING_METHODS:
                    shadows[id(called.__self__)].called(called.__name__, first(scope))

        self.changes.append(catch_up)

    def add_origins(self, node: ast.AST) -> None:
        copied = copied_by(node)
        if copied is not None:
            self.origins.append(self.getter(copied))
        if isinstance(node, ast.Assign) and is_path(node.targets[0]):
            target = ast.dump(node.targets[0]).replace("Store()", "Load()")
            for part in map(copied_by, ast.walk(node.value)):
                if part is not None and ast.dump(part) == target:
                    self.successor = self.getter(part)


def is_path(node: ast.AST) -> bool:
    """Whether an expression is a name, or a name and attributes."""
    return is_path(node.value) if isinstance(node, ast.Attribute) else isinstance(node, ast.Name)


def copied_by(node: ast.AST) -> ast.expr | None:
    """The sequence of which an expression makes a copy, perhaps an altered one."""
    copied: ast.expr | None = None
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        copied = node.value
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        if isinstance(node.right, (ast.List, ast.Tuple)):
            copied = node.left
        elif isinstance(node.left, (ast.List, ast.Tuple)):
            copied = node.right
    elif isinstance(node, ast.List) and node.elts and isinstance(node.elts[0], ast.Starred):
        copied = node.elts[0].value
    elif isinstance(node, ast.ListComp) and node.generators[0].ifs:
        copied = node.generators[0].iter
    elif isinstance(node, ast.Call) and called_name(node) in ("list", "sorted", "copy"):
        if node.args:
            copied = node.args[0]
        elif isinstance(node.func, ast.Attribute):
            copied = node.func.value
    return copied if isinstance(copied, (ast.Name, ast.Attribute, ast.Subscript)) else None


class Source:
    """A file's statements by line, each with the name of the class that it is in."""

    def __init__(self, path: str) -> None:
        self.statements: dict[int, list[tuple[ast.AST, str]]] = {}
        self.defined: set[str] = set()  # the names of its functions and classes
        self.nonlocals: set[str] = set()
        self.owners: dict[int, str] = {}  # the class of the method that begins on a line
        with open(path, "rb") as file:
            self.add_block(ast.parse(file.read()), "")

    def add_block(self, parent: ast.AST, class_name: str) -> None:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, (ast.stmt, ast.ExceptHandler)) or type(node).__name__ == "match_case":
                self.add_statement(node, class_name, isinstance(parent, ast.ClassDef))
                self.add_block(node, node.name if isinstance(node, ast.ClassDef) else class_name)

    def add_statement(self, node: ast.AST, class_name: str, is_member: bool) -> None:
        lines = [getattr(part, "lineno") for part in parts_of(node) if hasattr(part, "lineno")]
        for line in set(lines):
            self.statements.setdefault(line, []).append((node, class_name))
        if isinstance(node, ast.Nonlocal):
            self.nonlocals.update(node.names)
        if isinstance(node, DEFINITIONS):
            self.defined.add(node.name)
            if is_member:
                self.owners[min(lines)] = class_name
