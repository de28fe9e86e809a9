"""Answers Hitbox's requests about one function of a game, without starting the game.

Start it with `python3 runner.py FILE`. README.md, in this folder, lists the requests and their replies.
"""

from __future__ import annotations  # compile() passes this on, so the game's annotations are not run either.

import ast
import builtins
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
from types import CodeType, FunctionType, ModuleType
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

    def _absorb(self, *args: object, **options: object) -> Any:
        return Missing(self._cause, self._line)

    def _refuse(self, *args: object) -> NoReturn:
        raise Problem(self._cause, self._line)

    __call__ = __getitem__ = __setitem__ = __neg__ = __abs__ = __add__ = __radd__ = __sub__ = __rsub__ = _absorb
    __mul__ = __rmul__ = __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _absorb
    __bool__ = __index__ = __round__ = __iter__ = __len__ = __eq__ = __lt__ = __le__ = __gt__ = __ge__ = _refuse


# Rectangles and vectors, with pygame's names.


def flatten(value: Any) -> list[Any]:
    return [item for part in value for item in flatten(part)] if hasattr(value, "__iter__") else [value]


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
        self.x, self.y, self.w, self.h = numbers if len(numbers) == 4 else flatten(numbers)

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
        return self._placed(max(b.x, min(a.x, b.right - a.w)), max(b.y, min(a.y, b.bottom - a.h)), a.w, a.h)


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


class Script:
    def __init__(self, source: str, file_name: str, importers: tuple[str, ...] = ()) -> None:
        self.file_name, self.importers = file_name, importers
        tree = ast.parse(source.lstrip("\ufeff"), file_name)
        compile(tree, file_name, "exec")  # The parser alone lets some errors by, such as a stray `return`.
        self.statements = [(node, targets(node)) for node in top_level(tree.body)]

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
            return find(name) if parts else (find(name), find(name.split(".")[0]))[1]

        scope.update(__file__=self.file_name, __builtins__=vars(builtins) | {"__import__": import_module})
        for index, (node, sets) in enumerate(self.statements):
            try:
                exec(codes.get(index, "") or NOTHING, scope)
            except BaseException as error:
                cause, line = explain(error, self.file_name)
                scope.update({name: self.missing(name, f"its line failed: {cause}", line) for name in sets})
        for node, sets in self.statements:
            inner = [part for part in getattr(node, "body", []) if isinstance(part, ast.Global)]
            why = "it is set in a loop or a function that a check does not run. Set it at the top of the file."
            for name in sets.union(*(part.names for part in inner)) & mentioned - set(scope) - set(vars(builtins)):
                scope[name] = self.missing(name, why, node.lineno)
        return module

    def missing(self, name: str, why: str, line: int) -> Missing:
        if self.importers:
            return Missing(f"'{name}' (line {line} of {Path(self.file_name).name}) has no value, because {why}")
        return Missing(f"'{name}' has no value, because {why}", line)

    def find_module(self, name: str, wanted: set[str]) -> Any:
        package, *inner = name.split(".")
        path = Path(self.file_name).parent.joinpath(package, *inner).with_suffix(".py")
        stack = traceback.walk_stack(None)
        line = 0 if self.importers else next((n for f, n in stack if f.f_code.co_filename == self.file_name), 0)
        if package == "pygame":
            return functools.reduce(getattr, inner, quiet_pygame())
        if package in GAME_LIBRARIES:
            return Missing(f"A check does not start {package}. Pass its values in, or make them constants.", line)
        if str(path) in self.importers:
            return Missing(f"{path.name} and {Path(self.file_name).name} import each other.")
        if path.is_file() and path != Path(self.file_name):
            return Script(read_source(path), str(path), (*self.importers, str(Path(self.file_name)))).run(wanted)
        try:
            __import__(name)
        except ImportError as error:
            return Missing(f"{type(error).__name__}: {error}. Install it, or do without it in this function.", line)
        return sys.modules[name]

    def functions(self) -> dict[str, list[str]]:
        found = functions_in([node for node, _ in self.statements], "")
        return {name: parameters for name, parameters in found if not name.endswith("__")}


