package ui

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"drl"
	"drl/api"
	"drl/engine/text"
	"drl/internal/store/profile"
	"drl/lua"
)

const longestName, longestSeed = 20, 24

// RandomSeed returns a seed that is short enough to pass on.
func RandomSeed() uint64 { return 1 + rand.Uint64N(999_999_999) }

// seedOf reads a typed seed: a number is itself, and a word stands for one.
func seedOf(typed string) uint64 {
	if typed = strings.TrimSpace(typed); typed == "" {
		return RandomSeed()
	}
	if number, err := strconv.ParseUint(typed, 10, 64); err == nil {
		return number
	}
	hash := fnv.New32a()
	hash.Write([]byte(strings.ToLower(typed)))
	return uint64(hash.Sum32())
}

func classLine(scripts *api.Runtime, last string) *formLine {
	line := &formLine{name: "Class"}
	for _, class := range scripts.Prototypes("klasses") {
		if id := class.Text("id"); !class.Bool("hidden") {
			line.offer(choice{class.Text("name"), class.Text("desc"), func(s *drl.Setup) { s.Class = id }}, id == last)
		}
	}
	return line
}

func difficultyLine(scripts *api.Runtime, last int) *formLine {
	line := &formLine{name: "Difficulty"}
	for _, d := range scripts.Prototypes("diff") {
		line.offer(choice{
			d.Text("name"), d.Text("description"), func(s *drl.Setup) { s.Difficulty, s.ModDifficulty, s.Stage = d.Int("nid"), "", 0 },
		}, d.Int("nid") == last)
	}
	return line
}

// challengeLine offers each challenge, its harder form, and each pair that may be played together.
func challengeLine(scripts *api.Runtime) *formLine {
	line := &formLine{name: "Challenge"}
	offer := func(label, detail, id, second string, harder bool) {
		line.offer(choice{label, detail, func(s *drl.Setup) { s.Challenge, s.Secondary, s.Archangel = id, second, harder }}, false)
	}
	offer("None", "A challenge changes the rules of the whole game.", "", "", false)
	all := scripts.Prototypes("chal")
	for _, c := range all {
		offer(c.Text("name"), c.Text("description")+" @d("+strings.ToLower(c.Text("rating"))+")", c.Text("id"), "", false)
		if name := c.Text("arch_name"); name != "" {
			offer(name, c.Text("arch_description"), c.Text("id"), "", true)
		}
	}
	for _, c := range all {
		partners, _ := c.RawGetString("secondary").(*lua.Table)
		for i := 1; partners != nil && i <= lua.Len(partners); i++ {
			if n := slices.IndexFunc(all, func(o api.Prototype) bool { return lua.String(o.Text("abbr")) == lua.At(partners, i) }); n >= 0 {
				offer(c.Text("name")+" and "+all[n].Text("name"), c.Text("description")+" "+all[n].Text("description"), c.Text("id"),
					all[n].Text("id"), false)
			}
		}
	}
	return line
}

// newGame asks who is to play a request's campaign or module, and plays it.
func (a *app) newGame(request Request, seed string) {
	record, _ := a.store.Profile() // a damaged one only means no earlier choices
	scripts, setup, title := request.Content.Scripts(), &request.Setup, "New game"
	module := api.Module{AsksDifficulty: true}
	if setup.Module != "" {
		module = request.Content.Modules()[0]
		title = module.Name
	}
	name := &formLine{
		name: "Name", typed: newField(text.Line(record.Last.Name), longestName), blank: "type a name", about: "Who goes down.",
	}
	seedLine := &formLine{
		name: "Seed", typed: newField(seed, longestSeed), blank: "random",
		about: "A number or a word. The same seed and difficulty give the same levels.",
	}
	lines := []*formLine{name}
	if module.Class == 0 {
		lines = append(lines, classLine(scripts, record.Last.Class))
	}
	if module.AsksDifficulty {
		line, last := difficultyLine(scripts,
			cmp.Or(setup.Difficulty, record.Last.Difficulty, drl.DefaultDifficulty)), record.Last.ModDifficulty
		if setup.Difficulty != 0 {
			last = setup.ModDifficulty
		}
		lines = append(lines, line)
		if setup.Module == "" {
			offerModDifficulties(line, scripts, last, record.Checkpoints)
		}
	}
	if setup.Module == "" {
		lines = append(lines, challengeLine(scripts))
	}
	if lines = append(lines, seedLine); !a.fillIn(title, lines, func() string { return objection(scripts, chosenSetup(*setup, lines)) }) {
		return
	}
	*setup = chosenSetup(*setup, lines)
	typedName := strings.TrimSpace(string(name.typed.text))
	setup.Name, setup.Seed = text.Escape(typedName), seedOf(string(seedLine.typed.text))
	setup.FirstTrait, setup.Intro = true, a.settings.Intro
	a.amend(func(record *profile.Profile) {
		if setup.ModDifficulty == "" { // a mod's base is not the player's choice
			record.Last.Difficulty = cmp.Or(setup.Difficulty, record.Last.Difficulty)
		}
		record.Last = profile.Choices{
			Name: typedName, Class: cmp.Or(setup.Class, record.Last.Class), Difficulty: record.Last.Difficulty,
			ModDifficulty: setup.ModDifficulty,
		}
	})
	a.afterGame(a.direct(request))
}

func chosenSetup(setup drl.Setup, lines []*formLine) drl.Setup {
	for _, line := range lines {
		if len(line.choices) > 0 {
			line.choices[line.chosen].apply(&setup)
		}
	}
	return setup
}

// objection says why a game cannot be played, or "".
func objection(scripts *api.Runtime, setup drl.Setup) string {
	for _, d := range scripts.Prototypes("diff") {
		if d.Int("nid") == setup.Difficulty && setup.Challenge != "" && !d.Bool("challenge") {
			return "challenges cannot be played on " + d.Text("name") + "."
		}
	}
	return ""
}
