/** @import { Input } from "./messages.js" */
/** @import { Painter } from "./painter.js" */

const holdTime = 450;
const scrollStep = 24; // pixels

/**
 * Makes the mouse and fingers on a painter's canvas into a game's input. A tap clicks, a hold right-clicks and a drag scrolls.
 * @param {Painter} painter
 * @param {(input: Input) => void} send
 */
export function followPointer(painter, send) {
	const { canvas } = painter;
	let hovered = "", wheeled = 0;
	/** @type {{ y: number, timer: number, used: boolean } | undefined} */
	let finger;

	canvas.oncontextmenu = (event) => event.preventDefault();
	canvas.onpointerdown = (event) => {
		const at = painter.cellAt(event);
		if (event.pointerType === "mouse") {
			if (event.button === 0 || event.button === 2) send({ kind: event.button ? "rightclick" : "click", ...at });
		} else if (event.isPrimary) {
			finger = { y: event.clientY, used: false, timer: window.setTimeout(() => {
				if (finger) finger.used = true;
				send({ kind: "rightclick", ...at });
			}, holdTime) };
		} else {
			canvas.onpointercancel?.(event); // a second finger zooms
		}
	};
	canvas.onpointermove = (event) => {
		const at = painter.cellAt(event);
		if (finger && Math.abs(event.clientY - finger.y) >= scrollStep) {
			send({ kind: "key", key: event.clientY > finger.y ? "wheelup" : "wheeldown" });
			clearTimeout(finger.timer);
			[finger.y, finger.used] = [event.clientY, true];
		} else if (event.pointerType === "mouse" && hovered !== `${at.x},${at.y}`) {
			hovered = `${at.x},${at.y}`;
			send({ kind: "hover", ...at });
		}
	};
	canvas.onpointerup = canvas.onpointercancel = (event) => {
		if (finger && !finger.used && event.type === "pointerup") send({ kind: "click", ...painter.cellAt(event) });
		clearTimeout(finger?.timer);
		finger = undefined;
	};
	canvas.addEventListener("wheel", (event) => {
		if (event.ctrlKey) return;
		event.preventDefault();
		wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * scrollStep;
		if (Math.abs(wheeled) < scrollStep) return;
		send({ kind: "key", key: wheeled < 0 ? "wheelup" : "wheeldown" });
		wheeled = 0;
	}, { passive: false });
}
