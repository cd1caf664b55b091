package campaigns

import (
	"drl/engine/campaign"
	"drl/engine/data"
	"drl/engine/expr"
	"drl/engine/text"
	"drl/internal/mods"
)

func (r *resolver) readScoreSet(s *mods.Source) map[string]campaign.Event {
	events := map[string]campaign.Event{}
	for _, v := range s.Root.Items {
		if near := text.Misspelt(v.Key, campaign.GameEvents()); near != "" && s.Root.Get(near).Kind == data.Absent {
			s.File.Warnf(v.Line, "unknown-field", "the game fires no event %q; did you mean %q?", v.Key, near)
		}
		if v.Key == "$schema" || !v.Given() {
			continue
		}
		if event := r.inherit(scoreEvents, &mods.Source{ID: v.Key, File: s.File, Root: v}); event != nil {
			events[v.Key] = r.readEvent(event)
		}
	}
	return events
}

// checkParameters warns of those in an event's field that are never set, and have no default.
func (r *resolver) checkParameters(event *mods.Source, field data.Value, e expr.Expr) {
	seen, isValue := map[string]bool{}, field.Key == "value" || field.Key == "score"
	for _, node := range e {
		if node.Name == "" || node.Value.Given() || seen[node.Name] || !isValue && campaign.IsPoints(node.Name) {
			continue
		}
		if seen[node.Name] = true; !r.world.EverSets(event.ID, node.Name) {
			known, _ := campaign.Parameters(event.ID)
			event.File.Warnf(field.Line, "unknown-field", "the game sets no parameter %.40q for the event %.40q%s", node.Name, event.ID,
				text.DidYouMean(node.Name, known))
		}
	}
}

func (r *resolver) readEvent(s *mods.Source) (e campaign.Event) {
	file, v := s.File, s.Root
	if !file.Object(v, "value", "score", "text", "font", "fonts", "ignoreDifficultyMultiplier", "$schema", "_extends") {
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
		} else {
			r.checkParameters(s, v, read)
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
