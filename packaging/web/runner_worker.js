// The worker in which a student's code runs. It takes its orders from runner_host.js, and passes each request
// line to a runner of assets/runners/.
"use strict";

/** @typedef {(request: string) => string} Answer */
/** @typedef {(source: string, fileName: string) => Answer} Loader */

// The function keeps these names from the student's code, which may well have a `print` or a `run` of its own.
(() => {
    const printedLimit = 16_000; // In letters.
    const promptPrints = 50;
    const sliceMilliseconds = 50;

    /** One run of one file, which ends when the student runs again. */
    class Run {
        #port;
        /** @type {string[]} */
        #requests = [];
        #answered = 0;
        #printed = "";
        #printsSinceReply = 0;
        #sentAt = 0;

        /** @param {MessagePort} port */
        constructor(port) {
            this.#port = port;
        }

        /** @param {Answer} answer */
        serve(answer) {
            this.#send("");
            this.#port.onmessage = ({ data }) => {
                const wasIdle = this.#requests.length === 0;
                data.split("\n").slice(0, -1).forEach((/** @type {string} */ line) => this.#requests.push(line));
                if (wasIdle) {
                    this.#work(answer);
                }
            };
        }

        /**
         * The first prints go at once, since an endless loop may follow them. The rest go a few times a second.
         * @param {string} text
         */
        print(text) {
            this.#printed = (this.#printed + text).slice(-printedLimit);
            if (++this.#printsSinceReply <= promptPrints || performance.now() > this.#sentAt + sliceMilliseconds) {
                this.#send("");
            }
        }

        end() {
            this.#requests = [];
            this.#port.onmessage = null;
            this.#port.close();
        }

        /**
         * Each reply goes at once, so that the program knows which request an endless loop began in.
         * A long batch is done in slices, so that an order to stop is heard.
         * @param {Answer} answer
         */
        #work(answer) {
            const deadline = performance.now() + sliceMilliseconds;
            while (this.#answered < this.#requests.length) {
                if (performance.now() > deadline) {
                    setTimeout(() => this.#work(answer));
                    return;
                }
                try {
                    this.#send(`${answer(this.#requests[this.#answered++])}\n`);
                } catch (error) {
                    // A runner reports the student's errors by itself, so the interpreter is past using.
                    this.#send(`!0 ${crashMessage(error)}\n`);
                    close();
                    return;
                }
                this.#printsSinceReply = 0;
            }
            [this.#requests, this.#answered] = [[], 0];
        }

        /** @param {string} reply */
        #send(reply) {
            this.#port.postMessage([reply, this.#printed]);
            this.#printed = "";
            this.#sentAt = performance.now();
        }
    }

    /** @type {Run | undefined} */
    let run;
    /** @type {Loader} */
    let load;

    /** @param {unknown} error */
    const lastLineOf = (error) => String(error).trim().split("\n").at(-1);

    /** @param {unknown} error */
    const crashMessage = (error) =>
        `Your code stopped its interpreter (${lastLineOf(error)}). Look for a function that calls itself without end.`;

    /**
     * @param {string} runner
     * @returns {Loader}
     */
    function startJavaScript(runner) {
        const makeRunner = (0, eval)(`${runner}\n;makeRunner`);
        return (source, fileName) => makeRunner(source, fileName, (/** @type {string} */ text) => run?.print(text));
    }

    /**
     * @param {string} runner
     * @param {Record<string, ArrayBuffer>} files Pyodide's files, by name.
     * @returns {Promise<Loader>}
     */
    async function startPython(runner, files) {
        const importFile = (/** @type {string} */ name) =>
            import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
        // Pyodide fetches its other files by itself, and there is no network here.
        const indexURL = "file:///pyodide/";
        const realFetch = fetch;
        globalThis.fetch = async (url) =>
            new Response(files[String(url).slice(indexURL.length)], { headers: { "Content-Type": "application/wasm" } });
        // It also refuses a classic worker, which it knows by this function.
        Reflect.set(globalThis, "importScripts", undefined);
        const { loadPyodide } = await importFile("pyodide.mjs");
        const createPyodideModule = (await importFile("pyodide.asm.mjs")).default;
        const pyodide = await loadPyodide({ indexURL, createPyodideModule, env: { PYTHONUNBUFFERED: "1" } });
        globalThis.fetch = realFetch;

        const decoder = new TextDecoder();
        const write = (/** @type {Uint8Array} */ bytes) => {
            run?.print(decoder.decode(bytes, { stream: true }));
            return bytes.length;
        };
        pyodide.setStdout({ write });
        pyodide.setStderr({ write });
        pyodide.setStdin({ stdin: () => null });
        // Under the name __main__, the runner would wait for its standard input.
        const globals = pyodide.toPy({ __name__: "runner" });
        pyodide.runPython(runner, { globals, filename: "runner.py" });
        return (source, fileName) => {
            const pythonRunner = globals.get("Runner")(source, fileName);
            return (request) => pythonRunner.reply(request);
        };
    }

    /**
     * Does what the host asks, and answers with what went wrong, or with nothing.
     * @param {MessageEvent} order
     */
    async function obey({ data, ports: [receipt, runPort] }) {
        run?.end();
        try {
            if (data.order === "start") {
                load = data.pyodide ? await startPython(data.runner, data.pyodide) : startJavaScript(data.runner);
            } else if (data.order === "run") {
                run = new Run(runPort);
                run.serve(load(data.source, data.fileName));
            }
            receipt.postMessage("");
        } catch (error) {
            receipt.postMessage(data.order === "run" ? crashMessage(error) :
                `The runner cannot start (${lastLineOf(error)}). Reload the page, or use a newer browser.`);
            close();
        }
    }

    addEventListener("message", ({ ports }) => (ports[0].onmessage = obey), { once: true });
})();