NOTHING = compile("", "", "exec")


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
    classes = [base for base in owner.__mro__ if base.__module__.startswith("game_")]
    own = {name for base in classes for name, part in vars(base).items() if isinstance(part, (property, FunctionType))}
    members: dict[str, Any] = {name: alias(f"_box.{name}") for name in dir(FRect(0, 0, 0, 0)) if name[0] != "_"}
    members = {name: forward(name) for name in members if name not in own}
    members["__getattr__"] = lambda self, name: Missing.__getattr__(Missing(
        f"self.{name} has no value, because a check does not run __init__. Set it to a plain number there."), name)
    kind: Any = type(owner.__name__, (owner,), members)
    constants = [c for node, _ in script.statements if isinstance(node, ast.ClassDef)
                 and node.name in [base.__name__ for base in classes] for c in constants_of(node)]

    def make(box: Any) -> Any:
        instance = kind.__new__(kind)
        vars(instance).update({name: copy.copy(value) for name, value in constants}, _box=box)
        return instance

    return make


def forward(name: str) -> property:
    return property(lambda self: getattr(self._box, name), lambda self, value: setattr(self._box, name, value))


def constants_of(owner: ast.ClassDef) -> Iterator[tuple[str, Any]]:
    """Finds the constructor's lines of the form `self.vy = 0`."""
    for method in owner.body:
        for node in method.body if isinstance(method, ast.FunctionDef) and method.name == "__init__" else []:
            if isinstance(node, ast.Assign) and targets(node) == {"self."}:
                try:
                    yield ast.unparse(node.targets[0]).removeprefix("self."), ast.literal_eval(node.value)
                except ValueError:
                    continue


# Turning a result into a reply.


def field(value: Any, name: str) -> Any:
    return value.get(name) if isinstance(value, dict) else getattr(value, name, None)


def is_number(value: Any) -> bool:
    if isinstance(value, Missing):
        value._refuse()
    return hasattr(value, "__float__") and not hasattr(value, "__len__") and "bool" not in type(value).__name__


def position_in(value: Any) -> list[Any]:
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
        return " ".join(str(int(n)) if isinstance(n, int) or not is_number(n) else repr(float(n)) for n in answer)

    def load_function(self, name: str) -> Callable[[Any, list[Any]], Any]:
        parameters = self.script().functions().get(name)
        if parameters is None:
            raise Problem(f"There is no function named {name} in {Path(self.file_name).name}.", 0)
        *owners, last = name.split(".")
        owner = functools.reduce(getattr, owners, self.script().run({name.split(".")[0]}))
        function = getattr(owner, last)
        if isinstance(function, Missing):
            function._refuse()
        if not owners or parameters[:1] != ["self"]:
            return lambda box, arguments: function(*arguments)
        make = stand_in_maker(owner, self.script())
        is_the_box = sum(name.isidentifier() for name in parameters) < 5
        return lambda box, arguments: function(make(box), *arguments[is_the_box and arguments[0] is box :])


def main(file_name: str) -> None:
    # Requests and replies get descriptors of their own, so that no print() or input() can reach them.
    requests = os.fdopen(os.dup(0), encoding="utf-8", errors="replace")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = os.fdopen(os.dup(2), "w", encoding="utf-8", errors="replace")
    sys.dont_write_bytecode = True
    reply: Callable[[str], str]
    try:
        reply = Runner(read_source(file_name), file_name).reply
    except OSError as error:
        reply = f"!0 The file cannot be read: {error.strerror}. Check its name and folder.".format
    for line in requests:
        text = reply(line)
        sys.stderr.flush()
        print(text, file=replies, flush=True)


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit("usage: python3 runner.py FILE")
