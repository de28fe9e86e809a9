"""Answers Hitbox's requests about one function of a game, without starting the game.

Start it with `python3 runner.py FILE`. README.md, in this folder, lists the requests and their replies.
"""

from __future__ import annotations  # compile() passes this on, so the game's annotations are not run either.

import ast
import builtins
import contextlib
import copy
import functools
import itertools
import math
import operator
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, CoroutineType, FunctionType, ModuleType
from typing import Any, NoReturn

GAME_LIBRARIES = {"arcade", "pgzrun", "pyglet", "pyray", "pyxel", "p5", "tkinter", "turtle", "ursina"}
ANSWER_KEYS = {"overlap": ["distance", "normal"], "sweep": ["t", "normal"], "bounce": ["velocity_a", "velocity_b"]}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.While)


class Problem(Exception):
    """Holds a message for the student, and the line that it is about, or 0."""


class Missing:
    """Stands for a value that could not be made. It may be called and written to, but not relied on."""

    def __init__(self, cause: str, line: int = 0, **known: Any) -> None:
        vars(self).update(known, _cause=cause, _line=line)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self._absorb()

    def __mro_entries__(self, bases: object) -> tuple[()]:
        return ()  # A class whose base is missing still has its own methods.

    def __format__(self, form: str = "") -> str:
        return "(no value)"

    __repr__ = __format__

    def _absorb(self, *args: object, **options: object) -> Any:
        return Missing(self._cause, self._line)

    def _refuse(self, *args: object) -> NoReturn:
        raise Problem(self._cause, self._line)

    __call__ = __getitem__ = __setitem__ = __neg__ = __abs__ = __add__ = __radd__ = __sub__ = __rsub__ = _absorb
    __mul__ = __rmul__ = __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _absorb
    __bool__ = __index__ = __round__ = __iter__ = __len__ = __eq__ = __lt__ = __le__ = __gt__ = __ge__ = _refuse


# Rectangles and vectors, with pygame's names.


def flatten(value: Any) -> list[Any]:
    is_list = hasattr(value, "__getitem__") and not isinstance(value, str) and hasattr(value, "__len__")
    return [item for part in value for item in flatten(part)] if is_list else [value]


def edge(start: str, size: str, share: float) -> Any:
    return property(
        lambda box: getattr(box, start) + box._number(getattr(box, size) * share),
        lambda box, value: setattr(box, start, box._number(value) - box._number(getattr(box, size) * share)),
    )


def alias(*names: str) -> Any:
    def write(box: Any, value: Any) -> None:
        for name, number in zip(names, flatten(value)):
            setattr(box, name, number)

    return property(operator.attrgetter(*names), write)


class Fields:
    """Lets an object be used as a list or a dict too."""

    _fields = "xywh"

    def __iter__(self) -> Iterator[Any]: return (getattr(self, name) for name in self._fields)
    def __len__(self) -> int: return len(self._fields)
    def __getitem__(self, key: Any) -> Any: return getattr(self, key) if isinstance(key, str) else [*self][key]
    def __eq__(self, other: Any) -> bool: return [*self] == flatten(other)
    def __repr__(self) -> str: return repr(tuple(self))
    def copy(self) -> Any: return copy.copy(self)

    def __setitem__(self, key: Any, value: Any) -> None:
        names = [key] if isinstance(key, str) else self._fields[key]
        for name, item in zip(names, value if isinstance(key, slice) else [value]):
            setattr(self, name, item)


class Box(Fields):
    """Adds what games expect of a sprite, or of a rectangle that is kept in a dict."""

    rect = hitbox = property(lambda box: box, alias("x", "y", "w", "h").fset)

    def keys(self) -> list[str]: return ["x", "y", "w", "h", "width", "height"]
    def get(self, key: str, default: Any = None) -> Any: return getattr(self, key, default)
    def __hash__(self) -> int: return id(self)


