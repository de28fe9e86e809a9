// The user's files. The program sees a file system in memory. This copies in what the user picks or drops,
// downloads what the program writes, and stores the home folder in the browser between visits.
"use strict";

// These two are the folders of src/platform/system_web.cpp.
const home = "/files";
const config = "/files/.hitbox";

const limit = { files: 2000, megabytes: 64 }; // For one drop, and for what is stored.
const usefulInFolder = /\.(json|tm[xj]|ts[xj]|t[xj]|png|jpe?g|gif|bmp|webp)$/i;

function isOverLimit(count, bytes) {
    return count > limit.files || bytes > limit.megabytes * 2 ** 20;
}

function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** Each upload is a file and its path. A file inside a folder is taken only if Hitbox could use it. */
function isWanted(path) {
    return !path.includes("/") || (usefulInFolder.test(path) && !/(^|\/)\./.test(path));
}

function pickedUploads(picker) {
    const uploads = [...picker.files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    return uploads.filter(({ path }) => isWanted(path));
}

/** Stops once there are too many. */
async function droppedUploads(transfer) {
    const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
    const uploads = [];
    while (entries.length > 0 && uploads.length <= limit.files) {
        const entry = entries.shift();
        const path = entry.fullPath.slice(1);
        if (entry.isFile && isWanted(path)) {
            uploads.push({ path, file: await new Promise((resolve, reject) => entry.file(resolve, reject)) });
        } else if (entry.isDirectory && !entry.name.startsWith(".")) {
            const reader = entry.createReader();
            const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
            for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
                entries.push(...batch);
            }
        }
    }
    return uploads;
}

class Files {
    #fs;
    #notes;
    #database; // Undefined if the browser stores nothing for this page.
    #otherTabs; // Undefined then too.
    #versions = new Map(); // The version of each file of `config`, when it was last stored or loaded.

    constructor(fileSystem, notes) {
        this.#fs = fileSystem;
        this.#notes = notes;
        this.#fs.mkdirTree(config);
    }

    /**
     * Brings back the stored files. Past the limit, the oldest uploads and saves are forgotten.
     * Throws where site data is blocked; the files then last as long as the page.
     */
    async load() {
        // The program merges its settings with those in the file, so the file must follow the other tabs.
        this.#otherTabs = new BroadcastChannel("hitbox");
        this.#otherTabs.onmessage = ({ data }) => this.#receive(data);
        const opening = indexedDB.open("hitbox");
        opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
        this.#database = await resultOf(opening);
        this.#database.onclose = () => { // The site's data was cleared while the page was open.
            this.#database = undefined;
            this.#notes.notKept();
        };
        const records = await resultOf(this.#database.transaction("files").objectStore("files").getAll());
        let [count, bytes] = [0, 0];
        for (const record of records.sort((a, b) => b.time - a.time)) {
            if (record.path.startsWith(config) || !isOverLimit(++count, (bytes += record.bytes.length))) {
                this.#receive(record);
            } else {
                this.#change((store) => store.delete(record.path));
            }
        }
    }

