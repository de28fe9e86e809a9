"""Tests the runners of assets/runners, under each interpreter that is installed."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

GAMES = Path(__file__).resolve().parent / "games"
RUNNERS = GAMES.parents[2] / "assets" / "runners"


def has_pygame(python: str) -> bool:
    probe = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pygame'))"
    return bool(shutil.which(python)) and subprocess.run([python, "-c", probe], check=False).returncode == 0


WITH_PYGAME = [[python] for python in (sys.executable, "/usr/bin/python3") if has_pygame(python)][:1]
WITHOUT_PYGAME = [sys.executable, "-S"]  # -S hides every installed package.
INTERPRETERS = {
    "py": [WITHOUT_PYGAME, *WITH_PYGAME],
    "js": [["node"]] if shutil.which("node") else [],
    "lua": [[lua] for lua in ("lua5.1", "lua5.4", "luajit") if shutil.which(lua)],
}

# A box of 10 by 10 at (1, 2) wishes to move by (4, 3). A wall stands at x = 13.
MOVE = "move 1 2 10 10 4 3 1 13 0 20 20"
INTEGER_MOVE = MOVE.replace("move", "move-integers")
FREE, BLOCKED = "5 5", "3 5"


class Case(NamedTuple):
    """A game, and the reply to each request. An error is given as `!LINE` and a part of its message."""

    language: str
    source: str
    replies: dict[str, str]


def game(name: str) -> str:
    return (GAMES / name).read_text(encoding="utf-8")


def listing(*functions: str) -> str:
    return "\t".join(["functions", *functions])


def bodies(language: str, parameters: str, request: str, replies: dict[str, str]) -> Case:
    """Makes a game with a function for each body. An error's line is left out, as the function's own is meant."""
    form = {"py": "def {}({}): {}", "js": "function {}({}) {{ {} }}", "lua": "function {}({}) {} end"}[language]
    lines = [form.format(f"f{line}", parameters, body) for line, body in enumerate(replies, 1)]
    expected = {f"f{n} {request}": reply.replace("! ", f"!{n} ") for n, reply in enumerate(replies.values(), 1)}
    return Case(language, "\n".join(lines), expected)


METHODS = {
    f"move {MOVE}": BLOCKED,
    f"Player.walk {MOVE}": BLOCKED,
    f"Player.push {MOVE}": FREE,
    "Player.same overlap 2 2": "1",
    "tile overlap": "1 32",
}

WHOLE_GAMES = [
    Case("py", game("platformer.py"), {
        **METHODS,
        f"move {INTEGER_MOVE}": BLOCKED,
        f"Player.grab {MOVE}": "!45 self.reach has no value",
        "level_size overlap": "!10 FileNotFoundError",
        "library overlap": "!4 No module named 'no_such_library'",
        "frame overlap": "!75 'dt' has no value, because it is set in a loop",
        "greeting overlap": "!11 input()",
    }),
    Case("js", game("platformer.js"), {
        **METHODS,
        f"Player.grab {MOVE}": "!29 this.reach has no value",
        "levelSize overlap": "!8 loadLevel is not defined",
        "fromLibrary overlap": "!3 'no-such-library' is not loaded",
    }),
    Case("lua", game("platformer.lua"), {
        **METHODS,
        f"Player.grab {MOVE}": "!31 self.reach has no value",
        "level_size overlap": "!6 'level' has no value",
        "from_library overlap": "!3 'no_such_library' was not found",
        "is_wide overlap": "!7 LÖVE",
    }),
]

LISTS = [
    Case("py", """
print("ran"); raise SystemExit
def a(x, y=2, *rest, key=1): pass
b = lambda p, q: 0
class C:
    def __init__(self): pass
    def m(this, n): pass
    @staticmethod
    def s(n): pass
    @classmethod
    def c(cls, n): pass
    @property
    def p(self): pass
def größe(höhe):
    def inner(): pass
""", {"?": listing("a(x, y=, *rest)", "b(p, q)", "C.m(self, n)", "C.s(n)", "C.c(n)", "größe(höhe)")}),
    Case("js", """
