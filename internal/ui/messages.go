package ui

import (
	"fmt"
	"slices"
	"strings"

	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/store/settings"
	"drl/internal/ui/view"
)

const (
	mostFresh, mostOlder = 200, 8
	morePrompt           = "@y-more-"
)

// messages is the message area.
type messages struct {
	fresh []string // since the player's last key
	older []string // wrapped lines
}

func (m *messages) add(message string) {
	m.fresh = append(m.fresh[max(len(m.fresh)-mostFresh, 0):], message)
}

// collapse turns each row of equal messages into one with a count.
func collapse(all []string) (short []string) {
	for i := 0; i < len(all); {
		n := 1
		for i+n < len(all) && all[i+n] == all[i] {
			n++
		}
		short = append(short, all[i])
		if n > 1 {
			short[len(short)-1] += fmt.Sprintf(" @d(x%d)", n)
		}
		i += n
	}
	return short
}

// lines wraps the fresh messages, and a prompt after them.
func (m *messages) lines(prompt string) []string {
	all := collapse(m.fresh)
	if prompt != "" {
		all = append(all, prompt)
	}
	if len(all) == 0 {
		return nil
	}
	return text.Wrap(strings.Join(all, " @>"), grid.Width)
}

// age moves the fresh messages into the background.
func (m *messages) age() {
	m.older = slices.Concat(m.older, m.lines(""))
	m.older, m.fresh = m.older[max(len(m.older)-mostOlder, 0):], nil
}

// keyed names the player's own keys where a script's text asks for them.
func (p *play) keyed(message string) string {
	return text.WithKeys(message, func(action string) string {
		if len(p.settings.Keys[settings.Action(action)]) == 0 {
			return ""
		}
		return p.settings.Keys.Label(settings.Action(action))
	})
}

// note is a message from the screen and not from the game, so it is not logged.
func (p *play) note(format string, args ...any) { p.messages.add(fmt.Sprintf(format, args...)) }

// pageMessages has the player read the fresh messages until the rest fits the
// area together with a prompt.
func (p *play) pageMessages(prompt string) {
	for p.settings.More && !p.unwinding() {
		rows, lines := p.layout().Messages.H, p.messages.lines("")
		if len(p.messages.lines(prompt)) <= rows || len(lines) < rows {
			return
		}
		// The last row gives up its last words to the more-prompt.
		tail := text.Wrap(lines[rows-1], grid.Width-len(morePrompt))
		if len(lines) == rows && len(tail) == 1 {
			tail = []string{"", tail[0]}
		}
		page, scene := append(lines[:rows-1:rows-1], tail[0]), p.scene()
		scene.Fresh = append(lines[:rows-1:rows-1], strings.TrimSpace(tail[0]+" "+morePrompt))
		scene.Hint, scene.Urgent = view.Legend("any key", "read on", "Esc", "skip the rest"), false
		p.brake()
		if p.awaitKey(p.drawing(scene)) == "esc" {
			p.messages.age()
			return
		}
		p.messages.older, p.messages.fresh = page, []string{strings.Join(slices.Concat(tail[1:], lines[rows:]), " @>")}
	}
}

func (p *play) showLog() {
	const bottom = 1 << 20
	log := strings.Join(collapse(p.game.Chronicle().Since(0)), " @>\n")
	p.read(&view.Page{Title: "Messages", Text: log, Top: bottom, Footer: view.Legend("Up Down", "scroll", "Esc", "close")})
}
