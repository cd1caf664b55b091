import { byId, make, notify, wordsOf } from "#page/dom.js";
import { Engine } from "#page/engine.js";
import { Stage } from "#page/stage.js";
/** @import { Frame, Input, Job, Preview, Project } from "#page/messages.js" */

/** The editor's screen: the map, with or without a route on it, until a game or a recording takes it over. */
export class Viewer {
	/** @type {Engine | undefined} */
	#game;
	/** @type {Preview | undefined} the last that has a map */
	#preview;
	/** @type {Frame | undefined} */
	#map;
	#stage = new Stage((input) => this.#take(input));
	/** @type {"map" | "play" | "replay"} */
	mode = "map";

	constructor() {
		this.#stage.element.onkeydown = (event) => this.#game && this.#stage.press(event);
		this.#stage.element.onmouseleave = () => byId("square").textContent = "";
	}

	/** @param {Input} input */
	#take(input) {
		this.#game?.post(input);
		if (this.#game || !this.#map || input.kind !== "hover" && input.kind !== "click") return;
		byId("square").textContent = `(${input.x + 1},${input.y + 1}) ${this.#preview?.squares?.[input.y * this.#map.width + input.x] ?? ""}`;
	}

	/**
	 * A level that does not build leaves the last map, dimmed.
	 * @param {Preview} preview
	 */
	showPreview(preview) {
		byId("view").classList.toggle("stale", !preview.frame);
		if (!preview.frame) return;
		this.#preview = preview;
		byId("level-name").textContent = preview.title;
		byId("legend").replaceChildren(...(preview.legend ?? []).map(({ glyph, color, id, count }) => {
			const sign = make("code", {}, glyph);
			sign.style.color = color;
			return make("span", {}, sign, count > 1 ? ` ${id} ×${count}` : ` ${id}`);
		}));
		this.showMap(preview.frame);
	}

	/** @param {Frame} frame */
	showMap(frame) {
		this.#map = frame;
		if (!this.#game) this.#stage.show(frame);
	}

	/** @param {Job} job */
	play(job) {
		this.#run("play", (engine) => engine.ask("play", { ...job, ...this.#stage.size() }));
	}

	/** @param {string} data a recording's file */
	watch(data) {
		this.#run("replay", (engine) => engine.ask("replay", { data, ...this.#stage.size() }));
	}

	/**
	 * Builds the level that is being played again, and ends a recording, which is out of date.
	 * @param {Project} project
	 */
	follow(project) {
		if (this.mode === "play") this.#game?.post({ kind: "edit", project });
		else this.stop();
	}

	stop() {
		this.#game?.stop();
		this.#game = undefined;
		this.#enter("map");
		if (this.#map) this.#stage.show(this.#map);
	}

	/** @param {Viewer["mode"]} mode */
	#enter(mode) {
		this.mode = byId("view").dataset.mode = mode;
		byId("play").textContent = mode === "map" ? "Play" : "Stop";
	}

	/**
	 * @param {Viewer["mode"]} mode
	 * @param {(engine: Engine) => Promise<unknown>} begin
	 */
	async #run(mode, begin) {
		this.#game?.stop();
		const game = this.#game = new Engine({ frame: (frame) => this.#stage.show(frame) });
		this.#enter(mode);
		this.#stage.element.focus();
		const failure = await begin(game).then(() => "", wordsOf);
		if (game !== this.#game) return;
		this.stop();
		if (failure) notify(failure);
	}
}
