package main

import (
	"strings"
	"testing"
	"time"
)

func TestTheBarTellsTheTimeLeftAndLeavesNoTrace(t *testing.T) {
	var screen strings.Builder
	p := &progress{terminal: &screen, unit: "games", start: time.Now().Add(-time.Minute)}
	p.show(1, 4)
	p.clear()
	p.clear()
	const line = "games [=====               ] 1/4, 3m"
	drawn, rest, _ := strings.Cut(screen.String(), "\r")
	if !strings.HasPrefix(drawn, line) || rest != strings.Repeat(" ", len(drawn))+"\r" {
		t.Errorf("the terminal got %q", screen.String())
	}
}
