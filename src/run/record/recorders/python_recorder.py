"""Runs a Python program under sys.settrace.  Arguments: COUNT, that many sources, the program's."""

from __future__ import annotations

import sys

PRELOADED = set(sys.modules)  # what the program would find if it ran alone

import _thread  # noqa: E402
import atexit  # noqa: E402
import builtins  # noqa: E402
import os  # noqa: E402
import time  # noqa: E402
from opcode import opname  # noqa: E402
from types import CodeType, FrameType, ModuleType  # noqa: E402

import python_values as values  # noqa: E402
import stream  # noqa: E402
from python_effects import Effects, Scope, Source  # noqa: E402
from python_values import ABSENT, HIDDEN, encode, shadows, undefined  # noqa: E402
from stream import records, string, write  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS, CO_SUSPENDS = 0x1, 0x4, 0x8, 0x2A0
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
LIBRARIES = (os.path.dirname(os.__file__) + os.sep, os.path.dirname(__file__) + os.sep)
HEADROOM = 100  # frames for the recorder, above the program's limit of recursion
DOES_NOT_COMPILE = 65  # an exit status, as in record.c
BATCH = 2048  # records
NO_ORIGINS: list[values.Shadow] = []

sources: dict[str, tuple[int, Source] | None] = {}
functions: dict[int, Function | None] = {}  # by the id of the code, which `codes` keeps alive
codes: list[CodeType] = []
set_recursion_limit = sys.setrecursionlimit


class Run:
    """The state of the whole run."""

    recursion_limit = sys.getrecursionlimit()
    function_count = 0
    flushed = 0.0  # when
    exception = 0  # the id of the latest
    possible_ending = ""  # the record to write if nothing catches that one
    ending = ""
    threads: dict[int, int] = {}  # their numbers, once the program has started one
    thread = 0
    lock = _thread.allocate_lock()


class Line:
    """A line of a function: its record, and what to look at before and after it runs."""

    __slots__ = ("record", "effects", "locals", "globals", "is_quiet", "copies")

    def __init__(self, function: Function, number: int) -> None:
        self.record = f"L {number}"
        self.effects = effects = Effects(function.source, number)
        names = list(dict.fromkeys(effects.names))
        self.locals = [name for name in names if name in function.locals]
        self.globals = [name for name in names if name not in function.locals]
        if effects.calls:  # an inner function may assign to a variable of this one
            self.locals += function.source.nonlocals & function.locals
        self.is_quiet = not (self.locals or self.globals or effects.changes or effects.calls_library)
        self.copies = bool(effects.origins)


class Function:
    def __init__(self, frame: FrameType, file: int, source: Source) -> None:
        self.code = code = frame.f_code
        self.source = source
        self.lines: dict[int, Line] = {}
        self.is_module = code.co_name == "<module>"
        self.suspends = bool(code.co_flags & CO_SUSPENDS)
        self.locals = set(code.co_varnames + code.co_cellvars + code.co_freevars)
        if self.is_module:
            self.locals = set()
        count = code.co_argcount + code.co_kwonlyargcount
        count += bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)
        self.parameters = code.co_varnames[:count]
        self.captured = [name for name in code.co_freevars if name != "__class__"]
        self.number = Run.function_count
        Run.function_count += 1

        values.own_modules.add(frame.f_globals.get("__name__", ""))
        module = values.refer(frame.f_globals, values.GlobalsShadow)
        values.define_new(NO_ORIGINS)
        owner = source.owners.get(code.co_firstlineno, "")
        names = " ".join(map(string, [*self.parameters, *self.captured]))
        write(
            f"F {file} {code.co_firstlineno} {string(code.co_name)} {string(owner)} "
            f"{module} {count} {names}"
        )


