package campaigns

import (
	"strings"

	"drl/engine/campaign"
	"drl/engine/data"
	"drl/engine/expr"
	"drl/internal/mods"
)

func readScoreSet(s *source) map[string]campaign.Event {
	events := map[string]campaign.Event{}
	for _, v := range s.root.Items {
		if v.Key != "$schema" && v.Given() {
			events[v.Key] = readEvent(s.file, v)
		}
	}
	return events
}

func readEvent(file *mods.File, v data.Value) (e campaign.Event) {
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
			file.Errorf(err.Line, "bad-expression", "%s", strings.TrimPrefix(v.Key+": "+err.Message, ": "))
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
