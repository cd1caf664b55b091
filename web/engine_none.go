//go:build !prebuilt

package web

// Prebuilt says whether there is an [Engine].
const Prebuilt = false

// Engine is nil, as only a release carries one.
var Engine []byte
