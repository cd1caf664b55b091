// Package released lets tests hold the project to its promise that what a release
// offered stays. It knows only lists of names, which are kept in testdata/released.
package released

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Keeps fails unless the file lists exactly the present lines. UPDATE_GOLDEN adds
// new ones to it, and never takes one out.
func Keeps(t *testing.T, path string, present []string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range without(listed, present) {
		t.Errorf("%s: this was released, and is gone or changed: %s", path, line)
	}
	added := without(present, listed)
	if len(added) == 0 {
		return
	}
	if os.Getenv("UPDATE_GOLDEN") == "" {
		t.Fatalf("%s lacks these; UPDATE_GOLDEN=1 adds them, for good:\n%s", path, strings.Join(added, "\n"))
	}
	all := slices.Compact(slices.Sorted(slices.Values(append(listed, added...))))
	if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}

func without(lines, others []string) []string {
	others = slices.Sorted(slices.Values(others))
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		_, found := slices.BinarySearch(others, line)
		return found
	})
}
