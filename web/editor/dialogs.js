import { make, notify, showDialog, wordsOf } from "#page/dom.js";
/** @import { Draft, Drafts } from "./drafts.js" */
/** @import { Example, Library } from "#page/messages.js" */

/** @type {Record<string, string>} */
const templates = {
	level: "One script: a map, some guards and a gate.",
	module: "A game of its own, with several levels.",
	vault: "A hand-drawn room for generated floors.",
	adventure: "A village, a cave that stays, and somebody to talk to.",
	mod: "Data files: an arena, enemies, shops and a campaign.",
};

/**
 * @param {Library} library
 * @param {(draft: Draft) => void} open
 */
export function chooseExample(library, open) {
	const tile = (/** @type {Example} */ { title, about, project }) => make("button", {
		onclick() {
			dialog.close();
			open({ project });
		},
	}, make("b", {}, title), make("span", {}, about));
	const fresh = library.templates.map((kind) => ({ ...kind, title: `New ${kind.title}`, about: templates[kind.title] ?? "" }));
	const dialog = showDialog("Examples",
		make("h3", {}, "Start from a small one"), make("div", { className: "tiles" }, ...fresh.map(tile)),
		make("h3", {}, "The game’s own levels"), make("div", { className: "tiles" }, ...library.examples.map(tile)));
}

/**
 * @param {Drafts} drafts
 * @param {(draft: Draft, id: string) => void} open
 * @param {() => void} pickFiles
 */
export async function chooseDraft(drafts, open, pickFiles) {
	const closing = (/** @type {() => void} */ then) => () => {
		dialog.close();
		then();
	};
	const tell = (/** @type {unknown} */ error) => notify(wordsOf(error));
	const rows = (await drafts.list()).map(([id, draft]) => {
		const when = new Date(draft.edited ?? 0).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
		const discard = make("button", { className: "quiet", disabled: id === drafts.id }, id === drafts.id ? "Open now" : "Delete");
		discard.onclick = () => {
			discard.textContent = "Delete for good";
			discard.onclick = () => drafts.discard(id).then(() => row.remove(), tell);
		};
		// Opening stores the draft, and another tab may have edited it since it was listed.
		const reopen = () => drafts.get(id).then((latest) => open(latest ?? draft, id), tell);
		const row = make("li", {}, make("button", { onclick: closing(reopen) }, make("b", {}, draft.project.name), make("span", {}, when)), discard);
		return row;
	});
	const dialog = showDialog("Open",
		make("h3", {}, "From this computer"),
		make("p", {}, "A script, a pack, or a page that drl has exported. You can also drop files on the editor."),
		make("button", { className: "primary", onclick: closing(pickFiles) }, "Choose files…"),
		make("h3", {}, "Drafts in this browser"),
		rows.length ? make("ul", { className: "drafts" }, ...rows) : make("p", {}, "Whatever you edit is kept here."));
}

/**
 * Asks for a name, until one is taken.
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => Promise<void>} take which throws its objection
 * @param {() => Promise<void>} [remove]
 */
export function askName(title, value, take, remove) {
	const field = make("input", { value, ariaLabel: "Name", required: true, autofocus: true, spellcheck: false });
	const objection = make("p", { className: "error", role: "alert" });
	const settle = (/** @type {Promise<void>} */ change) => change.then(() => dialog.close(), (error) => objection.replaceChildren(wordsOf(error)));
	const accept = () => settle(take(field.value.trim()));
	const row = make("div", { className: "row" }, field, make("button", { className: "primary", onclick: accept }, "OK"));
	field.onkeydown = (event) => {
		if (event.key === "Enter") accept();
	};
	if (remove) {
		const button = row.appendChild(make("button", {}, "Delete the file"));
		button.onclick = () => Object.assign(button, { textContent: "Delete for good", onclick: () => settle(remove()) });
	}
	const dialog = showDialog(title, row, objection);
	field.select();
}

/**
 * Asks whether edits that are stored nowhere may be given up.
 * @param {string} name
 * @returns {Promise<boolean>}
 */
export function askToGiveUp(name) {
	const agree = make("button", { onclick: () => dialog.close("yes") }, "Open it all the same");
	const dialog = showDialog("The draft is not kept",
		make("p", {}, `This browser has not stored your edits of ${name}. Unless you have saved them, opening something else loses them.`),
		make("div", { className: "row" }, agree));
	return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/** @param {string} link */
export function showLink(link) {
	const longest = 8000, field = make("input", { id: "link", value: link, readOnly: true, ariaLabel: "The link" });
	async function copy() {
		field.select();
		try {
			await navigator.clipboard.writeText(link);
			button.textContent = "Copied";
		} catch {
			notify("The browser does not let the page copy. The link is selected; copy it yourself.");
		}
	}
	const button = make("button", { className: "primary", autofocus: true, onclick: copy }, "Copy");
	const words = [`The link holds all the source, in ${link.length.toLocaleString("en")} characters. Whoever follows it gets a copy to play and edit.`];
	if (location.protocol === "file:") words.push("This page is a file, so the link works only on this computer. Put the page on a web site, or export a game.");
	if (link.length > longest) words.push("Mail and chat may cut a link of this length. A pack or an exported game is safer.");
	showDialog("Share a link", ...words.map((text) => make("p", {}, text)), make("div", { className: "row" }, field, button));
}
