// Loads the program, turns its loop, and passes it what SDL does not: files, the address and pasted text.
// The program's side is src/app/main_web.cpp.
"use strict";

const [canvas, typingField, picker, notice, notKeptNote, downloadNote] =
    ["canvas", "textarea", "input", "#notice", "#not-kept", "#download"].map((name) => document.querySelector(name));
let program;
let files;
let runners;
let editor;
let heldLocks = [];
let running = false;

function stop(message) {
    running = false;
    notice.hidden = false;
    notice.querySelector("progress").hidden = true;
    notice.querySelector("p").textContent = message;
}

/** Calls `hitbox_NAME`, with a text if it takes one. */
function call(name, ...texts) {
    try {
        if (running) {
            program.ccall(`hitbox_${name}`, null, texts.map(() => "string"), texts);
        }
    } catch (error) {
        console.error(error);
        stop("Hitbox has stopped, perhaps for lack of memory. Reload the page to get your work back.");
    }
}

const lessonInAddress = () => new URLSearchParams(location.search).get("lesson");

/** A path alone would not do: one that starts with // is taken for the name of a host. */
const addressWith = (ending) => location.origin + location.pathname + ending;

/** Gives a function that fills a live region, but only with text that has stood still for so long. */
function liveRegion(name, milliseconds) {
    let latest;
    let timer;
    return (text) => {
        if (text !== latest) {
            latest = text;
            clearTimeout(timer);
            timer = setTimeout(() => (document.querySelector(name).textContent = text), milliseconds);
        }
    };
}

// While bodies move, the numbers change faster than anyone could hear them.
const [sayExplanation, sayFocus] = [liveRegion("#explanation", 400), liveRegion("#focus", 0)];

/** What the program asks of the page. See src/platform/page.hpp. */
const page = {
    pickFiles(extensions, wantsFolder) {
        Object.assign(picker, { accept: extensions, webkitdirectory: wantsFolder, value: "" });
        picker.click();
    },
    fileWritten: (path) => files.written(path),
    tryLock(path) {
        if (heldLocks.includes(path)) {
            return false;
        }
        // Only an HTTPS page has locks, and a browser may refuse them in a frame or with site data blocked.
        navigator.locks?.request(path, () => new Promise(() => {})).catch(() => {});
        return true;
    },
    // Unlike navigator.clipboard, this works over plain HTTP too, as a classroom's own server may be.
    copyText(text) {
        const fill = (event) => {
            event.clipboardData.setData("text/plain", text);
            event.preventDefault();
        };
        document.addEventListener("copy", fill, { once: true });
        return document.execCommand("copy");
    },
    setAddress: (ending) => history.replaceState(null, "", addressWith(ending)),
    copyLink(scene) {
        page.copyText(addressWith(`#scene=${scene}`));
        if (!lessonInAddress()) {
            page.setAddress(`#scene=${scene}`);
        }
    },
    setTyping: (typing) => (typing && !editor.hasKeys ? typingField.focus() : typingField.blur()),
    speak(explanation, focus) {
        sayExplanation(explanation);
        sayFocus(focus);
    },
    setFullScreen(full) {
        // If the browser refuses, the slides fill the page instead.
        (full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
    },
    startRunner: (path) => runners.start(path),
    stopRunner: () => runners.stop(),
    writeRunner: (lines) => runners.write(lines),
    readRunner: (stream, buffer) => runners.read(stream, buffer),
    placeEditor: (fractions, isDark) => editor.place(fractions, isDark),
    editFile: (path) => editor.edit(path),
};

/** What the page tells the user by itself, in a corner. */
const notes = {
    notKept() {
        notKeptNote.hidden = false;
        notKeptNote.querySelector("button").onclick = () => notKeptNote.remove();
    },
    /** A page is never told that its download was blocked, so every file of text can also be copied. */
    offerText(name, bytes) {
        const [words, button] = downloadNote.children;
        downloadNote.hidden = /\.(png|gif)$/i.test(name);
        words.textContent = `Is “${name}” not among your downloads?`;
        button.onclick = () => {
            words.textContent = page.copyText(new TextDecoder().decode(bytes)) ?
                `Copied. Paste it into a message, or into a file named “${name}”.` :
                "The browser does not let this page copy. Allow it in the settings for this site.";
        };
    },
};

function openLinkInAddress() {
    if (location.hash.startsWith("#scene=")) {
        // Some mail programs write + as %2B. Unlike decodeURIComponent, unescape accepts a link that is cut short.
        call("open_link", unescape(location.hash.slice("#scene=".length)));
    }
}

async function upload(uploads) {
    try {
        const paths = await files.add(await uploads);
        paths.forEach((path) => call("drop", path));
    } catch (error) {
        call("show_error", error.message ?? "The files could not be copied in. Rename them, and try again.");
    }
}

function passTypedText(event) {
    if (!event.isComposing) {
        call("frame"); // Keys that were pressed earlier must reach the field first.
        call("type", typingField.value);
        typingField.value = "";
    }
}

function keepAll() {
    call("keep_all");
    files.storeConfig();
}

/** SDL would take every key. The browser keeps those for reloading, the address bar, its tabs and pasting. */
function keepBrowserKeys(event) {
    const isCommand = (event.ctrlKey || event.metaKey) && /^([flrv0-9]|Tab|PageUp|PageDown)$/i.test(event.key);
    if (isCommand || /^F(6|11|12)$/.test(event.key)) {
        event.stopImmediatePropagation();
    }
}

const heldKeys = new Map();

/** A Mac sends no key-up while Cmd is held. So Cmd lets go of all other keys, and each press under it is a tap. */
function releaseKeysUnderCmd(event) {
    if (!["Meta", "Shift", "Control", "Alt"].includes(event.key)) {
        heldKeys.set(event.code, event);
    }
    if (event.metaKey) {
        heldKeys.forEach((press) => dispatchEvent(new KeyboardEvent("keyup", press)));
    }
}

/** Call once SDL is listening, so that it hears of a press before its release. */
function listen() {
    addEventListener("keydown", keepBrowserKeys, { capture: true });
    addEventListener("keydown", releaseKeysUnderCmd);
    addEventListener("keyup", (event) => heldKeys.delete(event.code));
    canvas.addEventListener("pointerdown", () => {
        window.focus(); // SDL cancels the click that would give a frame the keyboard.
        downloadNote.hidden = true;
    });
    addEventListener("hashchange", openLinkInAddress);
    addEventListener("beforeunload", keepAll);
    document.addEventListener("visibilitychange", keepAll);
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || call("stop_presenting"));
    setInterval(() => files.storeConfig(), 500);
    for (const type of ["contextmenu", "dragover", "drop"]) {
        addEventListener(type, (event) => event.preventDefault());
    }
    addEventListener("drop", (event) => upload(droppedUploads(event.dataTransfer)));
    picker.addEventListener("change", () => upload(pickedUploads(picker)));
    typingField.addEventListener("input", passTypedText);
    typingField.addEventListener("compositionend", passTypedText);
    // Some browsers open a picker or a keyboard only from within a click, so the click gets a frame at once.
    for (const type of ["mouseup", "touchend"]) {
        addEventListener(type, () => call("frame"));
    }
    canvas.addEventListener("webglcontextlost", () => {
        keepAll();
        stop("The browser has taken the graphics away. Reload the page to get your work back.");
    });
}

