// What the editor takes from CodeMirror. "npm run bundle" makes codemirror.min.js of it.
export { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap, snippet } from "@codemirror/autocomplete";
export { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
export { bracketMatching, HighlightStyle, indentOnInput, indentUnit, StreamLanguage, syntaxHighlighting, syntaxTree } from "@codemirror/language";
export { json } from "@codemirror/legacy-modes/mode/javascript";
export { lua } from "@codemirror/legacy-modes/mode/lua";
export { xml } from "@codemirror/legacy-modes/mode/xml";
export { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
export { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
export { EditorState } from "@codemirror/state";
export {
	crosshairCursor, drawSelection, EditorView, highlightActiveLine, highlightActiveLineGutter, highlightSpecialChars, hoverTooltip, keymap,
	lineNumbers, rectangularSelection,
} from "@codemirror/view";
export { tags } from "@lezer/highlight";
