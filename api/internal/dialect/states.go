package dialect

import (
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/library"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/lua"
)

// An affect, being tired and running are each one state under two sets of methods: those of affects, which count actions,
// and those of perks. The player has the rules' own; a monster has a perk that stands for it.

const ticksAnAction = 10

// stateField marks the stock perks that stand for a state.
const stateField = "__state"

var tactics = map[string]engine.Tactic{"tired": engine.Tired, "running": engine.Running}

var kindState = &host.Kind{Name: "state_id", Noun: `an affect id, "tired" or "running"`, Accepts: host.KindString.Accepts}

// state is one of a being.
type state struct {
	*host.Call
	being *engine.Being
	id    string
}

// tactic is false for an affect, such as one that a script has given the name of a tactic.
func (s state) tactic() (engine.Tactic, bool) {
	tactic, is := tactics[s.id]
	return tactic, is && s.LookUp(host.Affects, lua.String(s.id)) == nil
}

// perk returns the id of the perk that a monster has in its place.
func (s state) perk() string {
	s.NeedLater()
	return s.VM.ToString(s.Call.Call(s.StockTable("base/later/states.lua").RawGetString("perk_for"), lua.String(s.id)))
}

// left returns the ticks; -1 if it is for good.
func (s state) left() int {
	p := &s.Game.Player
	switch tactic, isTactic := s.tactic(); {
	case !s.being.IsPlayer:
		return s.being.Perks.Left(s.perk())
	case !isTactic:
		return max(p.AffectTime(s.id)*ticksAnAction, -1)
	case p.Tactic != tactic:
		return 0
	case tactic == engine.Running:
		return max(p.RunLeft, 1) * ticksAnAction
	}
	return engine.ForGood
}

func (s state) add(ticks int) {
	p, actions := &s.Game.Player, (ticks+ticksAnAction-1)/ticksAnAction
	switch tactic, isTactic := s.tactic(); {
	case ticks == 0:
	case !s.being.IsPlayer:
		things.AddPerk(s.Call, s.Handles[s.being.UID], s.perk(), ticks)
	case isTactic && ticks < 0:
		p.Tactic, p.RunLeft = tactic, p.RunningTime
	case isTactic:
		p.Tactic, p.RunLeft = tactic, min(max(s.left(), 0)/ticksAnAction+actions, engine.MaxNumber)
	case ticks > 0:
		s.Game.AddAffect(s.id, actions)
	default:
		s.Game.KeepAffect(s.id)
	}
}

func (s state) refresh(ticks int) {
	if left := s.left(); ticks < 0 {
		s.add(ticks)
	} else if left >= 0 && ticks > left {
		s.add(ticks - left)
	}
}

func (s state) remove(silent bool) bool {
	had := s.left() != 0
	switch tactic, isTactic := s.tactic(); {
	case !had:
	case !s.being.IsPlayer:
		s.Game.RemovePerk(&s.being.Thing, s.perk(), silent)
	case !isTactic:
		s.Game.RemoveAffect(s.id)
	case tactic == engine.Running:
		s.Game.Player.Tactic = engine.Tired
	default:
		s.Game.Player.Tactic = engine.Cautious
	}
	return had
}

func (d definition) adaptAffect() {
	d.rename("OnUpdate", "OnTick")
	d.assume("color", lua.Int(engine.LightGray))
	d.assume("color_expire", d.proto.RawGetString("color"))
	if perk := d.perkOf("_bonuses", bonuses); perk != lua.Nil {
		d.NeedLater()
		d.Call.Call(d.StockTable("base/later/states.lua").RawGetString("bring_along"), d.proto, perk)
	}
}

// affectOf returns the state that an affect's method names. It is false for one that only another base game has.
func affectOf(c *host.Call, b *engine.Being, id lua.Value) (state, bool) {
	s := state{c, b, c.VM.ToString(id)}
	if _, isTactic := s.tactic(); isTactic {
		return s, true
	} else if ForOtherGame(c.Runtime) && lacks(c, host.Affects, id) {
		return s, false
	}
	s.id = raw.String(c.Entry(host.Affects, id), "id")
	return s, true
}

