package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"drl"
	"drl/api"
	"drl/engine/dice"
	"drl/engine/text"
	"drl/internal/store/profile"
	"drl/internal/ui/view"
)

// The daily game draws from fixed lists, so that a date gives the same game whatever content is added.
var (
	dailyClasses    = []string{"marine", "scout", "technician"}
	dailyChallenges = []string{
		"challenge_firedamp", "challenge_sidearm", "challenge_lampless", "challenge_short_fuse", "challenge_pockets", "challenge_no_doctor",
	}
)

// dailySetup returns the game of a date such as "2030-03-04". Its seed is 20300304.
func dailySetup(date string) drl.Setup {
	seed, _ := strconv.ParseUint(strings.ReplaceAll(date, "-", ""), 10, 64)
	rng := dice.Derive(seed, "daily", 0)
	return drl.Setup{
		Seed: seed, Class: dailyClasses[rng.Below(len(dailyClasses))], Difficulty: 2 + rng.Below(2),
		Challenge: dailyChallenges[rng.Below(len(dailyChallenges))], FirstTrait: true,
	}
}

func describeSetup(scripts *api.Runtime, setup drl.Setup) string {
	challenge := scripts.Prototype("chal", setup.Challenge)
	return fmt.Sprintf("@L%s@l on @L%s@l, with @L%s@l: %s", scripts.Prototype("klasses", setup.Class).Text("name"),
		scripts.Prototypes("diff")[setup.Difficulty-1].Text("name"), challenge.Text("name"), challenge.Text("description"))
}

// daily offers today's game, which has none of the player's mods, and the table of earlier days.
func (a *app) daily() {
	date := a.Now().UTC().Format("2006-01-02")
	content, err := drl.LoadMods(shippedVaults()...)
	if err != nil {
		a.tell("Daily game", describeFaults(err))
		return
	}
	request, play := Request{Content: content, Setup: dailySetup(date), daily: date}, "Play: only this first try counts"
	days, _ := a.store.Days() // its own screen reports a damaged one
	if slices.ContainsFunc(days, func(e profile.Entry) bool { return e.Day == date }) {
		request.daily, play = "", "Play again, for practice"
	}
	list := &view.List{
		Title: "Daily game of " + date, Width: view.DialogWidth, Intro: describeSetup(content.Scripts(), request.Setup),
		Rows: []view.Row{{Key: "p", Label: play}, {Key: "t", Label: "The table of your daily games"}}, Footer: view.Legend("Esc", "back"),
	}
	row, _ := a.choose(list)
	for ; row == 1; row, _ = a.choose(list) {
		a.table("Daily games", a.store.Days)
	}
	if record, _ := a.store.Profile(); row == 0 {
		request.Setup.Name = text.Escape(text.Line(record.Last.Name))
		a.afterGame(a.direct(request))
	}
}

// enterDaily takes up the day's one try as the game begins, so that giving up spares nobody a bad start.
func (p *play) enterDaily() {
	entry := p.entry()
	entry.Day, entry.Fate, entry.Score = p.request.daily, "did not finish", 0
	if err := p.store.BeginDay(entry); err != nil {
		p.note("@RThe table of daily games: %s", describe(err))
	}
}
