package luatest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// These limits end a test that would otherwise never end or fill the memory.
const (
	mostKept     = 200000 // messages or hook calls
	mostCommands = 200000
	mostTicks    = 3000000
)

type test struct {
	name string
	body *lua.Function
}

// harness is one test's side of its game.
type harness struct {
	ctx     context.Context
	content *drl.Content
	game    *drl.Game
	tester  lua.Value
	tests   []test

	answers         []lua.Value
	messages, hooks []string
	output          output
	fault           *api.Fault // the first
	illustration    []string   // of the latest search to have failed
	commands        int
	covered         func() // hands what has run to the coverage
}

func firstFault(err error) *api.Fault {
	var faults drl.Faults
	if errors.As(err, &faults) && len(faults) > 0 {
		return faults[0]
	}
	return nil
}

func (h *harness) note(fault *api.Fault) {
	if h.fault == nil {
		h.fault = fault
	}
}

// verdict turns what a step of the game returned into what ends the test.
func (h *harness) verdict(err error) error {
	h.note(firstFault(err))
	if h.fault == nil {
		return err
	}
	if fault := h.fault; fault.Line == 0 { // it is the test's own line that is at fault
		h.fault = nil
		return errors.New(fault.Message)
	}
	return h.fault
}

func keep(list *[]string, entry string) {
	if len(*list) < mostKept {
		*list = append(*list, entry)
	}
}

func (h *harness) observe(e engine.Event) {
	if e.Kind == engine.EventMessage {
		keep(&h.messages, text.Plain(e.Text))
	}
}

func (h *harness) trace(call api.HookCall) func() {
	switch {
	case call.Owner == "level" && (call.Hook != "OnRegister" && call.Hook != "canGenerate" || slices.Contains(h.content.Levels(), call.ID)):
		keep(&h.hooks, call.Hook)
	case call.Owner == "level":
	case call.ID != "":
		keep(&h.hooks, call.ID+"."+call.Hook)
	default:
		keep(&h.hooks, call.Owner+"."+call.Hook)
	}
	return nil
}

func (h *harness) Register(name string, body *lua.Function) {
	h.tests = append(h.tests, test{name, body})
}
func (h *harness) Queue(answer lua.Value) { h.answers = append(h.answers, answer) }
func (h *harness) Messages() []string     { return h.messages }
func (h *harness) Hooks() []string        { return h.hooks }
func (h *harness) Screen() string         { return h.game.Frame(2).String() }

func (h *harness) Start(setup drl.Setup) error {
	if setup.Level == "" && setup.Module == "" && setup.Depth == 0 {
		setup.Level = h.content.ImpliedLevel()
		if len(h.content.Levels()) > 1 {
			return fmt.Errorf("name the level: there are %s", strings.Join(h.content.Levels(), ", "))
		}
	}
	setup.TickLimit = mostTicks
	if err := h.verdict(h.game.Begin(setup)); err != nil {
		return err
	}
	return h.verdict(h.game.Enter())
}

func (h *harness) Do(cmd engine.Command) (bool, error) {
	h.commands++
	if h.commands > mostCommands || h.game.Rules().OutOfTime() {
		return false, fmt.Errorf("a test can take %d commands and %d ticks at most", mostCommands, mostTicks)
	}
	h.note(firstFault(h.game.TakeFaults()))
	done, err := h.game.Do(cmd)
	return done, h.verdict(err)
}

func (h *harness) Ask(q engine.Question) engine.Answer {
	switch h.see(q); q.Kind {
	case engine.AskEnter, engine.AskStory:
	case engine.AskTrait:
		return h.pickTrait(q)
	default:
		return h.answer(q)
	}
	return q.Default()
}

// see counts a box or a story as a message.
func (h *harness) see(q engine.Question) {
	if said := cmp.Or(q.Header, q.Text); said != "" && (q.Boxed || q.Kind == engine.AskStory) {
		keep(&h.messages, text.Plain(said))
	}
}

