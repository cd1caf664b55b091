const arrows = new Map(Object.entries({
	ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Home: "home", End: "end", PageUp: "pgup", PageDown: "pgdn",
}));

const named = new Map(Object.entries({
	"Enter": "enter", "Escape": "esc", " ": "space", "Tab": "tab", "Backspace": "backspace", "Delete": "delete", "Insert": "insert",
	"Clear": "5", "F1": "f1", "F2": "f2", "F3": "f3",
}));

/** The letters that the game uses with Ctrl. The others stay the browser's. */
const withCtrl = "adekpu";

/** @param {string} character */
export const keyOfCharacter = (character) => named.get(character) ?? character;

/**
 * Returns the game's name for a key, or undefined for one that is the browser's.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, shiftKey, ctrlKey, altKey, metaKey, isComposing }) {
	const character = [...key].length === 1;
	if (metaKey || isComposing) return undefined;
	if (altKey) return character && !/\w/.test(key) ? keyOfCharacter(key) : undefined; // AltGr, or Option, has typed it
	if (arrows.has(key)) return (shiftKey ? "shift+" : ctrlKey ? "ctrl+" : "") + arrows.get(key);
	if (ctrlKey) return character && withCtrl.includes(key) ? `ctrl+${key}` : undefined;
	if (key === "Tab" && shiftKey) return "shift+tab";
	return character ? keyOfCharacter(key) : named.get(key);
}
