// A project in the fragment of an address: JSON with a character for each byte of a file, deflated, in base64url.
import { fromBase64, toBase64 } from "#page/bytes.js";
/** @import { Project } from "#page/messages.js" */

const prefix = "#source=";
const mostBytes = 32 << 20;

export const hasLink = () => location.hash.startsWith(prefix);

/**
 * @param {Record<string, string>} files
 * @param {(content: string) => string} change
 */
const mapFiles = (files, change) => Object.fromEntries(Object.entries(files).map(([path, content]) => [path, change(content)]));

/** @param {Project} project */
export async function linkTo({ name, files }) {
	const json = JSON.stringify({ name, files: mapFiles(files, (content) => atob(content)) });
	const packed = await new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
	return location.href.split("#")[0] + prefix + toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @returns {Promise<Project>} */
export async function linkedProject() {
	let size = 0;
	try {
		const packed = fromBase64(location.hash.slice(prefix.length).replaceAll("-", "+").replaceAll("_", "/"));
		const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader(), chunks = [];
		for (let next = await reader.read(); !next.done && (size += next.value.length) <= mostBytes; next = await reader.read()) chunks.push(next.value);
		const { name, files } = JSON.parse(await new Blob(chunks).text());
		return { name: String(name), files: mapFiles(files, (content) => btoa(content)) };
	} catch {
		throw new Error(size > mostBytes ? `The link holds more than ${mostBytes >> 20} MB.` : "The link is damaged; it may have been cut short on its way.");
	}
}
