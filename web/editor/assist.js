// Completion and hover, from the API's declarations.
import { cm } from "#editor/codemirror.js";
import { cardView } from "#editor/reference.js";
import { make } from "#page/dom.js";
/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** @import { EditorState } from "@codemirror/state" */
/** @import { Card, Library } from "#page/messages.js" */

const keywords = ("and break do else elseif end false for function if in local nil not or repeat return then true until while " +
	"assert error ipairs next pairs pcall print select setmetatable tonumber tostring type unpack").split(" ");

/** @param {Card} card */
const inBlueprint = (card) => card.kind === "field" || card.kind === "hook";

/**
 * Returns "string", "comment" or the like, for the character before a position.
 * @param {EditorState} state
 * @param {number} position
 */
const tokenBefore = (state, position) => cm.syntaxTree(state).resolveInner(position, -1).name;

/**
 * Finds the bracket that is open at a position, the text before it, and how many commas lie between.
 * @param {EditorState} state
 * @param {number} position
 */
function enclosing(state, position) {
	const from = Math.max(position - 50_000, 0), text = state.sliceDoc(from, position);
	for (let at = text.length - 1, depth = 0, commas = 0; at >= 0; at--) {
		if (!"(){},".includes(text[at]) || /string|comment/.test(tokenBefore(state, from + at + 1))) continue;
		if (text[at] === ",") commas += depth ? 0 : 1;
		else if (")}".includes(text[at])) depth++;
		else if (depth-- === 0) return { bracket: text[at], before: text.slice(Math.max(at - 200, 0), at), commas };
	}
	return { bracket: "", before: "", commas: 0 };
}

/** What the editor can say about a place in a script. */
class Assistant {
	#library;

	/** @param {Library} library */
	constructor(library) {
		this.#library = library;
	}

