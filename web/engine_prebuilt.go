//go:build prebuilt

package web

import _ "embed"

// Engine is the one that a release carries.
//
//go:embed engine.zip
var Engine []byte