func declareAffects(d *host.Builder) {
	d.Extend("affect", "OnUpdate: function", "What early DRL 0.10 calls OnTick.", bonuses+": function", "As a perk's, while it lasts.")
	host.Bind3(d, "being:set_affect(id: state_id, actions: int = -1)",
		`Starts an affect, "tired" or "running", or adds to its time; -1 is for good. A monster's action counts as ten ticks.`,
		func(c *host.Call, b *engine.Being, id lua.Value, actions int) {
			if s, known := affectOf(c, b, id); known {
				s.add(max(min(actions, engine.MaxNumber/ticksAnAction), -1) * ticksAnAction)
			}
		})
	host.Bind2(d, "being:get_affect_time(id: state_id) -> int", "The actions left of an affect; -1 if it is for good.",
		func(c *host.Call, b *engine.Being, id lua.Value) {
			if s, known := affectOf(c, b, id); known && s.left() < 0 {
				c.GiveInt(-1)
			} else if known {
				c.GiveInt((s.left() + ticksAnAction - 1) / ticksAnAction)
			} else {
				c.GiveInt(0)
			}
		})
	host.Bind2(d, "being:is_affect(id: state_id) -> boolean", "Whether it has an affect.", func(c *host.Call, b *engine.Being, id lua.Value) {
		s, known := affectOf(c, b, id)
		c.GiveBool(known && s.left() != 0)
	})
	host.Bind3(d, "being:remove_affect(id: state_id, silent: boolean?)", "Ends an affect.", func(c *host.Call, b *engine.Being, id lua.Value, silent bool) {
		if s, known := affectOf(c, b, id); known {
			s.remove(silent)
		}
	})
	// The player's own methods know only affects.
	beyond := d.When(func(c *host.Call) bool { return c.LookUp(host.Affects, c.L.Get(2)) == nil || c.Later() })
	for name := range strings.FieldsSeq("set_affect get_affect_time is_affect remove_affect") {
		beyond.Defer("player:"+name, "being:"+name)
	}
}

func declareStates(d *host.Builder) {
	declareAffects(d)
	d.Extend("perk", stateField+": any", "")
	ofPlayer := d.Needing("the game").When(func(c *host.Call) bool {
		id, isName := c.L.Get(2).(lua.String)
		return isName && c.L.Get(1) == c.Tables.Player.Table && c.API.IsLaterID("perks", string(id)) && raw.Bool(c.Entry(host.Perks, id), stateField)
	})
	host.Bind3(ofPlayer, "game_object:add_perk(id: perk_id, ticks: int = -1)", "", func(c *host.Call, h *host.Handle, id string, ticks int) {
		state{c, h.Being, id}.add(ticks)
	})
	host.Bind2(ofPlayer, "game_object:get_perk_time(id: perk_id)", "", func(c *host.Call, h *host.Handle, id string) {
		c.GiveInt(state{c, h.Being, id}.left())
	})
	host.Bind2(ofPlayer, "game_object:is_perk(id: perk_id)", "", func(c *host.Call, h *host.Handle, id string) {
		c.GiveBool(state{c, h.Being, id}.left() != 0)
	})
	host.Bind2(ofPlayer, "game_object:remove_perk(id: perk_id, ...)", "", func(c *host.Call, h *host.Handle, id string) {
		c.GiveBool(state{c, h.Being, id}.remove(false))
	})
	host.Bind3(ofPlayer, "being:refresh_perk(id: perk_id, ticks: int)", "", func(c *host.Call, b *engine.Being, id string, ticks int) {
		state{c, b, id}.refresh(ticks)
	})
	host.Bind3(ofPlayer, "being:apply_powerup_perk(id: perk_id, ticks: number)", "", func(c *host.Call, b *engine.Being, id string, ticks float64) {
		state{c, b, id}.refresh(raw.Truncate(library.PowerDuration(c, ticks)))
	})
}
