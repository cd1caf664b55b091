package drl

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"

	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/store/checksum"
)

// Divergence says where a game that is played again leaves its recording.
type Divergence struct {
	Step int
	Verb engine.Verb
	What string
}

func (d *Divergence) Error() string {
	if d.Step == 0 {
		return "the game differs from the recording before the first command: " + d.What
	}
	verb := cmp.Or(text.Line(string(d.Verb)), "console")
	return fmt.Sprintf("the game differs from the recording at command %d (%s): %s", d.Step, verb, d.What)
}

// Verify plays the game again. The error is a [*Divergence] if it goes another way: in time, dice,
// the map or [Step.Sums]. The build that made the recording compares wording and hashes as well.
func (r *Recording) Verify() error {
	_, err := r.Rerun(nil)
	return err
}

// Rerun is [Recording.Verify] that tells of the scripts' faults on the way, and
// returns the game as far as it got.
func (r *Recording) Rerun(onFault func(*api.Fault)) (*Game, error) {
	g, err := resume(r.stored.Mods, nil)
	if err != nil {
		return nil, err
	}
	g.OnFault = onFault
	return g, r.follow(g, 0)
}

// follow takes a game that stands before a step through the rest of the recording, and compares each step.
func (r *Recording) follow(g *Game, from int) (err error) {
	shown := &Frame{}
	if from > 0 {
		if shown, err = r.Frame(from - 1); err != nil {
			return err
		}
	}
	for n := from; n < r.Len(); n++ {
		differs, err := r.redo(g, n, func(step *Step) *Frame {
			step.paint(shown)
			return shown
		})
		if differs != nil {
			return differs
		} else if err != nil {
			return err
		}
	}
	return nil
}

// redo plays a step, and compares the game with what was shown after it. An error means that it cannot go on.
func (r *Recording) redo(g *Game, n int, shownAfter func(*Step) *Frame) (*Divergence, error) {
	step, err := r.Step(n)
	if err != nil {
		return nil, err
	}
	if r.edited {
		step.Hash = ""
	} else if n == r.Len()-1 {
		step.Hash = cmp.Or(step.Hash, r.stored.Hash)
	}
	rules, said := g.Rules(), g.Rules().Said
	if err := g.redo(step, n == 0, r.stored.Setup); rules.Hero() == nil || !g.Playable() && !rules.Over() {
		return nil, &Divergence{n, step.Command.Verb, "it does not start: " + text.Line(cmp.Or(err, errNoPlayer).Error())}
	}
	now, shown := g.frameSince(said), shownAfter(&step)
	what := differsInPlay(rules, step, now, shown)
	if what == "" && r.stored.Build == thisBuild() {
		what = g.differsInDetail(step, now, shown)
	}
	if what == "" {
		return nil, nil
	}
	return &Divergence{n, step.Command.Verb, fmt.Sprintf("%s, in %s at depth %d", what, text.Line(g.LevelID()), rules.Player.Depth)}, nil
}

// redo plays a recorded step again. Its faults, which it returns, are part of the game as it was.
func (g *Game) redo(step Step, opening bool, setup Setup) (err error) {
	g.replay = &step.Answers
	switch {
	case opening:
		err = cmp.Or(g.Begin(setup), g.Enter())
	case step.Command.Verb == "":
		_, err = g.Eval(step.Eval)
	default:
		_, err = g.Do(step.Command)
	}
	g.replay = nil
	return err
}

const otherScreen = "the screen is not the same: "

// differsInPlay compares what no addition and no new wording can change.
func differsInPlay(rules *engine.Game, step Step, now, shown *Frame) string {
	if rules.Time != step.Time {
		return fmt.Sprintf("it is tick %d, not %d", rules.Time, step.Time)
	}
	for i, square := range &now.Map {
		if was := shown.Map[i]; square != was {
			return fmt.Sprintf("%ssquare %d,%d shows %s, not %s", otherScreen, grid.At(i).X, grid.At(i).Y, square.describe(), was.describe())
		}
	}
	if what := differsInFigures(rules, shown.Status); what != "" {
		return otherScreen + what
	}
	if rules.Rand.State != step.Rand {
		return "other dice have been rolled"
	}
	if len(step.Sums) == 0 {
		return ""
	}
	return checksum.Differs(rules, step.Sums)
}

func (s Square) describe() string {
	if s.InView {
		return fmt.Sprintf("%q in colour %d", s.Glyph, s.Color)
	}
	return fmt.Sprintf("%q in colour %d (out of view)", s.Glyph, s.Color)
}

// recordedFigures finds the numbers in a status line as format 1 words it, which has no other trace of them.
var recordedFigures = text.Pattern(`^Health (-?\d+)/(-?\d+)  Level (\d+) (?:.*\[\d+/\d+\] \((\d+)%\)(?: \{[A-Z]+\})?$)?`)

func differsInFigures(rules *engine.Game, status []string) string {
	if len(status) < 2 {
		return ""
	}
	hero, recorded := rules.Hero(), recordedFigures().FindStringSubmatch(status[1])
	figures := []int{hero.HP, hero.HPMax, rules.Player.ExpLevel}
	if armor := hero.Equipment[engine.SlotArmor]; armor != nil && !armor.Is(engine.IFNoDurability) {
		figures = append(figures, armor.Durability)
	}
	names := [...]string{"health", "full health", "the experience level", "the armor's durability"}
	for i, figure := range figures {
		if recorded != nil && recorded[i+1] != "" && recorded[i+1] != strconv.Itoa(figure) {
			return fmt.Sprintf("%s is %d, not %s", names[i], figure, recorded[i+1])
		}
	}
	return ""
}

// differsInDetail compares what only the build that made the recording is bound to repeat.
func (g *Game) differsInDetail(step Step, now, shown *Frame) string {
	switch {
	case !slices.Equal(now.Messages, shown.Messages):
		return fmt.Sprintf("the messages are %q, not %q", now.Messages, shown.Messages)
	case !slices.Equal(now.Status, shown.Status):
		return fmt.Sprintf("%sthe status is %q, not %q", otherScreen, now.Status, shown.Status)
	case step.Hash == "":
		return ""
	}
	if hash := g.hashOrCause(); hash != step.Hash {
		return "the state's hash is " + hash + ", not " + text.Line(step.Hash)
	}
	return ""
}

// thisBuild names the code that is running. Unless Go has stamped it with
// a commit of drl, only this process is known to have that code.
var thisBuild = sync.OnceValue(func() string {
	info, known := debug.ReadBuildInfo()
	if known && info.Main.Path == "drl" && strings.HasPrefix(info.Main.Version, "v") && !strings.HasSuffix(info.Main.Version, "+dirty") {
		return info.Main.Version
	}
	return rand.Text()
})