class FRect(Box):
    _number: Any = operator.pos
    left, centerx, right = (edge("x", "w", share) for share in (0, 0.5, 1))
    top, centery, bottom = (edge("y", "h", share) for share in (0, 0.5, 1))
    width, height, size = alias("w"), alias("h"), alias("w", "h")
    topleft, midtop, topright = (alias(x, "top") for x in ("left", "centerx", "right"))
    midleft, center, midright = (alias(x, "centery") for x in ("left", "centerx", "right"))
    bottomleft, midbottom, bottomright = (alias(x, "bottom") for x in ("left", "centerx", "right"))

    def __init__(self, *numbers: Any) -> None:
        if len(numbers) != 4:
            numbers = (*flatten([getattr(part, "rect", part) for part in numbers]),)
        self.x, self.y, self.w, self.h = numbers

    def update(self, *numbers: Any) -> None: self.x, self.y, self.w, self.h = flatten(numbers)
    def move_ip(self, *by: Any) -> None: self.update(FRect.move(self, *by))
    def inflate_ip(self, *by: Any) -> None: self.update(self.inflate(*by))
    def union_ip(self, *other: Any) -> None: self.update(self.union(*other))
    def clamp_ip(self, *other: Any) -> None: self.update(self.clamp(*other))
    def contains(self, *other: Any) -> bool: return bool(self.union(*other) == self)
    def collidelist(self, others: Any) -> int: return [*self.collidelistall(others), -1][0]
    def collidelistall(self, others: Any) -> list[int]: return [i for i, o in enumerate(others) if self.colliderect(o)]
    def __bool__(self) -> bool: return bool(self.w and self.h)

    def _placed(self, *numbers: Any) -> Any:
        return (Rect if isinstance(self, Rect) else FRect)(*numbers)

    def _other(self, numbers: Any) -> Any:
        return numbers[0] if isinstance(numbers[0], type(self)) else self._placed(*numbers)

    def move(self, *by: Any) -> Any:
        dx, dy = map(self._number, flatten(by))
        return self._placed(self.x + dx, self.y + dy, self.w, self.h)

    def inflate(self, *by: Any) -> Any:
        dw, dh = map(self._number, flatten(by))
        return self._placed(self.x - self._number(dw / 2), self.y - self._number(dh / 2), self.w + dw, self.h + dh)

    def collidepoint(self, *point: Any) -> bool:
        x, y = map(self._number, flatten(point))
        return bool(self.x <= x < self.right and self.y <= y < self.bottom)

    def colliderect(self, *other: Any) -> bool:
        a, b = self, self._other(other)
        return bool(a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h and a and b)

    def clip(self, *other: Any) -> Any:
        a, b = self, self._other(other)
        x, y = max(a.x, b.x), max(a.y, b.y)
        shared = x, y, min(a.right, b.right) - x, min(a.bottom, b.bottom) - y
        return self._placed(shared if a.colliderect(b) else (a.x, a.y, 0, 0))

    def union(self, *other: Any) -> Any:
        a, b = self, self._other(other)
        x, y = min(a.x, b.x), min(a.y, b.y)
        return self._placed(x, y, max(a.right, b.right) - x, max(a.bottom, b.bottom) - y)

    def clamp(self, *other: Any) -> Any:
        a, b = self, self._other(other)
        x = max(b.x, min(a.x, b.right - a.w)) if a.w < b.w else a.x + b.centerx - a.centerx
        y = max(b.y, min(a.y, b.bottom - a.h)) if a.h < b.h else a.y + b.centery - a.centery
        return self._placed(x, y, a.w, a.h)


class Rect(FRect):
    """Drops fractions as pygame.Rect does, so that a check gives the same result without pygame."""

    _number = int

    def __setattr__(self, name: str, value: Any) -> None:
        object.__setattr__(self, name, int(value) if name in ("x", "y", "w", "h") else value)


class Vector2(Fields):
    _fields = "xy"

    def __init__(self, *numbers: Any) -> None: self.x, self.y = (flatten(numbers or 0) * 2)[:2]
    def __add__(self, other: Any) -> Any: return Vector2(self.x + other[0], self.y + other[1])
    def __sub__(self, other: Any) -> Any: return Vector2(self.x - other[0], self.y - other[1])
    def __mul__(self, k: Any) -> Any: return self.dot(k) if isinstance(k, Vector2) else Vector2(self.x * k, self.y * k)
    def __truediv__(self, k: float) -> Any: return Vector2(self.x / k, self.y / k)
    def __neg__(self) -> Any: return self * -1
    def __bool__(self) -> bool: return bool(self.x or self.y)
    def dot(self, other: Any) -> Any: return self.x * other[0] + self.y * other[1]
    def length(self) -> float: return math.hypot(self.x, self.y)
    def length_squared(self) -> Any: return self.dot(self)
    def distance_to(self, other: Any) -> Any: return (self - other).length()
    def normalize(self) -> Any: return self / self.length()
    __radd__, __rmul__, magnitude = __add__, __mul__, length


