package things

import (
	"fmt"
	"slices"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// TraitOf returns the trait with a nid, or an empty table.
func TraitOf(r *host.Runtime, nid int) *lua.Table {
	return raw.OrEmpty(lua.At(r.Registry[host.Traits], nid))
}

func offers(r *host.Runtime) (list []*lua.Table) {
	for _, offer := range raw.Elements(raw.Table(raw.OrEmpty(lua.At(r.Registry[host.Classes], r.Game.Player.Class)), "traits")) {
		list = append(list, raw.OrEmpty(offer))
	}
	return list
}

func isMaster(r *host.Runtime, offer *lua.Table) bool {
	return raw.Bool(offer, "master") || raw.Bool(TraitOf(r, raw.Int(offer, "id")), "master")
}

func highestRank(r *host.Runtime, offer *lua.Table) int {
	if r.Game.Player.ExpLevel >= 12 && raw.Bool(offer, "max_12") {
		return raw.Int(offer, "max_12")
	}
	return raw.Int(offer, "max")
}

func blocks(offer, other *lua.Table) bool {
	return slices.Contains(raw.Elements(raw.Table(offer, "blocks")), other.RawGetString("id"))
}

// barred says why the player cannot take a trait now, or "".
func barred(r *host.Runtime, offer *lua.Table, all []*lua.Table) string {
	p := &r.Game.Player
	if p.TraitRank(raw.Int(offer, "id")) >= highestRank(r, offer) {
		return "at its highest rank"
	}
	for _, other := range all {
		if nid := raw.Int(other, "id"); other != offer && p.TraitRank(nid) > 0 &&
			(blocks(offer, other) || blocks(other, offer) || isMaster(r, offer) && isMaster(r, other)) {
			return "ruled out by " + raw.String(TraitOf(r, nid), "name")
		}
	}
	var needs []string
	for _, need := range raw.Elements(raw.Table(offer, "requires")) {
		if nid, rank := raw.IntOrZero(lua.At(raw.OrEmpty(need), 1)),
			max(raw.IntOrZero(lua.At(raw.OrEmpty(need), 2)), 1); p.TraitRank(nid) < rank {
			needs = append(needs, fmt.Sprintf("%s %d", raw.String(TraitOf(r, nid), "name"), rank))
		}
	}
	if level := raw.Int(offer, "reqlevel"); p.ExpLevel < level {
		needs = append(needs, fmt.Sprintf("level %d", level))
	}
	if len(needs) > 0 {
		return "needs " + strings.Join(needs, ", ")
	}
	return ""
}

// TraitOptions lists the traits of the player's class as the trait screen offers them.
func TraitOptions(r *host.Runtime) (options []engine.Option) {
	all := offers(r)
	for _, offer := range all {
		nid := raw.Int(offer, "id")
		trait := TraitOf(r, nid)
		label := fmt.Sprintf("%s %d/%d", raw.String(trait, "name"), r.Game.Player.TraitRank(nid), highestRank(r, offer))
		if isMaster(r, offer) {
			label += " (master)"
		}
		options = append(options,
			engine.Option{ID: raw.String(trait, "id"), Label: label, Detail: raw.String(trait, "desc"), Barred: barred(r, offer, all)})
	}
	return options
}

// PickTrait has the player choose a trait, if any is open to it.
func (s Maker) PickTrait() {
	options := TraitOptions(s.Runtime)
	if !s.VM.Spend(host.PromptCost) || !slices.ContainsFunc(options, func(o engine.Option) bool { return o.Barred == "" }) {
		return
	}
	GrantTrait(s.Runtime, options[s.Game.Ask(engine.Question{Kind: engine.AskTrait, Text: "Choose a trait", Options: options}).Choice].ID)
}

// TraitRank returns the player's rank in the trait with an id or a nid; 0 if there is no such trait.
func TraitRank(r *host.Runtime, trait lua.Value) int {
	return r.Game.Player.TraitRank(raw.Int(raw.OrEmpty(r.Registry[host.Traits].RawGet(trait)), "nid"))
}

// GrantTrait gives the player one more rank of a trait, whatever it requires.
func GrantTrait(r *host.Runtime, id string) {
	if trait, p := r.LookUp(host.Traits, lua.String(id)), &r.Game.Player; trait != nil {
		p.Traits = append(p.Traits, raw.Int(trait, "nid"))
		r.RunHook("trait", trait, "OnPick", lua.HookBudget, r.Tables.Player.Table, lua.Int(p.TraitRank(raw.Int(trait, "nid"))))
	}
}

func declareTraits(d *host.Builder) {
	d.Bind("player:choose_trait()", "Has it pick a trait, for free.", func(c *host.Call) { c.Scripts.PickTrait() })
	host.Bind1(d, "player:get_trait(trait: string) -> int", "Its rank in a trait, by nid or id; 0 if it has none.",
		func(c *host.Call, trait lua.Value) { c.GiveInt(TraitRank(c.Runtime, trait)) })
	d.Bind("player:get_trait_hist() -> string", `The abbr of each pick, in order, each followed by "->".`, func(c *host.Call) {
		var history strings.Builder
		for _, nid := range c.Game.Player.Traits {
			history.WriteString(raw.Shortened(raw.String(TraitOf(c.Runtime, nid), "abbr")) + "->")
		}
		c.GiveString(history.String())
	})
}
