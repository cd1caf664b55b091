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
	what        string
	done, total int64
	start, next time.Time // of the work, and of the next drawing
	drawn       int       // the width of the line on the screen
}

const (
	quickWork   = 300 * time.Millisecond
	redrawAfter = 100 * time.Millisecond
	barWidth    = 20
)

func newProgress(w io.Writer, what string) *progress {
	p := &progress{what: what, start: time.Now(), next: time.Now().Add(quickWork)}
	if isTerminal(w) {
		p.terminal = w
	}
	return p
}

func (p *progress) step() { p.show(p.done+1, p.total) }

func (p *progress) show(done, total int64) {
	p.done, p.total = done, total
	if now := time.Now(); p.terminal != nil && now.After(p.next) {
		p.next = now.Add(redrawAfter)
		p.draw(p.line(now.Sub(p.start)))
	}
}

func (p *progress) line(elapsed time.Duration) string {
	share := float64(max(p.done, 1)) / float64(max(p.total, p.done, 1))
	left := time.Duration(min(elapsed.Seconds()*(1/share-1), 1e9)) * time.Second
	return fmt.Sprintf("%s [%-*s] %d/%d, %s left", p.what, barWidth, strings.Repeat("=", int(share*barWidth)), p.done, p.total, left)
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
