/**
 * Returns an element that the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_kind]
 */
// eslint-disable-next-line no-unused-vars -- the kind is there for the type checker
export const byId = (id, _kind) => /** @type {T} */ (document.getElementById(id));

/**
 * Makes an element. Strings among its children are text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
	const element = Object.assign(document.createElement(tag), properties);
	element.append(...children);
	return element;
}

/**
 * Shows one of the page's templates in place of whatever was there.
 * @param {string} name
 */
export function mount(name) {
	byId("app").className = name;
	byId("app").replaceChildren(byId(`${name}-template`, HTMLTemplateElement).content.cloneNode(true));
}

/** @param {unknown} error */
export const wordsOf = (error) => error instanceof Error ? error.message : String(error);

/**
 * Says something for a few seconds.
 * @param {string} text
 */
export function notify(text) {
	const note = make("p", { className: "note", onclick: () => note.remove() }, text);
	byId("notes").replaceChildren(note);
	setTimeout(() => note.remove(), 3000 + 50 * text.length);
}

/**
 * Shows a dialog until it is closed.
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export function showDialog(title, ...content) {
	const close = make("button", { className: "quiet", ariaLabel: "Close", onclick: () => dialog.close() }, "✕");
	const dialog = make("dialog", { ariaLabel: title }, make("header", {}, make("h2", {}, title), close), make("div", {}, ...content));
	dialog.onclose = () => dialog.remove();
	dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
	byId("app").append(dialog);
	dialog.showModal();
	return dialog;
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
	const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
	make("a", { href, download: name.replace(/[^\p{L}\p{N}._ -]+/gu, "_") }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
