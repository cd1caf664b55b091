import { fromBase64 } from "#page/bytes.js";
/** @import { Frame } from "./messages.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Block of cells */

const cellBytes = 10;
const advance = 0.6; // of the font, in ems

/** @param {number} width */
export const cellHeight = (width) => Math.round(width * 1.92);

/** Characters that must meet their neighbours exactly: the arms of lines, as up, right, down and left. */
const lines = new Map(Object.entries({
	"─": "rl", "│": "ud", "┌": "rd", "┐": "dl", "└": "ur", "┘": "ul", "├": "urd", "┤": "udl", "┬": "rdl", "┴": "url", "┼": "urdl",
}));

/** And blocks: left, top, right and bottom, in halves of a cell. */
const blocks = new Map(Object.entries({ "█": [0, 0, 2, 2], "▀": [0, 0, 2, 1], "▄": [0, 1, 2, 2], "▌": [0, 0, 1, 2], "▐": [1, 0, 2, 2] }));

/**
 * Returns the room in an element, in the display's own pixels.
 * @param {Element} element
 */
export function roomIn(element) {
	return { width: Math.floor(element.clientWidth * devicePixelRatio), height: Math.floor(element.clientHeight * devicePixelRatio) };
}

/**
 * Returns the widest cell of which so many fit. A cell is a whole number of pixels, so that the picture is sharp.
 * @param {{ width: number, height: number }} room
 * @param {number} columns
 * @param {number} rows
 */
export function widestCell(room, columns, rows) {
	let width = Math.floor(room.width / columns);
	while (width > 2 && cellHeight(width) * rows > room.height) width--;
	return Math.max(width, 2);
}

/** Paints frames on a canvas, as large as its parent allows, and only where they have changed. */
export class Painter {
	#pen;
	#cell = 0;
	/** @type {Block} */
	#block = { x: 0, y: 0, width: 0, height: 0 };
	/** @type {string[]} what each cell of the canvas shows */
	#shown = [];

	/** @param {HTMLCanvasElement} canvas */
	constructor(canvas) {
		this.canvas = canvas;
		this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
		canvas.addEventListener("contextrestored", () => this.#cell = 0);
	}

	/**
	 * @param {Frame} frame
	 * @param {{ width: number, height: number }} room
	 * @param {Block} block the part to show
	 */
	paint(frame, room, block = { x: 0, y: 0, width: frame.width, height: frame.height }) {
		this.#fit(block, widestCell(room, block.width, block.height));
		const cells = new DataView(fromBase64(frame.cells).buffer);
		const color = (/** @type {number} */ at) => `#${(1 << 24 | cells.getUint16(at) << 8 | cells.getUint8(at + 2)).toString(16).slice(1)}`;
		for (let y = 0; y < block.height; y++) {
			let [first, last] = [block.width, -1];
			for (let x = 0; x < block.width; x++) {
				const index = (block.y + y) * frame.width + block.x + x, at = index * cellBytes, code = cells.getUint32(at, true);
				const cursor = frame.cursor?.X === block.x + x && frame.cursor.Y === block.y + y;
				const look = color(at + 4) + color(at + 7) + (cursor ? "|" : " ") + (code ? String.fromCodePoint(code) + (frame.marks[index] ?? "") : "");
				if (look !== this.#shown[y * block.width + x]) [this.#shown[y * block.width + x], first, last] = [look, Math.min(first, x), x];
			}
			if (last >= 0) this.#paintRow(y, first, last);
		}
	}

	/**
	 * @param {Block} block
	 * @param {number} cell
	 */
	#fit(block, cell) {
		const { canvas } = this;
		if (cell !== this.#cell || block.width !== this.#block.width || block.height !== this.#block.height) {
			[canvas.width, canvas.height, this.#shown] = [block.width * cell, block.height * cellHeight(cell), []];
			this.#pen.font = `${cell / advance}px "Go Mono", ui-monospace, monospace`;
			this.#pen.textAlign = "center";
			Object.assign(canvas.dataset, { columns: block.width, rows: block.height });
		}
		Object.assign(canvas.style, { width: `${canvas.width / devicePixelRatio}px`, height: `${canvas.height / devicePixelRatio}px` });
		[this.#block, this.#cell] = [block, cell];
	}

	/**
	 * A character may reach into its neighbours, so those are painted too.
	 * @param {number} y
	 * @param {number} first
	 * @param {number} last
	 */
	#paintRow(y, first, last) {
		const pen = this.#pen, columns = this.#block.width, [width, height] = [this.#cell, cellHeight(this.#cell)];
		const row = this.#shown.slice(y * columns, (y + 1) * columns), [from, to] = [Math.max(first - 2, 0), Math.min(last + 2, columns - 1)];
		pen.save();
		pen.beginPath();
		pen.rect((first - 1) * width, y * height, (last - first + 3) * width, height);
		pen.clip();
		for (let x = from; x <= to; x++) {
			pen.fillStyle = row[x].slice(7, 14);
			pen.fillRect(x * width, y * height, width, height);
		}
		for (let x = from; x <= to; x++) {
			const glyph = row[x].slice(15);
			if (glyph.trim()) {
				pen.fillStyle = row[x].slice(0, 7);
				this.#paintGlyph(glyph, x * width, y * height, row[x + 1]?.length === 15 ? 2 * width : width, height);
			}
			if (row[x][14] === "|") {
				pen.fillStyle = "#fff";
				pen.fillRect(x * width, y * height + 1, Math.ceil(width / 6), height - 2);
			}
		}
		pen.restore();
	}

	/**
	 * @param {string} glyph
	 * @param {number} x
	 * @param {number} y
	 * @param {number} width
	 * @param {number} height
	 */
	#paintGlyph(glyph, x, y, width, height) {
		const pen = this.#pen, arms = lines.get(glyph), block = blocks.get(glyph);
		if (arms) {
			const thick = Math.max(Math.round(width / 9), 1), [left, top] = [(width - thick) >> 1, (height - thick) >> 1];
			if (arms.includes("u")) pen.fillRect(x + left, y, thick, top + thick);
			if (arms.includes("d")) pen.fillRect(x + left, y + top, thick, height - top);
			if (arms.includes("l")) pen.fillRect(x, y + top, left + thick, thick);
			if (arms.includes("r")) pen.fillRect(x + left, y + top, width - left, thick);
		} else if (block) {
			const [left, top, right, bottom] = block.map((halves, i) => (i % 2 ? height : width) * halves >> 1);
			pen.fillRect(x + left, y + top, right - left, bottom - top);
		} else {
			pen.fillText(glyph, x + width / 2, y + Math.round(height * 0.78), width + 1);
		}
	}

	/**
	 * Returns the frame's cell under a pointer.
	 * @param {MouseEvent} event
	 */
	cellAt(event) {
		const box = this.canvas.getBoundingClientRect(), block = this.#block;
		return {
			x: block.x + Math.floor((event.clientX - box.left) / box.width * block.width),
			y: block.y + Math.floor((event.clientY - box.top) / box.height * block.height),
		};
	}
}
