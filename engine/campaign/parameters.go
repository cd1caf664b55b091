package campaign

import (
	"maps"
	"slices"
	"strings"
)

const ofRuns = "length chainLv comboLv comboBoost match.length match.cascade match.streak match.streakBoost match.color"

// ownParameters has the events that the game fires, but for gem_N and the items' ids.
var ownParameters = map[string]string{
	"kill": "xp hp boss id", "coin": "", "gem": "count", "spheres": ofRuns, "match": ofRuns, "bonus": "amount",
	"perfect_bonus": "", "life_bonus": "",
}

// GameEvents lists the events of fixed name that the game fires.
func GameEvents() []string { return slices.Sorted(maps.Keys(ownParameters)) }

// Parameters lists what the game sets for the value of an event, and reports whether it is
// one of [GameEvents] or a gem_N. Any other gets only those that are always set.
func Parameters(event string) (names []string, fired bool) {
	if count, isPile := strings.CutPrefix(event, "gem_"); isPile && count != "" && strings.Trim(count, "0123456789") == "" {
		event = "gem"
	}
	own, fired := ownParameters[event]
	return strings.Fields(own + " session.lives session.coins session.score depth stage pi font"), fired
}

// IsPoints reports whether a parameter is one that holds an event's points, in its text and font.
func IsPoints(name string) bool {
	return name == "_score" || name == "score" || name == "event.score" || name == "event.fscore"
}
