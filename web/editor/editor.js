// The editor's page: what is open, and what each button does.
import { Code } from "#editor/code.js";
import { askName, askToGiveUp, chooseDraft, chooseExample, showLink } from "#editor/dialogs.js";
import { Drafts } from "#editor/drafts.js";
import { readFiles, save, savePack, savePage } from "#editor/files.js";
import { hasLink, linkedProject, linkTo } from "#editor/link.js";
import { addPanelTabs } from "#editor/panels.js";
import { showReference } from "#editor/reference.js";
import { Workshop } from "#editor/workshop.js";
import { showAbout } from "#page/about.js";
import { byId, mount, notify, wordsOf } from "#page/dom.js";
import { Engine } from "#page/engine.js";
import { manifest } from "#page/parts.js";
/** @import { Draft } from "./drafts.js" */
/** @import { Choice, Library, Project } from "#page/messages.js" */

mount("editor");

/** @type {Library | undefined} */
let library;
/** This engine runs none of the user's scripts, and so always answers. */
const clerk = new Engine({ notice: notify });
const drafts = new Drafts();
const code = new Code(edited, () => library);
const workshop = new Workshop(code);

/** @param {boolean} byEdit */
const keep = (byEdit) => drafts.keep({ project: code.project, shown: code.current, choice: workshop.choice }, byEdit);

function edited() {
	keep(true);
	workshop.edited();
}

/**
 * Shows a project, unless the engine objects to it.
 * @param {Project} project
 * @param {string} [shown]
 */
async function show(project, shown) {
	code.open(project, await clerk.ask("read", { project }), shown);
	byId("name").textContent = project.name;
	document.title = `${project.name} · drl editor`;
}

/**
 * @param {Draft} draft
 * @param {string} [id]
 */
async function open(draft, id) {
	if (drafts.atRisk && !await askToGiveUp(code.name)) return;
	await show(draft.project, draft.shown);
	drafts.turnTo(draft, id);
	workshop.opened(draft.choice);
	byId("curtain").hidden = true;
	code.focus();
	await keep(false);
}

/**
 * Makes a handler that tells of its failure.
 * @template {unknown[]} Args
 * @param {(...args: Args) => unknown} action
 */
const guarded = (action) => async (/** @type {Args} */ ...args) => {
	try {
		await action(...args);
	} catch (error) {
		notify(wordsOf(error));
	}
};

const openFiles = guarded(async (/** @type {File[]} */ files) => files.length && open({ project: await readFiles(clerk, files) }));

/** Opens the link's level. Taking it out of the address lets a reload come back to the draft. */
const followLink = guarded(async () => {
	if (!hasLink()) return;
	await open({ project: await linkedProject() });
	history.replaceState(null, "", manifest.kind === "editor" ? location.href.split("#")[0] : "#edit");
});

/**
 * Adds a file, renames one or, with no new path, deletes it.
 * @param {string} from
 * @param {string} [to]
 */
async function moveFile(from, to) {
	const files = new Map(Object.entries(code.project.files)), content = files.get(from) ?? "";
	if (to !== undefined && to !== from && files.has(to)) throw new Error(`There is a ${to} already.`);
	if (to) await clerk.ask("pack", { project: { name: code.name, files: { [to]: "" } } }); // it refuses a name that a pack would lose
	files.delete(from);
	if (to !== undefined) files.set(to, content);
	await show({ name: code.name, files: Object.fromEntries(files) }, to);
	edited();
}

/** @param {Partial<Choice>} change */
function choose(change) {
	workshop.choose(change);
	keep(false);
}

/** @param {number} step */
function stepSeed(step) {
	const typed = byId("seed", HTMLInputElement).value.trim(), seed = BigInt(/^\d{1,15}$/.test(typed) ? typed : workshop.choice.seed) + BigInt(step);
	choose({ seed: String(seed < 0 ? 0 : seed) });
}

const togglePlay = () => workshop.viewer.mode === "map" ? workshop.viewer.play(workshop.job) : workshop.viewer.stop();

/** @type {Record<string, () => unknown>} */
const buttons = {
	"name": () => askName("Rename the mod", code.name, (name) => show({ ...code.project, name }, code.current).then(edited)),
	"examples": () => library && chooseExample(library, guarded(open)),
	"open": () => chooseDraft(drafts, guarded(open), () => byId("picker").click()),
	"save": () => save(clerk, code.project),
	"pack": () => savePack(clerk, code.project),
	"share": async () => showLink(await linkTo(code.project)),
	"export": async () => savePage(code.project, await workshop.launch()),
	"about": showAbout,
	"add": () => askName("Add a file", "another.lua", (path) => moveFile("", path)),
	"file": () => askName("Rename or delete the file", code.current, (path) => moveFile(code.current, path), () => moveFile(code.current)),
	"seed-before": () => stepSeed(-1),
	"seed-after": () => stepSeed(1),
	"play": togglePlay,
	"solve": () => workshop.solve(),
	"bot": () => workshop.bot(),
	"check": () => workshop.check(),
};

function listen() {
	const picker = byId("picker", HTMLInputElement);
	for (const [id, action] of Object.entries(buttons)) byId(id).onclick = guarded(action);
	for (const id of ["level", "difficulty"]) byId(id).onchange = () => choose({ [id]: byId(id, HTMLSelectElement).value });
	byId("seed").onchange = () => stepSeed(0);
	picker.onchange = () => openFiles([...picker.files ?? []]).then(() => picker.value = "");
	addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
	addEventListener("drop", (event) => {
		if (!event.dataTransfer?.files.length) return;
		event.preventDefault();
		event.stopPropagation();
		openFiles([...event.dataTransfer.files]);
	}, { capture: true });
	addEventListener("keydown", (event) => {
		const id = { Enter: "play", s: "save", o: "open" }[event.key];
		if (!id || !event.ctrlKey && !event.metaKey || document.querySelector("dialog")) return;
		event.preventDefault();
		byId(id).click();
		if (id === "play" && workshop.viewer.mode === "map") code.focus();
	});
	addEventListener("hashchange", followLink);
	addPanelTabs();
}

/** Opens the link's level, or else the last draft, the page's own level, or a new one. */
export async function openEditor() {
	listen();
	const last = await drafts.last();
	await followLink();
	if (!code.name && last) await guarded(open)(last.draft, last.id);
	if (!code.name && manifest.project) await guarded(open)({ project: manifest.project });
	library = await clerk.ask("library", {});
	if (!code.name) await open({ project: library.templates[0].project });
	showReference(library);
}
