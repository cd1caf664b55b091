package solve

import (
	"strings"
	"testing"
)

// A name that fits nothing is misspelt, or gone, and its native would count as a change to the game.
func TestEachRoleNamesNativesThatExist(t *testing.T) {
	for _, r := range roles {
		for pattern := range strings.FieldsSeq(r.names) {
			found := false
			for name := range knownRoles() {
				found = found || fits(name, pattern)
			}
			if !found {
				t.Errorf("no native is named %s", pattern)
			}
		}
	}
}
