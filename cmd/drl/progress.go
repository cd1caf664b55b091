package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// progress is a bar on a terminal, which appears once the work has taken a
// moment. Elsewhere it shows nothing.
type progress struct {
	bar     *progressbar.ProgressBar
	start   time.Time
	pending int
}

const quickWork = 300 * time.Millisecond

func newProgress(w io.Writer, total int64, what string) *progress {
	p := &progress{start: time.Now()}
	if isTerminal(w) {
		p.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(what),
			progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(100*time.Millisecond))
	}
	return p
}

func (p *progress) step() {
	if p.pending++; p.bar != nil && time.Since(p.start) > quickWork {
		_ = p.bar.Add(p.pending) // a bar that cannot be drawn is no reason to stop
		p.pending = 0
	}
}

// clear takes the bar off the line, for other output or for good.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
