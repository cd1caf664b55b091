import { Lane } from "#editor/lane.js";
import { listFindings, listGames, listWays, say, showPanel } from "#editor/panels.js";
import { Viewer } from "#editor/viewer.js";
import { byId, make, wordsOf } from "#page/dom.js";
import { Engine } from "#page/engine.js";
/** @import { Code } from "./code.js" */
/** @import { Choice, Finding, Job, Option, Preview } from "#page/messages.js" */

const typingPause = 150;
const fewSeeds = 5, manySeeds = 100, botSeeds = 10;

/** What the panels of the searching engine say while they have no result. */
const invitations = Object.entries({
	ways: "Solve searches the level for a way out, and for every way to get stuck.",
	games: "A bot plays the level on several seeds, and tells how it fared.",
});

/** Takes down the bar of a search that the next one is about to end. */
function dropProgress() {
	for (const [id, words] of invitations) if (byId(id).querySelector("progress")) say(id, words);
}

/**
 * @param {string} id
 * @param {Option[]} options
 * @param {string} value
 */
function fill(id, options, value) {
	const select = byId(id, HTMLSelectElement);
	select.replaceChildren(...options.map((option) => make("option", { value: option.id }, option.name)));
	select.value = value;
	select.hidden = options.length < 2;
}

/**
 * Makes a finding of an engine that has failed, so that it is listed with the rest.
 * @param {unknown} error
 * @returns {Finding[]}
 */
const failure = (error) => [{ severity: "error", code: "", file: "", line: 0, message: wordsOf(error) }];

/** Builds, checks, searches and plays what is being edited. Each has an engine of its own, so that none waits for another. */
export class Workshop {
	/** @type {Choice} what is left empty is the project's first */
	choice = { level: "", difficulty: "", seed: "1" };
	viewer = new Viewer();
	#building = new Lane();
	#checking = new Lane();
	#searching = new Lane();
	#timer = 0;
	/** Whether the source has changed since a check was begun. */
	#unchecked = true;
	#code;

	/** @param {Code} code */
	constructor(code) {
		this.#code = code;
		this.#building.warmUp();
	}

	/** @returns {Job} */
	get job() {
		return { project: this.#code.project, choice: this.choice };
	}

	/** Follows an edit, once the typing pauses. */
	edited() {
		this.#unchecked = true;
		this.#building.cancel();
		this.#checking.cancel();
		clearTimeout(this.#timer);
		this.#timer = window.setTimeout(() => {
			this.viewer.follow(this.#code.project);
			this.#build();
		}, typingPause);
	}

	/** @param {Partial<Choice>} change */
	choose(change) {
		this.choice = { ...this.choice, ...change };
		byId("seed", HTMLInputElement).value = this.choice.seed;
		if (this.viewer.mode === "play") this.viewer.play(this.job);
		else this.viewer.stop();
		this.#build();
	}

	/** @param {Choice} choice */
	opened(choice = { level: "", difficulty: "", seed: "1" }) {
		this.#unchecked = true;
		this.#checking.cancel();
		this.viewer.stop();
		this.#showFindings([], "");
		this.choose(choice);
	}

	async #build() {
		this.#searching.cancel();
		for (const [id, words] of invitations) say(id, words);
		byId("view").ariaBusy = "true";
		const preview = await this.#building.ask("build", this.job).catch((error) => /** @type {Preview} */ ({ findings: failure(error) }));
		if (!preview) return;
		byId("view").ariaBusy = "false";
		const gone = (/** @type {Option[] | null} */ options, /** @type {string} */ id) => id && options && !options.some((option) => option.id === id);
		if (gone(preview.levels, this.choice.level)) return this.choose({ level: "" });
		if (preview.frame) {
			fill("level", preview.levels ?? [], preview.level);
			fill("difficulty", preview.difficulties ?? [], preview.difficulty);
		} else if (this.choice.difficulty && !/^[1-5]$/.test(this.choice.difficulty) && preview.findings?.[0]?.code === "not-started") {
			return this.choose({ difficulty: "" });
		}
		this.viewer.showPreview(preview);
		if (preview.printed) byId("printed").replaceChildren(make("pre", {}, preview.printed.join("\n")));
		else say("printed", "What the scripts print while the level is built shows here.");
		if (this.#unchecked || preview.findings) await this.#check(preview);
	}

	/**
	 * Checks the game on the screen, for a quick answer, and then a few seeds.
	 * @param {Preview} preview
	 */
	async #check({ findings, level, difficulty }) {
		this.#unchecked = false;
		if (findings) this.#showFindings(findings, "Checking…");
		else byId("checked").textContent = "Checking…";
		const choice = { seed: this.choice.seed, level: level ?? "", difficulty: difficulty || "2" };
		const first = await this.#checking.ask("check", { ...this.job, choice, seeds: 0 }).catch(() => null); // the next says why
		if (first === undefined) return;
		this.#showFindings(first ?? findings ?? [], "Checking…");
		await this.check(fewSeeds, first ?? findings ?? []);
	}

	/**
	 * @param {number} seeds
	 * @param {Finding[]} known those of the game on the screen, whose seed may be another
	 */
	async check(seeds = manySeeds, known = []) {
		const progress = (/** @type {number} */ share) => byId("checked").textContent = `Checking ${seeds} seeds… ${Math.floor(100 * share)}%`;
		progress(0);
		const found = await this.#checking.ask("check", { ...this.job, seeds }, progress).catch(failure);
		if (found === undefined) return;
		const others = known.filter((one) => !found?.some(({ file, line, code }) => file === one.file && line === one.line && code === one.code));
		this.#showFindings([...found ?? [], ...others], `Checked on ${seeds} seeds`);
		if (!found?.length && !others.length) say("findings", "No mistakes found.");
	}

	/**
	 * @param {Finding[]} findings
	 * @param {string} state
	 */
	#showFindings(findings, state) {
		byId("checked").textContent = state;
		this.#code.mark(findings);
		listFindings(findings, ({ file, line, seed, level, difficulty, mod_difficulty }) => {
			this.#code.show(file, line);
			if (seed !== undefined) this.choose({ seed: String(seed), level: level ?? "", difficulty: mod_difficulty ?? String(difficulty ?? "") });
		});
	}

	async solve() {
		const progress = (/** @type {number} */ share) => say("ways", "Searching…", share);
		dropProgress();
		showPanel("ways");
		progress(0);
		const solution = await this.#searching.ask("solve", this.job, progress).catch((error) => say("ways", wordsOf(error)));
		if (!solution) return;
		if (solution.ways) this.viewer.showMap(solution.ways[0].frame);
		listWays(solution, (way) => {
			this.viewer.stop();
			this.viewer.showMap(way.frame);
			this.#code.show(way.file || this.#code.current, way.line);
		}, (way) => this.viewer.watch(way.recording));
	}

	async bot() {
		const progress = (/** @type {number} */ share) => say("games", "Playing…", share);
		dropProgress();
		showPanel("games");
		progress(0);
		const games = await this.#searching.ask("bot", { ...this.job, seeds: botSeeds }, progress).catch((error) => say("games", wordsOf(error)));
		if (games) listGames(games);
	}

	/** Returns what a page of the game needs. It takes no lane, where the next request would end it. */
	launch() {
		const engine = new Engine();
		return engine.ask("launch", this.job).finally(() => engine.stop());
	}
}
