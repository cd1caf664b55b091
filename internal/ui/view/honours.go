package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"drl/api"
	"drl/engine/text"
	"drl/internal/store/profile"
)

// Hall lists the hall of fame, or the daily games.
func Hall(title string, entries []profile.Entry) *List {
	list := &List{Title: title, Width: MinWidth, Footer: Legend("Enter", "mortem", "r", "replay", "Esc", "back")}
	if len(entries) == 0 {
		list.Intro = "Nobody has finished a run yet."
	}
	for i, e := range entries {
		who, color := text.Escape(text.Line(e.Name)), "@l"
		if e.Won {
			color = "@y"
		}
		detail := fmt.Sprintf("@L%s@l, a level %d %s, %s.\n@d%s, depth %d, seed %d, %s", who, e.Level, e.Class, e.Fate,
			strings.TrimSuffix(e.Difficulty+", "+e.Challenge, ", "), e.Depth, e.Seed, e.Ended.Format("2 Jan 2006"))
		list.Rows = append(list.Rows,
			Row{Label: fmt.Sprintf("@d%3s @L%7d  %s%s@d%s", cmp.Or(text.Escape(text.Line(e.Day)), strconv.Itoa(i+1)), e.Score, color, pad(who, 14), e.Fate), Detail: detail})
	}
	return list
}

// Profile shows the player's totals, and the medals and badges won and still to win.
func Profile(scripts *api.Runtime, p profile.Profile, hall []profile.Entry) *Page {
	total := func(prefix string) (sum, kinds int) {
		for key, n := range p.Counters {
			if strings.HasPrefix(key, prefix) {
				sum, kinds = sum+n, kinds+1
			}
		}
		return sum, kinds
	}
	kills, _ := total(api.ProfileKey("kills", "killbeing", ""))
	deaths, _ := total(api.ProfileKey("deaths", "death", ""))
	_, uniques := total(api.ProfileKey("uniques", "unique", ""))
	_, assemblies := total(api.ProfileKey("assemblies", "assembly", ""))
	lines := []string{
		fmt.Sprintf("@dGames @L%d   @dWins @L%d   @dDeaths @L%d   @dKills @L%d   @dRare finds @L%d   @dAssemblies @L%d",
			p.Games, p.Counters[api.ProfileKey("games", "win", "total")], deaths, kills, uniques, assemblies),
	}
	var earned, left []string
	for _, challenge := range scripts.Prototypes("chal") {
		name, wins := challenge.Text("name"), 0
		for _, e := range hall { // a profile that is older than these badges has no count
			if e.Won && e.Challenge == name {
				wins++
			}
		}
		if wins = max(wins, p.Challenges[challenge.Text("id")]); wins > 0 {
			earned = append(earned, fmt.Sprintf("@y%2dx @L%s@lWon the game with it.", wins, pad(name, 24)))
		} else {
			left = append(left, "@d  - "+pad(name, 24)+"Win the game with this challenge.")
		}
	}
	lines = slices.Concat(lines, []string{"", fmt.Sprintf("@yChallenge badges: %d of %d", len(earned), len(earned)+len(left))}, earned, left)
	todo := []string{text.Count(len(left), "challenge")}
	for _, set := range [][3]string{{"Medals", "medals", "medal"}, {"Badges", "badges", "badge"}} {
		var won, open []string
		all := scripts.Prototypes(set[1])
		for _, honour := range all {
			name, desc := pad(honour.Text("name"), 24), honour.Text("desc")
			if n := p.Counters[api.ProfileKey(set[1], set[2], honour.Text("id"))]; n > 0 {
				won = append(won, fmt.Sprintf("@y%2dx @L%s@l%s", n, name, desc))
			} else if !honour.Bool("hidden") {
				open = append(open, "@d  - "+name+desc)
			}
		}
		lines = slices.Concat(lines, []string{"", fmt.Sprintf("@y%s: %d of %d", set[0], len(won), len(all))}, won, open)
		todo = append(todo, text.Count(len(all)-len(won), set[2]))
	}
	lines = slices.Insert(lines, 1, "@dLeft to do: @l"+strings.Join(todo, ", ")+".")
	heading := []string{"", "@yAwards from modules"}
	for _, key := range slices.Sorted(maps.Keys(p.Counters)) {
		if id, isAward := strings.CutPrefix(key, api.ProfileKey("awards", "award", "")); isAward {
			lines, heading = append(append(lines, heading...),
				fmt.Sprintf("@y%2dx @L%s", p.Counters[key], text.Escape(strings.ReplaceAll(id, "_", " ")))), nil
		}
	}
	for i, line := range lines {
		lines[i] = wrapHanging(line, 28)
	}
	return &Page{Title: "Profile", Text: strings.Join(lines, "\n"), Footer: Legend("Up Down", "scroll", "Esc", "back")}
}
