"""docs_test.py HITBOX ROOT: runs the commands and the examples that the docs show, and follows their links.

A `console` block must print just what it shows. A command that would open the window draws a picture instead.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HITBOX, ROOT = Path(sys.argv[1]), Path(sys.argv[2])
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
failures = []
commands_run = 0


def blocks_of(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def run(page, command, expected=None, text=""):
    global commands_run
    commands_run += 1
    command = re.sub(r"^hitbox (\S+\.json)", r"hitbox render \1 -o window.svg", command)
    done = subprocess.run(["bash", "-c", command], input=text, capture_output=True, encoding="utf-8")
    if "OpenGL" in done.stderr and not os.environ.get("HITBOX_REQUIRE_GL"):
        return
    if done.returncode != 0 if expected is None else done.stdout != expected:
        failures.append(f"{page.name}: {command}\n{done.stdout}{done.stderr}")


def try_json(page, text):
    value = json.loads(text)
    if "a" in value:
        run(page, "hitbox query -", text=text)
    elif "intersects" not in value:  # That is an answer, which Hitbox does not read from a file.
        Path("example.json").write_text(json.dumps({"bodies": [value]} if "shape" in value else value))
        run(page, "hitbox simulate example.json --seconds 0")


def try_python(text):
    """Puts the function in the place of its namesake in the student's program."""
    program = Path("mine.py")
    program.write_text(re.sub(r"def hits.*?\n\n\n", lambda _: text + "\n\n", program.read_text(), flags=re.DOTALL))


def try_page(page):
    for language, text in blocks_of(page):
        if language == "json":
            try_json(page, text)
        elif language == "python":
            try_python(text)
        elif language == "console":
            command, expected = text.removeprefix("$ ").split("\n", 1)
            run(page, command, expected)
        elif language == "sh":
            for line in text.splitlines():
                if line.startswith(("hitbox ", "cp assets")):  # The checks themselves run those that build.
                    run(page, line)
    for target in re.findall(r"\]\(([^):]+)\)", BLOCK.sub("", page.read_text(encoding="utf-8"))):
        name, _, anchor = target.partition("#")
        linked = page.parent / name if name else page
        if not linked.exists() or (anchor and anchor not in anchors_of(linked)):
            failures.append(f"{page.name}: the link to {target} leads nowhere")


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ["PATH"] = f"{HITBOX.parent}{os.pathsep}{os.environ['PATH']}"
    Path("assets").symlink_to(ROOT / "assets")
    Path("jets.json").write_text(blocks_of(ROOT / "docs/scene-format.md")[0][1], encoding="utf-8")
    for each in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
        try_page(each)
        if each.name == "check.md":
            run(each, "hitbox check --shapes circle,aabb --format plain -- python3 mine.py")  # As mended.
print(*failures, f"{commands_run} commands run", sep="\n\n")
sys.exit(1 if failures or commands_run == 0 else 0)