@functools.cache
def quiet_pygame() -> Any:
    """Gives pygame's geometry and constants, and nothing that opens a window or waits."""
    cause = "Only pygame's Rect, Vector2 and sprites work in a check. Pass other values in, or make them constants."
    parts: dict[str, Any] = {"Rect": Rect, "FRect": FRect, "Vector2": Vector2}
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        real = vars(__import__("pygame"))
        parts |= {name: real[name] for name in real if name in [*parts, "math", "sprite"] or name[:2].isupper()}
    except ImportError:
        parts["math"] = Missing(cause, Vector2=Vector2)
        parts["sprite"] = Missing("pygame.sprite needs pygame, which is not installed here. Use colliderect.")
    return Missing(cause, 0, **parts, locals=Missing(cause, 0, **parts), rect=Missing(cause, 0, **parts))


@functools.cache
def integer_box() -> type:
    rect = quiet_pygame().Rect
    return Rect if rect is Rect else type("Rect", (Box, rect), {})


# Running only what a function needs.


def read_source(path: str | Path) -> str:
    data = Path(path).read_bytes()
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def top_level(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If) and "__name__" in ast.dump(node.test):
            yield from top_level(node.body)
        elif isinstance(node, ast.Import):  # Each library of `import a, b` is run, or fails, by itself.
            yield from (ast.copy_location(ast.Import([name]), node) for name in node.names)
        else:
            yield node


def targets(node: ast.AST) -> set[str]:
    """Names what a statement sets. One that sets only a part of `player` gives `player.`."""
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        return {node.name}
    if isinstance(node, ast.alias):
        return {(node.asname or node.name).split(".")[0]}
    if isinstance(getattr(node, "ctx", None), ast.Store) and not isinstance(node, (ast.Tuple, ast.List)):
        names = [part.id for part in ast.walk(node) if isinstance(part, ast.Name)]
        return {name + "." * isinstance(node, (ast.Attribute, ast.Subscript)) for name in names[:1]}
    parts = [part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.comprehension)]
    return {name for part in parts for name in targets(part)}


class WithoutActions(ast.NodeTransformer):
    """Takes the loops and the bare calls out of a top-level `if`, `try` or `with`."""

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, (*LOOPS, ast.Expr)):
            return ast.copy_location(ast.Pass(), node)
        return node if isinstance(node, (*FUNCTIONS, ast.ClassDef)) else self.generic_visit(node)