    /** Copies the uploads into a folder of their own, and returns the paths that the program should open. */
    async add(uploads) {
        if (isOverLimit(uploads.length, uploads.reduce((sum, { file }) => sum + file.size, 0))) {
            throw new Error(`That is more than the limit of ${limit.files} files or ${limit.megabytes} MB. ` +
                            "Choose fewer files, or smaller ones.");
        }
        const contents = await Promise.all(
            uploads.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })));
        const folder = this.#folderFor(contents);
        for (const { path, bytes } of contents) {
            this.#write(`${folder}/${path}`, bytes);
            this.#store(`${folder}/${path}`);
        }
        // Images, tilesets and folders that come with a scene or a map are there for it to use.
        const names = [...new Set(uploads.map(({ path }) => path.split("/")[0]))];
        const documents = [/\.tm[xj]$/i, /\.json$/i].flatMap((kind) => names.filter((name) => kind.test(name)));
        return (documents.length > 0 ? documents.slice(0, 1) : names).map((name) => `${folder}/${name}`);
    }

    /** A new folder, named as in src/platform/paths.hpp, unless one holds these very files already. */
    #folderFor(contents) {
        const holds = (folder, { path, bytes }) => {
            const old = this.#fs.analyzePath(`${folder}/${path}`).object;
            return old?.usedBytes === bytes.length &&
                this.#fs.readFile(`${folder}/${path}`).every((byte, i) => byte === bytes[i]);
        };
        const folders = this.#fs.readdir(home).filter((name) => name[0] === "@").map((name) => `${home}/${name}`);
        return [home, ...folders].find((folder) => contents.every((upload) => holds(folder, upload))) ??
            `${home}/@${crypto.getRandomValues(new Uint32Array(1))[0].toString(16)}`;
    }

    written(path) {
        if (path.startsWith(config)) {
            this.storeConfig();
            return;
        }
        this.#download(path);
        if (path.startsWith(home)) {
            this.#store(path);
        } else {
            this.#fs.unlink(path);
        }
    }

    /**
     * Returns nothing if there is no such file.
     * @param {string} path
     */
    textOf(path) {
        return this.#versionOf(path) && new TextDecoder().decode(this.#fs.readFile(path));
    }

    /**
     * Writes and stores the editor's text. Unlike a save, this is no download.
     * @param {string} path
     * @param {string} text
     */
    edit(path, text) {
        this.#write(path, new TextEncoder().encode(text));
        if (path.startsWith(home)) {
            this.#store(path);
        }
    }

    /** Stores what has changed among the settings and the copies of unsaved work, deletions too. */
    storeConfig() {
        for (const path of new Set([...this.#filesIn(config), ...this.#versions.keys()])) {
            if (this.#versionOf(path) !== this.#versions.get(path)) {
                this.#store(path);
                if (path.includes("/unrecovered-")) {
                    this.#download(path); // The user is asked to mend it, and could not reach it here.
                }
            }
        }
    }

    #filesIn(folder) {
        const paths = this.#fs.readdir(folder).filter((name) => name[0] !== ".").map((name) => `${folder}/${name}`);
        return paths.flatMap((path) => (this.#fs.isDir(this.#fs.stat(path).mode) ? this.#filesIn(path) : [path]));
    }

    #versionOf(path) {
        const status = this.#fs.analyzePath(path).exists ? this.#fs.stat(path) : undefined;
        return status && `${status.ino} ${status.mtime.getTime()}`;
    }

    #write(path, bytes) {
        this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#fs.writeFile(path, bytes);
    }

    #noteVersion(path) {
        if (path.startsWith(config)) {
            this.#versions.set(path, this.#versionOf(path));
        }
    }

    /** A record with no bytes stands for a deletion. */
    #receive({ path, bytes }) {
        if (bytes) {
            this.#write(path, bytes);
        } else if (this.#versionOf(path)) {
            this.#fs.unlink(path);
        }
        this.#noteVersion(path);
    }

    #store(path) {
        const record = { path, bytes: this.#versionOf(path) && this.#fs.readFile(path), time: Date.now() };
        this.#noteVersion(path);
        this.#change((store) => (record.bytes ? store.put(record) : store.delete(path)));
        if (path.startsWith(config)) {
            this.#otherTabs?.postMessage(record);
        }
    }

    #change(action) {
        const transaction = this.#database?.transaction("files", "readwrite");
        if (transaction) {
            transaction.onabort = () => this.#notes.notKept();
            action(transaction.objectStore("files"));
            transaction.commit(); // The page may be closing, with no time to commit by itself.
        }
    }

    #download(path) {
        const link = document.createElement("a");
        const bytes = this.#fs.readFile(path);
        link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
        link.download = path.split("/").pop();
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
        this.#notes.offerText(link.download, bytes);
    }
}
