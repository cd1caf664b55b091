import { byId } from "#page/dom.js";
import { keyOf } from "#page/keys.js";
import { cellHeight, Painter, roomIn, widestCell } from "#page/painter.js";
import { followPointer } from "#page/pointer.js";
/** @import { Frame, Input } from "./messages.js" */

/** The screens that are tried in turn, each with the least width of a cell in CSS pixels. The first has the side panel. */
const layouts = [[108, 27, 9], [80, 26, 8], [80, 24, 0]];

/** The element #stage as a terminal: it shows frames on a canvas and as the text of #screen, and takes keys and pointers. */
export class Stage {
	element = byId("stage");
	painter = new Painter(byId("canvas", HTMLCanvasElement));
	/** @type {Frame | undefined} */
	frame;
	#room = roomIn(this.element);
	#send;

	/** @param {(input: Input) => void} send */
	constructor(send) {
		this.#send = send;
		followPointer(this.painter, send);
		new ResizeObserver(() => this.#resize()).observe(this.element);
		this.#followDensity();
	}

	#resize() {
		this.#room = roomIn(this.element);
		this.#send({ kind: "resize", ...this.size() });
		if (this.frame) this.painter.paint(this.frame, this.#room);
	}

	#followDensity() {
		matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
			this.#resize();
			this.#followDensity();
		}, { once: true });
	}

	/** Returns the columns and rows that suit its size. */
	size() {
		const room = roomIn(this.element), cells = layouts.map(([columns, rows]) => widestCell(room, columns, rows));
		const cell = cells[layouts.findIndex(([, , least], i) => cells[i] / devicePixelRatio >= least)];
		const between = (/** @type {number} */ least, /** @type {number} */ n, /** @type {number} */ most) => Math.min(Math.max(Math.floor(n), least), most);
		return { width: between(80, room.width / cell, 160), height: between(24, room.height / cellHeight(cell), 40) };
	}

	/** @param {Frame} frame */
	show(frame) {
		this.frame = frame;
		this.painter.paint(frame, this.#room);
		if (byId("screen").textContent !== frame.text) byId("screen").textContent = frame.text;
	}

	/** @param {KeyboardEvent} event */
	press(event) {
		const key = keyOf(event);
		if (key === undefined) return;
		event.preventDefault();
		this.#send({ kind: "key", key });
	}
}
