package campaigns

import (
	"slices"
	"strings"

	"drl/engine/campaign"
	"drl/engine/data"
	"drl/engine/expr"
	"drl/engine/text"
	"drl/internal/mods"
)

func readScoreSet(s *source) map[string]campaign.Event {
	events := map[string]campaign.Event{}
	for _, v := range s.root.Items {
		if near := text.Misspelt(v.Key, gameEvents); near != "" && s.root.Get(near).Kind == data.Absent {
			s.file.Warnf(v.Line, "unknown-field", "the game fires no event %q; did you mean %q?", v.Key, near)
		}
		if v.Key != "$schema" && v.Given() {
			events[v.Key] = readEvent(s.file, v.Key, v)
		}
	}
	return events
}

// gameEvents are those that the game fires, and parameters all that it gives them.
var (
	gameEvents = []string{"kill", "coin", "gem", "spheres", "match", "bonus", "perfect_bonus", "life_bonus"}
	parameters = strings.Fields(`xp hp boss id count amount length chainLv comboLv comboBoost match.length match.cascade match.streak
		match.streakBoost match.color session.lives session.coins depth stage pi font _score score event.score event.fscore`)
)

// checkParameters warns of those that are nearly the game's, and have no default.
func checkParameters(file *mods.File, line int, e expr.Expr) {
	for _, node := range e {
		if node.Name == "" || node.Value.Given() || slices.Contains(parameters, node.Name) {
			continue
		}
		if hint := text.DidYouMean(node.Name, parameters); hint != "" {
			file.Warnf(line, "unknown-field", "the game sets no parameter %q%s", node.Name, hint)
		}
	}
}

func readEvent(file *mods.File, name string, v data.Value) (e campaign.Event) {
	if !file.Object(v, "value", "score", "text", "font", "fonts", "ignoreDifficultyMultiplier", "$schema") {
		return e
	}
	field := func(v data.Value, numeric bool) expr.Expr {
		if !v.Given() {
			return nil
		} else if numeric && v.Kind == data.Bool {
			file.Wrong(v, "a number or an expression")
		}
		read, err := expr.Field(v, numeric)
		if err != nil {
			file.Errorf(err.Line, "bad-expression", "%s: %s", v.Key, err.Message)
		} else if slices.Contains(gameEvents, name) {
			checkParameters(file, v.Line, read)
		}
		return read
	}
	value, fonts := v.Get("value"), v.Get("fonts")
	if score := v.Get("score"); score.Given() && value.Given() {
		file.Errorf(score.Line, "bad-field", "value and score are two spellings of one field; give only one")
	} else if score.Given() {
		value = score
	}
	e = campaign.Event{
		Value: field(value, true), Text: field(v.Get("text"), false), Font: field(v.Get("font"), false), Line: v.Line,
		Silent: v.Get("text").Kind == data.Null, Unscaled: file.Bool(v.Get("ignoreDifficultyMultiplier"), false),
	}
	if file.Object(fonts, "options", "default", "choice") {
		e.Font, e.Choice = field(fonts.Get("default"), false), field(fonts.Get("choice"), true)
		for _, option := range file.List(fonts.Get("options")) {
			e.Fonts = append(e.Fonts, field(option, false))
		}
	}
	return e
}