console.log("ran"); // function no() {}
function a(x, y = f(1, 2), ...rest) { function inner() {} }
const b = (p, { x, y }) => 0, n = (1 + 2), c = q => q, text = "function no() {}";
var d = function (r) {}, made = function () {}();
module.exports.e = function (s) {};
class C { constructor() {} m(n) {} static s(n) {} get p() {} }
const O = { size: 3, m(n) {}, arrow: (n) => n };
function Old() { this.x = 1; }
Old.prototype.m = function (n) {};
function größe(höhe) {}
""", {"?": listing("a(x, y=, *rest)", "b(p, box)", "c(q)", "d(r)", "e(s)", "C.m(self, n)", "C.s(n)", "O.m(self, n)",
                   "O.arrow(n)", "Old.m(self, n)", "größe(höhe)")}),
    Case("lua", """
print("ran") -- function no() end
function a(x, ...) local function inner() end end
local function b(p, q) end
local c = function(r) end
local T = { size = 3, f = function(n) end }
function T.new() end
function T.__add(a, b) end
function T:m(n) end
return { e = function(s) end }
""", {"?": listing("a(x, *rest)", "b(p, q)", "c(r)", "T.f(n)", "T.m(self, n)", "e(s)")}),
    *(Case(language, "", {"?": "functions", "f overlap": "!0 no function named f", "f": "!0 A request is"})
      for language in INTERPRETERS),
]

ANSWERS = [
    bodies("py", "a, b", "overlap 3 0.5", {
        "return a > b": "1",
        "return True, -2.5, (0, 1)": "1 -2.5 0 1",
        "return isinstance(a, int), isinstance(b, float)": "1 1",
        "pass": "0",
        "return False, None, None": "0",
        "return {'hit': True, 'distance': b, 'normal': {'x': 0, 'y': 1}}": "1 0.5 0 1",
        "import types; return types.SimpleNamespace(intersects=False)": "0",
        "from pygame.math import Vector2; return True, 0, Vector2(a, 4).normalize() * 5": "1 0 3 4",
        "return True, float('nan'), float('inf'), -float('inf')": "1 nan inf -inf",
        "return True, 0.1 + 0.2": "1 0.30000000000000004",
        "return 'yes'": "!0 no answer",
        "return a / 0": "! ZeroDivisionError",
        "raise ValueError('two\\nlines')": "! two lines",
        "import sys; sys.exit()": "! exit()",
        "return f15(a, b)": "! calls itself",
        "return tile": "! NameError: name 'tile' is not defined",
    }),
    bodies("js", "a, b", "overlap 3 0.5", {
        "return a > b": "1",
        "return [true, -2.5, [0, 1]]": "1 -2.5 0 1",
        "": "0",
        "return [false, null, undefined]": "0",
        "return { hit: true, distance: b, normal: { x: 0, y: 1 } }": "1 0.5 0 1",
        "return { intersects: false }": "0",
        "return [true, NaN, 1 / 0, -1 / 0]": "1 nan inf -inf",
        "return [true, 0.1 + 0.2]": "1 0.30000000000000004",
        "return 'yes'": "!0 no answer",
        "throw new Error('two\\nlines')": "! two lines",
        "process.exit(1)": "! exit()",
        "return f12(a, b)": "! calls itself",
        "return tile": "! tile is not defined",
        "throw 'words'": "!0 words",
    }),
    bodies("lua", "a, b", "overlap 3 0.5", {
        "return a > b": "1",
        "return true, -2.5, { 0, 1 }": "1 -2.5 0 1",
        "return tostring(a) == '3'": "1",
        "": "0",
        "return false, nil, nil": "0",
        "return { hit = true, distance = b, normal = { x = 0, y = 1 } }": "1 0.5 0 1",
        "return { intersects = false }": "0",
        "return true, 0 / 0, 1 / 0, -1 / 0": "1 nan inf -inf",
        "return true, 0.1 + 0.2": "1 0.30000000000000004",
        "return 'yes'": "!0 no answer",
        "error('two\\nlines')": "! two lines",
        "os.exit(1)": "! exit()",
        "return 1 + f13(a, b)": "! calls itself",
        "return tile.x": "! tile",
    }),
    bodies("py", "", "sweep", {"pass": "0", "return 0.25": "0.25", "return {'t': 0, 'normal': [1, 0]}": "1 0 1 0"}),
    bodies("js", "", "sweep", {"": "0", "return 0.25": "0.25", "return { t: 0, normal: [1, 0] }": "1 0 1 0"}),
    bodies("lua", "", "sweep", {"": "0", "return 0.25": "0.25", "return { t = 0, normal = { 1, 0 } }": "1 0 1 0"}),
    bodies("py", "", "bounce", {"return dict(velocity_a=(1, 2), velocity_b=(3, 4))": "1 2 3 4", "pass": "!0 nothing"}),
    bodies("js", "", "bounce", {"return { velocity_a: [1, 2], velocity_b: [3, 4] }": "1 2 3 4", "": "!0 nothing"}),
    bodies("lua", "", "bounce", {"return { velocity_a = {1, 2}, velocity_b = {3, 4} }": "1 2 3 4", "": "!0 nothing"}),
]

PYTHON_MOVES = {
    "return box.x + dx, box['y'] + dy": FREE,
    "x, y, w, h = box; return [x + dx, y + dy, True]": FREE,
    "return {**box, 'x': 5, 'y': 5}": FREE,
    "return dict(box)['width'], solids[0][2]": "10 20",
    "return box.move(dx, dy), {'left': False}": FREE,
    "box[0] += dx; box['y'] += dy; return True, False": FREE,
    "box.move_ip(dx, dy); return {'x': True, 'y': False}": FREE,
    "import copy; other = copy.copy(box); other.x = 9; box.copy().y = 9": "1 2",
    "box.topright = solids[0].rect.left, 5; box.on_ground = True": BLOCKED,
    "box.center = solids[0].center": "18 5",
    "return box.collidelist(solids), box.move(dx, dy).collidelistall(solids)[0]": "-1 0",
    "return box.inflate(8, 0).clip(solids[0]).size": "2 10",
    "import pygame; return pygame.Rect(1.75, 2, 3, 4).topleft": "1 2",
    "import pygame; return pygame.Vector2(box.topleft) + (dx, dy)": FREE,
}

MOVES = [
    bodies("py", "box, dx, dy, solids", MOVE, {
        **PYTHON_MOVES,
        "box.centerx += 0.25": "1.25 2",
        "import pygame; return pygame.FRect(box).move(0.5, 0)": "1.5 2",
        "box.x = None": "!0 must be numbers",
    }),
    bodies("py", "box, dx, dy, solids", INTEGER_MOVE, {**PYTHON_MOVES, "box.x += 0.75": "1 2"}),
    bodies("js", "box, dx, dy, solids", MOVE, {
        "return [box.x + dx, box[1] + dy, true]": FREE,
        "const [x, y] = box; return { x: x + dx, y: y + dy }": FREE,
        "return [{ ...box }.width, Object.assign({}, solids[0]).h]": "10 20",
        "return [{ ...box, x: 5, y: 5 }, { left: false }]": FREE,
        "box[0] += dx; box.top += dy; return [true, false]": FREE,
        "box.right = solids[0].left; box.centery = 10; return { x: true, y: false }": BLOCKED,
        "box.width = 4; return [box.w, box.right]": "4 5",
        "box.x = undefined": "!0 must be numbers",
        "return Promise.resolve()": "!0 async",
    }),
    bodies("lua", "box, dx, dy, solids", MOVE, {
        "return box.x + dx, box[2] + dy, true": FREE,
        "local x, y = unpack(box); return { x = x + dx, y = y + dy }": FREE,
        "local c = {}; for k, v in pairs(box) do c[k] = v end; return { c.width, c.y }": "10 2",
        "local c = {}; for i, v in ipairs(solids[1]) do c[i] = v end; return c, { left = false }": "13 0",
        "box[1] = box[1] + dx; box.top = 5; return true, false": FREE,
        "box.right = solids[1].left; box.centery = 10; return { x = true, y = false }": BLOCKED,
        "box.x = 'left'": "!0 must be numbers",
    }),
]

DROPPED = "!2 this call drops it"
RETURNING = {
    "py": "def move(box, dx, dy, solids): return box.x + dx, box.y + dy\n",
    "js": "const move = (box, dx, dy, solids) => [box.x + dx, box.y + dy]\n",
    "lua": "local function move(box, dx, dy, solids) return box.x + dx, box.y + dy end\n",
}
CALLERS = [
    *(Case(language, RETURNING[language] + caller, {f"move {MOVE}": reply}) for language, caller, reply in [
        ("py", "while True: move(p, 1, 2, tiles)  # p.x, p.y = move(p)", DROPPED),
        ("py", "while True: p.x, p.y = move(p, 1, 0, tiles); move(p, 0, 2, tiles)", DROPPED),
        ("py", "if a: move(p, 1, 2, tiles)\nmove(p, 1, 2, tiles)", DROPPED),
        ("py", "while True: place(\n    move(p, 1, 2, tiles))", FREE),
        ("py", "movers = [move]", FREE),
        ("js", "function frame() { move(p, f(1), 2, tiles); } // [p.x, p.y] = move(p)", DROPPED),
        ("js", "move(p, 1,\n 2, tiles)\nif (a) move(p, 1, 2, tiles)", DROPPED),
        ("js", "function frame() { [p.x, p.y] = move(p, 1, 0, tiles); move(p, 0, 2, tiles); }", DROPPED),
        ("js", "function frame() { [p.x, p.y] =\n move(p, 1, 2, tiles); }", FREE),
        ("js", "function frame() { move(p, 1, 2, tiles).forEach(place); }", FREE),
        ("js", "class Bat { move(by)\n{} }", FREE),
        ("js", "const frame = () =>\n move(p, 1, 2, tiles)", FREE),
        ("lua", "function frame() move(p, 1, 2, tiles) end -- p.x, p.y = move(p)", DROPPED),
        ("lua", "function frame() p.x, p.y = move(p, 1, 0, tiles) move(p, 0, 2, tiles) end", DROPPED),
        ("lua", "function frame() p.x, p.y =\n move(p, 1, 2, tiles) end", FREE),
        ("lua", "function frame() is_free = p.x ~= move(p, 1, 2, tiles) end", FREE),
        ("lua", "function frame() return move(p, 1, 2, tiles) end", FREE),
    ]),
    *(Case(language, RETURNING[language] * 2, {f"move {MOVE}": "!1 again on line 2"}) for language in ("py", "lua")),
    Case("js", "function move() {}\nfunction move() {}", {f"move {MOVE}": "!1 again on line 2"}),
    Case("js", RETURNING["js"] + "move(p)", {f"move {MOVE}": "!2 Write: [player.x, player.y] = move(...)"}),
    Case("js", "const move = () => ({ x: 5, y: 5 })\nmove(p)", {f"move {MOVE}": "!2 Write: Object.assign(player, "}),
    Case("py", "def move(b, dx, dy, s): b.x += dx; b.y += dy; return b.x, b.y\nmove(p)", {f"move {MOVE}": FREE}),
    Case("js", "function move(b, dx, dy) { b.x += dx; b.y += dy; return b }\nmove(p)", {f"move {MOVE}": FREE}),
    Case("lua", "function move(b, x, y) b.x, b.y = b.x + x, b.y + y return b end move(p)", {f"move {MOVE}": FREE}),
]

LAYOUTS = [
    Case("py", """
