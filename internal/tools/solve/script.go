package solve

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"drl"
	"drl/engine"
	"drl/engine/text"
)

const testHead = `-- Written by drl solve. Each test gives the very commands that the search gave.
-- Steps go as on a numeric keypad: 8 is north, and 5 waits.
local function walk( t, steps )
	for key in steps:gmatch( "%d" ) do t:move( ( key - 1 ) % 3 - 1, 1 - math.floor( ( key - 1 ) / 3 ) ) end
end
`

// Test returns a Lua test that plays the route, and one for each dead end. The goal is Lua's source for it, or "".
func (r *Result) Test(content *drl.Content, setup drl.Setup, goal string) ([]byte, error) {
	page := testHead
	add := func(name string, route Route, ending func(*drl.Game) string) error {
		game := content.NewGame()
		if err := game.Begin(setup); err != nil {
			return err
		}
		w := &scriptWriter{game: game}
		game.Prompter = w
		w.write(route)
		page += fmt.Sprintf("\ntest( %s, function ( t )\n\t%s\n\t%s\nend )\n", quoted(name), strings.Join(w.lines, "\n\t"), ending(game))
		return nil
	}
	if r.Verdict == Solved {
		err := add(r.Level+" can be solved", r.Route, func(game *drl.Game) string {
			if goal != "" {
				return "t:ok( " + goal + " )"
			}
			return "t:eq( t:outcome(), " + quoted(string(game.Rules().Outcome)) + " )"
		})
		if err != nil {
			return nil, err
		}
	}
	for i, d := range r.DeadEnds {
		if err := add(fmt.Sprint(r.Level, " has dead end ", i+1), d.Route, func(*drl.Game) string {
			return "-- Once this is mended, a plain t:solve() keeps it so.\n\tt:fails( function () t:solve() end, \"there is no route\" )"
		}); err != nil {
			return nil, err
		}
	}
	return []byte(page), nil
}

// quoted writes a Lua string.
func quoted(s string) string {
	out := `"`
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			out += fmt.Sprintf(`\%03d`, c)
		} else {
			out += string(rune(c))
		}
	}
	return out + `"`
}

// A scriptWriter plays a route, and writes each command as a test would give it.
type scriptWriter struct {
	game    *drl.Game
	answers answers
	lines   []string
	steps   string // not yet written
	queued  []string
}

func (w *scriptWriter) Ask(q engine.Question) engine.Answer {
	answer := w.answers.Ask(q)
	switch {
	case q.Kind == engine.AskConfirm:
		w.queued = append(w.queued, fmt.Sprint(answer.Yes))
	case q.Kind == engine.AskKey:
		w.queued = append(w.queued, quoted(q.Keys[answer.Choice:answer.Choice+1]))
	case q.Kind == engine.AskMenu && q.Boxed && answer.Cancel:
		w.queued = append(w.queued, "nil")
	case q.Kind == engine.AskMenu && q.Boxed:
		w.queued = append(w.queued, quoted(q.Options[answer.Choice].ID))
	case q.Kind == engine.AskMenu && !answer.Cancel:
		w.queued = append(w.queued, fmt.Sprint(answer.Choice+1))
	case q.Kind == engine.AskMenu || q.Kind == engine.AskTarget:
		w.queued = append(w.queued, "false")
	}
	return answer
}

func (w *scriptWriter) flush() {
	const perLine = 80
	for part := range slices.Chunk([]byte(w.steps), perLine) {
		w.lines = append(w.lines, `walk( t, "`+string(part)+`" )`)
	}
	w.steps = ""
}

func (w *scriptWriter) write(route Route) {
	for _, step := range route {
		if step.Move != Begin {
			w.flush()
			w.lines = append(w.lines, "-- "+text.Line(step.String()))
		}
		for _, order := range step.Orders {
			call, key := w.call(order.Command)
			w.answers, w.queued = order.Answers, nil
			_, _ = order.give(w.game) // the test meets its faults again
			if call != "" || len(w.queued) > 0 {
				w.flush()
			}
			for _, answer := range w.queued {
				w.lines = append(w.lines, "t:answer( "+answer+" )")
			}
			if w.steps += key; call != "" {
				w.lines = append(w.lines, call)
			}
		}
	}
	w.flush()
}

var methods = map[engine.Verb]string{engine.TakeOff: "take_off", engine.FireAlt: "alt_fire", engine.ReloadAlt: "alt_reload"}

// call returns the call that gives a command, or else its key for walk.
func (w *scriptWriter) call(c drl.Command) (call, key string) {
	method := "t:" + cmp.Or(methods[c.Verb], string(c.Verb))
	switch c.Verb {
	case "":
		return w.start(), ""
	case engine.Ready:
		return "t:walk_to( player ) -- time runs until the player's first turn", ""
	case engine.Move, engine.Wait:
		return "", fmt.Sprint(5 + c.Dir.X - 3*c.Dir.Y)
	case engine.Strike, engine.Act, engine.Pass:
		return fmt.Sprintf("%s( %d, %d )", method, c.Dir.X, c.Dir.Y), ""
	case engine.Fire, engine.FireAlt:
		return fmt.Sprintf("%s( coord.new( %d, %d ) )", method, c.Target.X, c.Target.Y), ""
	}
	g := w.game.Rules()
	it := g.Item(c.Item)
	if it == nil {
		return method + "()", ""
	}
	atHand := append(g.Hero().Belongings(), g.Level.ItemAt(g.Hero().Pos))
	if first := slices.IndexFunc(atHand, func(other *engine.Item) bool { return other != nil && other.ID == it.ID }); first >= 0 && atHand[first] == it {
		return method + "( " + quoted(it.ID) + " )", ""
	}
	return fmt.Sprintf("%s( uids.get( %d ) )", method, it.UID), ""
}

func (w *scriptWriter) start() string {
	setup := w.game.Setup()
	options := []string{fmt.Sprint("seed = ", setup.Seed), fmt.Sprint("difficulty = ", setup.Difficulty)}
	if setup.ModDifficulty != "" {
		options[1] = "difficulty = " + quoted(setup.ModDifficulty)
	}
	for _, o := range [][2]string{{"module", setup.Module}, {"level", setup.Level}} {
		if o[1] != "" {
			options = slices.Insert(options, 0, o[0]+" = "+quoted(o[1]))
		}
	}
	if setup.Depth != 0 || setup.Level == "" && setup.Module == "" {
		options = append(options, fmt.Sprint("depth = ", w.game.Rules().Player.Depth))
	}
	if setup.DepthKit {
		options = append(options, `kit = "depth"`)
	}
	return "t:start{ " + strings.Join(options, ", ") + ", god = true }"
}
