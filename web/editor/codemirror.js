import { unpack } from "#page/parts.js";

/** @type {typeof import("../codemirror/index.js")} */
export const cm = await import(URL.createObjectURL(await unpack("codemirror", "text/javascript").blob()));
