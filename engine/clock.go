package engine

// Clock is the real time that commands have brought.
type Clock struct {
	Latest int64 // Unix milliseconds; 0 if no command had one
	Played int64 // milliseconds
	Waited int64 `cbor:",omitempty"` // milliseconds that scripts have spent watching it
}

const (
	fixedDate    = 946728000000 // noon, 1 January 2000
	longestPause = 60000        // a longer gap between commands is not play
)

func (c *Clock) set(now int64) {
	if now == 0 {
		return
	}
	if c.Latest != 0 {
		c.Played += min(max(now-c.Latest, 0), longestPause)
	}
	c.Latest = now
}

// Now returns the clock that scripts see, and the time played, in milliseconds.
func (g *Game) Now() (unix, played int64) {
	unix, played = g.Clock.Latest, g.Clock.Played
	if unix == 0 {
		unix, played = fixedDate+100*int64(g.Time), 100*int64(g.Time)
	}
	return unix + g.Clock.Waited, played + g.Clock.Waited
}