from dataclasses import dataclass
import settings, turtle
try:
    import no_such_library
except ImportError:
    FALLBACK = 2
window = turtle.Screen()
@dataclass
class Answer:
    hit: bool
    distance: Unknown
sizes = {}
sizes["tile"] = settings.TILE
def f():
    window.update()
    return Answer(True, sizes["tile"] + FALLBACK + GUARDED)
def main():
    while True: pass
if __name__ == "__main__":
    GUARDED = 1
    main()
""", {"f overlap": "1 35"}),
    Case("py", """
import pygame
class Body(pygame.Rect):
    def step(self, dx, dy, solids):
        self.move_ip(dx, dy)
        if solids[0].colliderect(self): self.right = solids[0].left
""", {f"Body.step {MOVE}": BLOCKED, f"Body.step {INTEGER_MOVE}": BLOCKED}),
    Case("py", "from nowhere import *\nf = lambda: SIZE > 1", {"f overlap": "!1 No module named 'nowhere'"}),
    Case("py", "import arcade\nW = arcade.size()\nf = lambda: W / 2 > 1", {"f overlap": "!2 does not start arcade"}),
    Case("py", "def load():\n global beep\n beep = 1\ndef f(): beep.play(); return True", {"f overlap": "1"}),
    Case("js", "let beep;\nfunction load() { beep = 1; }\nfunction f() { beep.play(); return true; }",
         {"f overlap": "1"}),
    Case("lua", "function load() beep = 1 end\nfunction f() beep:play(); return true end", {"f overlap": "1"}),
    Case("py", "def f(): pass\nasync def g(*all): pass", {"f overlap 1": "!0 takes 0", f"g {MOVE}": "!0 async"}),
    Case("js", '(function () {\n"use strict";\nconst A = 2;\nfunction f() { return [true, A]; }\nfor (;;) {}\n})();',
         {"?": listing("f()"), "f overlap": "1 2"}),
    Case("js", "window.onload = () => {\nlet A = 2\nconst f = () => B\nfor (;;) {}\n}",
         {"?": listing("f()"), "f overlap": "!3 B is not defined"}),
    Case("js", "let A;\nfunction setup() { createCanvas(9, 9); A = 2; }\nconst f = () => [true, max(A, 1)];",
         {"f overlap": "1 2"}),
    Case("js", "const A=2;function f(){return[true,A+window.B]}window.B=1;for(;;){}", {"f overlap": "1 3"}),
    Case("js", "const A = 1\n  + 2\nif (A) for (;;) {}\nelse {}\nconst f = () =>\n  [true, A]\n", {"f overlap": "1 3"}),
    Case("js", 'import Tile, * as all from "./settings.js"\nexport default () => [true, Tile.size + all.TILE]',
         {"defaultExport overlap": "1 39"}),
    Case("js", 'const { TILE } = require("./settings");\nmodule.exports = { f() { return [true, TILE]; } };',
         {"?": listing("f()"), "f overlap": "1 32"}),
    Case("js", "const f = () => true;\n(() => { const f = () => false; })();", {"f overlap": "1"}),
    Case("lua", "A = 1\nfunction love.load() local A = 2 end\nfunction f() return true, A end", {"f overlap": "1 1"}),
    Case("js", "class P { #k = 2;\n go(dx, dy, solids) { this.x += dx * this.#k; } }", {f"P.go {MOVE}": "9 2"}),
    Case("js", "const P = { x: 0, k: 2, go(dx, dy, solids) { this.x += dx * this.k; } };", {f"P.go {MOVE}": "9 2"}),
    Case("js", "let A;\nif (true) { A = 2; }\ntry { A += 1; } catch {}\nconst f = () => [true, A];",
         {"f overlap": "1 3"}),
    Case("lua", "local A = 2; do local B = A + 1 function f() return true, B end end while true do end",
         {"f overlap": "1 3"}),
    Case("lua", """
