package api_test

import (
	"testing"

	"drl/api/internal/raw"
	"drl/lua"
)

// TestMain holds every test here to leaving alone the table that all games share.
func TestMain(m *testing.M) {
	m.Run()
	for key := range lua.Pairs(raw.Empty) {
		panic("raw.Empty has been given the key " + key.String())
	}
}
