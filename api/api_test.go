package api_test

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestNothingIsDeclaredByInit(t *testing.T) {
	for _, pattern := range []string{"*.go", "internal/*/*.go"} {
		files, err := filepath.Glob(pattern)
		if err != nil || len(files) == 0 {
			t.Fatalf("no file matches %s: %v", pattern, err)
		}
		for _, file := range files {
			if strings.Contains(readText(t, file), "\nfunc init()") {
				t.Errorf("%s has an init, which runs in the order of files' names; list it in its package's Set", file)
			}
		}
	}
}
