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
    /** @typedef {Piece & {line: number, sets: string[], changes: string[], isHoisted: boolean}} Statement */
    /** @typedef {{path: string, parameters: string[], at: number, owner?: Piece}} Listed */
    /** @typedef {Record<PropertyKey, any>} Bag */

    const word = String.raw`[\p{ID_Start}_$][\p{ID_Continue}$]*`;
    /** Makes a regular expression in which NAME stands for any identifier. */
    const pattern = (/** @type {RegExp} */ form) => RegExp(form.source.replaceAll("NAME", word), form.flags + "u");
    const blank = (/** @type {string} */ text) => text.replace(/[^\n]/g, " ");
    const lineAt = (/** @type {string} */ text, /** @type {number} */ at) => text.slice(0, at).split("\n").length;
    const isNumber = (/** @type {unknown} */ value) => typeof value === "number";

    class Problem extends Error {
        constructor(/** @type {string} */ message, line = 0) {
            super(message);
            this.line = line;
        }
    }

    /** Stands for a value that could not be made. It may be called and written to, but not relied on. @returns {any} */
    function missing(/** @type {string} */ cause, line = 0, /** @type {Bag} */ known = {}) {
        const refuse = () => { throw new Problem(cause, line); };
        const absorb = () => missing(cause, line);
        return new Proxy(function () {}, {
            get: (target, key) => key === "prototype" ? target.prototype
                : typeof key === "symbol" ? refuse : Object.hasOwn(known, key) ? known[key] : absorb(),
            set: (_, key, value) => Reflect.set(known, key, value),
            apply: absorb,
            construct: (target, _, kind) => (kind.prototype === target.prototype ? absorb() : Object.create(kind.prototype)),
        });
    }

    /** @returns {Problem} */
    function explain(/** @type {any} */ error) {
        const line = error?.line && error instanceof Problem ? error.line : +(/game-file:(\d+)/.exec(error?.stack)?.[1] ?? 0);
        if (/call stack|too much recursion/.test(error?.message)) {
            return new Problem("A function calls itself without end. Give it a case in which it stops.", line);
        }
        return new Problem(error instanceof Problem ? error.message : String(error), line);
    }

    // Reading the file.

    const literals = RegExp([
        /\/\/.*|\/\*[^]*?\*\//, /"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/,
        /`(?:\\[^]|\$\{(?:[^`{}]|\{[^{}]*\}|`[^`]*`)*\}|[^`\\])*`/,
        /\/(?<=(?:[(,=:[!&|?{;>]|\breturn)\s*\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//,
    ].map((form) => form.source).join("|"), "g");

    /** Blanks the comments, and what is inside strings, so that brackets and words can be trusted. */
    const codeOf = (/** @type {string} */ text) =>
        text.replace(literals, (found) => (/^\/[/*]/.test(found) ? blank(found) : `"${"~".repeat(found.length - 2)}"`));

    /** Blanks what is inside brackets: `f(a) { b }` becomes `f( ) {   }`. */
    function outline(/** @type {string} */ code) {
        let depth = 0;
        return code.replace(/[([{]|[)\]}]|[^()[\]{}]+/g, (part) =>
            ("([{".includes(part) ? depth++ : ")]}".includes(part) ? --depth : depth) > 0 ? " ".repeat(part.length) : part);
    }

    /** @returns {Piece} */
    function cut(/** @type {Piece} */ piece, /** @type {number} */ from, to = piece.code.length) {
        const part = piece.code.slice(from, to), code = part.trim(), start = from + part.length - part.trimStart().length;
        return { text: piece.text.slice(start, start + code.length), code, at: piece.at + start };
    }

    /** Gives what is between the bracket at `open` and its partner. */
    const inside = (/** @type {Piece} */ piece, /** @type {number} */ open) =>
        cut(piece, open + 1, open + outline(piece.code.slice(open)).search(/[)\]}]/));

    const split = (/** @type {Piece} */ piece, /** @type {RegExp} */ form) =>
        [...outline(piece.code).matchAll(form)].map((found) => cut(piece, found.index, found.index + found[0].length))
            .filter((part) => part.code);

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
        let depth = 0, opened = 0;
        for (const { 0: bracket, index } of file.code.matchAll(/[{}]/g)) {
            if (bracket === "{" && depth++ === 0) opened = index;
            if (bracket === "}" && --depth < 0) throw new Problem("SyntaxError: this } has no {.", lineAt(file.text, index));
        }
        let low = 1, high = lines.length + 1;
        while (low < high) {
            const middle = (low + high) >> 1, start = lines.slice(0, middle).join("\n");
            if (["\n)", "\n]", "\n*/`@"].every((ending) => syntaxError(start, ending) === error)) high = middle;
            else low = middle + 1;
        }
        if (low <= lines.length) throw new Problem(error, low);
        if (depth > 0) throw new Problem("SyntaxError: a { from here on is never closed. Add its }.", lineAt(file.text, opened));
        throw new Problem(error, file.text.trimEnd().split("\n").length);
    }

    /** Rewrites `import` and `export`, which eval does not take, and keeps each line where it is. */
    function withoutModuleSyntax(/** @type {string} */ text) {
        const code = codeOf(text);
        const forms = pattern(/(?<![.\w$])(?:import\b\s*([^"();.:]*?)\s*("~*")(?:\s*with\s*\{.*?\})?|import\.meta|export\s*(?:\*[^"]*"~*"|\{[^}]*\}(?:\s*from\s*"~*")?)|export\s+(default\b\s*)?(?=((?:async\s+)?(?:function\b[\s*]*|class\s+(?!extends\b))(NAME))?[^:(\s]|(?<=default\s*)\())/dg);
        let result = "", end = 0, defaultName = "defaultExport";
        for (const found of code.matchAll(forms)) {
            const [whole, names, from, isDefault, , name] = found;
            let replacement = whole === "import.meta" ? "module" : isDefault && !name ? "var defaultExport = " : "";
            if (isDefault && name) defaultName = name;
            if (names) {
                const call = `require(${text.substr(found.index + whole.indexOf(from), from.length)})`;
                replacement = "var " + split({ text: names, code: names.replace(/from$/, ""), at: 0 }, /[^,]+/g).map(({ code }) =>
                    code[0] === "{" ? `${code.replace(/\s+/g, " ").replaceAll(" as ", ": ")} = ${call}`
                        : code[0] === "*" ? `${code.split(/\s/).pop()} = ${call}` : `${code} = ${call}.default ?? ${call}`).join(", ");
            }
            const breaks = text.substr(found.index, whole.length).replace(/[^\n]/g, "");
            result += text.slice(end, found.index) + replacement + breaks;
            end = found.index + whole.length;
        }
        return { text: result + text.slice(end), defaultName: end ? defaultName : "" };
    }

    const declaration = pattern(/^(?:async\s+)?(?:function\b[\s*]*|class\s+)(NAME)/);
    const assignment = pattern(/^((?:NAME\.)*NAME)\s*=(?![=>])/);
    const startUp = pattern(/^(?:(?:(?:const|let|var)\s+NAME\s*=\s*)?\(|[!$]\(?|(?:window\.)?onload\s*=|\$\(document\)\.ready\(|(?:\w+\.)?addEventListener\(\s*["'](?:load|DOMContentLoaded)["']\s*,|(?=function\s+(?:setup|preload)\b))\s*(?:async\s*)?(?:function\s*(?:NAME)?\s*\([^()]*\)|(?:\([^()]*\)|NAME)\s*=>)\s*\{/);

    /** Grows each statement, from one likely end to the next, until it compiles. @returns {Piece[]} */
    function statementsIn(/** @type {Piece} */ block) {
        const shape = outline(block.code) + "\n", pieces = [], goesOn = /\s*(?:[-+*/%.,?:=<>&|^([{"]|(?:else|catch|finally|in|instanceof)\b)/y;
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
        return pieces.concat(pieces.flatMap((piece) => {
            const opening = startUp.exec(piece.text);
            return opening ? statementsIn(inside(piece, opening[0].length - 1)) : [];
        }));
    }

    const words = pattern(/NAME/g), variables = pattern(/(?<![\p{ID_Continue}$]|[^.]\.)NAME/g);
    const boundNames = pattern(/(?<![\p{ID_Continue}$]|=\s*)NAME(?=\s*(?:[,}\]=]|$))/g);
    const changed = pattern(/^(?:Object\.(?:assign|setPrototypeOf)\(\s*(NAME)|(NAME)[^=(]*=(?![=>]))/);

    /** Splits `const a = 1, b = 2` in two, so that each is run, or fails, by itself. @returns {Statement[]} */
    function describe(/** @type {Piece} */ piece, /** @type {string} */ text) {
        const keyword = /^(?:const|let|var)\b/.exec(piece.code), name = declaration.exec(piece.code)?.[1];
        const prefix = /^(?:window|globalThis)\.(?=[\w$]+\s*=)/.exec(piece.code)?.[0] ?? "";
        return (keyword ? split(cut(piece, keyword[0].length), /[^,]+/g) : [cut(piece, prefix.length)]).map((part) => {
            const left = part.code.slice(0, outline(part.code).search(/=|$/)).trim();
            const root = /^(?:if|for|while|do|switch|try|return)\b/.test(left) ? undefined : changed.exec(part.code);
            const sets = name ? [name] : keyword ? left.match(boundNames) ?? [] : root?.[2] === left ? [left] : [];
            const changes = root && !name ? [(root[1] ?? root[2]).replace(/^exports$/, "module")] : [];
            return { ...part, line: lineAt(text, part.at), sets, changes, isHoisted: !!name && !left.startsWith("class") };
        });
    }

    function parse(/** @type {string} */ original) {
        const { text, defaultName } = withoutModuleSyntax(original.replace(/\r\n?/g, "\n").replace(/^\uFEFF?(#!.*)?/, ""));
        const file = { text, code: codeOf(text), at: 0 };
        checkSyntax(file);
        return { statements: statementsIn(file).flatMap((piece) => describe(piece, text)), defaultName };
    }

    const functionStart = pattern(/^(?:async\b\s*)?(?:function\b[^(]*\(|\((?=\s*\)\s*=>)|(NAME)\s*=>)/);
    const member = pattern(/^(static\s+)?(?:async\s+)?(NAME)\s*(?:([:=])|(?=\())/);

    function parametersAt(/** @type {Piece} */ piece, /** @type {number} */ open) {
        return split(inside(piece, open), /[^,]+/g).map(({ code }) =>
            (/^[[{]/.test(code) ? "box" : code.split("=")[0].replace("...", "*").trim()) + (outline(code).includes("=") ? "=" : ""));
    }

    /** Lists a value if it is a function, or its functions if it is a class or an object. @returns {Listed[]} */
    function functionsIn(/** @type {Piece} */ value, /** @type {string} */ path, hasSelf = false) {
        const shape = outline(value.code), start = functionStart.exec(shape), isClass = /^class\b/.test(shape);
        if (start) {
            const isPlain = shape.includes("function"), usesThis = isPlain && /\bthis\b/.test(value.code);
            if ((usesThis && /^[A-Z][^.]*$/.test(path)) || (isPlain && !shape.endsWith("}"))) return [];
            const self = isPlain && path.includes(".") && !/^(module\.)?exports\.[^.]*$/.test(path) && (hasSelf || usesThis);
            const names = start[1] ? [start[1]] : parametersAt(value, start[0].length - 1);
            return [{ path, parameters: self ? ["self", ...names] : names, at: value.at }];
        }
        if (!isClass && !/^\{\s*\}$/.test(shape)) return [];
        const body = inside(value, shape.lastIndexOf("{"));
        return split(body, isClass ? /(?:[^;}\n]|\n(?=\s*\{))+\}?/g : /[^,]+/g).flatMap((part) => {
            const [head, isStatic, name, sign] = member.exec(part.code) ?? [];
            if (!head || name === "constructor" || (isClass && sign && !isStatic)) return [];
            const rest = cut(part, head.length), inner = `${path}${isClass && !isStatic ? ".prototype" : ""}.${name}`;
            const method = { text: "function" + rest.text, code: "function" + rest.code, at: rest.at };
            return functionsIn(sign ? rest : method, inner, !isStatic)
                .map((found) => (isStatic ? { ...found, parameters: found.parameters.filter((p) => p !== "self") } : found))
                .map((found) => (isClass ? { ...found, owner: body } : found));
        });
    }

    function listFunctions(/** @type {Statement[]} */ statements) {
        const found = statements.flatMap((statement) => {
            const [head, path] = assignment.exec(statement.code) ?? ["", declaration.exec(statement.code)?.[1]];
            if (!path || /(^|\.)on[a-z]+$/.test(path)) return [];
            return functionsIn(cut(statement, head.length), path, path.includes(".prototype."));
        });
        return new Map(found.sort((a, b) => a.at - b.at)
            .map((listed) => [listed.path.replace(/^(module\.)?exports\.|\.prototype/g, ""), listed]));
    }

    // Running only what a function needs.

    /** Makes the globals of a game: its output goes to `print`, and nothing starts a timer or needs a page. */
    function makeScope(/** @type {Statement[]} */ statements) {
        const show = (/** @type {any} */ value) => (value?.constructor === Object || Array.isArray(value) || value instanceof Rect
            ? JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part)) : typeof value === "function" ? "[function]" : String(value));
        const log = (/** @type {unknown[]} */ ...values) => print(values.map(show).join(" ") + "\n");
        const stream = { write: (/** @type {unknown} */ text) => print(String(text)) };
        const exit = () => { throw new Problem("process.exit() was called. Return an answer instead."); };
        const absent = (/** @type {string} */ name, /** @type {Bag} */ known = {}) =>
            missing(`A check has no ${name}. Pass its values to the function, or make them constants.`, 0, known);
        /** @type {Bag} */
        const scope = Object.assign(Object.create(null), { console: new Proxy({}, { get: () => log }), exports: {} });
        scope.module = { exports: scope.exports };
        scope.process = absent("process", { stdout: stream, stderr: stream, exit });
        for (const name of ["window", "globalThis", "global", "self"]) scope[name] = absent(name, scope);
        for (const name of ("document navigator localStorage Image Audio alert prompt fetch postMessage close " +
            "addEventListener requestAnimationFrame setTimeout setInterval setImmediate Phaser PIXI").split(" ")) scope[name] = absent(name);
        if (statements.some(({ sets }) => sets[0] === "setup" || sets[0] === "draw")) {
            const { abs, min, max, floor, ceil, round, sqrt, pow, sin, cos, atan2, hypot, PI } = Math;
            /** @type {Record<string, (...numbers: number[]) => number>} */
            const p5 = { dist: (x, y, u, v) => hypot(u - x, v - y), constrain: (n, low, high) => max(low, min(n, high)) };
            Object.assign(scope, { abs, min, max, floor, ceil, round, sqrt, pow, sin, cos, atan2, PI }, p5);
        }
        return scope;
    }

    function run(/** @type {Statement[]} */ statements, /** @type {string[]} */ names, /** @type {string[]} */ files) {
        const wanted = new Set(names), needed = new Set(), mentioned = new Set(names), scope = makeScope(statements);
        for (const name of wanted) {
            for (const statement of statements) {
                if (needed.has(statement) || !(statement.sets.includes(name) || statement.changes.includes(name))) continue;
                needed.add(statement);
                const own = statement.isHoisted ? parametersAt(statement, statement.code.indexOf("(")) : [];
                const used = statement.code + (statement.text.match(/\$\{[^}]*/g) ?? []).join(" ").replaceAll("${", " ");
                for (const other of used.replace(/\b(window|globalThis)\./g, " ").match(variables) ?? []) {
                    if (!own.includes(other)) wanted.add(other === "exports" ? "module" : other);
                }
                for (const other of used.match(words) ?? []) mentioned.add(other);
                for (const other of statement.sets) if (!(other in scope)) scope[other] = undefined;
            }
        }
        const modules = new Map();
        scope.require = (/** @type {string} */ name) =>
            modules.get(name) ?? modules.set(name, requireFile(name, [...mentioned], files)).get(name);
        for (const { text, code, line, sets } of statements.filter((s) => needed.has(s)).sort((a, b) => +b.isHoisted - +a.isHoisted)) {
            try {
                // Each name is a property of `scope`, so a declaration becomes an assignment.
                const action = declaration.test(code) ? `${sets[0]} = ${text}` : text;
                const url = files.length > 1 ? "imported-file" : "game-file";
                (0, eval)(`(function () { with (this) {${"\n".repeat(line - 1)}(${action})\n}})\n//# sourceURL=${url}`).call(scope);
            } catch (error) {
                const cause = explain(error), where = files.length > 1 ? ` (line ${line} of ${files.at(-1)})` : "";
                for (const name of sets) {
                    const message = `'${name}'${where} has no value, because its line failed: ${cause.message}`;
                    scope[name] = missing(message, where ? 0 : cause.line || line);
                }
            }
        }
        return scope;
    }

    /** @returns {any} */
    function requireFile(/** @type {string} */ name, /** @type {string[]} */ wanted, /** @type {string[]} */ files) {
        const base = files[files.length - 1].replace(/[^/\\]*$/, "") + name.replace(/^\.\//, "");
        const path = name[0] === "." && [base, `${base}.js`, `${base}.json`].find((path) => readFile(path) !== undefined);
        if (!path || files.includes(path)) {
            const cause = `'${name}' is not loaded: a check loads only your own files, and none that import each other.`;
            return missing(cause, explain(new Error()).line);
        }
        const text = readFile(path) ?? "";
        if (path.endsWith(".json")) return JSON.parse(text.trim());
        let script;
        try {
            script = parse(text);
        } catch (error) {
            throw new Problem(`Line ${explain(error).line} of ${name}: ${explain(error).message}`);
        }
        const scope = run(script.statements, [...wanted, "module", script.defaultName], [...files, path]);
        return script.defaultName ? { ...scope, default: scope[script.defaultName] } : scope.module.exports;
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
        0: edge("x"), 1: edge("y"), 2: edge("w"), 3: edge("h"), rect: { get() { return this; } }, hitbox: { get() { return this; } },
    };
    const sizes = { width: { ...edge("w"), enumerable: true }, height: { ...edge("h"), enumerable: true } };

    class Rect {
        constructor(/** @type {number[]} */ numbers) {
            [this.x, this.y, this.w, this.h] = numbers;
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
            const cause = `this.${name} has no value, because a check does not run the constructor. Set it to a plain number there.`;
            const value = /^\s*(-?[\d.]+|true|false|null)\s*$/.test(text) ? (0, eval)(text) : missing(cause);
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

    /** Only a missing value is a function that has a `Symbol.toPrimitive`, which throws its cause. */
    const real = (/** @type {any} */ value) => (typeof value === "function" ? value[Symbol.toPrimitive]?.() : value);

    /** @returns {number[] | undefined} */
    function positionIn(/** @type {any} */ value) {
        if (value instanceof Promise) throw new Problem("The function is async, so it gives no answer at once. Remove `async`.");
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
        const shown = value instanceof Promise ? "a promise" : JSON.stringify(value)?.slice(0, 60) ?? "a function";
        throw new Problem(`The function returned ${shown}, which is no answer. Return true, false or numbers.`);
    }

    function answerIn(/** @type {any} */ result, /** @type {string} */ kind) {
        const { intersects, hit = intersects, distance, t, normal, velocity_a, velocity_b } = real(result) ?? {};
        const parts = kind === "bounce" ? [velocity_a, velocity_b]
            : kind === "sweep" ? [hit ?? (isNumber(t) || undefined), t, normal] : [hit, distance, normal];
        const numbers = [...numbersIn(parts[0] === undefined ? result : parts), undefined];
        numbers.length = numbers.indexOf(undefined);
        if (kind === "bounce" && !numbers.length) throw new Problem("The function returned nothing. Return A's new vx and vy, and then B's.");
        return numbers.length ? numbers : [0];
    }

    /** @returns {(box: Rect, values: unknown[]) => unknown} */
    function load(/** @type {Statement[]} */ statements, /** @type {string} */ name) {
        const listed = listFunctions(statements).get(name);
        if (!listed) throw new Problem(`There is no function named ${name} in ${fileName.split(/[/\\]/).pop()}.`);
        const path = listed.path.split("."), scope = run(statements, [path[0].replace(/^exports$/, "module")], [fileName]);
        const owner = path.slice(0, -1).reduce((parent, key) => real(parent[key]) ?? parent[key], scope);
        const action = owner[path[path.length - 1]];
        real(action);
        if (listed.parameters[0] !== "self" || path.length === 1) return (_, values) => action.apply(owner, values);
        const make = standInMaker(owner, listed.owner), isTheBox = listed.parameters.filter((p) => !/[*=]/.test(p)).length < 5;
        return (box, values) => action.apply(make(box), isTheBox && values[0] === box ? values.slice(1) : values);
    }

    /** @type {Statement[] | undefined} */
    let statements;
    const loaded = new Map();

    function answer(/** @type {string} */ request) {
        statements ??= parse(source).statements;
        const [name, kind, ...rest] = request.trim().split(/\s+/), numbers = rest.map(Number);
        if (name === "?") {
            return ["functions", ...[...listFunctions(statements)].map(([n, f]) => `${n}(${f.parameters.join(", ")})`)].join("\t");
        }
        if (!/^(overlap|bounce|sweep|move|move-integers)$/.test(kind)) throw new Problem("A request is ? or NAME KIND NUMBERS.");
        const call = loaded.get(name) ?? loaded.set(name, load(statements, name)).get(name), box = new Rect(numbers), solids = [];
        if (!kind.startsWith("move")) return answerIn(call(box, numbers), kind).join(" ");
        for (let i = 7; i < numbers.length; i += 4) solids.push(new Rect(numbers.slice(i, i + 4)));
        const position = positionIn(call(box, [box, numbers[4], numbers[5], solids])) ?? positionIn(box);
        if (!position) throw new Problem(`The box ended at ${box.x}, ${box.y}. Its x and y must be numbers.`);
        return position.join(" ");
    }

    return (request) => {
        try {
            const reply = answer(request);
            return reply.startsWith("functions") ? reply : reply.replaceAll("NaN", "nan").replaceAll("Infinity", "inf");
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
            const text = (bytes[0] === 0xfe ? bytes.swap16() : bytes).toString(bytes[0] === 0xff ? "utf16le" : "utf8");
            return text.includes("\uFFFD") && bytes[0] !== 0xff ? bytes.toString("latin1") : text;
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
