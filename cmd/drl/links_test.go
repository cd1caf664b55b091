package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link       = regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAName = regexp.MustCompile(`[^\w -]`)
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	t.Chdir("../..")
	pages, _ := filepath.Glob("docs/*.md")
	for _, page := range append(pages, "README.md") {
		if page != "README.md" && !strings.Contains(read(t, "README.md"), "]("+filepath.ToSlash(page)+")") {
			t.Errorf("the README does not list %s", page)
		}
		for _, m := range link.FindAllStringSubmatch(read(t, page), -1) {
			target := page
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(page), m[1])
			}
			if _, err := os.Stat(target); err != nil || m[2] != "" && !slices.Contains(anchors(read(t, target)), m[2]) {
				t.Errorf("%s: %s leads nowhere", page, m[0])
			}
		}
	}
}

func anchors(page string) (names []string) {
	for _, m := range heading.FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(notInAName.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
	}
	return names
}
