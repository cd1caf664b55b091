// Files that come into the editor, and that leave it.
import { isLua } from "#editor/code.js";
import { fromBase64, toBase64 } from "#page/bytes.js";
import { download } from "#page/dom.js";
import { manifestOf, pageWith } from "#page/parts.js";
/** @import { Engine } from "#page/engine.js" */
/** @import { Project } from "#page/messages.js" */

const mostBytes = 128 << 20;

/** @param {Project} project */
const baseName = ({ name }) => name.replace(/\.module$/, "");

/** @param {File} file */
async function contentOf(file) {
	if (file.size > mostBytes) throw new Error(`${file.name}: the file is larger than ${mostBytes >> 20} MB`);
	return toBase64(new Uint8Array(await file.arrayBuffer()));
}

/**
 * Reads a pack, an exported page, or the files of one mod.
 * @param {Engine} engine
 * @param {File[]} files
 * @returns {Promise<Project>}
 */
export async function readFiles(engine, files) {
	const [first] = files;
	if (files.length === 1 && /\.html?$/i.test(first.name)) {
		const project = manifestOf(new DOMParser().parseFromString(await first.text(), "text/html"))?.project;
		if (!project) throw new Error(`${first.name}: this page holds no level`);
		return project;
	}
	if (files.length === 1 && !isLua(first.name)) return engine.ask("unpack", { name: first.name, data: await contentOf(first) });
	const contents = await Promise.all(files.map(async (file) => [file.name, await contentOf(file)]));
	return { name: (files.find((file) => isLua(file.name)) ?? first).name.replace(/\.[^.]*$/, ""), files: Object.fromEntries(contents) };
}

/**
 * @param {Engine} engine
 * @param {Project} project
 */
export async function savePack(engine, project) {
	download(`${baseName(project)}.zip`, fromBase64(await engine.ask("pack", { project })));
}

/**
 * Saves a lone script as it is, and anything more as a pack.
 * @param {Engine} engine
 * @param {Project} project
 */
export async function save(engine, project) {
	const [[path, content], ...others] = Object.entries(project.files);
	if (others.length === 0 && isLua(path)) download(path, fromBase64(content));
	else await savePack(engine, project);
}

/**
 * @param {Project} project
 * @param {{ title: string, launch: string }} game
 */
export function savePage(project, game) {
	download(`${baseName(project)}.html`, pageWith({ kind: "game", project, ...game }));
}