local V = {}
V.__index = V
setmetatable(V, { __call = function(_, x, y) return setmetatable({ x = x, y = y }, V) end })
local A = 1
  + 2
if A then B = 4 else B = 5 end
return { f = function() return true, 0, V(A, B) end }
""", {"f overlap": "1 0 3 4"}),
]

SYNTAX_ERRORS = [
    Case("py", "def f(): pass\n\nx = = 1\n", {"?": "!3 SyntaxError", "f overlap": "!3 SyntaxError"}),
    Case("py", "def f(): pass\nreturn 1\n", {"?": "!2 outside function"}),
    Case("py", "def f():\n    a = 1\n\tb = 2\n", {"?": "!3 TabError"}),
    Case("js", "f(1,\n2);\nlet x = = 1;\nf();\n", {"?": "!3 SyntaxError", "f overlap": "!3 SyntaxError"}),
    Case("js", "f(1,\n2,\n3);\ng(1\n2);\nf();", {"?": "!5 SyntaxError"}),
    Case("js", "f();\nfunction f() {\n  if (a) {\n}\nf();\n", {"?": "!2 never closed"}),
    Case("js", "function f() {\n}\n}\nf();\n", {"?": "!3 has no {"}),
    Case("js", "class A {\n m()\n  return 1;\n }\n}\n", {"?": "!3 SyntaxError"}),
    Case("js", "f();\nlet a = 'open;\nf();\n", {"?": "!2 SyntaxError"}),
    Case("js", "let a;\n/* b\nc */\nlet a;\nf();\n", {"?": "!4 already been declared"}),
    Case("lua", "function f() end\n\nx = = 1\n", {"?": "!3 Syntax error", "f overlap": "!3 Syntax error"}),
]

NOISY = {
    "py": "import os, sys\ndef f():\n print('é1'); sys.__stdout__.write('2'); os.write(1, b'3')\n"
          " return not sys.stdin.read()",
    "js": "function f() { console.log('é1'); process.stdout.write('2'); console.error(3); return true; }",
    "lua": "function f() print('é1'); io.write('2'); io.stdout:write('3'); return not io.read() end",
}

MOVERS = {
    "py": "def NAME(box, dx, dy, solids):\n\tbox.x += dx  # déjà\n\tfor s in solids:\n"
          "\t\tif box.right > s.left: box.right = s.left\n\tbox.y += dy\n",
    "js": "function NAME(box, dx, dy, solids) {\n\tbox.x += dx; // déjà\n\tfor (const s of solids)\n"
          "\t\tif (box.right > s.left) box.right = s.left;\n\tbox.y += dy; }\n",
    "lua": "function NAME(box, dx, dy, solids)\n\tbox.x = box.x + dx -- déjà\n\tfor _, s in ipairs(solids) do\n"
           "\t\tif box.right > s.left then box.right = s.left end end\n\tbox.y = box.y + dy end\n",
}


class RunnersTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="mes leçons ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        for path in [*GAMES.glob("settings.*"), *RUNNERS.glob("runner.*")]:
            shutil.copy(path, self.folder)

    def commands(self, language: str, source: bytes | None) -> Iterator[list[str]]:
        path = self.folder / f"my game.{language}"
        if source is not None:
            path.write_bytes(source)
        for interpreter in INTERPRETERS[language]:
            yield [*interpreter, str(self.folder / f"runner.{language}"), str(path)]

    def ask(self, command: list[str], requests: list[str]) -> tuple[list[str], str]:
        text = "".join(f"{request}\n" for request in requests)
        done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=60, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(done.stdout.count("\n"), len(requests), done.stdout)
        return done.stdout.splitlines(), done.stderr

    def expect(self, language: str, source: bytes | None, replies: dict[str, str]) -> None:
        for command in self.commands(language, source):
            answers, printed = self.ask(command, list(replies))
            self.assertEqual(printed, "", command[0])
            for (request, expected), answer in zip(replies.items(), answers):
                with self.subTest(interpreter=command[0], source=(source or b"")[:50], request=request):
                    if expected.startswith("!"):
                        line, message = expected.split(" ", 1)
                        self.assertEqual(answer.split()[0], line, answer)
                        self.assertIn(message, answer)
                    else:
                        self.assertEqual(" ".join(word.removesuffix(".0") for word in answer.split(" ")), expected)

    def check(self, cases: list[Case]) -> None:
        for language, source, replies in cases:
            self.expect(language, source.encode(), replies)

    def test_a_whole_game_is_not_started(self) -> None:
        self.check(WHOLE_GAMES)
        self.assertEqual(list(self.folder.glob("__pycache__")), [])

    def test_functions_are_listed(self) -> None:
        self.check(LISTS)

    def test_results_become_plain_answers(self) -> None:
        self.check(ANSWERS)

    def test_a_move_returns_or_changes_the_box(self) -> None:
        self.check(MOVES)

    def test_a_game_that_drops_the_new_place_is_told_so(self) -> None:
        self.check(CALLERS)

    def test_what_a_function_needs_is_found(self) -> None:
        self.check(LAYOUTS)

    def test_a_syntax_error_has_its_line(self) -> None:
        self.check(SYNTAX_ERRORS)

    def test_a_missing_file_is_named_as_the_cause(self) -> None:
        for language in INTERPRETERS:
            self.expect(language, None, {"?": "!0 cannot be read", "f overlap": "!0 cannot be read"})

    def test_a_file_is_read_however_it_was_saved(self) -> None:
        for language, mover in MOVERS.items():
            text = mover.replace("NAME", "f")
            replies = {f"f {MOVE}": BLOCKED}
            self.expect(language, text.encode("utf-8-sig"), replies)
            self.expect(language, f"#!/bin/game\n{text}".replace("\n", "\r\n").encode("latin-1"), replies)
            for encoding in ("utf-16-le", "utf-16-be"):
                refusal = {"?": "!0 Save it as UTF-8"}
                self.expect(language, f"\ufeff{text}".encode(encoding), refusal if language == "lua" else replies)

    def test_a_module_package_makes_no_difference(self) -> None:
        (self.folder / "package.json").write_text('{"type": "module"}')
        self.check([case for case in WHOLE_GAMES if case.language == "js"])

    def test_the_game_neither_prints_replies_nor_reads_requests(self) -> None:
        for language, source in NOISY.items():
            for command in self.commands(language, source.encode()):
                with self.subTest(interpreter=command[0]):
                    answers, printed = self.ask(command, ["f overlap"] * 2000)
                    self.assertEqual(set(answers), {"1"})
                    self.assertEqual([printed.count(mark) for mark in ("é1", "2", "3")], [2000] * 3)

    def test_a_reply_comes_before_the_input_ends(self) -> None:
        for language, mover in MOVERS.items():
            for command in self.commands(language, mover.replace("NAME", "f").encode()):
                with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as runner:
                    assert runner.stdin and runner.stdout
                    runner.stdin.write(f"f {MOVE}\r\n".encode())
                    self.assertEqual(runner.stdout.readline().decode().strip(), BLOCKED)

    def test_a_long_game_and_many_moves_are_quick(self) -> None:
        request = "f0 move 1 2 10 10 4 3 10" + " 13 0 20 20" * 10
        for language, mover in MOVERS.items():
            source = "".join(mover.replace("NAME", f"f{index}") for index in range(400))
            for command in self.commands(language, source.encode()):
                start = time.monotonic()
                self.assertEqual(set(self.ask(command, [request] * 5000)[0]), {BLOCKED})
                # The limit leaves room for a busy machine, and still catches loading the game for each request.
                self.assertLess(time.monotonic() - start, 15, command[0])

    @unittest.skipUnless(WITH_PYGAME, "pygame is not installed")
    def test_rectangles_behave_as_those_of_pygame(self) -> None:
        source = """
