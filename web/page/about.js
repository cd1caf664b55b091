import { make, showDialog } from "#page/dom.js";
import { unpack } from "#page/parts.js";

/** Says what the page is, with the licences of what it carries. */
export async function showAbout() {
	const licences = await unpack("notices", "text/plain").text();
	showDialog("About this page",
		make("p", {}, "It runs drl, a roguelike whose levels are Lua scripts. It needs no network, and sends nothing anywhere."),
		make("p", {}, "Saves and drafts are kept in this browser, until you clear its data. " +
			"A recording that you download plays with “drl replay”."),
		make("details", {}, make("summary", {}, "Licences"), make("pre", {}, licences)));
}