class Call(Scope):
    """A running call of one of the program's functions. Its `step` is the frame's trace function."""

    __slots__ = ("function", "caller", "depth", "line", "origins", "predecessor", "raised")

    def __init__(self, function: Function, caller: Call | None, depth: int) -> None:
        self.function = function
        self.caller = caller
        self.depth = depth  # in frames, libraries' included
        self.line: Line | None = None  # the one that has just run, if it may have changed anything
        self.origins = NO_ORIGINS
        self.predecessor: values.Shadow | None = None
        self.returned = None
        self.raised = False

    def begin(self, frame: FrameType) -> None:
        function = self.function
        self.locals = variables = frame.f_locals
        self.globals = frame.f_globals
        if function.is_module:
            write(f"M {function.number}")
            return
        words = [encode(variables.get(name, ABSENT)) for name in function.parameters]
        for name in function.captured:
            word = encode(variables.get(name, ABSENT))
            words.append(HIDDEN.get(word, word))
        if undefined:
            values.define_new(self.caller.origins if self.caller else NO_ORIGINS)
        resumes = frame.f_trace is not None
        write(f"{'G' if resumes else 'C'} {function.number} {' '.join(words)}")
        if resumes:
            self.write_variables([name for name in variables if name in function.locals])
            self.line = function.lines.get(frame.f_lineno)
            values.define_new(NO_ORIGINS)

    def write_variables(self, names: list[str]) -> None:
        variables = self.locals
        for name in names:
            word = encode(variables.get(name, ABSENT))
            write(f'V "{name} {HIDDEN.get(word, word)}')

    def prepare(self, frame: FrameType, effects: Effects) -> None:
        """Notes the sequences that the coming line copies, before it can replace them."""
        self.locals = frame.f_locals
        self.origins = []
        self.predecessor = None
        try:
            for origin in effects.origins:
                shadow = shadows.get(id(origin(self)))
                if shadow is not None and type(shadow) is values.SequenceShadow:
                    self.origins.append(shadow)
            if effects.successor is not None:
                self.predecessor = shadows.get(id(effects.successor(self)))
        except Exception:
            pass  # the line itself is about to fail

    def catch_up(self, frame: FrameType, line: Line) -> None:
        """Writes what a line has changed."""
        effects = line.effects
        self.locals = frame.f_locals
        if self.predecessor is not None and effects.successor is not None:
            values.inherit(self.predecessor, effects.successor(self), not effects.names)
        if line.locals:
            self.write_variables(line.locals)
        for name in line.globals:
            shadows[id(self.globals)].assigned(name)
        for change in effects.changes:
            try:
                change(self)
            except Exception:
                pass  # the line failed, or did not reach that part
        if effects.calls_library:
            if effects.binds_any:
                shadows[id(self.globals)].compare()
            stream.note_output()
        if undefined:
            values.define_new(self.origins)
        if effects.calls_library and time.monotonic() > Run.flushed + 0.02:
            Run.flushed = time.monotonic()  # a program that sleeps still shows its progress
            stream.flush()

    def step(self, frame: FrameType, event: str, argument: Any) -> None:
        if self.line is not None:
            self.catch_up(frame, self.line)
        if event == "line":
            line = self.function.lines.get(frame.f_lineno)
            if line is None:
                line = self.first_visit(frame.f_lineno)
            else:
                write(line.record)
            self.line = None if line.is_quiet else line
            if line.copies:
                self.prepare(frame, line.effects)
            elif self.origins:
                self.origins, self.predecessor = NO_ORIGINS, None
            if len(records) > BATCH:
                stream.flush()
        elif event == "return":
            self.end(frame, argument)
        elif event == "exception":
            self.note_exception(argument[1], argument[2])

    def step_in_thread(self, frame: FrameType, event: str, argument: Any) -> None:
        with Run.lock:
            note_thread()
            self.step(frame, event, argument)

    def first_visit(self, number: int | None) -> Line:
        number = number or self.function.code.co_firstlineno
        line = self.function.lines[number] = Line(self.function, number)
        write(line.record)
        stream.flush()  # it may be one that never comes back, such as os._exit(0)
        return line

    def note_exception(self, error: BaseException, traceback: Any) -> None:
        if isinstance(error, StopIteration):
            return  # this is how a for loop ends
        self.raised = True
        passing = Run.exception == id(error) and traceback and traceback.tb_next is not None
        Run.exception = id(error)
        if isinstance(error, (SystemExit, GeneratorExit)):
            Run.possible_ending = ""
        elif not passing:
            write(f"X {describe(error)}")
            Run.possible_ending = ending_for(error)

    def end(self, frame: FrameType, result: Any) -> None:
        letter = "R"
        if self.raised or self.function.suspends:
            instruction = opname[frame.f_code.co_code[frame.f_lasti]]
            if not instruction.startswith("RETURN"):
                unwinds = self.raised and (result is None or not self.function.suspends)
                letter = "U" if unwinds else "Y"
        if letter == "U":
            write("U")
            if self.caller is None and Run.thread != 0:
                Run.ending = Run.possible_ending
        else:
            word = "u" if self.function.is_module else encode(result)
            if undefined:
                values.define_new(self.origins)
            write(f"{letter} {word}")
        self.locals = {}  # the frame's variables end when they would without us
        self.line = None
        if self.caller is not None:
            self.caller.returned = shadows.get(id(result))