import random, pygame
def f(seed):
    pick = random.Random(seed).randint
    a, b = (pygame.Rect(pick(-9, 9), pick(-9, 9), pick(1, 12), pick(1, 12)) for _ in "ab")
    a.center = a.centerx + pick(-3, 3), a.centery
    boxes = a.clip(b), a.union(b), a.clamp(b), a.inflate(pick(-3, 3), 2), a.move(-1.5, 2.5)
    return a.colliderect(b), a.contains(b), a.collidepoint(b.center), a.midbottom, [tuple(box) for box in boxes]
def real(box, dx, dy, solids):
    return int(isinstance(box, pygame.Rect)), int(hasattr(box, "normalize"))
"""
        ours, theirs = self.commands("py", source.encode())
        requests = [f"f overlap {seed}" for seed in range(500)]
        answers = self.ask(theirs, requests)[0]
        self.assertEqual({answer[0] for answer in answers}, {"0", "1"})
        for answer, expected in zip(self.ask(ours, requests)[0], answers):
            self.assertEqual(answer, expected)
        self.assertEqual(self.ask(theirs, ["real move-integers 0 0 1 1 0 0 0"])[0], ["1 1"])

    @unittest.skipUnless(INTERPRETERS["js"], "Node is not installed")
    def test_javascript_runs_without_node(self) -> None:
        runner = (RUNNERS / "runner.js").read_text(encoding="utf-8")
        use = f"""
let printed = "";
const reply = makeRunner({json.dumps(NOISY["js"])}, "game.js", (text) => (printed += text));
JSON.stringify([reply("f overlap"), printed]);"""
        page = "console.log(require('vm').runInNewContext(require('fs').readFileSync(0, 'utf8')))"
        output = subprocess.check_output(["node", "-e", page], input=runner + use, encoding="utf-8")
        self.assertEqual(json.loads(output), ["1", "é1\n23\n"])

    def test_python_runs_without_its_main_part(self) -> None:
        use = "import runner; print(runner.Runner('def f(): return True, 2', 'game.py').reply('f overlap'))"
        self.assertEqual(subprocess.check_output([*WITHOUT_PYGAME, "-c", use], cwd=self.folder, text=True), "1 2\n")


if __name__ == "__main__":
    unittest.main()
