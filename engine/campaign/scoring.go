package campaign

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"drl/engine/data"
	"drl/engine/expr"
)

// Event says what something scores, and how that is shown.
type Event struct {
	Value expr.Expr
	// Text is empty for the points themselves, and Font for silence.
	Text, Font expr.Expr
	Silent     bool
	Unscaled   bool

	// Fonts, if there are any, stand in for Font, which is then the default.
	Fonts  []expr.Expr
	Choice expr.Expr

	Line int // where it is written; its file is no part of a game's state
}

// Award is the result of an [Event].
type Award struct {
	Points, Unscaled int
	Text, Font       string // with no Text, nothing is shown
}

// maxPoints bounds an award.
const maxPoints = 1 << 28

// rounded rounds a value half up.
func rounded(value float64) int { return int(min(max(expr.Round(value), -maxPoints), maxPoints)) }

// Award works out an event, and adds the points to the scope's parameters. After
// an error in the scope, it gives nothing, unless only the
// text or the font has met an unset name: that costs no points.
func (e *Event) Award(s *expr.Scope, scale float64) (a Award) {
	var value float64
	if len(e.Value) > 0 {
		value = s.Number(e.Value)
	}
	if e.Unscaled {
		scale = 1
	}
	if s.Err == nil && (math.IsNaN(value) || math.IsInf(value*scale, 0)) {
		s.Err = fmt.Errorf("the score is %v, which is not a finite number", value*scale)
	}
	if s.Err != nil {
		return Award{}
	}
	if a = (Award{Points: rounded(value * scale), Unscaled: rounded(value)}); a.Points > 0 && !e.Silent {
		e.announce(s, &a)
	}
	if _, unset := errors.AsType[*expr.UnsetError](s.Err); unset {
		a.Text = ""
		if a.Font != "" {
			a.Text = fmt.Sprint(a.Points)
		}
	} else if s.Err != nil {
		return Award{}
	}
	return a
}

func (e *Event) announce(s *expr.Scope, a *Award) {
	points, digits := data.Of(a.Points), fmt.Sprint(a.Points)
	s.Parameters.Items = append(s.Parameters.Items, points.As("_score"), points.As("score"), points.As("event.score"),
		data.OfText(expr.Grouped(digits)).As("event.fscore"))
	font := e.Font
	if len(e.Choice) > 0 {
		if n := s.Value(e.Choice).Number; n >= 1 && n <= float64(len(e.Fonts)) && n == math.Floor(n) {
			font = e.Fonts[int(n)-1]
		}
	}
	name := s.Value(font)
	if !name.Given() {
		return
	}
	a.Font, a.Text = s.Text(expr.Expr{{Value: name}}), digits
	if len(e.Text) > 0 {
		a.Text = strings.TrimSpace(s.Text(e.Text))
	}
}

// Color returns the colour code that the last digit of the font's name picks.
func (a Award) Color() string {
	digit := byte(0)
	if at := strings.LastIndexAny(a.Font, "0123456789"); at >= 0 {
		digit = a.Font[at] - '0'
	}
	return [...]string{"@L", "@B", "@y", "@R", "@G", "@V", "@C", "@n", "@l", "@c"}[digit]
}