def describe(error: BaseException) -> str:
    try:
        message = str(error)
    except Exception:
        message = ""
    return string(type(error).__name__ + (": " + message if message else ""))


def ending_for(error: BaseException) -> str:
    kind = stream.OVERFLOW if isinstance(error, RecursionError) else stream.EXCEPTION
    return f"E {kind} 1 {describe(error)}"


def source_of(name: str) -> tuple[int, Source] | None:
    """The number and statements of one of the program's own files."""
    if name not in sources:
        path = os.path.abspath(name)
        sources[name] = None
        is_library = path.startswith(LIBRARIES) or "-packages" + os.sep in path
        if not is_library and path.endswith((".py", ".pyw")) and os.path.isfile(path):
            sources[name] = sum(map(bool, sources.values())), Source(path)
            write(f"S {string(path)}")
    return sources[name]


def function_of(frame: FrameType) -> Function | None:
    """Meets a piece of code for the first time. A comprehension is part of its line."""
    code = frame.f_code
    if code.co_name == "start" and frame.f_globals.get("__name__") == "threading":
        follow_threads(frame)
    source = source_of(code.co_filename)
    is_class_body = not code.co_flags & CO_OPTIMIZED and code.co_name != "<module>"
    function = None
    if source is not None and not is_class_body and code.co_name not in COMPREHENSIONS:
        function = Function(frame, *source)
    codes.append(code)
    functions[id(code)] = function
    return function


def overflow(frame: FrameType, event: str, argument: Any) -> None:
    """A profile function: if the trace function raised this, it would never be called again."""
    raise RecursionError("maximum recursion depth exceeded")


def trace(frame: FrameType, event: str, argument: Any) -> Any:
    function = functions.get(id(frame.f_code), ABSENT)
    if function is ABSENT:
        function = function_of(frame)
    if function is None:
        return None
    outer, depth = frame.f_back, 1
    while outer is not None and outer.f_trace is None:
        outer, depth = outer.f_back, depth + 1
    caller: Call | None = getattr(outer and outer.f_trace, "__self__", None)
    if caller is not None:
        depth += caller.depth
    elif function.is_module:
        depth = 1
    if depth > Run.recursion_limit:
        sys.setprofile(overflow)
        return None
    call = Call(function, caller, depth)
    call.begin(frame)
    return call.step_in_thread if Run.threads else call.step


def trace_in_thread(frame: FrameType, event: str, argument: Any) -> Any:
    if functions.get(id(frame.f_code), ABSENT) is None:
        return None
    with Run.lock:
        note_thread()
        return trace(frame, event, argument)


