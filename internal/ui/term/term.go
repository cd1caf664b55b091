// Package term is the real terminal: it shows canvases, and turns keys, the
// mouse and signals into events. It alone knows tcell, and it knows no game.
package term

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	xterm "golang.org/x/term"

	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
)

// ErrNoTerminal means that there is no terminal to play on.
var ErrNoTerminal = errors.New("no terminal")

// Screen is an open terminal. Wake is the only method for other goroutines.
type Screen struct {
	screen   tcell.Screen
	settings *settings.Settings
	shown    []canvas.Cell
	manner   canvas.Display // in which that was shown
	hasMouse bool

	input   chan tcell.Event
	signals chan os.Signal
	wake    chan struct{}
	done    chan struct{}
	buttons tcell.ButtonMask
	close   sync.Once
}

// Open takes over the terminal, until Close.
func Open(s *settings.Settings) (*Screen, error) {
	if !xterm.IsTerminal(int(os.Stdin.Fd())) || !xterm.IsTerminal(int(os.Stdout.Fd())) {
		return nil, ErrNoTerminal
	}
	if s.Colors == "true" {
		// This is tcell's only switch for a terminal that does not announce true colour.
		_ = os.Setenv("COLORTERM", "truecolor")
	}
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoTerminal, err)
	}
	screen, err := tcell.NewTerminfoScreenFromTty(&keyboard{Tty: tty})
	if err != nil {
		return nil, fmt.Errorf("%w that can move its cursor (TERM is %q)", ErrNoTerminal, os.Getenv("TERM"))
	}
	t, err := On(screen, s)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoTerminal, err)
	}
	return t, nil
}

// On is [Open] for a given tcell screen.
func On(screen tcell.Screen, s *settings.Settings) (*Screen, error) {
	t := &Screen{
		screen: screen, settings: s, input: make(chan tcell.Event, 256),
		signals: make(chan os.Signal, 4), wake: make(chan struct{}, 1), done: make(chan struct{}),
	}
	signal.Notify(t.signals, append(jobSignals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)...)
	if err := screen.Init(); err != nil {
		signal.Stop(t.signals)
		return nil, err
	}
	t.prepare()
	go screen.ChannelEvents(t.input, t.done)
	return t, nil
}

func (t *Screen) prepare() {
	t.hasMouse = false
	t.followSettings()
	// tcell asks for the application keypad but misreads it, so ask for digits again.
	if tty, has := t.screen.Tty(); has && tty != nil {
		_, _ = tty.Write([]byte("\x1b>"))
	}
}

func (t *Screen) followSettings() {
	if t.settings.Mouse && !t.hasMouse {
		t.screen.EnableMouse()
	} else if !t.settings.Mouse && t.hasMouse {
		t.screen.DisableMouse()
	}
	t.hasMouse = t.settings.Mouse
}

// Close restores the terminal. Closing again does nothing.
func (t *Screen) Close() {
	t.close.Do(func() {
		t.dropInput()
		close(t.done)
		t.screen.Fini()
		signal.Stop(t.signals)
	})
}

// dropInput comes before tcell lets go of the terminal, which it cannot do while its queues are full.
func (t *Screen) dropInput() {
	tty, _ := t.screen.Tty()
	keys, isReal := tty.(*keyboard)
	if !isReal {
		return
	}
	keys.muted.Store(true)
	for open := true; open; {
		select {
		case _, open = <-t.input:
		case <-time.After(patience / 2):
			return
		}
	}
}

// Display says what the terminal can show now.
func (t *Screen) Display() canvas.Display {
	d := canvas.Display{ASCII: t.settings.Glyphs == "ascii" || t.settings.Glyphs == "auto" && t.screen.CharacterSet() != "UTF-8"}
	d.W, d.H = t.screen.Size()
	switch colors := t.screen.Colors(); {
	case colors > 256:
		d.Depth = canvas.TrueColor
	case colors == 256:
		d.Depth = canvas.Colors256
	case colors >= 8:
		d.Depth = canvas.Colors16
	}
	limits := map[string]canvas.Depth{"none": canvas.Mono, "16": canvas.Colors16, "256": canvas.Colors256}
	if limit, set := limits[t.settings.Colors]; set {
		d.Depth = min(d.Depth, limit)
	}
	return d
}

// Show puts a canvas on the terminal.
func (t *Screen) Show(c *canvas.Canvas) {
	if t.followSettings(); t.shown == nil || t.manner != c.Display {
		t.shown, t.manner = make([]canvas.Cell, len(c.Cells)), c.Display
	}
	for i, cell := range c.Cells {
		if cell == t.shown[i] {
			continue
		}
		t.shown[i] = cell
		if c.ASCII {
			cell.Rune, cell.Marks = canvas.Plain(cell.Rune), ""
		}
		if cell.Rune != 0 {
			t.screen.SetContent(i%c.W, i/c.W, cell.Rune, []rune(cell.Marks), t.style(cell, c.Depth))
		}
	}
	if c.Cursor != nil {
		t.screen.ShowCursor(c.Cursor.X, c.Cursor.Y)
	} else {
		t.screen.HideCursor()
	}
	t.screen.Show()
}

func (t *Screen) style(cell canvas.Cell, depth canvas.Depth) tcell.Style {
	style, ink, paper := tcell.StyleDefault, cell.Ink, cell.Paper
	switch depth {
	case canvas.TrueColor:
		return style.Foreground(tcell.NewRGBColor(int32(ink.R), int32(ink.G), int32(ink.B))).
			Background(tcell.NewRGBColor(int32(paper.R), int32(paper.G), int32(paper.B)))
	case canvas.Colors256:
		return style.Foreground(tcell.PaletteColor(ink.Indexed())).Background(tcell.PaletteColor(paper.Indexed()))
	case canvas.Colors16:
		return basicStyle(ink.ANSI(), paper.ANSI(), t.screen.Colors() < 16)
	}
	has := func(e canvas.Emphasis) bool { return cell.Emphasis&e != 0 }
	return style.Bold(has(canvas.Bold)).Dim(has(canvas.Faint)).Reverse(has(canvas.Reverse)).Underline(has(canvas.Underline))
}

// basicStyle keeps ink legible on its paper. With eight colours, bold is bright.
func basicStyle(ink, paper int, eight bool) tcell.Style {
	const grey, darkGrey, bright = 7, 8, 8
	style := tcell.StyleDefault
	paper &^= bright
	switch {
	case eight && ink == darkGrey:
		style, ink = style.Dim(true), grey
	case ink == paper:
		ink |= bright
	}
	if eight && ink >= bright {
		style, ink = style.Bold(true), ink-bright
	}
	return style.Foreground(tcell.PaletteColor(ink)).Background(tcell.PaletteColor(paper))
}
