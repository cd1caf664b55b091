//go:build prebuilt

package web

import _ "embed"

// Prebuilt says whether there is an [Engine].
const Prebuilt = true

// Engine is the one that a release carries.
//
//go:embed engine.zip
var Engine []byte
