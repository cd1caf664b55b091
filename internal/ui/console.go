package ui

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"drl/api"
	"drl/engine"
	"drl/engine/text"
	"drl/internal/store/settings"
	"drl/internal/tools/lint"
	"drl/internal/ui/canvas"
	"drl/internal/ui/view"
)

func (p *play) console() {
	tools, line, history := &p.author, newField("", engine.MaxText), p.consoleHistory()
	if len(tools.output) == 0 {
		tools.show(`@dAny Lua that a hook could run, such as level.status or level:summon("imp").`)
	}
	wasOver := p.rules.Over()
	for recalled, back := len(history), 0; wasOver || !p.rules.Over(); {
		switch key := p.awaitKey(func(c *canvas.Canvas) {
			p.drawPlain(c)
			back = view.Console(c, p.layout().Frame, tools.output, back, line.text, line.caret)
		}); {
		case key == "esc" || key == "ctrl+d" || len(line.text) == 0 && p.settings.Keys.Action(key) == settings.Console:
			return
		case key == "enter":
			if source := strings.TrimSpace(string(line.text)); source != "" {
				history = p.remember(history, source)
				p.evaluate(source)
			}
			line, recalled, back = newField("", engine.MaxText), len(history), 0
		case key == "up" || key == "down":
			recalled = min(max(recalled+scroll(key, 0), 0), len(history))
			line = newField(append(slices.Clip(history), "")[recalled], engine.MaxText)
		case key == "pgup" || key == "pgdn":
			back -= scroll(key, view.ConsoleRows)
		case key == "tab":
			p.complete(&line)
			back = 0
		default:
			line.edit(key)
		}
	}
}

func (a *app) historyFile() string { return filepath.Join(a.Folders.Config, "console_history") }

// consoleHistory returns the lines that have been run, and with a store, those from before this start too.
func (a *app) consoleHistory() []string {
	if a.history == nil && a.Folders.Config != "" {
		stored, _ := fs.ReadFile(a.Folders.Medium, a.historyFile())
		a.history = strings.FieldsFunc(text.Clean(text.Decode(stored)), func(r rune) bool { return r == '\n' })
	}
	return a.history
}

func (a *app) remember(history []string, line string) []string {
	history = append(slices.DeleteFunc(history, func(old string) bool { return old == line }), line)
	if a.history = history[max(len(history)-keptLines, 0):]; a.Folders.Config != "" {
		_ = a.Folders.Medium.Replace(a.historyFile(), []byte(strings.Join(a.history, "\n")+"\n")) // it is a convenience
	}
	return a.history
}

// complete adds to the name at the caret what all that may be meant have in common, or else lists them.
func (p *play) complete(line *field) {
	before := strings.TrimPrefix(string(line.text[:line.caret]), "=")
	subject := lint.SubjectAt("return "+before, "", "", []*api.Runtime{p.game.Scripts()})
	if len(subject.Offers) == 0 {
		subject = lint.SubjectAt(before, "", "", []*api.Runtime{p.game.Scripts()})
	}
	var names []string
	for _, offer := range subject.Offers {
		if strings.HasPrefix(offer.Name, subject.Word) {
			names = append(names, offer.Name)
		}
	}
	if len(names) == 0 {
		return
	}
	shared := []rune(names[0])
	for !strings.HasPrefix(names[len(names)-1], string(shared)) { // they are sorted
		shared = shared[:len(shared)-1]
	}
	for _, r := range strings.TrimPrefix(string(shared), subject.Word) {
		line.insert(r)
	}
	if len(names) > 1 && string(shared) == subject.Word {
		p.author.show("@l" + text.Escape(strings.Join(slices.Compact(names), "  ")))
	}
}

func (p *play) evaluate(source string) {
	tools := &p.author
	tools.show("@d> " + text.Escape(source))
	told := p.game.Chronicle().Told
	shown, err := p.game.Eval(strings.TrimPrefix(source, "="))
	for _, message := range p.game.Chronicle().Since(told) {
		tools.show(message)
	}
	if err != nil {
		p.faults = nil // they are shown here
		tools.show(describe(err))
	} else if shown != "" {
		tools.show("@L" + text.Escape(shown))
	}
	p.settle()
	if !p.rules.Playing {
		p.do(engine.Command{Verb: engine.Ready})
	}
}
