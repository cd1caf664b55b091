/** Go's own glue, from wasm_exec.js. */
declare class Go {
	importObject: WebAssembly.Imports;
	run(instance: WebAssembly.Instance): Promise<void>;
}

/** The two ends of the line to internal/ui/web/worker, which sets the first. */
interface WorkerGlobalScope {
	receive?: (order: string) => void;
	deliver: (message: string) => void;
}