def names_in(code: CodeType) -> set[str]:
    """Gives the globals and attributes that some code mentions, and none of its local variables."""
    return set(code.co_names).union(*(names_in(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


def explain(error: BaseException, file_name: str) -> tuple[str, int]:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file_name]
    line = lines[-1] if lines else 0
    if isinstance(error, Problem):
        return error.args[0], error.args[1] or line
    if isinstance(error, SyntaxError) and error.filename == file_name:
        return f"{type(error).__name__}: {error.msg}", error.lineno or 0
    if isinstance(error, SystemExit):
        return "exit() was called. Return an answer instead.", line
    if isinstance(error, EOFError):
        return "input() has nothing to read in a check. Use the function's parameters.", line
    if isinstance(error, RecursionError):
        return "RecursionError: a function calls itself without end. Give it a case in which it stops.", line
    return f"{type(error).__name__}: {error}", line


def wasted_calls(tree: ast.AST) -> dict[str, int]:
    """For each function whose result some call drops, the line of the first such call."""
    calls = [node.value for node in ast.walk(tree) if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)]
    calls.sort(key=lambda call: -call.lineno)
    return {call.func.id: call.lineno for call in calls if isinstance(call.func, ast.Name)}


class Script:
    def __init__(self, source: str, file_name: str, importers: tuple[str, ...] = ()) -> None:
        self.file_name, self.importers = file_name, importers
        tree = ast.parse(source.lstrip("\ufeff"), file_name)
        compile(tree, file_name, "exec")  # The parser alone lets some errors by, such as a stray `return`.
        self.statements = [(node, targets(node)) for node in top_level(tree.body)]
        self.wasted_calls = wasted_calls(tree)

    def needed(self, names: set[str]) -> tuple[dict[int, CodeType], set[str]]:
        """Compiles the statements that the names need, by their index. Also gives every name that they mention."""
        codes: dict[int, CodeType] = {}
        mentioned, new = set(names), names | {"*"}
        while new:
            wanted, new = new | {name + "." for name in new}, set()
            for index, (node, sets) in enumerate(self.statements):
                if index not in codes and sets & wanted and not isinstance(node, LOOPS):
                    codes[index] = compile(ast.Module([WithoutActions().visit(node)], []), self.file_name, "exec")
                    used = names_in(codes[index])
                    new |= used & {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
                    mentioned |= used
        return codes, mentioned

    def run(self, names: set[str]) -> ModuleType:
        codes, mentioned = self.needed(names)
        module = ModuleType(f"game_{Path(self.file_name).stem}")
        sys.modules[module.__name__] = module  # A dataclass looks its module up.
        scope, find = vars(module), functools.cache(lambda name: self.find_module(name, mentioned))

        def import_module(name: str, _globals: Any = None, _locals: Any = None, parts: Any = (), level: int = 0) -> Any:
            if not name:
                return Missing("", 0, **{part: find(part) for part in parts})
            found = find(name)
            return found if parts else find(name.split(".")[0])

        scope.update(__file__=self.file_name, __builtins__=vars(builtins) | {"__import__": import_module})
        for index, code in sorted(codes.items()):
            self.execute(code, *self.statements[index], scope)
        unset = mentioned - set(scope) - set(vars(builtins))
        for node, sets in self.statements:
            inner = [part for part in getattr(node, "body", []) if isinstance(part, ast.Global)]
            why = "it is set in a loop or a function that a check does not run. Set it at the top of the file."
            for name in sets.union(*(part.names for part in inner)) & unset:
                scope[name] = self.missing(name, why, node.lineno)
        if "*" in scope and not self.importers:  # Any unknown name may be from the `import *` that failed.
            scope.update({name: self.missing(name, scope["*"]._why, scope["*"]._line) for name in unset})
        return module

    def execute(self, code: CodeType, node: ast.stmt, sets: set[str], scope: dict[str, Any]) -> None:
        try:
            exec(code, scope)
        except BaseException as error:
            cause, line = explain(error, self.file_name)
            scope.update({name: self.missing(name, f"this line failed: {cause}", line) for name in sets})
        for name in sets if isinstance(node, ast.Assign) else ():
            if isinstance(scope.get(name), Missing) and not scope[name]._line:
                scope[name] = self.missing(name, f"this line failed: {scope[name]._cause}", node.lineno)

    def missing(self, name: str, why: str, line: int) -> Missing:
        if self.importers:
            return Missing(f"'{name}' (line {line} of {Path(self.file_name).name}) has no value, because {why}")
        return Missing(f"'{name}' has no value, because {why}", line, _why=why)

    def find_module(self, name: str, wanted: set[str]) -> Any:
        package, *inner = name.split(".")
        path = Path(self.file_name).parent.joinpath(package, *inner).with_suffix(".py")
        if package == "pygame":
            return functools.reduce(getattr, inner, quiet_pygame())
        if package in GAME_LIBRARIES:
            return Missing(f"A check does not start {package}. Pass its values in, or make them constants.")
        if str(path) in self.importers:
            return Missing(f"{path.name} and {Path(self.file_name).name} import each other.")
        if path.is_file() and path != Path(self.file_name):
            return Script(read_source(path), str(path), (*self.importers, str(Path(self.file_name)))).run(wanted)
        __import__(name)
        return sys.modules[name]

    def functions(self) -> dict[str, list[str]]:
        found = functions_in([node for node, _ in self.statements], "")
        return {name: parameters for name, parameters in found if not name.endswith("__")}


def functions_in(body: list[ast.stmt], owner: str) -> Iterator[tuple[str, list[str]]]:
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from functions_in(node.body, f"{owner}{node.name}.")
        elif isinstance(node, (ast.If, ast.Try)):
            yield from functions_in(node.body + node.orelse, owner)
        elif isinstance(node, (ast.Assign, ast.AnnAssign)) and isinstance(node.value, ast.Lambda):
            yield from ((owner + name, parameters_of(node.value.args)) for name in targets(node) if "." not in name)
        elif isinstance(node, FUNCTIONS):
            marks = {ast.unparse(mark).split(".")[-1] for mark in node.decorator_list}
            names = parameters_of(node.args)
            if owner and "staticmethod" not in marks:
                names[:1] = [] if "classmethod" in marks else ["self"]
            if not marks & {"property", "cached_property", "setter"}:
                yield owner + node.name, names


def parameters_of(args: ast.arguments) -> list[str]:
    names = [arg.arg for arg in args.posonlyargs + args.args]
    names = [name + "=" * (index >= len(names) - len(args.defaults)) for index, name in enumerate(names)]
    return names + [f"*{args.vararg.arg}"] if args.vararg else names


def stand_in_maker(owner: Any, script: Script) -> Callable[[Any], Any]:
    """Gives a function that makes an `owner` for a box, without running a constructor that may need the game."""

    def never_set(instance: Any, name: str) -> Missing:
        if name.startswith("__"):
            raise AttributeError(name)
        cause = f"self.{name} has no value, because a check does not run __init__."
        caller = sys._getframe(1)
        line = caller.f_lineno if caller.f_code.co_filename == script.file_name else 0
        return Missing(f"{cause} Use self.rect for the box, and set other values to plain numbers.", line)

    classes = [base for base in owner.__mro__ if base.__module__.startswith("game_")]
    own = {name for base in classes for name, part in vars(base).items() if isinstance(part, (property, FunctionType))}
    is_rect = hasattr(owner, "collidelistall")
    shared = [] if is_rect else [name for name in [*dir(FRect), *"xywh"] if name[0] != "_" and name not in own]
    members = {name: forward(name) for name in shared} | {"__getattr__": never_set}
    kind: Any = type(owner.__name__, (owner, Box) if is_rect else (owner,), members)
    nodes = {node.name: node for node, _ in script.statements if isinstance(node, ast.ClassDef)}
    constants = [c for base in classes[::-1] if base.__name__ in nodes for c in constants_of(nodes[base.__name__])]

    def make(box: Any) -> Any:
        instance = kind.__new__(kind)
        vars(instance).update({name: copy.copy(value) for name, value in constants}, _box=box)
        if is_rect:
            instance.x, instance.y, instance.w, instance.h = box
        return instance

    return make


def forward(name: str) -> property:
    return property(lambda self: getattr(self._box, name), lambda self, value: setattr(self._box, name, value))


def constants_of(owner: ast.ClassDef) -> Iterator[tuple[str, Any]]:
    """Finds the constructor's lines of the form `self.vy = 0`."""
    for method in owner.body:
        for node in method.body if isinstance(method, ast.FunctionDef) and method.name == "__init__" else []:
            if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value and targets(node) == {"self."}:
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                with contextlib.suppress(ValueError):
                    yield ast.unparse(target).removeprefix("self."), ast.literal_eval(node.value)


# Turning a result into a reply.


def field(value: Any, name: str) -> Any:
    return value.get(name) if isinstance(value, dict) else getattr(value, name, None)


def is_number(value: Any) -> bool:
    if isinstance(value, Missing):
        value._refuse()
    return hasattr(value, "__float__") and not hasattr(value, "__len__") and "bool" not in type(value).__name__


def position_in(value: Any) -> list[Any]:
    if isinstance(value, CoroutineType):
        value.close()
        raise Problem("The function is async, so it gives no answer at once. Remove `async`.", 0)
    pair = [field(value, "x"), field(value, "y")]
    if pair[0] is None and hasattr(value, "__len__") and hasattr(value, "__getitem__"):
        pair = [] if isinstance(value, (dict, str)) else list(value)[:2]
        if pair and not is_number(pair[0]):
            return position_in(pair[0])
    return pair if len(pair) == 2 and all(map(is_number, pair)) else []


def numbers_in(value: Any) -> list[Any]:
    if value is None or is_number(value) or "bool" in type(value).__name__:
        return [value]
    if field(value, "x") is not None:
        value = [field(value, "x"), field(value, "y")]
    if isinstance(value, (str, dict)) or not hasattr(value, "__len__"):
        raise Problem(f"The function returned {value!r:.60}, which is no answer. Return True, False or numbers.", 0)
    return [number for part in value for number in numbers_in(part)]


def answer_in(result: Any, kind: str) -> list[Any]:
    parts = [field(result, key) for key in ANSWER_KEYS[kind]]
    hit = next((h for h in (field(result, "intersects"), field(result, "hit")) if h is not None), None)
    if kind == "sweep" and hit is None and parts[0] is not None:
        hit = True
    parts = parts if kind == "bounce" else [hit, *parts]
    numbers = list(itertools.takewhile(lambda n: n is not None, numbers_in(result if parts[0] is None else parts)))
    if kind == "bounce" and not numbers:
        raise Problem("The function returned nothing. Return A's new vx and vy, and then B's.", 0)
    return numbers or [0]


class Runner:
    def __init__(self, source: str, file_name: str) -> None:
        self.file_name = file_name
        self.script = functools.cache(lambda: Script(source, file_name))
        self.load = functools.cache(self.load_function)

    def reply(self, line: str) -> str:
        try:
            return self.answer(line.split())
        except BaseException as error:
            message, number = explain(error, self.file_name)
            return f"!{number} {' '.join(message.split())}"

    def answer(self, words: list[str]) -> str:
        if words == ["?"]:
            functions = self.script().functions().items()
            return "\t".join(["functions", *(f"{name}({', '.join(names)})" for name, names in functions)])
        if len(words) < 2 or words[1] not in (*ANSWER_KEYS, "move", "move-integers"):
            raise Problem("A request is ? or NAME KIND NUMBERS.", 0)
        call, kind = self.load(words[0]), words[1]
        numbers = [int(word) if word.lstrip("-").isdigit() else float(word) for word in words[2:]]
        if kind in ANSWER_KEYS:
            answer = answer_in(call(FRect(0, 0, 0, 0), numbers), kind)
        else:
            make = FRect if kind == "move" else integer_box()
            box, solids = make(*numbers[:4]), [make(*numbers[i : i + 4]) for i in range(7, len(numbers), 4)]
            answer = position_in(call(box, [box, numbers[4], numbers[5], solids])) or position_in(box)
            if not answer:
                raise Problem(f"The box ended at {box.x!r:.30}, {box.y!r:.30}. Its x and y must be numbers.", 0)
            line = self.script().wasted_calls.get(words[0])
            if line and position_in(box) == position_in(make(*numbers[:4])) != answer:
                raise Problem(f"{words[0]}() returns the new place, but this call drops it, so your player would "
                              f"stand still. Write: player.x, player.y = {words[0]}(...)", line)
        return " ".join(str(int(n)) if isinstance(n, int) or not is_number(n) else repr(float(n)) for n in answer)

    def load_function(self, name: str) -> Callable[[Any, list[Any]], Any]:
        parameters = self.script().functions().get(name)
        if parameters is None:
            raise Problem(f"There is no function named {name} in {Path(self.file_name).name}.", 0)
        lines = [node.lineno for node, _ in self.script().statements
                 if isinstance(node, FUNCTIONS) and node.name == name and not node.decorator_list]
        if len(lines) > 1:
            raise Problem(f"{name}() is defined here, and again on line {lines[-1]}. Your game may run either, so "
                          "delete the old one.", lines[0])
        *owners, last = name.split(".")
        owner = functools.reduce(getattr, owners, self.script().run({name.split(".")[0]}))
        function = getattr(owner, last)
        if isinstance(function, Missing):
            function._refuse()
        if not owners or parameters[:1] != ["self"]:
            return lambda box, arguments: function(*arguments)
        make = stand_in_maker(owner, self.script())
        is_the_box = sum(name.isidentifier() for name in parameters) < 5

        def call_method(box: Any, arguments: list[Any]) -> Any:
            instance = make(box)
            if is_the_box and arguments and arguments[0] is box:
                return position_in(function(instance, *arguments[1:])) or position_in(instance)
            return function(instance, *arguments)

        return call_method


def main(file_name: str) -> None:
    # Requests and replies get descriptors of their own, so that no print() or input() can reach them.
    requests = os.fdopen(os.dup(0), encoding="utf-8", errors="replace")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = printed = os.fdopen(os.dup(2), "w", encoding="utf-8", errors="replace")
    sys.dont_write_bytecode = True
    try:
        runner = Runner(read_source(file_name), file_name)
    except OSError:
        runner = None
    for line in requests:
        text = runner.reply(line) if runner else "!0 The file cannot be read. Check its name and folder."
        printed.flush()
        print(text, file=replies, flush=True)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "")
