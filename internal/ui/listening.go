package ui

import (
	"time"

	"drl/engine"
	"drl/internal/ui/driver"
)

const (
	listenEvery = 50 * time.Millisecond
	// grace lets an ordinary command end before the program does, so that leaving takes back no move.
	grace = 200 * time.Millisecond
	// faultDelay is how long an error waits for its command to end.
	faultDelay = 800 * time.Millisecond
	mostAhead  = 256
)

// listening is what a command that runs for long knows of the player.
type listening struct {
	listened, leaveAt, showAt time.Time
	busy                      bool
}

// mustStop attends to the terminal in the middle of a command, and reports whether that is to be given up.
func (p *play) mustStop() bool {
	l, now := &p.listening, p.Now()
	if l.busy || now.Sub(l.listened) < listenEvery || p.playing != p {
		return false
	}
	l.listened, l.busy = now, true
	defer func() { l.busy = false }()
	for range mostAhead {
		if event := p.receive(0); event.Kind == driver.Timeout || p.unwinding() {
			break
		} else if event.Kind == driver.Press && len(p.ahead) < mostAhead {
			p.ahead = append(p.ahead, event)
		}
	}
	if len(p.faults) > 0 && now.After(l.showAt) {
		p.ahead = nil
		p.showFaults(notAgain) // the command may yet end the game
	}
	if p.unwinding() && l.leaveAt.IsZero() {
		l.leaveAt = p.Now().Add(grace)
	}
	p.killed = p.killed || p.rules.Ending == engine.Died
	if !p.unwinding() || p.killed || now.Before(l.leaveAt) {
		return false
	}
	p.seal()
	return true
}

// seal stores the game as it stood before the command under way, if the program is to end.
func (p *play) seal() {
	if p.closing && !p.sealed {
		_ = p.putAway() // it notes its failure
	}
	p.sealed = true
}
