// Sets up CodeMirror for editor.js. npm_packages.cmake bundles this file and its imports into code_view.js.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The colours are variables of index.html, which has them for both themes.
const colours = HighlightStyle.define([
    { tag: tags.keyword, color: "var(--accent)" },
    { tag: [tags.function(tags.definition(tags.variableName)), tags.className], color: "var(--a)" },
    { tag: [tags.number, tags.bool, tags.null], color: "var(--b)" },
    { tag: [tags.string, tags.regexp], color: "var(--good)" },
    { tag: tags.comment, color: "var(--muted)" },
]);

const look = EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "14px/1.5 'DejaVu Sans Mono', Menlo, Consolas, monospace", scrollbarWidth: "thin" },
    "& .cm-content": { caretColor: "var(--text)" },
    "& .cm-gutters": { background: "var(--canvas)", color: "var(--muted)", border: "none" },
    "& .cm-activeLineGutter": { background: "none" },
    "&.cm-focused .cm-activeLineGutter": { color: "var(--text)" },
    "&.cm-focused .cm-matchingBracket": { background: "var(--control)" },
});

/**
 * @typedef {object} Listener
 * @property {(text: string) => void} changed
 * @property {() => void} run
 * @property {() => void} leave
 */

export class CodeView {
    #view;
    #listener;

    /**
     * @param {HTMLElement} parent
     * @param {Listener} listener
     */
    constructor(parent, listener) {
        this.#view = new EditorView({ parent });
        this.#listener = listener;
    }

    /**
     * Shows another file, with nothing to undo.
     * @param {string} fileName
     * @param {string} text
     */
    open(fileName, text) {
        const { changed, run, leave } = this.#listener;
        const bind = (/** @type {string} */ key, /** @type {() => void} */ action) =>
            ({ key, run: () => (action(), true) });
        const extensions = [
            /\.py$/i.test(fileName) ? pythonLanguage : javascriptLanguage,
            // Python refuses a file that is indented with both tabs and spaces.
            indentUnit.of(/^\t/m.test(text) ? "\t" : "    "),
            look, syntaxHighlighting(colours), lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars(),
            bracketMatching(), indentOnInput(), history(),
            keymap.of([bind("Mod-s", run), bind("Mod-Enter", run), bind("Ctrl-Enter", run), bind("Escape", leave),
                       { key: "Tab", run: indentMore, shift: indentLess }, ...defaultKeymap, ...historyKeymap]),
            EditorView.contentAttributes.of({ "aria-label": `Your code, ${fileName}. Ctrl+Enter runs it, and Esc leaves it.` }),
            // CodeMirror would paste the text of a dropped file, which the page is about to open.
            EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
            EditorView.updateListener.of(({ transactions, state }) => {
                if (transactions.some((change) => change.docChanged && !change.annotation(Transaction.remote))) {
                    changed(state.doc.toString());
                }
            }),
        ];
        this.#view.setState(EditorState.create({ doc: text, extensions }));
    }

    /**
     * Takes a change that was made elsewhere. The user can undo it.
     * @param {string} text
     */
    reload(text) {
        const { state } = this.#view;
        if (!state.toText(text).eq(state.doc)) {
            const changes = { from: 0, to: state.doc.length, insert: text };
            this.#view.dispatch({ changes, annotations: Transaction.remote.of(true), userEvent: "reload" });
        }
    }
}