	/**
	 * Returns what may follow "owner." or "owner:". A name that the API does not have may be any being, item or coord.
	 * @param {string} owner
	 * @param {string} separator
	 */
	#members(owner, separator) {
		const { cards, parents } = this.#library, members = cards.filter((card) => !inBlueprint(card) && card.kind !== "constant");
		const owners = members.some((card) => card.owner === owner) ? [owner] : ["being", "item", "coord", "area"];
		for (const known of owners) if (parents[known] && !owners.includes(parents[known])) owners.push(parents[known]);
		return members.filter((card) => owners.includes(card.owner) && (separator === ":" ? card.kind === "method" : card.kind !== "method"));
	}

	#globals() {
		return this.#library.cards.filter((card) => card.kind === "constant" || card.owner === "");
	}

	/**
	 * Returns the fields and hooks of the blueprint, if the position is where one of its keys begins.
	 * @param {EditorState} state
	 * @param {number} position
	 */
	#fields(state, position) {
		const { bracket, before } = enclosing(state, position), kind = /\bregister_(\w+)[^{}=]*$/.exec(before)?.[1];
		const atKey = /[{,;]\s*(--.*\n\s*)*$/.test(state.sliceDoc(Math.max(position - 500, 0), position));
		if (bracket !== "{" || !kind || !atKey) return [];
		const ofItsType = (/** @type {string} */ owner) => kind === "item" && /^item/i.test(owner);
		return this.#library.cards.filter((card) => inBlueprint(card) && (card.owner === kind || ofItsType(card.owner)));
	}

	/**
	 * Returns the entries that a word may be, from what stands before it.
	 * @param {EditorState} state
	 * @param {number} position
	 */
	#candidates(state, position) {
		const member = /(\w*)(?<!\.)([.:])$/.exec(state.sliceDoc(Math.max(position - 60, 0), position));
		const cards = member ? this.#members(member[1], member[2]) : this.#fields(state, position);
		return member || cards.length ? { cards, global: false } : { cards: this.#globals(), global: true };
	}

	/**
	 * Returns the registry whose ids a string is likely to be one of.
	 * @param {EditorState} state
	 * @param {number} quote
	 */
	#registry(state, quote) {
		const lead = state.sliceDoc(state.doc.lineAt(quote).from, quote), { bracket, before, commas } = enclosing(state, quote);
		const key = /\b(being|item)\s*=\s*$/.exec(lead)?.[1], callee = /(\w+)([.:])(\w+)\s*$/.exec(before);
		if (key) return `${key}s`;
		if (/\]\s*==?\s*(\{\s*)?$/.test(lead)) return "cells";
		const card = bracket === "(" && callee ? this.#members(callee[1], callee[2]).find(({ name }) => name === callee[3]) : undefined;
		return `${/([a-z]+)_id/.exec(card?.params[commas]?.[1] ?? "")?.[1]}s`;
	}

	/** @param {CompletionContext} context */
	complete(context) {
		const { state, pos } = context, word = context.matchBefore(/\w*/), from = word?.from ?? pos, lead = state.sliceDoc(from - 1, from);
		if (/comment/.test(tokenBefore(state, pos)) || /^\d/.test(word?.text ?? "")) return null;
		if (/string/.test(tokenBefore(state, pos))) {
			const ids = /["']/.test(lead) && !/string/.test(tokenBefore(state, from - 1)) && this.#library.stock[this.#registry(state, from - 1)];
			return ids ? { from, validFor: /^\w*$/, options: ids.map(({ id, name }) => ({ label: id, detail: name, type: "text" })) } : null;
		}
		const { cards, global } = this.#candidates(state, from);
		if (from === pos && !context.explicit && (global || !/[.:]/.test(lead))) return null;
		const options = new Map(cards.map((card) => [card.name, completionOf(card)]));
		if (global) {
			const owners = this.#library.cards.filter((card) => card.owner && !inBlueprint(card) && card.kind !== "constant").map((card) => card.owner);
			const locals = [...state.doc.toString().matchAll(/\blocal\s+(?:function\s+)?(\w+)/g)].filter((found) => found.index + found[0].length !== pos);
			for (const label of owners) options.set(label, { label, type: "namespace" });
			for (const [, label] of locals) options.set(label, { label, type: "variable" });
			for (const label of keywords) options.set(label, { label, type: "keyword" });
		}
		// Enter after a whole keyword must begin a new line.
		return global && keywords.includes(word?.text ?? "") ? null : { from, options: [...options.values()] };
	}

	/**
	 * @param {EditorState} state
	 * @param {number} position
	 */
	hover(state, position) {
		const word = state.wordAt(position);
		if (!word || /string|comment/.test(tokenBefore(state, word.to))) return null;
		const cards = this.#candidates(state, word.from).cards.filter(({ name }) => name === state.sliceDoc(word.from, word.to)).slice(0, 3);
		return cards.length ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: make("div", {}, ...cards.map(cardView)) }) } : null;
	}
}

/**
 * @param {Card} card
 * @returns {Completion}
 */
function completionOf(card) {
	const names = card.params.map(([name]) => name).join(", "), parameters = names ? `( ${names} )` : "()";
	const code = card.kind === "hook" ? `function ${parameters}\n\t\${}\nend,` : "${}";
	return {
		label: card.name, type: { hook: "method", field: "property" }[card.kind] ?? card.kind, info: () => cardView(card),
		detail: card.kind === "function" || card.kind === "method" ? parameters : undefined,
		apply: inBlueprint(card) ? cm.snippet(`${card.name} = ${code}`) : undefined,
	};
}

/**
 * Returns the extensions for a script.
 * @param {() => Library | undefined} library which arrives a moment after the editor
 */
export function assistance(library) {
	const assistant = () => {
		const known = library();
		return known && new Assistant(known);
	};
	return [
		cm.autocompletion({ override: [(context) => assistant()?.complete(context) ?? null], icons: false }),
		cm.hoverTooltip((view, position) => assistant()?.hover(view.state, position) ?? null),
	];
}
