// The editor for a student's own code. It lies over the canvas, where the program leaves room for it.
// CodeMirror is in code_view.js, which is loaded when the editor is first shown.
"use strict";
/* exported Editor */

/** @typedef {typeof import("./code_view.mjs")} CodeViewModule */

class Editor {
    #box = /** @type {HTMLElement} */ (document.querySelector("#editor"));
    #canvas;
    #files;
    #onRun;
    #path = "";
    #isRequested = false;
    /** @type {InstanceType<CodeViewModule["CodeView"]> | undefined} */
    #view;

    /**
     * @param {HTMLElement} canvas
     * @param {{ textOf(path: string): string | undefined, edit(path: string, text: string): void }} files
     * @param {(path: string) => void} onRun
     */
    constructor(canvas, files, onRun) {
        this.#canvas = canvas;
        this.#files = files;
        this.#onRun = onRun;
        this.#shareKeys();
        this.#sharePointer();
        this.#box.addEventListener("focusin", () => this.edit(this.#path)); // Another tab may have changed the file.
    }

    get hasKeys() {
        return this.#box.contains(document.activeElement);
    }

    /**
     * @param {number[]} fractions The left, top, width and height, as fractions of the canvas. No width hides it.
     * @param {boolean} isDark
     */
    place(fractions, isDark) {
        const [left, top, width, height] = fractions.map((fraction) => `${100 * fraction}%`);
        const isHidden = fractions[2] <= 0 || !this.#path;
        if (isHidden) {
            this.#giveKeysBack();
        } else {
            Object.assign(this.#box.style, { left, top, width, height });
            this.#load();
        }
        // Unlike `hidden`, this keeps the place that the text is scrolled to.
        this.#box.style.visibility = isHidden ? "hidden" : "visible";
        this.#box.classList.toggle("light", !isDark);
    }

    /** @param {string} path */
    edit(path) {
        if (path === this.#path) {
            this.#view?.reload(this.#files.textOf(path) ?? "");
        } else {
            this.#path = path;
            this.#open();
        }
    }

    #open() {
        this.#view?.open(this.#path.slice(this.#path.lastIndexOf("/") + 1), this.#files.textOf(this.#path) ?? "");
    }

    #load() {
        if (this.#isRequested) {
            return;
        }
        this.#isRequested = true;
        const script = Object.assign(document.createElement("script"), { src: "code_view.js" });
        script.onerror = () => (this.#box.children[0].textContent =
            "The editor did not load. Check the connection and reload, or put Hitbox's whole folder on the server.");
        script.onload = () => {
            const { CodeView } = /** @type {CodeViewModule} */ (Reflect.get(window, "codeView"));
            this.#box.replaceChildren();
            this.#view = new CodeView(this.#box, {
                changed: (text) => this.#files.edit(this.#path, text),
                leave: () => this.#giveKeysBack(),
                run: () => {
                    this.#giveKeysBack();
                    this.#onRun(this.#path);
                },
            });
            this.#open();
        };
        document.head.append(script);
    }

    #giveKeysBack() {
        if (this.hasKeys) {
            this.#canvas.focus();
            getSelection()?.removeAllRanges(); // Otherwise a paste would still land in the editor.
        }
    }

    #shareKeys() {
        // SDL and page.js listen on the window.
        for (const type of ["keydown", "keypress", "keyup", "paste"]) {
            this.#box.addEventListener(type, (event) => event.stopPropagation());
        }
        // SDL will not hear the release of the keys that are down, but it lets go of them all when the window blurs.
        this.#box.addEventListener("focusin", () => ["blur", "focus"].forEach((type) => dispatchEvent(new Event(type))));
        addEventListener("keydown", (event) => {
            if (event.key === "F2") {
                /** @type {HTMLElement | null} */ (this.#box.querySelector(".cm-content"))?.focus();
            }
        });
        // The Ctrl+S that ran the code may still be held, and its repeats would save the scene.
        let wasPressedHere = false;
        addEventListener("keydown", (event) => {
            if (!event.repeat) {
                wasPressedHere = this.hasKeys;
            } else if (wasPressedHere && !this.hasKeys) {
                event.stopImmediatePropagation();
                event.preventDefault();
            }
        }, { capture: true });
    }

    /** A button's release is let through, since CodeMirror waits for it on the document. SDL ignores it. */
    #sharePointer() {
        this.#box.addEventListener("contextmenu", (event) => event.stopPropagation());
        this.#canvas.addEventListener("pointerdown", () => {
            this.#giveKeysBack();
            this.#box.style.pointerEvents = "none"; // A drag that began on the canvas may pass over the editor.
        });
        for (const type of ["pointerup", "pointercancel"]) {
            addEventListener(type, () => (this.#box.style.pointerEvents = ""));
        }
    }
}
