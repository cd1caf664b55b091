package codex

import (
	"cmp"
	"slices"
	"strings"

	"drl/api"
	"drl/engine"
	"drl/engine/text"
)

// Chapter is the entries that stand under one heading.
type Chapter struct {
	Title   string
	Entries []Entry
}

// All returns the rules, and all that the registries hold that a player can meet.
func All(r *api.Runtime) []Chapter {
	chapter := func(title, registry string, shown func(api.Prototype) bool) Chapter {
		c := Chapter{Title: title}
		for _, p := range r.Prototypes(registry) {
			if shown == nil || shown(p) {
				c.Entries = append(c.Entries, Describe(r, registry, p))
			}
		}
		slices.SortStableFunc(c.Entries, func(a, b Entry) int {
			return cmp.Compare(strings.ToLower(text.Plain(a.Title)), strings.ToLower(text.Plain(b.Title)))
		})
		return c
	}
	items := func(title string, kinds ...engine.ItemType) Chapter {
		return chapter(title, "items", func(p api.Prototype) bool { return slices.Contains(kinds, engine.ItemType(p.Int("type"))) })
	}
	return []Chapter{
		{"Rules", rules},
		chapter("Monsters", "beings", func(p api.Prototype) bool { return p.Text("id") != "soldier" }),
		items("Weapons", engine.Ranged, engine.Melee, engine.Thrown), items("Armour and boots", engine.Armor, engine.Boots),
		items("Supplies", engine.Pack, engine.Ammo, engine.AmmoPack), items("Powerups", engine.Power),
		chapter("Assemblies", "mod_arrays", nil), chapter("Traits", "traits", nil),
		chapter("Classes", "klasses", func(p api.Prototype) bool { return !p.Bool("hidden") }),
		chapter("Challenges", "chal", nil), chapter("Difficulties", "diff", nil),
	}
}

var rules = []Entry{
	{Title: "Time", Text: "Nothing moves while you think. A step, a wait or a plain shot takes about a second, and the world goes on for that " +
		"long.\n\nEach weapon has its own time to fire and to reload, and heavy armour makes steps longer. A monster of speed 130% acts 13 " +
		"times while you act 10.\n\nThe character sheet has your own times."},
	{Title: "Hitting", Text: "An attack hits if three dice come to no more than its skill.\n\nA shot's skill is 10, plus accuracy, less 1 for " +
		"every 3 squares. A blow's is 12, plus accuracy. An aimed shot adds 3 and takes twice as long. Half the shots that would hit " +
		"something unseen go wide.\n\nShotguns never miss, but their damage falls with each square.",
		Facts: []Fact{{"Skill 6", "9% hit"}, {"Skill 8", "26%"}, {"Skill 10", "50%"}, {"Skill 12", "74%"}, {"Skill 14", "91%"}, {"Skill 16", "98%"}}},
	{Title: "Dodging", Text: "If your last action was a step, a monster may aim at the square that you have left.\n\nThe chance depends on " +
		"the missile and grows with distance; running adds 20 points, and it stops at 95%. It saves you only if you stepped across the " +
		"line of fire: step along it, and the shot still comes your way.\n\nNobody dodges a shotgun, and a blast may catch you all the same."},
	{Title: "Running", Text: "A run lasts 30 actions. Steps take 70% of their time, you dodge more often, attacks on you have 4 less skill, and " +
		"acid and lava hurt half as much. Your own attacks have 2 less skill.\n\nAfterwards you are tired, and cannot run again until you heal " +
		"or reach another floor."},
	{Title: "Knockback", Text: "A shotgun or a blast throws its victim back a square for every 7 points of damage, and other shots for every " +
		"12, counted before armour. Blows in melee throw nobody.\n\nArmour and boots may change that. Walls and other beings stop the flight; " +
		"acid and lava do not."},
	{Title: "Armour", Text: "Armour takes its protection off each hit, but a hit always does 1 at least. So it is best against many small hits." +
		"\n\nIt counts double against shrapnel and half against plasma. Body armour guards against attacks, and boots against the ground." +
		"\n\nEach hit wears it by the damage less its protection, and acid by twice that. Worn armour protects less, and at 0% it is gone."},
	{Title: "Resistances", Text: "There are six: bullet, melee, shrapnel, acid, fire and plasma. A resistance takes its share off the damage " +
		"before armour does.\n\nYour own, your weapon's and that of the piece that is hit add up, to 95% at most. Only a single one of 100% " +
		"makes you immune. Below 0, you take more."},
	{Title: "Blasts", Text: "A blast rolls its damage for each square that its centre can see. That is whole up to 2 squares away, half at 3 " +
		"and 4, and a third at 5 and 6.\n\nOver 10 points destroy an item on the floor. Barrels burst in turn.\n\nA killing hit far above a " +
		"monster's full health bursts it, with all that it carries."},
	{Title: "Health", Text: "Wounds do not heal by themselves: use kits and beads.\n\nHealth above your maximum ebbs by 1 every 5 seconds." +
		"\n\nAcid and lava hurt each time that you begin an action in them."},
}
