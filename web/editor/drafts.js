import { digest } from "#page/bytes.js";
import { byId } from "#page/dom.js";
import { manifest } from "#page/parts.js";
import { canStore, Shelf } from "#page/shelf.js";
/** @import { Choice, Project } from "#page/messages.js" */
/** @typedef {{ project: Project, shown?: string, choice?: Choice, edited?: number }} Draft edited is the time of its last edit, if any */

/** @type {Shelf<Draft>} */
const shelf = new Shelf("draft");

/** @type {Shelf<string>} the draft that each page has open */
const opened = new Shelf("opened");

const pageId = digest(JSON.stringify([manifest.project]));
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Keeps what is open. Opening something else begins another draft, so that nothing that has been edited is ever replaced. */
export class Drafts {
	id = newId();
	#edited = 0;
	#kept = canStore;
	#others = new BroadcastChannel("drl drafts");

	constructor() {
		// When two tabs have one draft, the one that has not saved last goes on in a copy.
		this.#others.onmessage = ({ data }) => data === this.id && (this.id = newId());
		addEventListener("beforeunload", (event) => this.atRisk && event.preventDefault());
	}

	/** Whether what is open has edits that the browser has not stored. */
	get atRisk() {
		return this.#edited > 0 && !this.#kept;
	}

	/** @param {string} id */
	get(id) {
		return shelf.get(id);
	}

	/** Returns the id and the draft that this page had open. */
	async last() {
		const id = await opened.get(pageId), draft = id ? await shelf.get(id) : undefined;
		return draft && { id, draft };
	}

	/** Returns those that have been edited, the latest first. */
	async list() {
		return Object.entries(await shelf.all()).filter(([, draft]) => draft.edited).sort(([, a], [, b]) => Number(b.edited) - Number(a.edited));
	}

	/** @param {string} id */
	discard(id) {
		return shelf.put({ [id]: null });
	}

	/**
	 * @param {Draft} draft
	 * @param {string} id
	 */
	turnTo(draft, id = newId()) {
		if (!this.#edited && id !== this.id) this.discard(this.id).catch(() => {}); // at worst it stays, unlisted
		[this.id, this.#edited] = [id, draft.edited ?? 0];
	}

	/**
	 * @param {Draft} draft
	 * @param {boolean} edited
	 */
	async keep(draft, edited) {
		if (edited) this.#edited = Date.now();
		this.#others.postMessage(this.id);
		this.#kept = await Promise.all([shelf.put({ [this.id]: { ...draft, edited: this.#edited } }), opened.put({ [pageId]: this.id })])
			.then(() => canStore, () => false);
		byId("unsaved").hidden = this.#kept;
		byId("kept").hidden = !this.#kept || !this.#edited;
	}
}
