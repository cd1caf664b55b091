import js from "@eslint/js";
import globals from "globals";

export default [
	{ ignores: ["codemirror/codemirror.min.js"] },
	js.configs.recommended,
	{
		rules: {
			eqeqeq: "error",
			"prefer-const": "error",
			"no-var": "error",
			// Text from scripts and file names stays text.
			"no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
		},
	},
	{ files: ["page/**", "editor/**", "test/**"], languageOptions: { globals: globals.browser } },
	{ files: ["worker/**"], languageOptions: { sourceType: "script", globals: { ...globals.worker, Go: "readonly" } } },
	{ files: ["test/**", "codemirror/bundle.js"], languageOptions: { globals: globals.node } },
];
