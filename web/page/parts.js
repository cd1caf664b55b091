// The page as a file: what it carries, and copies of it that carry another game.
import { fromAscii85 } from "#page/bytes.js";
import { byId } from "#page/dom.js";
/** @import { Manifest } from "./messages.js" */

/**
 * Returns what a page holds, or undefined if drl has not written it.
 * @param {Document} page
 * @returns {Manifest | undefined}
 */
export function manifestOf(page) {
	const json = page.getElementById("drl-manifest")?.textContent;
	return json ? JSON.parse(json) : undefined;
}

export const manifest = /** @type {Manifest} */ (manifestOf(document));

export const hasEditor = document.getElementById("codemirror") !== null;

/**
 * Unpacks one of the page's compressed parts.
 * @param {string} id
 * @param {string} type
 */
export function unpack(id, type) {
	const part = byId(id);
	const packed = fromAscii85(part.textContent).subarray(0, Number(part.dataset.size));
	return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
}

const splash = byId("app").outerHTML;

/**
 * Returns this page with other contents. It has nothing that a host or an extension has added.
 * @param {Manifest} contents
 */
export function pageWith(contents) {
	const parts = (/** @type {Element} */ parent) => [...parent.querySelectorAll(":scope > [data-part]")].map((part) => part.outerHTML).join("\n");
	const title = Object.assign(document.createElement("title"), { textContent: contents.title }).outerHTML;
	const json = JSON.stringify(contents).replaceAll("<", "\\u003c");
	return `<!doctype html>\n<html lang="en">\n<head>\n${parts(document.head)}\n${title}\n</head>\n<body>\n${splash}\n` +
		`<script type="application/json" id="drl-manifest">${json}</script>\n${parts(document.body)}\n</body>\n</html>\n`;
}
