// Opens the game or the editor, as the page and the address say.
import "#page/engine.js"; // compiling takes longest, so it begins first
import { byId, wordsOf } from "#page/dom.js";
import { openGame } from "#page/game.js";
import { hasEditor, manifest, unpack } from "#page/parts.js";

const wantsEditor = () => hasEditor && (manifest.kind === "editor" || /^#(edit$|source=)/.test(location.hash));

/** @type {(() => void) | undefined} */
let closeGame;

async function open() {
	try {
		closeGame?.();
		closeGame = wantsEditor() ? undefined : openGame();
		if (!closeGame) await (await import("#editor/editor.js")).openEditor();
	} catch (error) {
		byId("app").className = "splash";
		byId("app").textContent = `This page cannot start: ${wordsOf(error)}`;
	}
}

document.fonts.add(await new FontFace("Go Mono", await unpack("font", "font/ttf").arrayBuffer()).load());
addEventListener("hashchange", () => {
	if (closeGame && wantsEditor()) open();
	else if (!closeGame && !wantsEditor()) location.reload();
});
await open();
