// Answers Hitbox's requests about one function of a game, without starting the game.
// Start it with `node runner.js FILE`. README.md, in this folder, lists the requests and their replies.
// It is a classic script and a module at once, so it has no `require`, `import` or `export` statement.
"use strict";

/**
 * @param {string} source
 * @param {string} fileName
 * @param {(text: string) => void} print receives what the game prints
 * @param {(path: string) => string | undefined} readFile gives the text of a file that the game imports
 * @returns {(request: string) => string}
 */
function makeRunner(source, fileName, print, readFile = () => undefined) {
    /** @typedef {{text: string, code: string, at: number}} Piece `code` is `text` without comments and strings. */
    /** @typedef {Piece & {sets: string[], changes?: string}} Statement */
    /** @typedef {{text: string, statements: Statement[], defaultName: string}} Script */
    /** @typedef {{path: string, parameters: string[], at: number, owner?: Piece}} Listed */
    /** @typedef {Record<PropertyKey, any>} Bag */

    const word = String.raw`[\p{ID_Start}_$][\p{ID_Continue}$]*`;
    /** Joins regular expressions, in which NAME stands for any identifier. */
    const pattern = (/** @type {RegExp[]} */ ...forms) =>
        RegExp(forms.map((form) => form.source).join("").replaceAll("NAME", word), forms[0].flags + "u");
    const anyOf = (/** @type {RegExp[]} */ ...forms) => RegExp(`(?:${forms.map((form) => form.source).join("|")})`);
    const blank = (/** @type {string} */ text) => text.replace(/[^\n]/g, " ");
    const lineAt = (/** @type {string} */ text, /** @type {number} */ at) => text.slice(0, at).split("\n").length;
    const isNumber = (/** @type {unknown} */ value) => typeof value === "number";

    class Problem extends Error {
        constructor(/** @type {string} */ message, line = 0) {
            super(message);
            this.line = line;
        }
    }

    /** @returns {never} */
    function fail(/** @type {string} */ message, line = 0) {
        throw new Problem(message, line);
    }

    /** @type {WeakMap<object, {message: string, line: number}>} */
    const causes = new WeakMap();

    /** Stands for a value that could not be made. It may be called and written to, but not relied on. @returns {any} */
    function missing(/** @type {string} */ message, line = 0, /** @type {Bag} */ known = {}) {
        const absorb = () => missing(message, line);
        /** @type {Function} */
        const value = new Proxy(function () {}, {
            get(target, key) {
                if (typeof key === "symbol") return () => real(value);
                return key === "prototype" ? target.prototype : Object.hasOwn(known, key) ? known[key] : absorb();
            },
            set: (_, key, part) => Reflect.set(known, key, part),
            apply: absorb,
            construct: (_, __, kind) => (kind === value ? absorb() : Object.create(kind.prototype)),
        });
        causes.set(value, { message, line });
        return value;
    }

    /** Gives the value back, unless it is a missing one. */
    function real(/** @type {any} */ value) {
        const cause = causes.get(value);
        if (cause) fail(cause.message, cause.line);
        return value;
    }

    function explain(/** @type {any} */ error) {
        const line = Number(/game-file:(\d+)/.exec(error?.stack)?.[1] ?? 0);
        if (error instanceof Problem) return { message: error.message, line: error.line || line };
        const endless = "A function calls itself without end. Give it a case in which it stops.";
        return { message: /call stack|too much recursion/.test(error?.message) ? endless : String(error), line };
    }

    // Reading the file.

    const literals = RegExp(anyOf(
        /\/\/.*|\/\*[^]*?\*\//,
        /"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/,
        /`(?:\\[^]|\$\{(?:[^`{}]|\{[^{}]*\}|`[^`]*`)*\}|[^`\\])*`/,
        /\/(?<=(?:[(,=:[!&|?{;>]|\breturn)\s*\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//,
    ), "g");

    /** Blanks the comments, and what is inside strings, so that brackets and words can be trusted. */
    const codeOf = (/** @type {string} */ text) => text.replace(literals, (found) =>
        /^\/[/*]/.test(found) ? blank(found) : `"${"~".repeat(found.length - 2)}"`);

    /** Blanks what is inside brackets: `f(a) { b }` becomes `f( ) {   }`. */
    function outline(/** @type {string} */ code) {
        let depth = 0;
        return code.replace(/[([{]|[)\]}]|[^()[\]{}]+/g, (part) => {
            const level = "([{".includes(part) ? depth++ : ")]}".includes(part) ? --depth : depth;
            return level > 0 ? " ".repeat(part.length) : part;
        });
    }

    /** @returns {Piece} */
    function cut(/** @type {Piece} */ piece, /** @type {number} */ from, to = piece.code.length) {
        const part = piece.code.slice(from, to), code = part.trim(), start = from + part.indexOf(code);
        return { text: piece.text.slice(start, start + code.length), code, at: piece.at + start };
    }

    /** Gives what is between the bracket at `open` and its partner. */
    const inside = (/** @type {Piece} */ piece, /** @type {number} */ open) =>
        cut(piece, open + 1, open + outline(piece.code.slice(open)).search(/[)\]}]/));

    /** Gives the matches that are outside all brackets. */
    const split = (/** @type {Piece} */ piece, form = /[^,]+/g) => [...outline(piece.code).matchAll(form)]
        .map((found) => cut(piece, found.index, found.index + found[0].length)).filter((part) => part.code);

    /** Gives the engine's complaint about some text, if it has one. Nothing of the text is run. */
    function syntaxError(/** @type {string} */ text, ending = "\n})") {
        try {
            (0, eval)(`throw "";(async function () {${text}${ending}`);
        } catch (error) {
            return String(error);
        }
    }

    /** Engines do not say where an error is, so this finds the first line after which no ending mends it. */
    function checkSyntax(/** @type {Piece} */ file) {
        const error = syntaxError(file.text, "\n;return})"), lines = file.text.split("\n");
        if (!error) return;
        let low = 1, high = lines.length + 1;
        while (low < high) {
            const middle = (low + high) >> 1, start = lines.slice(0, middle).join("\n");
            if (["\n)", "\n]", "\n*/`@"].every((ending) => syntaxError(start, ending) === error)) high = middle;
            else low = middle + 1;
        }
        let depth = 0, opened = 0;
        for (const { 0: bracket, index } of file.code.matchAll(/[{}]/g)) {
            if (bracket === "{" && depth++ === 0) opened = index;
            if (bracket === "}" && --depth < 0 && lineAt(file.text, index) <= low) {
                fail("SyntaxError: this } has no {.", lineAt(file.text, index));
            }
        }
        if (low <= lines.length) fail(error, low);
        if (depth > 0) fail("SyntaxError: a { from here on is never closed. Add its }.", lineAt(file.text, opened));
        fail(error, file.text.trimEnd().split("\n").length);
    }

    const moduleSyntax = pattern(/(?<![.\w$])/g, anyOf(
        /import\b\s*(?<names>[^"();.:]*?)(?:from)?\s*(?<path>"~*")(?:\s*with\s*\{.*?\})?/,
        /import\.meta/,
        /export\s*(?:\*[^"]*"~*"|\{[^}]*\}(?:\s*from\s*"~*")?)/,
        /export\s+default\s+(?=(?:async\s+)?(?:function\b[\s*]*|class\s+(?!extends\b))(?<named>NAME))/,
        /export\s+(?<unnamed>default)\b/,
        /export\s+(?=const|let|var|function|class|async)/,
    ));

    function asRequire(/** @type {string} */ names, /** @type {string} */ path) {
        const call = `require(${path})`;
        return "var " + split({ text: names, code: names, at: 0 }).map(({ code }) => {
            if (code[0] === "{") return `${code.replace(/\s+/g, " ").replaceAll(" as ", ": ")} = ${call}`;
            return code[0] === "*" ? `${code.split(/\s/).pop()} = ${call}` : `${code} = ${call}.default ?? ${call}`;
        }).join(", ");
    }

    /** Rewrites `import` and `export`, which eval does not take, and keeps each line where it is. */
    function withoutModuleSyntax(/** @type {string} */ text) {
        let result = "", end = 0, defaultName = "defaultExport";
        for (const { 0: whole, index, groups = {} } of codeOf(text).matchAll(moduleSyntax)) {
            const { names, path, named, unnamed } = groups, original = text.slice(index, index + whole.length);
            const replacement = names ? asRequire(names, original.slice(whole.indexOf(path)).slice(0, path.length))
                : unnamed ? "var defaultExport =" : whole === "import.meta" ? "module" : "";
            result += text.slice(end, index) + replacement + original.replace(/[^\n]/g, "");
            end = index + whole.length;
            defaultName = named ?? defaultName;
        }
        return { text: result + text.slice(end), defaultName: end ? defaultName : "" };
    }

    const declaration = pattern(/^(?:async\s+)?(?:function\b[\s*]*|class\s+)(NAME)/);
    const assignment = pattern(/^((?:NAME\.)*NAME)\s*=(?![=>])/);
    const newName = pattern(/^(?:const|let|var|function|class)\s+(NAME)/);
    const startUp = pattern(/^/, anyOf(
        /(?:(?:const|let|var)\s+NAME\s*=\s*)?\(|[!$]\(?|\$\(document\)\.ready\(/,
        /(?:window\.)?onload\s*=|(?:\w+\.)?addEventListener\(\s*["'](?:load|DOMContentLoaded)["']\s*,/,
        /(?=function\s+(?:setup|preload)\b)/,
    ), /\s*(?:async\s*)?(?:function\s*(?:NAME)?\s*\([^()]*\)|(?:\([^()]*\)|NAME)\s*=>)\s*\{/);
    const goesOn = /\s*(?:[-+*/%.,?:=<>&|^([{"]|(?:else|catch|finally|in|instanceof)\b)/y;

    /** Grows each statement, from one likely end to the next, until it compiles. @returns {Piece[]} */
    function statementsIn(/** @type {Piece} */ block) {
        const shape = outline(block.code) + "\n", pieces = [];
        let start = 0;
        for (const { 0: mark, index } of shape.matchAll(/[;}\n]/g)) {
            const piece = cut(block, start, mark === "}" ? index + 1 : index);
            goesOn.lastIndex = index + 1;
            const isOver = mark === ";" || (mark === "}" && declaration.test(piece.code)) || !goesOn.test(shape);
            if (!isOver || syntaxError(piece.text)) continue;
            if (piece.code) pieces.push(piece);
            start = index + 1;
        }
        // What a page or p5 runs at its start is as good as top-level, and comes after the rest.
        const inner = pieces.flatMap((piece) => {
            const opening = startUp.exec(piece.text);
            return opening ? statementsIn(inside(piece, opening[0].length - 1)) : [];
        });
        const taken = new Set(pieces.map(({ code }) => newName.exec(code)?.[1]).filter(Boolean));
        return pieces.concat(inner.filter(({ code }) => !taken.has(newName.exec(code)?.[1])));
    }

    const words = pattern(/NAME/g), variables = pattern(/(?<!NAME|[^.]\.)NAME/g);
    const assigned = pattern(/(?<!NAME|\.|(?:const|let)\s+)NAME(?=\s*[-+*/]?=(?![=>]))/g);
    const declared = pattern(/(?<!NAME|=\s*)NAME(?=\s*(?:[,}\]=]|$))/g);
    const changed = pattern(/^(?:Object\.(?:assign|setPrototypeOf)\(\s*(NAME)|(NAME)[^=(]*=(?![=>]))/);
    const actions = /\b(?:for|while|function)\b|[\w$](?<!\b(?:if|catch|require))\s*\(/;

    /** Says what a statement sets, and what it changes only a part of. */
    function targetsOf(/** @type {string} */ code, /** @type {boolean} */ isDeclared) {
        const left = code.slice(0, outline(code).search(/=|$/)).trim(), name = declaration.exec(code)?.[1];
        if (name || isDeclared) return { sets: name ? [name] : left.match(declared) ?? [] };
        if (/^(?:if|try|for|while|do|switch|return)\b/.test(code)) {
            return { sets: actions.test(code) ? [] : code.match(assigned) ?? [] };
        }
        const [, argument, root = argument] = changed.exec(code) ?? [];
        return { sets: root === left ? [root] : [], changes: root === "exports" ? "module" : root };
    }

    function parse(/** @type {string} */ original) {
        const clean = original.replace(/\r\n?/g, "\n").replace(/^\uFEFF?(#!.*)?/, ""), code = codeOf(clean);
        // Only a constructor can add a private field such as #vy, so each becomes an ordinary one.
        const plain = clean.replace(/#/g, (sign, at) => (code[at] === "#" || clean[at - 1] === "." ? "$" : sign));
        const { text, defaultName } = withoutModuleSyntax(plain), file = { text, code: codeOf(text), at: 0 };
        checkSyntax(file);
        // `const a = 1, b = 2` is split in two, so that each is run, or fails, by itself.
        const statements = statementsIn(file).flatMap((piece) => {
            const [prefix = "", keyword] = /^(const|let|var)\b|^(?:window|globalThis)\./.exec(piece.code) ?? [];
            const rest = cut(piece, prefix.length);
            return (keyword ? split(rest) : [rest]).map((part) => ({ ...part, ...targetsOf(part.code, !!keyword) }));
        });
        return { text, statements, defaultName };
    }

    const functionStart = pattern(/^(?:async\b\s*)?(?:function\b[^(]*\(|\((?=\s*\)\s*=>)|(NAME)\s*=>)/);
    const member = pattern(/^(static\s+)?(?:async\s+)?(NAME)\s*(?:([:=])|(?=\())/);

    function parametersAt(/** @type {Piece} */ piece, /** @type {number} */ open) {
        return split(inside(piece, open)).map(({ code }) => {
            const name = /^[[{]/.test(code) ? "box" : code.split("=")[0].replace("...", "*").trim();
            return outline(code).includes("=") ? `${name}=` : name;
        });
    }

    /**
     * Lists a value if it is a function, or its functions if it is a class or an object.
     * @param {Piece} value
     * @param {string} path
     * @param {boolean} [hasSelf] If this is not given, a function has a self when it mentions `this`.
     * @returns {Listed[]}
     */
    function functionsIn(value, path, hasSelf = /\bthis\b/.test(value.code)) {
        const shape = outline(value.code), start = functionStart.exec(shape), isClass = /^class\b/.test(shape);
        if (start) {
            const isArrow = shape.includes("=>"), isConstructor = hasSelf && /^[A-Z][^.]*$/.test(path);
            if (!isArrow && (isConstructor || !shape.endsWith("}"))) return [];
            const names = start[1] ? [start[1]] : parametersAt(value, start[0].length - 1);
            const isMethod = hasSelf && !isArrow && nameOf(path).includes(".");
            return [{ path, parameters: isMethod ? ["self", ...names] : names, at: value.at }];
        }
        if (!isClass && !/^\{\s*\}$/.test(shape)) return [];
        const body = inside(value, shape.lastIndexOf("{"));
        return split(body, isClass ? /(?:[^;}\n]|\n(?=\s*\{))+\}?/g : undefined).flatMap((part) => {
            const [head, isStatic, name, sign] = member.exec(part.code) ?? [];
            if (!head || name === "constructor" || (isClass && sign && !isStatic)) return [];
            const rest = cut(part, head.length), inner = `${path}${isClass && !isStatic ? ".prototype" : ""}.${name}`;
            const method = { text: "function" + rest.text, code: "function" + rest.code, at: rest.at };
            const found = functionsIn(sign ? rest : method, inner, !isStatic);
            return isClass ? found.map((listed) => ({ ...listed, owner: body })) : found;
        });
    }

    const nameOf = (/** @type {string} */ path) => path.replace(/^(module\.)?exports\.|\.prototype/g, "");

    function listFunctions(/** @type {Statement[]} */ statements) {
        const found = statements.flatMap((statement) => {
            const [head, path] = assignment.exec(statement.code) ?? ["", declaration.exec(statement.code)?.[1]];
            if (!path || /(^|\.)onload$/.test(path)) return [];
            return functionsIn(cut(statement, head.length), path, path.includes(".prototype.") || undefined);
        });
        return new Map(found.sort((a, b) => a.at - b.at).map((listed) => [nameOf(listed.path), listed]));
    }

    // Running only what a function needs.

    const pageGlobals = `document navigator localStorage Image Audio alert prompt fetch postMessage close Phaser PIXI
        addEventListener requestAnimationFrame setTimeout setInterval setImmediate`.split(/\s+/);

    const absent = (/** @type {string} */ name, /** @type {Bag} */ known = {}) =>
        missing(`A check has no ${name}. Pass its values to the function, or make them constants.`, 0, known);

    function shown(/** @type {unknown} */ value) {
        try {
            return typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value) : String(value);
        } catch {
            return "[object]"; // It is missing, or it holds itself.
        }
    }

    /** Makes the globals of a game: its output goes to `print`, and nothing starts a timer or needs a page. */
    function makeScope(/** @type {Statement[]} */ statements) {
        const log = (/** @type {unknown[]} */ ...values) => print(values.map(shown).join(" ") + "\n");
        const stream = { write: (/** @type {unknown} */ text) => print(String(text)) };
        const exit = () => fail("process.exit() was called. Return an answer instead.");
        /** @type {Bag} */
        const scope = Object.assign(Object.create(null), { console: new Proxy({}, { get: () => log }), exports: {} });
        scope.module = { exports: scope.exports };
        scope.process = absent("process", { stdout: stream, stderr: stream, exit });
        for (const name of ["window", "globalThis", "global", "self"]) scope[name] = absent(name, scope);
        for (const name of pageGlobals) scope[name] = absent(name);
        if (statements.some(({ sets }) => sets[0] === "setup" || sets[0] === "draw")) {
            const { abs, min, max, floor, ceil, round, sqrt, pow, sin, cos, atan2, hypot, PI } = Math;
            /** @type {Record<string, (...numbers: number[]) => number>} */
            const p5 = { dist: (x, y, u, v) => hypot(u - x, v - y), constrain: (n, from, to) => max(from, min(n, to)) };
            Object.assign(scope, { abs, min, max, floor, ceil, round, sqrt, pow, sin, cos, atan2, PI }, p5);
        }
        return scope;
    }

    const isHoisted = (/** @type {Statement} */ { code }) => /^(?:async\s+)?function\b/.test(code);

    /** Gives the statements that the names need, with the functions first, as JavaScript itself has them. */
    function neededBy(/** @type {string[]} */ names, /** @type {Statement[]} */ statements) {
        const wanted = new Set(names), needed = new Set();
        for (const name of wanted) {
            for (const statement of statements) {
                if (needed.has(statement) || !(statement.sets.includes(name) || statement.changes === name)) continue;
                needed.add(statement);
                const own = isHoisted(statement) ? parametersAt(statement, statement.code.indexOf("(")) : [];
                const code = `${statement.code} ${statement.text.match(/(?<=\$\{)[^}]*/g) ?? ""}`;
                for (const other of code.replace(/\b(window|globalThis)\./g, " ").match(variables) ?? []) {
                    if (!own.includes(other)) wanted.add(other === "exports" ? "module" : other);
                }
            }
        }
        return statements.filter((statement) => needed.has(statement)).sort((a, b) => +isHoisted(b) - +isHoisted(a));
    }

    /** `files` holds the student's file, and then each import that led to this script. */
    function run(/** @type {Script} */ script, /** @type {string[]} */ names, /** @type {string[]} */ files) {
        const needed = neededBy(names, script.statements), scope = makeScope(script.statements), modules = new Map();
        const code = needed.map((statement) => statement.code).join("\n"), own = new Set(code.match(assigned));
        const mentioned = [...names, ...(needed.map((statement) => statement.text).join("\n").match(words) ?? [])];
        scope.require = (/** @type {string} */ name) =>
            modules.get(name) ?? modules.set(name, requireFile(name, mentioned, files)).get(name);
        for (const [, base] of code.matchAll(pattern(/\bextends\s+(NAME)/g))) {
            if (!(base in globalThis)) scope[base] ??= absent(base);
        }
        for (const name of needed.flatMap(({ sets }) => sets)) scope[name] ??= undefined;
        for (const statement of needed) execute(statement, lineAt(script.text, statement.at), scope, files);
        // An object that only a function such as loadSounds() would make is missing too.
        const objects = new Set(code.match(pattern(/NAME(?=\.)/g)));
        for (const name of script.statements.flatMap((statement) => statement.code.match(assigned) ?? [])) {
            if (!objects.has(name) || own.has(name) || scope[name] !== undefined || name in globalThis) continue;
            scope[name] = missing(`'${name}' is set in a function that a check does not run. Set it at the top.`);
        }
        return scope;
    }

    /** @type {(statement: Statement, line: number, scope: Bag, files: string[]) => void} */
    function execute({ text, code, sets }, line, scope, files) {
        const where = files.length > 1 ? ` (line ${line} of ${files.at(-1)})` : "";
        // Each name is a property of the scope, so a declaration becomes an assignment.
        const action = declaration.test(code) ? `${sets[0]} = ${text}` : code[0] === "{" ? `(${text})` : text;
        const label = `//# sourceURL=${where ? "imported-file" : "game-file"}`;
        let failure;
        try {
            (0, eval)(`(function () { with (this) {${"\n".repeat(line - 1)}${action}\n}})\n${label}`).call(scope);
        } catch (error) {
            failure = explain(error);
        }
        for (const name of sets) {
            const cause = failure ?? causes.get(scope[name]);
            if (!cause || (!failure && cause.line)) continue;
            const message = `'${name}'${where} has no value, because this line failed: ${cause.message}`;
            scope[name] = missing(message, where ? 0 : cause.line || line);
        }
    }

    /** @type {(name: string, wanted: string[], files: string[]) => unknown} */
    function requireFile(name, wanted, files) {
        const base = files[files.length - 1].replace(/[^/\\]*$/, "") + name.replace(/^\.\//, "");
        const path = name[0] === "." && [base, `${base}.js`, `${base}.json`].find((p) => readFile(p) !== undefined);
        if (!path) return missing(`'${name}' is not loaded: a check loads only the game's own files.`);
        if (files.includes(path)) return missing(`'${name}' is not loaded, because it imports this file in turn.`);
        const text = readFile(path) ?? "";
        if (path.endsWith(".json")) return JSON.parse(text.trim());
        try {
            const script = parse(text);
            const scope = run(script, [...wanted, "module", script.defaultName], [...files, path]);
            return script.defaultName ? { ...scope, default: scope[script.defaultName] } : scope.module.exports;
        } catch (error) {
            return fail(`Line ${explain(error).line} of ${name}: ${explain(error).message}`);
        }
    }

    // Rectangles.

    /** @returns {PropertyDescriptor & ThisType<Bag>} */
    const edge = (/** @type {string} */ start, size = "w", share = 0) => ({
        get() { return share ? this[start] + this[size] * share : this[start]; },
        set(value) { this[start] = share ? value - this[size] * share : value; },
    });
    /** @type {PropertyDescriptorMap} */
    const edges = {
        left: edge("x"), centerx: edge("x", "w", 0.5), centerX: edge("x", "w", 0.5), right: edge("x", "w", 1),
        top: edge("y"), centery: edge("y", "h", 0.5), centerY: edge("y", "h", 0.5), bottom: edge("y", "h", 1),
        0: edge("x"), 1: edge("y"), 2: edge("w"), 3: edge("h"),
        rect: { get() { return this; } }, hitbox: { get() { return this; } },
    };
    const sizes = { width: { ...edge("w"), enumerable: true }, height: { ...edge("h"), enumerable: true } };

    class Rect {
        constructor(/** @type {number[]} */ numbers) {
            this.x = numbers[0];
            this.y = numbers[1];
            this.w = numbers[2];
            this.h = numbers[3];
            Object.defineProperties(this, sizes); // These are its own, so that `{...box}` copies them.
        }
    }
    Object.setPrototypeOf(Rect.prototype, Array.prototype);
    Object.defineProperties(Rect.prototype, { ...edges, length: { value: 4 } });

    /** Gives a function that makes an instance for a box, without running a constructor that may need the game. */
    function standInMaker(/** @type {Bag} */ prototype, /** @type {Piece | undefined} */ owner) {
        /** @type {PropertyDescriptorMap} */
        const members = {}, boxes = new WeakMap();
        const start = owner ? outline(owner.code).search(/(?<=\bconstructor\s*\(\s*\)\s*)\{/) : -1;
        const lines = owner ? `${outline(owner.code)}\n${start < 0 ? "" : inside(owner, start).code}` : "";
        for (const [, name, text] of lines.matchAll(pattern(/(?:^|;|\bthis\.)\s*(NAME)\s*=(?!=)([^;\n]*)/gm))) {
            const cause = `this.${name} has no value, because a check does not run the constructor. ` +
                "Use this.x and this.y for the box, and set other values to plain numbers.";
            const value = /^\s*(-?\d*\.?\d+|true|false|null)\s*$/.test(text) ? (0, eval)(text) : missing(cause);
            members[name] = { value, writable: true, configurable: true };
        }
        for (const name of ["x", "y", "w", "h", ...Object.keys({ ...sizes, ...edges })]) {
            const own = Object.getOwnPropertyDescriptor(prototype, name);
            if (own?.get || typeof own?.value === "function") continue;
            members[name] = {
                get() { return boxes.get(this)[name]; },
                set(value) { boxes.get(this)[name] = value; },
                enumerable: !(name in edges),
            };
        }
        return (/** @type {Rect} */ box) => {
            const instance = Object.create(prototype, members);
            boxes.set(instance, box);
            return instance;
        };
    }

    // Turning a result into a reply.

    /** @returns {number[] | undefined} */
    function positionIn(/** @type {any} */ value) {
        if (value instanceof Promise) fail("The function is async, so it gives no answer at once. Remove `async`.");
        if (typeof real(value) !== "object" || !value) return undefined;
        const pair = "x" in value ? [value.x, value.y] : [value[0], value[1]];
        return !isNumber(real(pair[0])) ? positionIn(pair[0]) : isNumber(real(pair[1])) ? pair : undefined;
    }

    /** @returns {(number | undefined)[]} */
    function numbersIn(/** @type {any} */ value) {
        if (value === undefined || value === null) return [undefined];
        if (isNumber(real(value)) || typeof value === "boolean") return [+value];
        if (value.x !== undefined) return [value.x, value.y].flatMap(numbersIn);
        if (Array.isArray(value) || ArrayBuffer.isView(value)) return Object.values(value).flatMap(numbersIn);
        const text = value instanceof Promise ? "a promise" : shown(value).slice(0, 60);
        return fail(`The function returned ${text}, which is no answer. Return true, false or numbers.`);
    }

    function answerIn(/** @type {any} */ result, /** @type {string} */ kind) {
        const { intersects, hit = intersects, distance, t, normal, velocity_a, velocity_b } = real(result) ?? {};
        const parts = kind === "bounce" ? [velocity_a, velocity_b]
            : kind === "sweep" ? [hit ?? (isNumber(t) || undefined), t, normal] : [hit, distance, normal];
        const numbers = [...numbersIn(parts[0] === undefined ? result : parts), undefined];
        numbers.length = numbers.indexOf(undefined);
        if (numbers.length) return numbers;
        return kind === "bounce" ? fail("The function returned nothing. Return A's new vx and vy, and then B's.") : [0];
    }

    /** @returns {(box: Rect, values: unknown[]) => unknown} */
    function load(/** @type {Script} */ script, /** @type {string} */ name) {
        const listed = listFunctions(script.statements).get(name);
        if (!listed) fail(`There is no function named ${name} in ${fileName.split(/[/\\]/).pop()}.`);
        const places = script.statements.flatMap((statement) => listFunctions([statement]).get(name)?.at ?? []);
        if (places.length > 1) {
            fail(`${name}() is defined here, and again on line ${lineAt(script.text, listed.at)}. Your game may run ` +
                "either, so delete the old one.", lineAt(script.text, places[0]));
        }
        const path = listed.path.split("."), scope = run(script, [path[0].replace(/^exports$/, "module")], [fileName]);
        const owner = path.slice(0, -1).reduce((parent, key) => parent[key] ?? absent(key), scope);
        const action = real(real(owner)[path[path.length - 1]]);
        if (listed.parameters[0] !== "self" || path.length === 1) return (_, values) => action.apply(owner, values);
        const make = standInMaker(owner, listed.owner);
        const isTheBox = listed.parameters.filter((parameter) => !/[*=]/.test(parameter)).length < 5;
        return (box, values) => action.apply(make(box), isTheBox && values[0] === box ? values.slice(1) : values);
    }

    /** The line of the first call of a function that drops its result, or 0. */
    function wastedCall(/** @type {string} */ text, /** @type {string} */ name) {
        const code = codeOf(text);
        const isBare = (/** @type {number} */ at) =>
            /(^|[;{})]|\belse|(?<!\breturn)[\w\]"][ \t]*\n)\s*$/.test(code.slice(0, at)) &&
            /^\s*\( *\)[ \t]*([;}\n]|$)(?!\s*[{.])/.test(outline(code.slice(at + name.length)));
        const wasted = [...code.matchAll(pattern(/(?<![.\w$]|\b(?:function|const|let|var)\s+)NAME/g))]
            .find((use) => use[0] === name && isBare(use.index));
        return wasted ? lineAt(text, wasted.index) : 0;
    }

    /** @type {Script | undefined} */
    let script;
    const loaded = new Map();
    const written = (/** @type {unknown[]} */ numbers) =>
        numbers.join(" ").replaceAll("NaN", "nan").replaceAll("Infinity", "inf");

    function answer(/** @type {string} */ request) {
        script ??= parse(source);
        const [name, kind, ...rest] = request.trim().split(/\s+/), numbers = rest.map(Number);
        if (name === "?") {
            const functions = [...listFunctions(script.statements)];
            return "functions" + functions.map(([key, found]) => `\t${key}(${found.parameters.join(", ")})`).join("");
        }
        if (!/^(overlap|bounce|sweep|move|move-integers)$/.test(kind)) fail("A request is ? or NAME KIND NUMBERS.");
        if (!loaded.has(name)) loaded.set(name, [load(script, name), wastedCall(script.text, name)]);
        const [call, wastedLine] = loaded.get(name), box = new Rect(numbers), solids = [];
        if (!kind.startsWith("move")) return written(answerIn(call(box, numbers), kind));
        for (let i = 7; i < numbers.length; i += 4) solids.push(new Rect(numbers.slice(i, i + 4)));
        const result = call(box, [box, numbers[4], numbers[5], solids]);
        const position = positionIn(result) ?? positionIn(box);
        const isAtStart = (/** @type {number[]} */ [x, y]) => x === numbers[0] && y === numbers[1];
        if (wastedLine && position && isAtStart([box.x, box.y]) && !isAtStart(position)) {
            const kept = "x" in result ? `Object.assign(player, ${name}(...))` : `[player.x, player.y] = ${name}(...)`;
            fail(`${name}() returns the new place, but this call drops it, so your player would stand still. ` +
                `Write: ${kept}`, wastedLine);
        }
        return written(position ?? fail(`The box ended at ${box.x}, ${box.y}. Its x and y must be numbers.`));
    }

    return (request) => {
        try {
            return answer(request);
        } catch (error) {
            const { line, message } = explain(error);
            return `!${line} ${message.replace(/\s+/g, " ")}`;
        }
    };
}

async function serveRequests(/** @type {string} */ fileName) {
    const [fs, readline] = await Promise.all([import("node:fs"), import("node:readline")]);
    function readFile(/** @type {string} */ path) {
        try {
            const bytes = fs.readFileSync(path);
            if (bytes[0] >= 0xfe) return (bytes[0] === 0xfe ? bytes.swap16() : bytes).toString("utf16le");
            return bytes.toString(bytes.toString().includes("\uFFFD") ? "latin1" : "utf8");
        } catch {
            return undefined;
        }
    }
    const source = readFile(fileName);
    const reply = source === undefined ? () => "!0 The file cannot be read. Check its name and folder."
        : makeRunner(source, fileName, (text) => process.stderr.write(text), readFile);
    process.on("unhandledRejection", () => {}); // A game's failed download must not end the check.
    readline.createInterface({ input: process.stdin }).on("line", (line) => process.stdout.write(reply(line) + "\n"));
}

if (typeof process === "object" && /runner\.js$/.test(process.argv?.[1])) serveRequests(process.argv[2]);
