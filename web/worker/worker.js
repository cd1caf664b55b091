// Runs the engine, after Go's wasm_exec.js. The page posts the compiled module, and orders as JSON.

/** @type {string[]} */
const early = [];

/** @param {WebAssembly.Module} module */
async function run(module) {
	const go = new Go();
	const instance = await WebAssembly.instantiate(module, go.importObject);
	const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
	self.deliver = (message) => postMessage([message, memory.buffer.byteLength]);
	const ended = go.run(instance);
	early.splice(0).forEach((order) => self.receive?.(order));
	await ended;
	throw new Error("it has run out of memory, or crashed");
}

onmessage = ({ data }) => {
	if (typeof data !== "string") run(data).catch(reportError);
	else if (self.receive) self.receive(data);
	else early.push(data);
};
