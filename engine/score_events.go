package engine

import (
	"fmt"
	"math"
	"slices"

	"drl/engine/campaign"
	"drl/engine/data"
	"drl/engine/expr"
	"drl/engine/text"
)

// KillRun is kills that follow each other closely.
type KillRun struct {
	Length, LastKill int
	AtOnce, Cascade  int // kills by the latest action, and the most by any
	Damage           int // taken in the game when it began
	Hurt             bool
}

// runGap is the most ticks between two kills of a run.
const runGap = 30

// ScoreEvent scores an event of a mod's difficulty, and returns the points. An
// event that is not defined gives none, unless the game fires it with a value of its own.
func (g *Game) ScoreEvent(name string, parameters ...data.Value) int {
	if g.Campaign == nil {
		return 0
	}
	own := data.OfObject(parameters...)
	value := map[string]float64{
		"kill": own.Get("xp").Number, "bonus": own.Get("amount").Number,
		"perfect_bonus": g.Campaign.Rules.PerfectBonus, "life_bonus": g.Campaign.Rules.LivesBonus,
	}[name]
	return g.score(name, 1, value, parameters...)
}

// mostEvaluations is how many of a handful of like events are worked out; the rest score as the last.
const mostEvaluations = 1000

// score fires an event some times over, with one message for all.
func (g *Game) score(name string, times int, otherwise float64, parameters ...data.Value) int {
	p, before := g.Campaign, g.Player.Score
	event, defined := p.Rules.Events[name]
	if !defined {
		event.Value = expr.Expr{{Value: data.Of(otherwise)}}
	}
	var award campaign.Award
	for n := 1; n <= min(times, mostEvaluations); n++ {
		scope := expr.Scope{Rand: &g.Rand, Parameters: data.OfObject(slices.Concat([]data.Value{
			data.Of(p.Lives).As("session.lives"), data.Of(g.Player.Coins).As("session.coins"), data.Of(g.Player.Score).As("session.score"),
			data.Of(g.Player.Depth).As("depth"), data.Of(p.Stage).As("stage"), data.Of(math.Pi).As("pi"),
			data.OfText("score0.json").As("font"),
		}, parameters)...)}
		award = event.Award(&scope, p.Rules.ScoreScale)
		if scope.Err != nil {
			g.scripts.ScoreFault(name, event.Line, scope.Err)
		}
		if scope.Err != nil && award.Points == 0 {
			break
		}
		count := int64(1)
		if n == mostEvaluations {
			count += int64(times - n)
		}
		g.Player.Score, p.Unscaled = addPoints(g.Player.Score, count, award.Points), addPoints(p.Unscaled, count, award.Unscaled)
	}
	if message := award.Color() + text.Escape(text.Line(award.Text)); award.Text != "" && times > 1 {
		g.Say(fmt.Sprintf("%s (x%d)", message, times))
	} else if award.Text != "" {
		g.Say(message)
	}
	g.earnLives(p)
	return g.Player.Score - before
}

func addPoints(to int, count int64, points int) int {
	return int(min(max(int64(to)+count*int64(points), -MaxNumber), MaxNumber))
}

// either returns the first name if the score set has it, and else the second.
func (p *Progress) either(name, otherwise string) string {
	if _, defined := p.Rules.Events[name]; defined {
		return name
	}
	return otherwise
}

// award gives the fixed points of a stock rule.
func (g *Game) award(points int) {
	if g.Campaign == nil {
		g.Player.Score += points
	} else {
		g.ScoreEvent("bonus", data.Of(points).As("amount"))
	}
}

func (g *Game) scoreKill(p *Progress, b *Being, boss bool) {
	g.ScoreEvent("kill", data.Of(b.ExpValue).As("xp"), data.Of(b.HPMax).As("hp"), data.OfBool(boss).As("boss"), data.OfText(b.ID).As("id"))
	run, damage := &p.Run, g.Statistics["damage_taken"]
	if run.Length == 0 {
		run.Damage = damage
	} else if run.LastKill != g.Time {
		run.AtOnce = 0
	}
	run.Length, run.AtOnce, run.LastKill, run.Hurt = run.Length+1, run.AtOnce+1, g.Time, damage > run.Damage
	run.Cascade = max(run.Cascade, run.AtOnce)
	g.harden(p)
}

func (g *Game) endRun(p *Progress) {
	run := p.Run
	p.Run = (KillRun{})
	if run.Length < max(p.Rules.ShortestRun, 1) {
		return
	}
	p.Runs++
	length, cascade, streak, boost := data.Of(run.Length), data.Of(run.Cascade), data.Of(p.Runs), data.OfBool(!run.Hurt)
	g.ScoreEvent(p.either("spheres", "match"), length.As("length"), cascade.As("chainLv"), streak.As("comboLv"), boost.As("comboBoost"),
		length.As("match.length"), cascade.As("match.cascade"), streak.As("match.streak"), boost.As("match.streakBoost"),
		data.Of(1).As("match.color"))
}

func (g *Game) scoreGems(count int) {
	if p := g.Campaign; p != nil {
		g.ScoreEvent(p.either(fmt.Sprint("gem_", count), "gem"), data.Of(count).As("count"))
	}
}

// awardFind fires the event of an item's id, the first time that the player has one.
func (g *Game) awardFind(b *Being, it *Item) {
	p, id := g.Campaign, it.ID
	if p == nil || !b.IsPlayer {
		return
	}
	if _, defined := p.Rules.Events[id]; defined && !p.Found[id] {
		if p.Found == nil {
			p.Found = map[string]bool{}
		}
		p.Found[id] = true
		g.ScoreEvent(id)
	}
}

// scoreLives fires life_bonus for each spare life, or once if its value counts them itself.
func (g *Game) scoreLives(p *Progress) {
	times := p.Lives
	if slices.ContainsFunc(p.Rules.Events["life_bonus"].Value, func(n expr.Node) bool { return n.Name == "session.lives" }) {
		times = 1
	}
	g.score("life_bonus", times, p.Rules.LivesBonus)
}

// scoreLevel follows the completing of a level.
func (g *Game) scoreLevel(p *Progress) {
	g.endRun(p)
	if g.Statistics["damage_on_level"] == 0 && g.Level.Returns == 0 {
		g.ScoreEvent("perfect_bonus")
	}
}
