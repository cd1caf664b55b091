package ui

import (
	"slices"

	"drl"
	"drl/engine"
	"drl/internal/ui/view"
)

// rehearsal is a copy of the game from before a command that may fit a mod. It shows what an answer would do to the player's gear.
type rehearsal struct {
	game    *drl.Game
	start   *drl.Mark
	command engine.Command
	given   []engine.Answer // to the command's questions so far
	left    []engine.Answer // of those being tried
}

// rehearse returns nil if the command cannot use a mod.
func (p *play) rehearse(command engine.Command) *rehearsal {
	hero := p.rules.Hero()
	if command.Verb != engine.Use || !slices.ContainsFunc(append(hero.Belongings(), p.rules.Level.ItemAt(hero.Pos)), func(it *engine.Item) bool {
		return it != nil && (command.Item == 0 || command.Item == it.UID) && p.game.Scripts().PrototypeOf(&it.Thing).Text("mod_letter") != ""
	}) {
		return nil
	}
	game, err := p.game.Fork()
	if err != nil {
		return nil // the question is then just asked bare
	}
	r := &rehearsal{game: game, command: command}
	game.Prompter, game.Rules().Interrupted = r, func() bool { return true } // so that no time passes
	r.start, _ = game.Mark()                                                 // a fork is never busy
	return r
}

func (r *rehearsal) Ask(q engine.Question) (answer engine.Answer) {
	if len(r.left) == 0 {
		return engine.Answer{Cancel: q.Kind == engine.AskMenu}
	}
	answer, r.left = r.left[0], r.left[1:]
	return answer
}

// changes words what some next answers would make of the gear.
func (r *rehearsal) changes(next ...engine.Answer) (lines []string) {
	if r == nil || r.game.Rewind(r.start) != nil {
		return nil
	}
	var before []engine.Item
	for _, it := range r.game.Rules().Hero().Equipment {
		if it != nil {
			before = append(before, *it)
		}
	}
	r.left = slices.Concat(r.given, next)
	_, _ = r.game.Do(r.command) // the real one will tell of a fault
	for _, old := range before {
		if now := r.game.Rules().Item(old.UID); now != nil {
			lines = append(lines, view.Changes(&old, now)...)
		}
	}
	return lines
}

// preview returns what picking an item would do, for its detail.
func (r *rehearsal) preview(choice int) (lines []string) {
	pick := engine.Answer{Choice: choice}
	plain, assembled := r.changes(pick), r.changes(pick, engine.Answer{Yes: true})
	if len(plain) > 0 {
		lines = slices.Concat([]string{"@yWith the mod"}, plain)
	}
	if !slices.Equal(plain, assembled) {
		lines = slices.Concat(lines, []string{"@yAs an assembly"}, assembled)
	}
	return lines
}