let pixelRatio = devicePixelRatio;

function onRefresh() {
    if (pixelRatio !== devicePixelRatio) {
        pixelRatio = devicePixelRatio;
        dispatchEvent(new Event("resize")); // Only then does SDL look at the ratio.
    }
    call("frame");
    requestAnimationFrame(onRefresh);
}

function download(url, bar) {
    return new Promise((resolve, reject) => {
        const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
        request.onprogress = ({ loaded, total }) => total > 0 && (bar.value = loaded / total);
        request.onloadend = () => request.status === 200 ? resolve(request.response) :
            reject(new Error(`${url} did not load. Put the whole folder on a web server, and open it from there.`));
        request.open("GET", url);
        request.send();
    });
}

async function start() {
    if (window.origin === "null" && window !== parent) {
        throw new Error("The page around it must give its frame allow-same-origin. Open Hitbox in a tab of its own.");
    }
    if (!document.createElement("canvas").getContext("webgl2")) {
        throw new Error("It draws with WebGL 2, which this browser lacks or has turned off. " +
                        "Turn on graphics acceleration in the browser's settings, or use a newer browser.");
    }
    const wasmBinary = await download("hitbox.wasm", notice.querySelector("progress"));
    program = await loadHitbox({ wasmBinary, canvas, page });

    files = new Files(program.FS, notes);
    await files.load().catch(notes.notKept);
    runners = new Runners(files, () => call("hear_runner"));
    editor = new Editor(canvas, files, (path) => call("run_code", path));
    heldLocks = (await navigator.locks?.query().catch(() => {}))?.held.map((lock) => lock.name) ?? [];

    const problem = program.ccall("hitbox_start", "string", ["boolean"], [/Mac|iP/.test(navigator.platform)]);
    if (problem) {
        throw new Error(problem);
    }
    running = notice.hidden = true;
    listen();
    if (lessonInAddress()) {
        call("open_lesson", lessonInAddress());
    }
    openLinkInAddress();
    onRefresh();
}

start().catch((error) => stop(`Hitbox cannot start. ${error.message}`));
