/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
	return new Promise((resolve, reject) => {
		request.onsuccess = () => resolve(request.result);
		request.onerror = () => reject(request.error);
	});
}

/** @type {IDBDatabase | undefined} */
const database = await (async () => {
	const request = indexedDB.open("drl", 1);
	request.onupgradeneeded = () => request.result.createObjectStore("files");
	return outcome(request);
})().catch(() => undefined);

/** Whether the browser lets this page store anything. A sandboxed frame may not. */
export const canStore = database !== undefined;

/**
 * What the browser keeps under one prefix. All pages of a site share the store, as may all that are files.
 * @template Value
 */
export class Shelf {
	#prefix;

	/** @param {string} name */
	constructor(name) {
		this.#prefix = `${name}/`;
	}

	/** @returns {Promise<Record<string, Value>>} */
	async all() {
		if (!database) return {};
		const store = database.transaction("files").objectStore("files"), range = IDBKeyRange.bound(this.#prefix, `${this.#prefix}\uffff`);
		const [keys, values] = await Promise.all([outcome(store.getAllKeys(range)), outcome(store.getAll(range))]);
		return Object.fromEntries(keys.map((key, i) => [String(key).slice(this.#prefix.length), values[i]]));
	}

	/**
	 * @param {string} name
	 * @returns {Promise<Value | undefined>}
	 */
	async get(name) {
		return database && outcome(database.transaction("files").objectStore("files").get(this.#prefix + name));
	}

	/**
	 * Makes all the changes or none; null deletes.
	 * @param {Record<string, Value | null>} changes
	 */
	async put(changes) {
		if (!database) return;
		const transaction = database.transaction("files", "readwrite"), store = transaction.objectStore("files");
		for (const [name, value] of Object.entries(changes)) {
			if (value === null) store.delete(this.#prefix + name);
			else store.put(value, this.#prefix + name);
		}
		transaction.commit();
		await new Promise((resolve, reject) => {
			transaction.oncomplete = resolve;
			transaction.onabort = () => reject(transaction.error);
		});
	}
}
