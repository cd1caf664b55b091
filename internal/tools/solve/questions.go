package solve

import (
	"slices"

	"drl"
	"drl/engine"
	"drl/lua"
)

// question is one that a move has met: the answer that it got, and how many are worth trying.
type question struct {
	text          string
	pick, answers int
}

// mostRepeats is how often in one move the same question is answered in every way. After that it is a loop.
const mostRepeats = 4

// Ask answers as the move says, and otherwise with the first answer. In a loop it looks for the way out.
func (s *search) Ask(q engine.Question) engine.Answer {
	a, choices := s.actor, choicesOf(q)
	if a == nil || s.w.dry {
		return q.Default()
	}
	answer := q.Default()
	if len(choices) > 0 {
		now, repeats := question{text: q.Text + q.Header, answers: len(choices)}, 0
		for _, before := range a.asked {
			if before.text == now.text {
				repeats++
			}
		}
		if repeats >= mostRepeats || a.hasComeRound() {
			now.pick, now.answers = len(choices)-1-max(repeats-1, 0)%len(choices), 1
		}
		if n := len(a.asked); n < len(a.move.answers) {
			now.pick = min(a.move.answers[n], len(choices)-1)
		}
		a.asked, answer = append(a.asked, now), choices[now.pick].Answer
		a.step.Answers = append(a.step.Answers, choices[now.pick].word)
	}
	a.given = append(a.given, answer)
	return answer
}

// hasComeRound reports whether other answers have led this move to the same question in the same state, as does a
// conversation that goes back to its first menu.
func (a *actor) hasComeRound() bool {
	d, way := a.digest(true), uint64(0)
	d.scriptData()
	state := mix(d.key(), [2]uint64{a.w.deeds, uint64(len(a.step.Orders))})
	a.r.VM().EachCall(func(fn *lua.Function, pc int, registers []lua.Value) {
		state = mix(mix(state, d.value("", fn)), pc)
		for _, v := range registers {
			state = mix(state, d.value("", v))
		}
	})
	for _, q := range a.asked {
		way = mix(way, q.pick)
	}
	if a.move.ways == nil {
		a.move.ways = map[uint64]uint64{}
	}
	if _, met := a.move.ways[state]; !met {
		a.move.ways[state] = way
	}
	return a.move.ways[state] != way
}

// otherAnswers returns the moves that answer as the one just tried up to a question, from the first that is given, and then do not.
func (a *actor) otherAnswers(m move, from int) (more []move) {
	var given []int
	for i, q := range a.asked {
		for pick := 1; i >= from && pick < q.answers; pick++ {
			m.answers, m.gamble = append(slices.Clone(given), pick), nil
			more = append(more, m)
		}
		given = append(given, q.pick)
	}
	return more
}

type choice struct {
	engine.Answer
	word string
}

func choicesOf(q engine.Question) (choices []choice) {
	switch q.Kind {
	case engine.AskConfirm:
		return []choice{{engine.Answer{Yes: true}, "yes"}, {engine.Answer{}, "no"}}
	case engine.AskKey:
		for i := range len(q.Keys) {
			choices = append(choices, choice{engine.Answer{Choice: i}, q.Keys[i : i+1]})
		}
	case engine.AskMenu:
		for i, option := range q.Options {
			if option.Barred == "" {
				choices = append(choices, choice{engine.Answer{Choice: i}, option.ID})
			}
		}
		if !q.Forced {
			choices = append(choices, choice{engine.Answer{Cancel: true}, "nothing"})
		}
	}
	return choices
}

// walked is the state at the end of a move's walk, from which its other answers are tried.
type walked struct {
	mark *drl.Mark
	step Step
	seen seen
	luck int
}

// walkOnce makes a move's walk, or takes it over from the try that this one varies.
func (a *actor) walkOnce(walk func()) {
	if w := a.move.walked; w != nil && w.luck == a.move.luck && w.step.How == a.step.How {
		a.fail(a.game.Rewind(w.mark))
		a.step, a.w.seen = w.step, w.seen
		a.work += 110
		return
	}
	if walk(); len(a.asked) == 0 && len(a.faults) == 0 && !a.ended() {
		a.step.Orders, a.step.Path = slices.Clip(a.step.Orders), slices.Clip(a.step.Path)
		a.move.walked = &walked{a.mark(), a.step, a.w.seen, a.move.luck}
		a.marks-- // it goes with the move's last variant
	}
}
