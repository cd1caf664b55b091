// Package web holds the HTML, CSS and JavaScript of the pages that drl export writes. docs/architecture.md says how they fit together.
// It is for that command alone, and its names may change.
package web

import "embed"

// Files holds all that goes into a page, but for the engine and the font.
//
//go:embed page editor worker/worker.js codemirror/codemirror.min.js codemirror/LICENSES.txt
var Files embed.FS
