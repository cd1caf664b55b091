package engine

import "drl/engine/grid"

// Hook names one moment at which scripts are called. Saves hold sets of these
// numbers: a new hook goes at the end.
type Hook uint8

// The hooks. Where owners use one name for different calls, each has its own.
const (
	OnCreate Hook = iota
	OnEnter
	OnTick
	OnDieCheck
	OnDie
	OnKill
	OnKillAll
	OnPickupCheck
	OnPickup
	OnUseCheck
	OnUse
	OnFire
	OnFired
	OnNuked
	OnExit
	OnCompletedCheck

	OnAction
	OnAttacked
	OnPickupItem

	OnFirstPickup
	OnItemEnter
	OnAltFire
	OnAltReload
	OnReload
	OnEquipCheck
	OnEquip
	OnRemove
	OnEquipTick
	OnHitBeing
	OnWeaponKill

	OnCellEnter
	OnCellExit
	OnCellAct
	OnCellDestroy
	OnCellDescribe

	OnAffectAdd
	OnAffectTick
	OnAffectRemove

	OnLoadBase
	OnLoad
	OnCreatePlayer
	OnCreateEpisode
	OnLoaded
	OnLevelUp
	OnMortem
	OnUnLoad
	OnIntro
	OnGenerate
	OnWinGame
	OnPreLevelUp
	OnMortemPrint

	// HookCount is the number of hooks up to here, and never changes.
	HookCount
)

// The hooks that follow.
const (
	OnBeingAct Hook = HookCount + iota
	OnBeingCanAct

	// Perks' notices.
	OnPerkAdd
	OnPerkRemove
	OnPerkTick
	OnPerkTick10
	OnPerkDescribe
	OnPerkCanMaxDamage
	OnPerkDamage
	OnPerkDie
	OnPerkDrop
	OnPerkEnter
	OnPerkEnterLevel
	OnPerkEquip
	OnPerkFired
	OnPerkFirstPickup
	OnPerkKill
	OnPerkKillAll
	OnPerkPickup
	OnPerkPostAction
	OnPerkPostMove
	OnPerkPreAction
	OnPerkReceiveDamage
	OnPerkUnequip

	// Perks' checks; see [Hook.IsPerkCheck].
	OnPerkAltFire
	OnPerkAltReload
	OnPerkDieCheck
	OnPerkEquipCheck
	OnPerkFire
	OnPerkHitBeing
	OnPerkPickupCheck
	OnPerkPreReload
	OnPerkReload
	OnPerkUnequipCheck
	OnPerkUse
	OnPerkUseCheck

	// Perks' bonuses and factors; see [Hook.IsBonus].
	GetAmmoCostMul
	GetBodyBonus
	GetDamageBonus
	GetDamageMul
	GetDefenceBonus
	GetDodgeBonus
	GetFireCostBonus
	GetFireCostMul
	GetGibMul
	GetMoveBonus
	GetReloadCostMul
	GetResistBonus
	GetShotsBonus
	GetToHitBonus

	// What DRL 0.10 adds.
	OnFeatureAct
	OnFeatureDestroy
	OnStrikeCheck // the player is about to strike a blow
	OnKilling     // the first step of a monster's death
	OnKillFirst   // a kill has left only monsters that were raised
)

// Owner says whose function a hook call is for.
type Owner uint8

// The owners. Those from OwnerLevel to OwnerCore are the chain around an
// object, innermost first.
const (
	OwnerLevel Owner = iota
	OwnerModule
	OwnerChallenge
	OwnerSecondary
	OwnerCore
	OwnerBeing  // Call.Being's prototype
	OwnerItem   // Call.Item's prototype
	OwnerAI     // the AI that Call.Being was made with
	OwnerSet    // Call.Item's item set
	OwnerCell   // Call.Cell
	OwnerAffect // the affect named by Call.Text

	ownerCount = OwnerCore + 1
)

// Call is a hook with its arguments; each hook uses only some of the fields.
type Call struct {
	Hook   Hook
	Flag   bool
	Melee  bool
	Cell   CellID
	Being  *Being
	Other  *Being
	Item   *Item
	At     grid.Coord
	Number int
	Text   string
}

// Verdict is what a hook returned.
type Verdict uint8

// The verdicts. A hook that raised an error has refused.
const (
	Silent Verdict = iota
	Allowed
	Refused
)

func (c *Call) ownerOf(object *Thing) Owner {
	if c.Item != nil && object == &c.Item.Thing {
		return OwnerItem
	}
	return OwnerBeing
}

// own runs an object's own hook, if it has one, and then its perks' unless a check is refused.
func (g *Game) own(object *Thing, call Call) Verdict {
	if object == nil || object.gone {
		return Silent
	}
	verdict := Silent
	if object.HasHook(call.Hook) {
		verdict = g.scripts.Call(call.ownerOf(object), call)
	}
	if object.Perks.Held != nil && g.ownPerks(object, call, verdict == Refused) {
		return Refused
	}
	return verdict
}

// AskItem runs a hook of the call's item and of its perks, and of no other owner.
func (g *Game) AskItem(call Call) Verdict { return g.own(&call.Item.Thing, call) }

// notify tells the object, which may be nil, and then each outer owner.
func (g *Game) notify(object *Thing, call Call) {
	if object != nil {
		g.own(object, call)
	}
	if g.Level.Perks.Held != nil && (object == nil || !object.gone) {
		g.levelPerks(call)
	}
	for owner := range ownerCount {
		if g.HasHook(owner, call.Hook) && (object == nil || !object.gone) {
			g.scripts.Call(owner, call)
		}
	}
}

// Notify runs a notice that has no object.
func (g *Game) Notify(call Call) { g.notify(nil, call) }

// check asks the outer owners and then the object; the first refusal stands.
// So does the object's destruction.
func (g *Game) check(object *Thing, call Call) bool {
	return g.checkOuter(OwnerLevel, object, call) && g.own(object, call) != Refused && !object.gone
}

// Check runs a check that has no object.
func (g *Game) Check(call Call) bool { return g.checkOuter(OwnerLevel, nil, call) }

func (g *Game) checkOuter(innermost Owner, object *Thing, call Call) bool {
	for _, owner := range [...]Owner{OwnerCore, OwnerChallenge, OwnerSecondary, OwnerModule, OwnerLevel} {
		if owner < innermost || !g.HasHook(owner, call.Hook) {
			continue
		}
		if g.scripts.Call(owner, call) == Refused || object != nil && object.gone {
			return false
		}
	}
	return g.Level.Perks.Held == nil || innermost != OwnerLevel || !g.levelPerks(call) && (object == nil || !object.gone)
}

// cellHook runs a hook of the cell id for the square at, and reports whether
// the cell has it.
func (g *Game) cellHook(hook Hook, id CellID, at grid.Coord, b *Being) bool {
	if !g.Catalog.Cells[id].HasHook(hook) {
		return false
	}
	g.scripts.Call(OwnerCell, Call{Hook: hook, Cell: id, At: at, Being: b})
	return true
}
