package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// progress is a bar on a terminal, which appears once the work has taken a
// moment. Elsewhere it shows nothing. The usual library for this would link an
// HTTP server into the game.
type progress struct {
	terminal    io.Writer // nil if there is none
	start, next time.Time // of the work, and of the next drawing
	unit        string
	drawn       int // the width of the line on the screen
}

const (
	quickWork   = 300 * time.Millisecond
	redrawAfter = 100 * time.Millisecond
	barWidth    = 20
)

func newProgress(w io.Writer, unit string) *progress {
	p := &progress{unit: unit, start: time.Now(), next: time.Now().Add(quickWork)}
	if isTerminal(w) {
		p.terminal = w
	}
	return p
}

func (p *progress) show(done, total int64) {
	if now := time.Now(); p.terminal != nil && now.After(p.next) {
		p.next = now.Add(redrawAfter)
		p.draw(p.unit + " " + progressLine(done, total, now.Sub(p.start)))
	}
}

func progressLine(done, total int64, elapsed time.Duration) string {
	share := float64(max(done, 1)) / float64(max(total, done, 1))
	left := time.Duration(min(elapsed.Seconds()*(1/share-1), 1e9)) * time.Second
	return fmt.Sprintf("[%-*s] %d/%d, %s left", barWidth, strings.Repeat("=", int(share*barWidth)), done, total, left)
}

// clear takes the bar off the line, for other output or for good.
func (p *progress) clear() {
	if p.drawn > 0 {
		p.draw("")
	}
}

func (p *progress) draw(line string) {
	_, _ = fmt.Fprintf(p.terminal, "%-*s\r", p.drawn, line) // a bar that cannot be drawn is no reason to stop
	p.drawn = len(line)
}
