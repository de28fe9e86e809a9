// Runs a student's file for the program, in a worker that can reach neither the page, nor its storage, nor any server.
// The worker is runner_worker.js, and runner.html is the frame around it.
"use strict";
/* exported Runners */

const pyodideFiles = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
const secondsAllowed = { frame: 10, start: 90, run: 30, stop: 0.3 };
const cureForMissingPart = "Check the connection and run again, or put Hitbox's whole folder on the server.";

/** @type {Map<string, ArrayBuffer>} */
const fetchedParts = new Map();

/** @param {string} path */
async function fetchPart(path) {
    const bytes = fetchedParts.get(path) ??
        await fetch(path).then((response) => (response.ok ? response.arrayBuffer() : undefined)).catch(() => undefined);
    if (!bytes) {
        throw new Error(`${path} did not load. ${cureForMissingPart}`);
    }
    fetchedParts.set(path, bytes);
    return bytes;
}

async function fetchPyodide() {
    const entries = pyodideFiles.map(async (name) => [name, await fetchPart(`pyodide/${name}`)]);
    return Object.fromEntries(await Promise.all(entries));
}

/** A worker in a frame of its own. Removing the frame ends the worker, whatever it is doing. */
class Sandbox {
    #frame = Object.assign(document.createElement("iframe"), { src: "runner.html", hidden: true });
    #orders = new MessageChannel();

    /**
     * @param {string} runner The text of runner.js or runner.py.
     * @param {boolean} isPython
     */
    async start(runner, isPython) {
        const [script, pyodide] = await Promise.all([fetchPart("runner_worker.js"), isPython && fetchPyodide()]);
        this.#frame.sandbox.add("allow-scripts");
        await new Promise((resolve) => (document.body.appendChild(this.#frame).onload = resolve));
        this.#frame.contentWindow?.postMessage(script, "*", [this.#orders.port2]);
        await this.ask({ order: "stop" }, secondsAllowed.frame, `runner.html did not start. ${cureForMissingPart}`);
        await this.ask({ order: "start", runner, pyodide }, secondsAllowed.start,
                       "Python did not start. Close other tabs and run again, or use a newer browser.");
    }

    /**
     * Waits until the worker has carried out the order. Throws if it fails, or is late.
     * @param {object} order
     * @param {number} seconds
     * @param {string} problemIfLate
     * @param {MessagePort[]} ports
     */
    async ask(order, seconds, problemIfLate, ...ports) {
        const receipt = new MessageChannel();
        this.#orders.port1.postMessage(order, [receipt.port2, ...ports]);
        const problem = await new Promise((resolve) => {
            receipt.port1.onmessage = ({ data }) => resolve(data);
            setTimeout(resolve, seconds * 1000, problemIfLate);
        });
        receipt.port1.close();
        if (problem) {
            throw new Error(problem);
        }
    }

    remove() {
        this.#frame.remove();
        this.#orders.port1.close();
    }
}

/** What the program writes to one run of a file, and what it has not yet read. */
class Conversation {
    static #printedLimit = 16_000; // In letters.
    channel = new MessageChannel(); // Requests wait in it until the worker is ready.
    isOver = false;
    #unread = { replies: "", printed: "" };
    #onOutput;
    #onEnd = () => {};
    /** @type {Promise<void>} */
    ended = new Promise((resolve) => (this.#onEnd = resolve));

    /** @param {() => void} onOutput */
    constructor(onOutput) {
        this.#onOutput = onOutput;
        this.channel.port1.onmessage = ({ data: [reply, printed] }) => this.receive(reply, printed);
    }

    /**
     * @param {string} reply
     * @param {string} printed
     */
    receive(reply, printed) {
        if (!this.isOver && (reply || printed)) {
            this.#unread.replies += reply;
            this.#unread.printed = (this.#unread.printed + printed).slice(-Conversation.#printedLimit);
            this.#onOutput();
        }
    }

    /**
     * @param {"replies" | "printed"} stream
     * @param {Uint8Array} buffer
     */
    read(stream, buffer) {
        const { read, written } = new TextEncoder().encodeInto(this.#unread[stream], buffer);
        this.#unread[stream] = this.#unread[stream].slice(read);
        return written;
    }

    end() {
        this.isOver = true;
        this.channel.port1.close();
        this.#onEnd();
    }
}

class Runners {
    #files;
    #onOutput;
    /** @type {Conversation | undefined} */
    #conversation;
    /** @type {Promise<Sandbox | undefined>} Python takes seconds to start, so each run passes its worker on. */
    #idlePython = Promise.resolve(undefined);

    /**
     * @param {{ textOf(path: string): string | undefined }} files
     * @param {() => void} onOutput It is never called from within one of the methods below.
     */
    constructor(files, onOutput) {
        this.#files = files;
        this.#onOutput = onOutput;
    }

    /** @param {string} path */
    start(path) {
        this.stop();
        const conversation = (this.#conversation = new Conversation(this.#onOutput));
        const file = { source: this.#files.textOf(path), fileName: path.slice(path.lastIndexOf("/") + 1) };
        if (file.source === undefined) {
            queueMicrotask(() => conversation.receive(`!0 ${file.fileName} is gone. Open it again.\n`, ""));
        } else if (/\.py$/i.test(path)) {
            this.#idlePython = this.#idlePython.then((idle) => this.#run(conversation, file, "py", idle));
        } else {
            this.#run(conversation, file, "js");
        }
    }

    stop() {
        this.#conversation?.end();
        this.#conversation = undefined;
    }

    /** @param {string} lines */
    write(lines) {
        this.#conversation?.channel.port1.postMessage(lines);
    }

    /**
     * Moves whole letters into the buffer, and returns how many bytes they take.
     * @param {number} stream 1 for the replies, or 2 for what was printed.
     * @param {Uint8Array} buffer
     */
    read(stream, buffer) {
        return this.#conversation?.read(stream === 1 ? "replies" : "printed", buffer) ?? 0;
    }

    /**
     * Lasts as long as the conversation, and returns the worker if it can be used again.
     * @param {Conversation} conversation
     * @param {{ source?: string, fileName: string }} file
     * @param {"js" | "py"} language
     * @param {Sandbox} [idle]
     */
    async #run(conversation, file, language, idle) {
        const sandbox = idle ?? new Sandbox();
        try {
            if (!idle) {
                const runner = this.#files.textOf(`/share/hitbox/assets/runners/runner.${language}`) ?? "";
                await sandbox.start(runner, language === "py");
            }
            if (!conversation.isOver) {
                const late = `${file.fileName} takes too long to read. Put your function in a smaller file.`;
                const loaded = sandbox.ask({ order: "run", ...file }, secondsAllowed.run, late, conversation.channel.port2);
                await Promise.race([loaded, conversation.ended]);
                await conversation.ended;
            }
            if (language === "py") {
                await sandbox.ask({ order: "stop" }, secondsAllowed.stop, "The worker is still busy.");
                return sandbox;
            }
        } catch (error) {
            conversation.receive(`!0 ${/** @type {Error} */ (error).message}\n`, "");
        }
        sandbox.remove();
        return undefined;
    }
}
