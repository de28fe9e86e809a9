// Runs and edits a student's code through the page's own functions, in a sandboxed frame on another site.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after, before, describe, test } from "node:test";
import { launch, launchFirefox, serve, serveCourse, Visitor } from "./visitor.js";

const address = await serve();
const course = await serveCourse(address, 'sandbox="allow-scripts allow-same-origin allow-downloads"');
const viewport = { width: 1000, height: 600 };

const move = (dx) => `move move 0 0 10 10 ${dx} 2 1 0 10 32 32\n`;
/** Each gives a file whose `move` does the statement, and then goes dx to the right. */
const movers = {
    "move.js": (statement = "") => `function move(box, dx, dy, solids) {\n    ${statement}\n    return [box.x + dx, 0];\n}\n`,
    "move.py": (statement = "") => `def move(box, dx, dy, solids):\n    ${statement}\n    return box.x + dx, 0\n`,
};
const printing = { "move.js": 'console.log("Zoë", dx);', "move.py": 'print("Zoë", int(dx))' };
const loopAtSeven = { "move.js": 'while (dx === 7) console.log("again");', "move.py": 'while dx == 7: print("again")' };

/** Stands in for the program, with runners of its own so that the real one takes none of their output. */
class Program {
    static async in(visitor) {
        await visitor.frame.evaluate(() => {
            const runners = new Runners(files, () => (tested.replies += tested.read(1)));
            window.tested = { runners, replies: "" };
            tested.read = (stream) => {
                const buffer = new Uint8Array(100); // A small one makes long output come in many pieces.
                let text = "";
                for (let size; (size = runners.read(stream, buffer)) > 0;) {
                    text += new TextDecoder().decode(buffer.subarray(0, size));
                }
                return text;
            };
        });
        return Object.assign(new Program(), { frame: visitor.frame });
    }

    start(name, source) {
        return this.frame.evaluate(([path, text]) => {
            files.edit(path, text);
            tested.replies = "";
            tested.runners.start(path);
        }, [`/tmp/${name}`, source]);
    }

    /** Writes the requests, and waits for so many replies. */
    async ask(requests, count = 1) {
        await this.frame.evaluate((lines) => tested.runners.write(lines), requests);
        await this.frame.waitForFunction((wanted) => tested.replies.split("\n").length > wanted, count);
        return this.frame.evaluate(() => [tested.replies, (tested.replies = "")][0].split("\n").slice(0, -1));
    }

    printed() {
        return this.frame.evaluate(() => tested.read(2));
    }
}

for (const [browserName, launchBrowser] of Object.entries({ Chromium: launch, Firefox: launchFirefox })) {
    describe(`${browserName}: a student's code`, () => {
        let browser, visitor, program;
        before(async () => {
            browser = await launchBrowser();
            visitor = await Visitor.arrive(await browser.newContext({ viewport }), address, course);
            await visitor.click("Pause");
            program = await Program.in(visitor);
        });
        after(() => browser.close());

        const timesFetched = (name) => visitor.frame.evaluate(
            (part) => performance.getEntriesByType("resource").filter((entry) => entry.name.includes(part)).length, name);

        test("Pyodide is fetched only for Python, and the editor not for running", async () => {
            assert.equal(await timesFetched("runner_worker"), 0);
            await program.start("move.js", movers["move.js"]());
            assert.match((await program.ask("?\n"))[0], /^functions\tmove\(box, dx, dy, solids\)/);
            assert.equal(await timesFetched("pyodide"), 0);
            await program.start("move.py", movers["move.py"]());
            assert.match((await program.ask("?\n"))[0], /^functions\tmove\(box, dx, dy, solids\)/);
            assert.equal(await timesFetched("pyodide.asm.wasm"), 1);
            assert.equal(await timesFetched("code_view"), 0);
            assert.deepEqual(visitor.faults, []);
        });

        for (const [name, mover] of Object.entries(movers)) {
            test(`${name} answers thousands of requests in order`, async () => {
                const distances = Array.from({ length: 3000 }, (_, i) => i);
                await program.start(name, mover());
                assert.deepEqual(await program.ask(distances.map(move).join(""), 3000), distances.map((dx) => `${dx} 0`));
            });

            test(`${name} prints apart from its replies`, async () => {
                await program.start(name, mover(printing[name]));
                assert.deepEqual(await program.ask(move(3) + move(4), 2), ["3 0", "4 0"]);
                assert.equal(await program.printed(), "Zoë 3\nZoë 4\n");
            });

            test(`${name} replies up to an endless loop, which the next start ends`, async () => {
                await program.start(name, mover(loopAtSeven[name]));
                assert.deepEqual(await program.ask(move(5) + move(6) + move(7) + move(8), 2), ["5 0", "6 0"]);
                await visitor.page.waitForTimeout(1000);
                const printed = await program.printed();
                assert.ok(printed.includes("again\n") && printed.length <= 16_000, `${printed.length} letters`);
                const busyFrames = await visitor.frame.locator("iframe").elementHandles();

                await program.start(name, mover());
                assert.deepEqual(await program.ask(move(7)), ["7 0"]);
                assert.equal(await program.printed(), "");
                assert.equal(await busyFrames.at(-1).evaluate((frame) => frame.isConnected), false);
            });
        }

        test("Python's worker is kept for the next run, even from the middle of a batch", async () => {
            await program.start("move.py", movers["move.py"]("import sys, time; sys.was_here = 1; time.sleep(0.01)"));
            await program.ask(move(1).repeat(1000));
            await program.start("move.py", movers["move.py"]("import sys; dx += sys.was_here"));
            assert.deepEqual(await program.ask(move(3)), ["4 0"]);
        });

        test("it reaches no storage and no server", async (running) => {
            const heard = [];
            const server = createServer((request, response) => {
                heard.push(request.url);
                response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" }).end();
            });
            await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
            running.after(() => server.close());
            const url = `http://127.0.0.1:${server.address().port}/`;
            // The runner hides `fetch` and the like behind stand-ins, so this asks for the worker's real globals.
            await program.start("move.js", movers["move.js"](`
                const real = Function("return this")();
                const opened = (request) => new Promise((yes, no) => Object.assign(request, { onsuccess: yes, onerror: no }));
                const attempts = {
                    fetchIsThere: () => real.fetch.name.length,
                    indexedDB: () => opened(real.indexedDB.open("hitbox")),
                    localStorage: () => real.localStorage.length,
                    caches: () => real.caches.keys(),
                    locks: () => real.navigator.locks.query(),
                    page: () => real.parent.document,
                    fetch: () => real.fetch("${url}", { mode: "no-cors" }),
                    fetchOfSite: () => real.fetch("${address}files.js", { mode: "no-cors" }),
                    importScripts: () => real.importScripts("${url}"),
                    import: () => real.eval('import("${url}")'),
                };
                Promise.allSettled(Object.values(attempts).map(async (attempt) => attempt())).then((results) =>
                    console.log(real.origin, Object.keys(attempts).filter((_, i) => results[i].status === "fulfilled").join()));`));
            assert.deepEqual(await program.ask(move(3)), ["3 0"]);
            const printed = await visitor.frame.waitForFunction(() => tested.read(2));
            assert.equal(await printed.jsonValue(), "null fetchIsThere\n");
            assert.deepEqual(heard, []);
        });
    });
}

