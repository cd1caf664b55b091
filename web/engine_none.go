//go:build !prebuilt

package web

// Engine is nil, as only a release carries one.
var Engine []byte
