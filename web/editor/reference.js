import { byId, make } from "#page/dom.js";
/** @import { Card, Library } from "#page/messages.js" */

/** @param {Pick<Card, "signature" | "doc">} card */
export const cardView = ({ signature, doc }) => make("div", { className: "card" }, make("code", {}, signature), make("p", {}, doc));

const mostFound = 150;

/**
 * Fills the panel of the reference: the API by topic, the stock ids, and a search of both.
 * @param {Library} library
 */
export function showReference(library) {
	const stock = Object.entries(library.stock).flatMap(([registry, entries]) =>
		entries.map(({ id, name }) => ({ topic: `stock ${registry}`, name: id, signature: `"${id}"`, doc: name })));
	const cards = [...library.cards, ...stock], search = byId("search", HTMLInputElement), topic = byId("topic", HTMLSelectElement);
	topic.replaceChildren(...[...new Set(cards.map((card) => card.topic))].map((name) => make("option", {}, name)));
	topic.value = "blueprint: level";

	function list() {
		const wanted = search.value.trim().toLowerCase(), has = (/** @type {string} */ text) => text.toLowerCase().includes(wanted);
		const rank = (/** @type {typeof cards[0]} */ card) => [card.name.toLowerCase() === wanted, has(card.name), has(card.signature), has(card.doc)].indexOf(true);
		const found = wanted ? cards.filter((card) => rank(card) >= 0).sort((a, b) => rank(a) - rank(b)).slice(0, mostFound) :
			cards.filter((card) => card.topic === topic.value);
		byId("cards").replaceChildren(...found.map((card) => {
			const view = cardView(card);
			if (wanted) view.prepend(make("small", {}, card.topic));
			return view;
		}));
		if (found.length === 0) byId("cards").append(make("p", { className: "empty" }, "The reference has nothing like that."));
		byId("cards").scrollTop = 0;
	}
	search.oninput = list;
	topic.onchange = () => {
		search.value = "";
		list();
	};
	list();
}
