// What a phone has in place of a keyboard and a large screen.
import { byId, make } from "#page/dom.js";
import { keyOfCharacter } from "#page/keys.js";
import { cellHeight, Painter, roomIn, widestCell } from "#page/painter.js";
import { followPointer } from "#page/pointer.js";
/** @import { Frame, Input } from "./messages.js" */

/** Buttons are a key, a label and, where that is no word, a name. These keys move in menus too. */
const steps = [
	["home", "↖\ufe0e", "North-west"], ["up", "↑", "North"], ["pgup", "↗\ufe0e", "North-east"],
	["left", "←", "West"], [".", "·", "Wait"], ["right", "→", "East"],
	["end", "↙\ufe0e", "South-west"], ["down", "↓", "South"], ["pgdn", "↘\ufe0e", "South-east"],
];
const actions = [
	["esc", "Esc"], ["i", "Items"], ["", "Keys"], ["x", "Look"], ["g", "Take"], [">", "Stairs"],
	["r", "Reload"], ["z", "Swap"], ["o", "Explore"], ["f", "Fire"], ["tab", "Attack"], ["enter", "OK"],
];
const seeking = [["home", "Start"], ["left", "Back"], ["right", "Step"], ["end", "End"]];
const pacing = [["-", "Slower"], ["+", "Faster"], ["space", "Pause"]];

const repeatDelay = 350, repeatEvery = 100;
const lensColumns = 27;

/**
 * Fills the two pads.
 * @param {(input: Input) => void} send
 * @param {boolean} replay
 */
export function addPads(send, replay) {
	const press = (/** @type {string} */ key) => send({ kind: "key", key });
	byId("steps").append(...(replay ? seeking : steps).map((button) => padButton(button, press, true)));
	byId("actions").append(...(replay ? pacing : actions).map((button) => padButton(button, press, false)));

	// A phone's keyboard tells of what it has done to a field, and of few keys.
	const field = byId("typing", HTMLInputElement);
	let typed = [...field.value];
	field.oninput = () => {
		const now = [...field.value], same = [...typed, undefined].findIndex((character, i) => character === undefined || character !== now[i]);
		typed.slice(same).forEach(() => press("backspace"));
		now.slice(same).forEach((character) => press(keyOfCharacter(character)));
		typed = now;
	};
}

/**
 * @param {string[]} button
 * @param {(key: string) => void} press
 * @param {boolean} repeats
 */
function padButton([key, label, name = label], press, repeats) {
	const button = make("button", { ariaLabel: name, tabIndex: -1, oncontextmenu: (event) => event.preventDefault() }, label);
	if (!key) {
		button.onclick = () => byId("typing").focus();
		return button;
	}
	let timer = 0;
	const fire = (/** @type {number} */ wait) => {
		press(key);
		if (repeats) timer = window.setTimeout(fire, wait, repeatEvery);
	};
	button.dataset.key = key;
	button.onpointerdown = (event) => {
		event.preventDefault();
		clearTimeout(timer);
		fire(repeatDelay);
	};
	button.onpointerup = button.onpointercancel = button.onpointerleave = () => clearTimeout(timer);
	return button;
}

/** Magnifies the player's surroundings, or a dialog, where the style sheet gives it room. */
export class Lens {
	#element = byId("lens");
	#painter = new Painter(byId("magnified", HTMLCanvasElement));
	#room = { width: 0, height: 0 };
	/** @type {Frame | undefined} */
	#frame;

	/** @param {(input: Input) => void} send */
	constructor(send) {
		followPointer(this.#painter, send);
		const element = this.#element;
		new ResizeObserver(() => {
			this.#room = roomIn(element);
			if (this.#frame) this.show(this.#frame);
		}).observe(element);
	}

	/** @param {Frame} frame */
	show(frame) {
		const room = this.#room, { X, Y, W, H } = frame.focus;
		this.#frame = frame;
		if (room.height === 0) return;
		[byId("said").textContent, byId("status").textContent] = frame.captions;
		const cell = widestCell(room, W ? Math.max(W, lensColumns) : frame.width, Math.max(H, 9));
		const width = Math.min(Math.floor(room.width / cell), frame.width), height = Math.min(Math.floor(room.height / cellHeight(cell)), frame.height);
		const centred = (/** @type {number} */ middle, /** @type {number} */ size, /** @type {number} */ whole) =>
			Math.max(Math.min(Math.round(middle - size / 2), whole - size), 0);
		this.#painter.paint(frame, room, { x: centred(X + W / 2, width, frame.width), y: centred(Y + H / 2, height, frame.height), width, height });
	}
}