def note_thread() -> None:
    thread = Run.threads.setdefault(_thread.get_ident(), len(Run.threads))
    if thread != Run.thread:
        Run.thread = thread
        write(f"T {thread}")


def follow_threads(frame: FrameType | None) -> None:
    """The program starts its first thread: from now on, events take turns."""
    note_thread()
    sys.modules["threading"].settrace(trace_in_thread)
    sys.settrace(trace_in_thread)
    while frame is not None:
        if frame.f_trace is not None:
            frame.f_trace = getattr(frame.f_trace, "__self__").step_in_thread
        frame = frame.f_back


def limit_recursion(limit: int) -> None:
    set_recursion_limit(min(limit + HEADROOM, 2**31 - 1))
    Run.recursion_limit = limit


def finish() -> None:
    """Runs last of all, after the program's threads and exit functions."""
    sys.settrace(None)
    Run.lock.acquire(timeout=1)
    if Run.ending:
        write(Run.ending)
    stream.flush()


def leave_child() -> None:
    """A forked process is not recorded."""
    sys.settrace(None)
    atexit.unregister(finish)


def choose_main(paths: list[str]) -> str:
    """The first of the sources that none of the others imports."""
    imported: set[str] = set()
    for path in paths if len(paths) > 1 else []:
        with open(path, errors="replace") as file:
            for words in (line.replace(",", " ").replace(".", " ").split() for line in file):
                if words[:1] == ["import"]:
                    imported.update(words[1:])
                elif words[:1] == ["from"] and "import" in words:
                    imported.update(words[1 : words.index("import")])
    unused = [path for path in paths if os.path.basename(path).split(".")[0] not in imported]
    return (unused or paths)[0]


def make_main(path: str, arguments: list[str]) -> ModuleType:
    """Sets the interpreter up as `python3 PATH ARGUMENTS...` would."""
    sys.argv = [path, *arguments]
    sys.path[0] = folder = os.path.dirname(os.path.realpath(path))
    for name in set(sys.modules) - PRELOADED:
        is_ours = getattr(sys.modules[name], "__file__", None) or ""
        if is_ours.startswith(LIBRARIES[1]) or os.path.exists(os.path.join(folder, name + ".py")):
            del sys.modules[name]
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__builtins__=builtins, __cached__=None)
    module.__file__ = os.path.abspath(path) if sys.version_info >= (3, 9) else path
    limit_recursion(Run.recursion_limit)
    setattr(sys, "setrecursionlimit", limit_recursion)
    setattr(sys, "getrecursionlimit", lambda: Run.recursion_limit)
    return module


def print_traceback(error: BaseException) -> None:
    """Prints what Python would, without the recorder's frames."""
    first = last = error.__traceback__ and error.__traceback__.tb_next
    while last is not None and last.tb_next is not None:
        if last.tb_next.tb_frame.f_code is overflow.__code__:
            last.tb_next = None
        last = last.tb_next or last
    sys.excepthook(type(error), error.with_traceback(first), first)


def main() -> None:
    count = int(sys.argv[1])
    path = choose_main(sys.argv[2 : 2 + count])
    module = make_main(path, sys.argv[2 + count :])
    atexit.register(finish)
    os.register_at_fork(after_in_child=leave_child)
    try:
        with open(path, "rb") as file:
            code = compile(file.read(), str(module.__file__), "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        print_traceback(error)
        sys.exit(DOES_NOT_COMPILE)
    try:
        sys.settrace(trace)
        exec(code, vars(module))
    except SystemExit:
        raise
    except BaseException as error:
        sys.settrace(None)
        Run.ending = ending_for(error)
        print_traceback(error)
        sys.exit(1)


if __name__ == "__main__":
    recorder = sys.modules["__main__"]  # keeps this module alive when the program takes its name
    main()
