import { Engine } from "#page/engine.js";
/** @import { Services } from "#page/messages.js" */

/** An engine that has grown past this is replaced, which alone gives the memory back. */
const mostBytes = 256 << 20;

/** An engine for requests of which only the latest matters. It is replaced if an earlier one keeps it too long. */
export class Lane {
	/** @type {Engine | undefined} */
	#engine;
	/** @type {Promise<unknown> | undefined} */
	#busy;
	#turn = 0;

	/** Starts the engine ahead of the first request. */
	warmUp() {
		if (this.#engine && this.#engine.bytes > mostBytes) this.#engine.stop();
		if (!this.#engine || this.#engine.stopped) this.#engine = new Engine();
		return this.#engine;
	}

	/** Gives up what has been asked. A new engine costs about as much as the wait for this one. */
	async cancel() {
		const busy = this.#busy, patience = 400;
		this.#turn++;
		if (!busy) return;
		await Promise.race([busy, new Promise((resolve) => setTimeout(resolve, patience))]);
		if (this.#busy === busy) this.#engine?.stop();
		await busy;
	}

	/**
	 * @template {keyof Services} Kind
	 * @param {Kind} kind
	 * @param {Services[Kind][0]} request
	 * @param {(share: number) => void} [progress]
	 * @returns {Promise<Services[Kind][1] | undefined>} undefined if it has been given up
	 */
	async ask(kind, request, progress) {
		const cancelled = this.cancel(), turn = this.#turn, wanted = () => turn === this.#turn;
		await cancelled;
		if (!wanted()) return undefined;
		const engine = this.warmUp(), answer = engine.ask(kind, request);
		engine.listeners.progress = (share) => wanted() && progress?.(share);
		this.#busy = answer.catch(() => {}).then(() => this.#busy = undefined);
		await this.#busy;
		return wanted() ? answer : undefined;
	}
}