// pickTrait takes the next answer only if it is a trait's id, as a test cannot foresee each pick.
func (h *harness) pickTrait(q engine.Question) engine.Answer {
	if len(h.answers) == 0 {
		return q.Default()
	}
	_, isID := h.answers[0].(lua.String)
	if answer, fits := h.read(q, h.answers[0]); isID && fits {
		h.answers = h.answers[1:]
		return answer
	}
	return q.Default()
}

func (h *harness) answer(q engine.Question) engine.Answer {
	problem := "no answer is queued; call t:answer first"
	if len(q.Options) > 0 && q.Options[0].Item != nil {
		problem = "no answer is queued; name the item in the call, stand on it, or call t:answer first"
	}
	if len(h.answers) > 0 {
		next := h.answers[0]
		h.answers = h.answers[1:]
		if answer, fits := h.read(q, next); fits {
			return answer
		}
		problem = "the queued answer, " + h.game.Scripts().Show(next) + ", does not fit it"
	}
	if q.Boxed && q.Kind == engine.AskMenu {
		q.Text, problem = cmp.Or(q.Text, q.Header), problem+h.offered(q)
	}
	if q.Kind == engine.AskTarget {
		q.Text = "Fire at what?"
	}
	h.note(&api.Fault{Code: "test", ScriptError: lua.Error{Message: fmt.Sprintf("the game asks %q, and %s", text.Plain(q.Text), problem)}})
	return q.Default()
}

// read turns a queued value into the answer to a question.
func (h *harness) read(q engine.Question, v lua.Value) (engine.Answer, bool) {
	word, _ := v.(lua.String)
	switch q.Kind {
	case engine.AskConfirm:
		yes := v == lua.True || strings.EqualFold(string(word), "y")
		return engine.Answer{Yes: yes}, yes || v == lua.False || strings.EqualFold(string(word), "n")
	case engine.AskKey:
		key := h.game.Scripts().VM().ToString(v)
		return engine.Answer{Choice: strings.Index(q.Keys, key)}, len(key) == 1 && strings.Contains(q.Keys, key)
	case engine.AskTarget:
		at, isTarget := h.game.Scripts().Target(v)
		return engine.Answer{Target: at, Cancel: !isTarget}, isTarget || v == lua.False
	}
	if q.Boxed {
		return h.choose(q, v)
	}
	_, item := h.game.Scripts().Thing(v)
	for i, option := range q.Options {
		if option.Barred == "" && (v == lua.Number(i+1) || string(word) == option.ID || item != nil && item == option.Item) {
			return engine.Answer{Choice: i}, true
		}
	}
	return engine.Answer{Cancel: true}, v == lua.False
}

// choose answers ui.choice: by an entry's value; by nil, false or the cancel value for Escape; or by an entry's id or name.
func (h *harness) choose(q engine.Question, v lua.Value) (engine.Answer, bool) {
	values, cancel := h.game.Scripts().Offered()
	for i, option := range q.Options {
		if option.Barred == "" && values[i] == v {
			return engine.Answer{Choice: i}, true
		}
	}
	if v == lua.Nil || !slices.Contains(values, v) && (v == lua.False || v == cancel) {
		return engine.Answer{Cancel: true}, !q.Forced
	}
	i := slices.IndexFunc(q.Options, func(o engine.Option) bool { return o.Barred == "" && v == lua.String(o.ID) })
	if i < 0 {
		i = slices.IndexFunc(q.Options, func(o engine.Option) bool { return o.Barred == "" && v == lua.String(text.Plain(o.Label)) })
	}
	return engine.Answer{Choice: i}, i >= 0
}

// offered lists what would answer ui.choice.
func (h *harness) offered(q engine.Question) string {
	values, _ := h.game.Scripts().Offered()
	var words []string
	for i, option := range q.Options {
		switch {
		case option.Barred != "":
		case values[i].Type() == lua.Int(0).Type() || values[i] == lua.True || values[i] == lua.False:
			words = append(words, option.ID)
		default:
			words = append(words, fmt.Sprintf("%q", option.ID))
		}
	}
	if !q.Forced {
		words = append(words, "nil")
	}
	return " (it takes " + strings.Join(words, ", ") + ")"
}