describe("Chromium: the page around the code", () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    async function arrive(running) {
        const context = await browser.newContext({ viewport });
        running.after(() => context.close());
        return Visitor.arrive(context, address);
    }

    /** Shows the editor, and keeps the program from hiding it. The files that it asks to run are noted in `ran`. */
    async function showEditor(visitor, path) {
        await visitor.frame.evaluate((shown) => {
            const { ccall } = program;
            window.ran = [];
            program.ccall = (name, ...rest) => (name === "hitbox_run_code" ? ran.push(rest[2][0]) : ccall(name, ...rest));
            page.editFile(shown);
            page.placeEditor([0.6, 0.5, 0.4, 0.4], true);
            page.placeEditor = () => {};
        }, path);
        return visitor.frame.getByRole("textbox", { name: "Your code" });
    }

    test("missing files of Pyodide are named, and are asked for again at the next run", async (running) => {
        const visitor = await arrive(running);
        const program = await Program.in(visitor);
        await visitor.page.route("**/python_stdlib.zip", (route) => route.fulfill({ status: 404 }), { times: 1 });
        await program.start("move.py", movers["move.py"]());
        assert.match((await program.ask(move(3)))[0], /^!0 pyodide\/python_stdlib.zip did not load.*whole folder/);
        await program.start("move.py", movers["move.py"]());
        assert.deepEqual(await program.ask(move(3)), ["3 0"]);
    });

    test("runner.html starts a worker only in a frame with no origin", async (running) => {
        const { frame } = await arrive(running);
        const answers = (sandbox) => frame.evaluate(async (words) => {
            const runner = Object.assign(document.createElement("iframe"), { src: "runner.html", sandbox: words });
            await new Promise((resolve) => (document.body.appendChild(runner).onload = resolve));
            const { port1, port2 } = new MessageChannel();
            runner.contentWindow.postMessage("onmessage = ({ ports }) => ports[0].postMessage(true)", "*", [port2]);
            return new Promise((resolve) => {
                port1.onmessage = ({ data }) => resolve(data);
                setTimeout(resolve, 5000, false);
            });
        }, sandbox);
        assert.equal(await answers("allow-scripts"), true);
        assert.equal(await answers("allow-scripts allow-same-origin"), false);
    });

    test("the editor has the keys until it runs the code, and an edit survives a reload", async (running) => {
        const visitor = await arrive(running);
        const downloads = [];
        visitor.page.on("download", (download) => downloads.push(download.suggestedFilename()));
        await visitor.click("Pause", "Back to the start");
        const path = "/files/@1/mine.py";
        await (await showEditor(visitor, path)).click();
        await visitor.page.keyboard.type("def f():\nreturn 6");
        await visitor.frames();
        assert.doesNotMatch((await visitor.screen()).text, /Shape: Circle/);

        const { keyboard } = visitor.page;
        for (const key of ["Control", "s", "s"]) { // The second press is a repeat of the held key.
            await keyboard.down(key);
            await visitor.frames();
        }
        await keyboard.up("s");
        await keyboard.up("Control");
        assert.deepEqual(await visitor.frame.evaluate(() => ran), [path]);
        await visitor.press("6");
        await visitor.sees(/Shape: Circle/);

        await visitor.reload();
        assert.equal(await visitor.frame.evaluate((edited) => files.textOf(edited), path), "def f():\n    return 6");
        assert.deepEqual([downloads, visitor.faults], [[], []]);
    });
});
