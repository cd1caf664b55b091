import { assistance } from "#editor/assist.js";
import { cm } from "#editor/codemirror.js";
import { toBase64 } from "#page/bytes.js";
import { byId, make } from "#page/dom.js";
/** @import { EditorState } from "@codemirror/state" */
/** @import { Finding, Library, Project } from "#page/messages.js" */

const { tags } = cm;

const colours = cm.HighlightStyle.define([
	{ tag: tags.comment, color: "#868b9c" },
	{ tag: [tags.keyword, tags.tagName], color: "#ffb454" },
	{ tag: tags.string, color: "#a5dc8c" },
	{ tag: [tags.number, tags.atom, tags.bool], color: "#e8a0ee" },
	{ tag: [tags.standard(tags.variableName), tags.propertyName, tags.attributeName], color: "#86b7ff" },
]);

const basics = [
	cm.lineNumbers(), cm.lintGutter(), cm.highlightActiveLine(), cm.highlightActiveLineGutter(), cm.highlightSpecialChars(), cm.history(),
	cm.drawSelection(), cm.EditorState.allowMultipleSelections.of(true), cm.rectangularSelection(), cm.crosshairCursor(),
	cm.indentOnInput(), cm.indentUnit.of("\t"), cm.EditorState.tabSize.of(2), cm.bracketMatching(), cm.closeBrackets(),
	cm.highlightSelectionMatches(), cm.syntaxHighlighting(colours), cm.EditorView.theme({}, { dark: true }),
	cm.keymap.of([
		{ key: "Mod-Enter", run: () => true }, // the editor plays
		{ key: "Tab", run: cm.acceptCompletion }, cm.indentWithTab,
		...cm.closeBracketsKeymap, ...cm.defaultKeymap, ...cm.searchKeymap, ...cm.historyKeymap, ...cm.lintKeymap,
	]),
];

/** @param {string} path */
export const isLua = (path) => /\.lua$/i.test(path);

/** The project's files, with a tab for each that is text. */
export class Code {
	name = "";
	/** The path of the file that is shown. */
	current = "";
	/** @type {Map<string, string>} each file's bytes, which stay as they came until it is edited */
	#bytes = new Map();
	/** @type {Map<string, EditorState>} */
	#states = new Map();
	#view = new cm.EditorView({ parent: byId("code") });
	#onEdit;
	#library;

	/**
	 * @param {() => void} onEdit
	 * @param {() => Library | undefined} library
	 */
	constructor(onEdit, library) {
		this.#onEdit = onEdit;
		this.#library = library;
	}

	/** @returns {Project} */
	get project() {
		return { name: this.name, files: Object.fromEntries(this.#bytes) };
	}

	/**
	 * @param {Project} project
	 * @param {Record<string, string>} texts
	 * @param {string} shown
	 */
	open(project, texts, shown = "") {
		const paths = Object.keys(texts).sort(), scripts = paths.filter((path) => isLua(path) && !/_test\.lua$/i.test(path));
		this.name = project.name;
		this.#bytes = new Map(Object.entries(project.files));
		this.#states = new Map(paths.map((path) => [path, this.#stateOf(path, texts[path])]));
		this.show([shown, "main.lua", ...scripts.filter((path) => !path.includes("/")), ...scripts, ...paths].find((path) => this.#states.has(path)) ?? "");
	}

	/**
	 * @param {string} path
	 * @param {string} doc
	 */
	#stateOf(path, doc) {
		const mode = isLua(path) ? cm.lua : /\.json$/i.test(path) ? cm.json : /\.xml$/i.test(path) ? cm.xml : undefined;
		const keep = cm.EditorView.updateListener.of(({ state, docChanged }) => {
			if (this.#states.has(path)) this.#states.set(path, state);
			if (!docChanged) return;
			this.#bytes.set(path, toBase64(new TextEncoder().encode(state.doc.toString())));
			this.#onEdit();
		});
		return cm.EditorState.create({ doc, extensions: [
			basics, keep, mode ? cm.StreamLanguage.define(mode) : [], isLua(path) ? assistance(this.#library) : [],
			cm.EditorView.contentAttributes.of({ "aria-label": path }), cm.EditorView.editable.of(path !== ""),
		] });
	}

	/**
	 * Shows a file, and with a line, goes to that.
	 * @param {string} path
	 * @param {number} line
	 */
	show(path, line = 0) {
		if (path && !this.#states.has(path)) return;
		const state = this.#states.get(path) ?? this.#stateOf("", "-- None of these files is text. + adds a script.");
		this.current = path;
		if (state !== this.#view.state) this.#view.setState(state);
		byId("tabs").replaceChildren(...[...this.#states.keys()].map((name) =>
			make("button", { role: "tab", ariaSelected: String(name === path), onclick: () => this.show(name) }, name)));
		byId("tabs").querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
		if (!line) return;
		const anchor = state.doc.line(Math.min(line, state.doc.lines)).from;
		this.#view.dispatch({ selection: { anchor }, effects: cm.EditorView.scrollIntoView(anchor, { y: "center" }) });
		this.focus();
	}

	focus() {
		this.#view.focus();
	}

	/** @param {Finding[]} findings */
	mark(findings) {
		for (const [path, state] of this.#states) {
			const change = cm.setDiagnostics(state, findings.filter(({ file, line }) => file === path && line > 0).map((finding) => {
				const { from, to, text } = state.doc.line(Math.min(finding.line, state.doc.lines));
				return { from: from + text.length - text.trimStart().length, to, severity: finding.severity, message: finding.message, source: finding.code };
			}));
			if (path === this.current) this.#view.dispatch(change);
			else this.#states.set(path, state.update(change).state);
		}
	}
}
