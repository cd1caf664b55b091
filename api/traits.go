package api

import (
	"fmt"
	"slices"
	"strings"

	"drl/engine"
	"drl/lua"
)

func (r *Runtime) trait(nid int) *lua.Table { return orEmpty(lua.At(r.registry[traits], nid)) }

func (r *Runtime) offers() (list []*lua.Table) {
	for _, offer := range elements(tableField(orEmpty(lua.At(r.registry[classes], r.game.Player.Class)), "traits")) {
		list = append(list, orEmpty(offer))
	}
	return list
}

func (r *Runtime) isMaster(offer *lua.Table) bool {
	return boolField(offer, "master") || boolField(r.trait(intField(offer, "id")), "master")
}

func (r *Runtime) highestRank(offer *lua.Table) int {
	if r.game.Player.ExpLevel >= 12 && boolField(offer, "max_12") {
		return intField(offer, "max_12")
	}
	return intField(offer, "max")
}

func blocks(offer, other *lua.Table) bool {
	return slices.Contains(elements(tableField(offer, "blocks")), other.RawGetString("id"))
}

// barred says why the player cannot take a trait now, or "".
func (r *Runtime) barred(offer *lua.Table, all []*lua.Table) string {
	p := &r.game.Player
	if p.TraitRank(intField(offer, "id")) >= r.highestRank(offer) {
		return "at its highest rank"
	}
	for _, other := range all {
		if nid := intField(other, "id"); other != offer && p.TraitRank(nid) > 0 &&
			(blocks(offer, other) || blocks(other, offer) || r.isMaster(offer) && r.isMaster(other)) {
			return "ruled out by " + stringField(r.trait(nid), "name")
		}
	}
	var needs []string
	for _, need := range elements(tableField(offer, "requires")) {
		if nid, rank := intOrZero(lua.At(orEmpty(need), 1)), max(intOrZero(lua.At(orEmpty(need), 2)), 1); p.TraitRank(nid) < rank {
			needs = append(needs, fmt.Sprintf("%s %d", stringField(r.trait(nid), "name"), rank))
		}
	}
	if level := intField(offer, "reqlevel"); p.ExpLevel < level {
		needs = append(needs, fmt.Sprintf("level %d", level))
	}
	if len(needs) > 0 {
		return "needs " + strings.Join(needs, ", ")
	}
	return ""
}

// TraitOptions lists the traits of the player's class as the trait screen offers them.
func (r *Runtime) TraitOptions() (options []engine.Option) {
	all := r.offers()
	for _, offer := range all {
		nid := intField(offer, "id")
		trait := r.trait(nid)
		label := fmt.Sprintf("%s %d/%d", stringField(trait, "name"), r.game.Player.TraitRank(nid), r.highestRank(offer))
		if r.isMaster(offer) {
			label += " (master)"
		}
		options = append(options,
			engine.Option{ID: stringField(trait, "id"), Label: label, Detail: stringField(trait, "desc"), Barred: r.barred(offer, all)})
	}
	return options
}

func (s scripts) PickTrait() {
	options := s.TraitOptions()
	if !s.vm.Spend(promptCost) || !slices.ContainsFunc(options, func(o engine.Option) bool { return o.Barred == "" }) {
		return
	}
	s.grantTrait(options[s.game.Ask(engine.Question{Kind: engine.AskTrait, Text: "Choose a trait", Options: options}).Choice].ID)
}

// grantTrait gives the player one more rank of a trait, whatever it requires.
func (r *Runtime) grantTrait(id string) {
	if trait, p := r.lookUp(traits, lua.String(id)), &r.game.Player; trait != nil {
		p.Traits = append(p.Traits, intField(trait, "nid"))
		r.run("trait", trait, "OnPick", lua.HookBudget, r.tables.player.table, lua.Int(p.TraitRank(intField(trait, "nid"))))
	}
}

func init() {
	bind("player:choose_trait()", "Has it pick a trait, for free.", func(c *call) { scripts{c.Runtime}.PickTrait() })
	bind("player:get_trait(trait: string) -> int", "Its rank in a trait, by nid or id; 0 if it has none.", func(c *call) {
		c.giveInt(c.game.Player.TraitRank(intField(orEmpty(c.registry[traits].RawGet(c.args[0].value)), "nid")))
	})
	bind("player:get_trait_hist() -> string", `The abbr of each pick, in order, each followed by "->".`, func(c *call) {
		var history strings.Builder
		for _, nid := range c.game.Player.Traits {
			history.WriteString(shortened(stringField(c.trait(nid), "abbr")) + "->")
		}
		c.giveString(history.String())
	})
}
