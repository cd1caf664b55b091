package ui

import (
	"fmt"
	"io"
	"os"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"drl/internal/store/save"
	"drl/internal/store/settings"
	"drl/internal/ui/driver"
	"drl/internal/ui/term"
)

// nullTty is a terminal device that swallows its output.
type nullTty struct {
	*io.PipeReader
	input *io.PipeWriter
}

func (nullTty) Start() error                   { return nil }
func (nullTty) Stop() error                    { return nil }
func (t nullTty) Drain() error                 { return t.input.Close() }
func (nullTty) NotifyResize(func())            {}
func (nullTty) Write(data []byte) (int, error) { return len(data), nil }
func (nullTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 120, Height: 30}, nil
}

// pacing presses a key whenever the game waits for one.
type pacing struct {
	*term.Screen
	b     *testing.B
	steps int
}

func (p *pacing) Next(wait time.Duration) driver.Event {
	p.steps++
	switch {
	case wait == 0:
		p.steps--
		return driver.Event{}
	case p.steps == 1:
		p.b.ResetTimer()
	case p.steps > p.b.N:
		p.b.StopTimer()
		return driver.Event{Kind: driver.Quit}
	}
	return driver.Event{Kind: driver.Press, Key: []settings.Key{"left", "right"}[p.steps%2]}
}

// BenchmarkKeyToScreen is one step on a deep floor: the command, its recording,
// its share of the autosaves, the drawing, and tcell's output in true colour.
func BenchmarkKeyToScreen(b *testing.B) {
	b.Setenv("TERM", "xterm-256color")
	b.Setenv("COLORTERM", "truecolor")
	s := atMenu(b)
	s.request.Direct, s.request.Setup.Depth, s.request.Setup.God = true, 12, true
	s.write(s.home(settings.FileName), "animation = \"off\"\nmore = false")
	s.options.Open = func(chosen *settings.Settings) (driver.Terminal, error) {
		var tty nullTty
		tty.PipeReader, tty.input = io.Pipe()
		screen, err := tcell.NewTerminfoScreenFromTty(tty)
		if err != nil {
			return nil, err
		}
		opened, err := term.On(screen, chosen)
		return &pacing{Screen: opened, b: b}, err
	}
	b.ReportAllocs()
	if err := Play(s.options); err != nil {
		b.Fatal(err)
	}
}

// BenchmarkMenuWith200Runs is the start of the program up to the main menu, and up to the list of runs.
func BenchmarkMenuWith200Runs(b *testing.B) {
	s := atMenu(b)
	const campaign = "../../testdata/formats/v1-campaign.save"
	data, err := os.ReadFile(campaign)
	if _, damage := save.SavedGame.Decode(data); err != nil || damage != nil {
		b.Fatal(err, damage)
	}
	for run := range 200 {
		s.write(s.home("saves", fmt.Sprint(run), "current.sav"), string(data))
		s.write(s.home("saves", fmt.Sprint(run), "previous.sav"), string(data))
	}
	for name, script := range map[string]string{"menu": "", "list": "c"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s.again().play(keys(script))
			}
		})
	}
}
