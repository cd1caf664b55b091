import { unpack } from "#page/parts.js";
/** @import { Input, Listeners, Services } from "./messages.js" */

const compiled = WebAssembly.compileStreaming(unpack("wasm", "application/wasm"));
const script = unpack("worker", "text/javascript").blob().then((blob) => URL.createObjectURL(blob));

/** One copy of drl, in a worker of its own. It carries out requests in turn. */
export class Engine {
	/** The size of its memory, which never shrinks. */
	bytes = 0;
	/** Why it has stopped, or "" while it runs. */
	stopped = "";
	/** @type {Listeners} */
	listeners;
	/** @type {{ resolve(value: never): void, reject(error: Error): void }[]} */
	#waiting = [];
	#worker;

	/** @param {Listeners} listeners */
	constructor(listeners = {}) {
		this.listeners = listeners;
		this.#worker = Promise.all([script, compiled]).then(([url, module]) => {
			const worker = new Worker(url);
			worker.onmessage = ({ data }) => this.#hear(data[0], data[1]);
			worker.onerror = (event) => {
				event.preventDefault();
				this.stop(`The engine has stopped: ${event.message ?? "this browser does not let it run"}`);
			};
			worker.postMessage(module);
			return worker;
		}).catch((error) => this.stop(`The engine cannot start: ${error}`));
	}

	/**
	 * @param {string} json
	 * @param {number} bytes
	 */
	#hear(json, bytes) {
		/** @type {{ kind: keyof Listeners | "done" | "failed", value: never }} */
		const { kind, value } = JSON.parse(json);
		this.bytes = bytes;
		if (kind === "done") this.#waiting.shift()?.resolve(value);
		else if (kind === "failed") this.#waiting.shift()?.reject(new Error(value));
		else if (!this.stopped) this.listeners[kind]?.(value);
	}

	/** @param {Input | { kind: keyof Services }} order */
	post(order) {
		this.#worker.then((worker) => worker?.postMessage(JSON.stringify(order)));
	}

	/**
	 * @template {keyof Services} Kind
	 * @param {Kind} kind
	 * @param {Services[Kind][0]} request
	 * @returns {Promise<Services[Kind][1]>}
	 */
	ask(kind, request) {
		if (this.stopped) return Promise.reject(new Error(this.stopped));
		this.post({ ...request, kind });
		return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
	}

	/** Ends it at once, whatever it is doing, and fails what it has been asked. */
	stop(reason = "The engine was stopped.") {
		this.stopped ||= reason;
		this.#worker.then((worker) => worker?.terminate());
		for (const { reject } of this.#waiting.splice(0)) reject(new Error(reason));
	}
}
