package ui

import (
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/store/settings"
	"drl/internal/ui/view"
)

// Ask puts the game's question to the player. If the program has to end first,
// the game is saved as it stood before the command; but a command that has killed
// the player runs to its end on default answers, so that the death stands.
func (p *play) Ask(q engine.Question) engine.Answer {
	p.killed = p.killed || p.rules.Ending == engine.Died
	if !p.unwinding() {
		p.brake()
		if answer := p.answer(q); !p.unwinding() {
			if p.rehearsal != nil {
				p.rehearsal.given = append(p.rehearsal.given, answer)
			}
			return answer
		}
	}
	if p.closing && p.killed {
		return q.Default()
	}
	p.seal()
	return q.Default()
}

func (p *play) answer(q engine.Question) engine.Answer {
	if q.Text, q.Header = p.keyed(q.Text), p.keyed(q.Header); q.Boxed {
		return p.askInBox(q)
	}
	switch q.Kind {
	case engine.AskEnter:
		p.prompt("@y[Enter]", func(key settings.Key) bool { return key == "enter" || key == "space" || key == "esc" })
	case engine.AskStory:
		p.pageMessages("")
		p.tell("", "\n"+strings.Trim(q.Text, "\r\n")+"\n ")
	case engine.AskConfirm:
		if changes := p.rehearsal.changes(engine.Answer{Yes: true}); len(changes) > 0 {
			return engine.Answer{Yes: p.sure("Assembly", q.Text+"\n\n"+strings.Join(changes, "\n"), "Yes")}
		}
		return engine.Answer{Yes: p.yesOrNo(q.Strong)}
	case engine.AskKey:
		return engine.Answer{Choice: p.askKey(q.Keys)}
	case engine.AskMenu, engine.AskTrait:
		return p.askMenu(q)
	case engine.AskTarget:
		target, chosen := p.aim(q.Weapon, q.Range)
		return engine.Answer{Target: target, Cancel: !chosen}
	}
	return engine.Answer{}
}

// prompt waits in the message area for a key that fits.
func (p *play) prompt(prompt string, fits func(settings.Key) bool) settings.Key {
	p.pageMessages(prompt)
	scene := p.scene()
	scene.Fresh = p.messages.lines(prompt)
	for {
		if key := p.awaitKey(p.drawing(scene)); fits(key) || p.unwinding() {
			p.messages.age()
			return key
		}
	}
}

func (p *play) yesOrNo(strong bool) bool {
	prompt := "@y[y/n]"
	if strong {
		prompt = "@y[capital Y/n]"
	}
	key := p.prompt(prompt, func(key settings.Key) bool {
		return key == "Y" || key == "y" || key == "n" || key == "N" || key == "esc"
	})
	return key == "Y" || key == "y" && !strong
}

// confirm asks a question of the screen's own. Only a capital Y means yes, as y is also a step.
func (p *play) confirm(question string) bool {
	p.brake()
	p.note("@R%s", question)
	return p.prompt("@y[capital Y/n]", func(settings.Key) bool { return true }) == "Y"
}

// askKey returns the index of one of the bytes of keys.
func (p *play) askKey(keys string) int {
	names := map[byte]settings.Key{' ': "space", '\r': "enter", '\n': "enter", '\t': "tab", '\b': "backspace", 27: "esc"}
	choices, labels := map[settings.Key]int{}, []string{}
	for i := range len(keys) {
		key, named := names[keys[i]]
		if !named {
			key = settings.Key(text.Clean(keys[i : i+1]))
		}
		if _, listed := choices[key]; !listed && key != "\uFFFD" {
			choices[key], labels = i, append(labels, text.Escape(key.Label()))
		}
	}
	return choices[p.prompt("@y["+strings.Join(labels, "/")+"]", func(key settings.Key) bool {
		_, fits := choices[key]
		return fits || len(choices) == 0
	})]
}

// askDirection returns a step, or zero if the player gives none.
func (p *play) askDirection(question string) grid.Coord {
	key := p.prompt("@y"+question+" in which direction?", func(settings.Key) bool { return true })
	step, _, _ := p.settings.Keys.Action(key).Direction()
	return step
}

func optionList(title string, options []engine.Option) *view.List {
	list := &view.List{Title: title}
	for i, option := range options {
		row := view.Row{Label: option.Label, Detail: option.Detail, Barred: option.Barred}
		list.Rows = append(list.Rows, row)
		if list.Rows[list.Selected].Barred != "" && row.Barred == "" {
			list.Selected = i
		}
	}
	return list
}

func (p *play) askMenu(q engine.Question) engine.Answer {
	if !slices.ContainsFunc(q.Options, func(o engine.Option) bool { return o.Item == nil || o.Barred != "" }) {
		return p.askItem(q)
	}
	list := optionList(q.Text, q.Options).Letter()
	list.Footer = view.Legend("Enter", "choose", "Esc", "cancel")
	if q.Kind == engine.AskTrait {
		// A trait is for good, and is asked for in the thick of a fight, so no stray letter may pick one.
		list = optionList(q.Text, q.Options)
		list.Footer = view.Legend("Up Down", "browse", "Enter", "choose")
	}
	for {
		if row, _ := p.choose(list); row >= 0 || q.Kind != engine.AskTrait || p.unwinding() {
			return engine.Answer{Choice: max(row, 0), Cancel: row < 0}
		}
	}
}

// askInBox shows a script's dialog.
func (p *play) askInBox(q engine.Question) engine.Answer {
	p.pageMessages("")
	list := optionList(q.Text, q.Options).Letter()
	list.Intro, list.Width, list.Footer = q.Header, view.DialogWidth, view.Legend("Enter", "choose", "Esc", "leave")
	switch q.Kind {
	case engine.AskEnter:
		p.read(view.Speech("", q.Text))
		return engine.Answer{}
	case engine.AskConfirm:
		list.Title, list.Intro, list.Rows = "", q.Text, []view.Row{{Key: "y", Label: "Yes"}, {Key: "n", Label: "No"}}
		if list.Footer = view.Legend("Enter", "choose", "Esc", "no"); !q.Forced {
			list.Selected = 1
		}
	}
	if q.Forced {
		list.Footer = view.Legend("Enter", "choose")
	}
	if !list.IntroFits() {
		p.read(view.Speech(list.Title, list.Intro))
		list.Intro = ""
	}
	for {
		if row, _ := p.choose(list); row >= 0 || !q.Forced || p.unwinding() {
			return engine.Answer{Choice: max(row, 0), Cancel: row < 0 && q.Kind == engine.AskMenu, Yes: row == 0 && q.Kind == engine.AskConfirm}
		}
	}
}

func (p *play) showTraits() {
	list := optionList("Traits", p.game.Scripts().TraitOptions())
	list.Footer = view.Legend("Up Down", "browse", "Esc", "close")
	p.choose(list)
}
