package campaigns

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"drl/engine/campaign"
	"drl/engine/data"
	"drl/engine/text"
	"drl/internal/mods"
)

// mostCount bounds the whole numbers of a file.
const mostCount = 1 << 28

// draft is a difficulty whose references are still as they are written.
type draft struct {
	campaign.Rules
	levelSet, scoreSet, startStage, finalStage reference
}

// reference is a value, with the difficulty that gives it.
type reference struct {
	data.Value
	*mods.Source
}

// layer is a difficulty file being laid over a draft.
type layer struct {
	*mods.Document // takes the problems
	source         *mods.Source
	*draft
	spelt map[string]string // the key by which each setting has been given
}

// setting reads one key; keys with one name are spellings of each other.
type setting struct {
	name string
	read func(v data.Value)
}

func (l *layer) count(into *int) func(data.Value) {
	return func(v data.Value) { *into = l.Int(v, 0, mostCount, *into) }
}

func (l *layer) number(into *float64, least float64) func(data.Value) {
	return func(v data.Value) {
		*into = l.Number(v, least, *into)
		if *into > mostCount {
			l.Wrong(v, fmt.Sprint(mostCount, " or less"))
		}
	}
}

func (l *layer) scale(into *float64) func(data.Value) {
	return func(v data.Value) {
		if v.Kind == data.Number && v.Number <= 0 {
			l.Wrong(v, "more than 0")
		} else {
			l.number(into, 0)(v)
		}
	}
}

func (l *layer) flag(into *bool) func(data.Value) {
	return func(v data.Value) { *into = l.Bool(v, *into) }
}

func (l *layer) refer(into *reference) func(data.Value) {
	return func(v data.Value) {
		if v.Kind != data.Text && v.Kind != data.Object {
			l.Wrong(v, "an id, a path or an object")
			return
		}
		*into = reference{(&mods.Kind{Spellings: spellings}).Merge(into.Value, v, v.Line), l.source}
	}
}

func (l *layer) stage(into *int, place *reference) func(data.Value) {
	return func(v data.Value) { *into, *place = l.Int(v, 1, mostCount, *into), reference{v, l.source} }
}

// read applies the members of an object by their keys, whatever their case.
func (l *layer) read(object data.Value, settings map[string]setting) {
	if !l.Is(object, data.Object) {
		return
	}
	keys := slices.Sorted(maps.Keys(settings))
	for _, member := range object.Items {
		at := slices.IndexFunc(keys, func(key string) bool { return strings.EqualFold(key, member.Key) })
		if at < 0 {
			l.Object(data.OfObject(member), keys...)
			continue
		}
		s := settings[keys[at]]
		if first := l.spelt[s.name]; s.name != "" && first != "" && first != keys[at] {
			l.Errorf(member.Line, "bad-field", "%s and %s are two spellings of one setting; give only one", first, keys[at])
		} else if l.spelt[s.name] = keys[at]; member.Given() {
			s.read(member)
		}
	}
}

func (l *layer) apply(root data.Value) {
	l.read(root, map[string]setting{
		"$schema": {"", func(data.Value) {}}, "_extends": {"", func(data.Value) {}},
		"name":     {"", func(v data.Value) { l.Rules.Name = cmp.Or(text.Escape(l.Line(v, "")), l.Rules.Name) }},
		"base":     {"", func(v data.Value) { l.Base = l.Int(v, 1, 5, l.Base) }},
		"levelSet": {"levels", l.refer(&l.levelSet)}, "Directory": {"levels", l.refer(&l.levelSet)},
		"scoreSet":   {"", l.refer(&l.scoreSet)},
		"StartStage": {"", l.stage(&l.StartStage, &l.startStage)}, "FinalStage": {"", l.stage(&l.FinalStage, &l.finalStage)},
		"StartingLives": {"lives", l.count(&l.StartingLives)}, "CoinsForLife": {"coins", l.count(&l.CoinsPerLife)},
		"lifeConfig": {"", l.lifeConfig}, "Downgrade": {"", l.mercy},
		"SpeedScale": {"speed", l.scale(&l.SpeedScale)}, "speedMultiplier": {"speed", l.scale(&l.SpeedScale)},
		"ScoreScale": {"score", l.scale(&l.ScoreScale)}, "scoreMultiplier": {"score", l.scale(&l.ScoreScale)},
		"StageStepSpeedScale": {"", l.number(&l.StageStep, -mostCount)},
		"Timescale":           {"", l.scale(&l.Timescale)}, "TimescaleWarmup": {"", l.scale(&l.Warmup)},
		"MinCollapseCount": {"", l.count(&l.ShortestRun)},
		"LivesBonus":       {"", l.number(&l.LivesBonus, 0)}, "PerfectBonus": {"", l.number(&l.PerfectBonus, 0)},
	})
}

func (l *layer) lifeConfig(object data.Value) {
	l.read(object, map[string]setting{
		"type": {"", func(v data.Value) {
			l.Lives = campaign.LifeRule(oneOf(l.Document, v, string(campaign.ByCoins), string(campaign.ByScore), string(campaign.Endless)))
		}},
		"startingLives": {"lives", l.count(&l.StartingLives)}, "coinsPerLife": {"coins", l.count(&l.CoinsPerLife)},
		"scorePerLife": {"", l.count(&l.ScorePerLife)}, "countUnmultipliedScore": {"", l.flag(&l.CountUnscaled)},
		"rollbackScoreAfterFailure": {"", l.flag(&l.RollBackScore)}, "rollbackCoinsAfterFailure": {"", l.flag(&l.RollBackCoins)},
	})
}

func (l *layer) mercy(object data.Value) {
	m := &l.Mercy
	l.read(object, map[string]setting{
		"LossDelay": {"", l.count(&m.LossDelay)}, "Reductions": {"", l.count(&m.Reductions)}, "SpawnStreak": {"", l.count(&m.SpawnStreak)},
		"MidSpeed": {"", l.number(&m.MidSpeed, -mostCount)}, "MinSpeed": {"", l.number(&m.MinSpeed, -mostCount)},
	})
}

// oneOf returns the word that a value is, in any case; the first stands for an absent or a wrong one.
func oneOf(file *mods.Document, v data.Value, words ...string) string {
	at := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, v.Text) })
	if at < 0 && v.Given() {
		file.Wrong(v, "one of "+strings.Join(words, ", "))
	}
	return words[max(at, 0)]
}

// flatten lays a difficulty over its ancestors. It reports false if they cannot be traced.
func (r *resolver) flatten(own *mods.Source) (*draft, bool) {
	d, lineage := &draft{Rules: campaign.Defaults(own.ID)}, r.kinds[difficulties].Lineage(own)
	for i, s := range slices.Backward(lineage) {
		problems := &mods.Document{} // those of a whole file have been noted
		if s.ID == "" {
			s.ID = fmt.Sprint(own.ID, "/", i)
			if s.File == own.File {
				problems = own.File
			}
		}
		(&layer{problems, s, d, map[string]string{}}).apply(s.Root)
	}
	return d, lineage != nil
}
