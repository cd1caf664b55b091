// The page of a game or a recording.
import { showAbout } from "#page/about.js";
import { digest, fromBase64 } from "#page/bytes.js";
import { byId, download, mount, notify, wordsOf } from "#page/dom.js";
import { Engine } from "#page/engine.js";
import { hasEditor, manifest } from "#page/parts.js";
import { canStore, Shelf } from "#page/shelf.js";
import { Stage } from "#page/stage.js";
import { addPads, Lens } from "#page/touch.js";
/** @import { Input } from "./messages.js" */

const replay = manifest.kind === "recording";

/** Pages with the same scripts and set-up are one game, wherever they are. */
const gameId = digest(JSON.stringify([manifest.project, manifest.launch]));

/** @type {Shelf<string>} */
const saves = new Shelf(`game/${gameId}`);

/** Returns the game's files. A new version of a game takes over those of the one that was at its address. */
async function storedFiles() {
	/** @type {Shelf<string>} */
	const addresses = new Shelf("address"), address = `${location.pathname} ${manifest.title}`;
	const [own, before] = await Promise.all([saves.all(), addresses.get(address)]);
	if (before === gameId) return own;
	/** @type {Record<string, string>} */
	const files = before && Object.keys(own).length === 0 ? await new Shelf(`game/${before}`).all() : own;
	saves.put(files).then(() => addresses.put({ [address]: gameId })).catch(warnUnsaved);
	return files;
}

/** @param {unknown} error */
function warnUnsaved(error) {
	byId("unsaved").hidden = false;
	byId("unsaved").title = wordsOf(error);
}

/** Shows the page's game, and returns what puts an end to it. */
export function openGame() {
	/** @type {Engine} */
	let engine;
	const closed = new AbortController(), { signal } = closed;
	const send = (/** @type {Input} */ input) => engine?.post(input);
	mount("game");
	const stage = new Stage(send), lens = new Lens(send), curtain = byId("curtain");
	const saveRecording = (/** @type {string} */ file) => download(`${manifest.title}.rec`, fromBase64(file));

	/**
	 * @param {string} words
	 * @param {string} button
	 */
	function end(words, button) {
		if (signal.aborted) return;
		byId("curtain-words").textContent = words;
		Object.assign(byId("again"), { textContent: button, hidden: false });
		[curtain.hidden, byId("spinner").hidden, byId("record", HTMLButtonElement).disabled] = [false, true, !replay];
		byId("again").focus();
	}

	async function begin() {
		[byId("again").hidden, byId("spinner").hidden, byId("curtain-words").textContent] = [true, false, "Loading…"];
		const own = engine = new Engine({
			frame(frame) {
				curtain.hidden = true;
				stage.show(frame);
				lens.show(frame);
			},
			store: (files) => saves.put(files).catch(warnUnsaved),
			playing: () => byId("record", HTMLButtonElement).disabled = false,
			recording: saveRecording,
			notice: notify,
		});
		stage.element.focus();
		try {
			if (replay) {
				await own.ask("replay", { data: manifest.recording ?? "", ...stage.size() });
			} else {
				// Two tabs would undo each other's saves, so the later one takes the game.
				if (canStore) navigator.locks?.request(`drl/${gameId}`, { steal: true }, () => new Promise(() => {})).catch((error) => {
					if (error.name === "AbortError" && own === engine) own.stop("This game has been opened in another tab.");
				});
				const stored = await storedFiles();
				// An engine heeds no "quit" that comes before its game.
				if (!signal.aborted) await own.ask("play", { project: manifest.project, launch: manifest.launch, stored, ...stage.size() });
			}
			end(manifest.title, replay ? "Watch again" : "Play again");
		} catch (error) {
			end(wordsOf(error), "Go on here");
		}
		own.stop();
	}

	byId("title").textContent = manifest.title;
	byId("again").onclick = begin;
	byId("record").onclick = () => replay ? saveRecording(manifest.recording ?? "") : send({ kind: "recording" });
	byId("record", HTMLButtonElement).disabled = !replay;
	byId("help").onclick = () => send({ kind: "key", key: "?" });
	byId("about").onclick = showAbout;
	byId("full").onclick = () => document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
	byId("full").hidden = !document.fullscreenEnabled;
	if (!hasEditor) byId("edit").remove();
	else if (!manifest.project) byId("edit").textContent = "Make a level";
	if (!canStore && !replay) warnUnsaved("This browser does not let the page store anything.");
	byId("app").classList.toggle("replay", replay);
	addPads(send, replay);

	// A button that has been clicked must not take the next Enter or Space.
	byId("bar").onmousedown = (event) => event.preventDefault();
	addEventListener("keydown", (event) => {
		if (curtain.hidden && !(event.target instanceof Element && event.target.closest("#bar, dialog"))) stage.press(event);
	}, { signal });
	addEventListener("visibilitychange", () => send({ kind: "keep" }), { signal });
	begin();
	return () => {
		closed.abort();
		engine.listeners = { store: engine.listeners.store };
		send({ kind: "quit" });
	};
}
