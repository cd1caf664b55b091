package decl

import (
	"strings"

	"drl/engine"
)

// hook declares one hook: its name in a blueprint, and what it is passed.
type hook struct {
	Entry
	owners []string // the blueprints that may have it
}

func hookOf(owners, signature, doc string) hook {
	h := hook{Entry: ParseSignature(signature), owners: strings.Fields(strings.Replace(owners, "outer", "level challenge module", 1))}
	h.Kind, h.Doc = HookEntry, doc
	return h
}

const gameWide = "challenge module"

// Hooks declares each hook. The name of a parameter says what it is passed; see hookArgument in package host.
// The rules give those of perks their arguments, which may depend on the owner.
var Hooks = [...]hook{
	engine.OnCreate: hookOf("outer being item", "OnCreate(thing: thing)",
		"A being or an item has been made, and is not placed yet."),
	engine.OnEnter: hookOf("outer", "OnEnter(depth: int, level_id: string)", "The player has arrived; the first tick is next."),
	engine.OnTick:  hookOf("outer", "OnTick()", "Every tenth of a second of game time, after the beings have had their turns."),
	engine.OnDieCheck: hookOf("outer being", "OnDieCheck(being: being, overkill: boolean) -> boolean?",
		"A being, or the player, is about to die; false spares it with at least 1 hp."),
	engine.OnDie: hookOf("outer being", "OnDie(being: being, overkill: boolean)",
		"A monster dies: its loot is down, and it is still on the map."),
	engine.OnKill:    hookOf("outer", "OnKill(being: being)", "A monster has died, whatever killed it."),
	engine.OnKillAll: hookOf("outer", "OnKillAll()", "A kill has left no enemy on the level; it can happen again."),
	engine.OnPickupCheck: hookOf("outer item", "OnPickupCheck(item: item, being: being) -> boolean?",
		"An item other than ammunition is about to be picked up; false refuses."),
	engine.OnPickup: hookOf("outer item", "OnPickup(item: item, being: being)",
		"An item other than ammunition has been picked up."),
	engine.OnUseCheck: hookOf("outer item", "OnUseCheck(item: item, being: being) -> boolean?",
		"A pack or a lever is about to be used; false refuses, and no time passes."),
	engine.OnUse: hookOf("outer item", "OnUse(item: item, being: being) -> boolean?",
		"A pack or a lever is used; false keeps it, and from the level skips its effect."),
	engine.OnFire: hookOf("outer item", "OnFire(item: item, being: being, is_alt: boolean) -> boolean?",
		"A being starts to fire; false refuses, and no time passes."),
	engine.OnFired: hookOf("outer item", "OnFired(item: item, being: being)",
		"A volley has done its damage. A level's hook with one parameter gets the being."),
	engine.OnNuked: hookOf("outer", "OnNuked(depth: int, level_id: string)",
		"A timed nuke has gone off, even if it killed the player."),
	engine.OnExit: hookOf("outer", "OnExit(depth: int, level_id: string, status: int)",
		"The player leaves alive; the level is still intact."),
	engine.OnCompletedCheck: hookOf("outer", "OnCompletedCheck() -> boolean?",
		"After a special level's OnExit: false if it does not count as completed. Only the level's own is called."),

	engine.OnAction:     hookOf("being", "OnAction(being: being)", "A monster acts, after its AI; assigned later, in its place."),
	engine.OnAttacked:   hookOf("being", "OnAttacked(being: being, active: being?, weapon: item?)", "It has survived damage."),
	engine.OnPickupItem: hookOf("being challenge module", "OnPickupItem(being: being, item: item)", "It has got hold of an item."),

	engine.OnBeingAct: hookOf("being", "OnAct(being: being, player: player)", "The player bumps it. It charges its own time."),
	engine.OnBeingCanAct: hookOf("being", "OnCanAct(being: being, player: player) -> boolean?",
		"OnAct is about to run; with false the bump swaps places or attacks. It should change nothing."),

	engine.OnFirstPickup: hookOf("item", "OnFirstPickup(item: item, being: being)",
		"The player gets an item of this id for the first time."),
	engine.OnItemEnter: hookOf("item", "OnEnter(item: item, being: being)",
		"A monster steps on it; or the player, standing on it, is about to act."),
	engine.OnAltFire: hookOf("item", "OnAltFire(item: item, being: being) -> boolean?",
		"With ALT_SCRIPT: true goes on to fire. It charges its own time."),
	engine.OnAltReload: hookOf("item", "OnAltReload(item: item, being: being) -> boolean?",
		"With RELOAD_SCRIPT: the whole action. It charges its own time."),
	engine.OnReload: hookOf("item", "OnReload(item: item, being: being) -> boolean?", "It is about to be reloaded; false refuses."),
	engine.OnEquipCheck: hookOf("item", "OnEquipCheck(item: item, being: being) -> boolean?",
		"The player is about to equip it; false refuses."),
	engine.OnEquip:     hookOf("item", "OnEquip(item: item, being: being)", "It is about to enter a slot."),
	engine.OnRemove:    hookOf("item", "OnRemove(item: item, being: being)", "It is about to leave a slot."),
	engine.OnEquipTick: hookOf("item", "OnEquipTick(item: item, being: being)", "The player, who has it equipped, begins an action."),
	engine.OnHitBeing: hookOf("item", "OnHitBeing(item: item, being: being, target: being) -> boolean?",
		"Its projectile hits; false cancels the damage."),
	engine.OnWeaponKill: hookOf("item", "OnKill(item: item, killer: being, victim: being)", "It has killed."),

	engine.OnCellEnter:    hookOf("cell", "OnEnter(at: coord, being: being)", "A being begins an action on it."),
	engine.OnCellExit:     hookOf("cell", "OnExit(at: coord)", "The player takes it as stairs; having this hook makes it stairs."),
	engine.OnCellAct:      hookOf("cell", "OnAct(at: coord, being: being)", "It is opened, closed or pushed. It charges its own time."),
	engine.OnCellDestroy:  hookOf("cell", "OnDestroy(at: coord)", "Damage has just replaced it."),
	engine.OnCellDescribe: hookOf("cell", "OnDescribe(at: coord) -> string", "Gives its text in look mode; it should change nothing."),

	engine.OnAffectAdd:    hookOf("affect", "OnAdd(being: being)", "It starts."),
	engine.OnAffectTick:   hookOf("affect", "OnTick(being: being)", "The player begins an action, and it goes on."),
	engine.OnAffectRemove: hookOf("affect", "OnRemove(being: being)", "It ends."),

	engine.OnLoadBase:      hookOf(gameWide, "OnLoadBase()", "A new game begins, before the player is made; too early for a module."),
	engine.OnLoad:          hookOf(gameWide, "OnLoad()", "A new game's scripts have all run."),
	engine.OnCreatePlayer:  hookOf(gameWide, "OnCreatePlayer()", "The player has been made and given its kit; too early for a module, which has OnLoaded."),
	engine.OnCreateEpisode: hookOf(gameWide, "OnCreateEpisode()", "Fills player.episode."),
	engine.OnLoaded: hookOf(gameWide, "OnLoaded(from_save: boolean)",
		"The first level is next; from_save is always false, as a save runs no hook."),
	engine.OnLevelUp: hookOf(gameWide, "OnLevelUp(new_level: int)", "The player has gained a level and picked a trait."),
	engine.OnMortem:  hookOf(gameWide, "OnMortem(recorded: boolean)", "The game is over and scored; medals are not settled yet."),
	engine.OnUnLoad:  hookOf(gameWide, "OnUnLoad()", "The mortem has been written."),
	engine.OnIntro:   hookOf(gameWide, "OnIntro(skip: boolean) -> boolean?", "A new game's story is due; false stops later owners."),
	engine.OnGenerate: hookOf(gameWide, "OnGenerate() -> boolean?",
		"Builds a random level and places the player; false stops later owners."),
	engine.OnWinGame: hookOf(gameWide, "OnWinGame() -> boolean?", "The game has ended as won; false stops later owners."),
	engine.OnPreLevelUp: hookOf(gameWide, "OnPreLevelUp(new_level: int) -> boolean?",
		"The player has gained a level; false skips the trait."),
	engine.OnMortemPrint: hookOf(gameWide, "OnMortemPrint(reason: string)",
		"A module writes the mortem's opening with player:mortem_print. A challenge's is never called."),

	engine.OnPerkAdd: hookOf("perk", "OnAdd(self)", "The owner has got it; not when time is added."),
	engine.OnPerkRemove: hookOf("perk", "OnRemove(self, silent: boolean)",
		"It has run out or been removed; not when its owner dies or is destroyed."),
	engine.OnPerkTick: hookOf("perk", "OnTick(self, ticks: int)",
		"Each tick, with the game's ticks or the level's own. On an item, only while the player has it equipped."),
	engine.OnPerkTick10: hookOf("perk", "OnTick10(self, seconds: int)",
		"Each second, with those left, down to 0; if it is for good, with the game's."),
	engine.OnPerkDescribe: hookOf("perk", "OnDescribe(self) -> string",
		"Gives its label on the screen; it should change nothing."),
	engine.OnPerkCanMaxDamage: hookOf("perk", "OnCanMaxDamage(self, ...) -> boolean?",
		"True has a shot do its most. A being: (weapon, is_alt). The weapon: (is_alt, target)."),
	engine.OnPerkDamage: hookOf("perk", "OnDamage(self, target: being, amount: int, ...)",
		"An attack is about to hurt. A being also gets (weapon, is_melee); the weapon, (attacker)."),
	engine.OnPerkDie: hookOf("perk", "OnDie(self, ...)",
		"A monster dies. The monster: (overkill, is_melee). The level: (being, overkill, is_melee)."),
	engine.OnPerkDrop:  hookOf("perk", "OnDrop(item: item, holder: being?)", "It is about to land."),
	engine.OnPerkEnter: hookOf("perk", "OnEnter(item: item, being: being)", "As an item's."),
	engine.OnPerkEnterLevel: hookOf("perk", "OnEnterLevel(self, depth: int, level_id: string)",
		"The player has arrived; for the level and the player."),
	engine.OnPerkEquip: hookOf("perk", "OnEquip(item: item, being: being)", "As an item's."),
	engine.OnPerkFired: hookOf("perk", "OnFired(self, ...)",
		"After a shot or a blow. A being: (weapon, is_second). The weapon: (being, is_second). The level: (weapon, being, is_second)."),
	engine.OnPerkFirstPickup: hookOf("perk", "OnFirstPickup(item: item, being: being)", "Accepted, and never called."),
	engine.OnPerkKill: hookOf("perk", "OnKill(self, ...)",
		"A monster is killed. Its killer: (victim, weapon, is_melee). The weapon: (killer, victim). "+
			"The level: (victim, killer, weapon, is_melee)."),
	engine.OnPerkKillAll: hookOf("perk", "OnKillAll(level: level, wipe: boolean)", "As the level's; wipe is true."),
	engine.OnPerkPickup:  hookOf("perk", "OnPickup(self, ...)", "As an item's: (being). The level: (item, being)."),
	engine.OnPerkPostAction: hookOf("perk", "OnPostAction(self)",
		"A being's action ends; also for all that the player has equipped."),
	engine.OnPerkPostMove: hookOf("perk", "OnPostMove(self, ...)",
		"A being has taken a step. Its weapons get (being, is_wielded)."),
	engine.OnPerkPreAction: hookOf("perk", "OnPreAction(self)",
		"A being's action begins, and is lost if this spends its time; also for all that the player has equipped."),
	engine.OnPerkReceiveDamage: hookOf("perk", "OnReceiveDamage(self, amount: int, weapon: item?, attacker: being?)",
		"A being is about to be hurt, before resistance and armor; and what it wears is about to wear."),
	engine.OnPerkUnequip: hookOf("perk", "OnUnequip(item: item, being: being)", "It is about to leave a slot."),

	engine.OnPerkAltFire: hookOf("perk", "OnAltFire(item: item, being: being, target: coord) -> boolean?",
		"Is the weapon's alternate fire: false, or it goes on to fire. It charges its own time. See IF_ALTTARGET."),
	engine.OnPerkAltReload: hookOf("perk", "OnAltReload(item: item, being: being) -> boolean?",
		"Is the weapon's alternate reload: true if it was done. It charges its own time."),
	engine.OnPerkDieCheck: hookOf("perk", "OnDieCheck(self, ...) -> boolean?",
		"False spares a being. It, and all that the player has equipped: (overkill). The level: (being, overkill)."),
	engine.OnPerkEquipCheck: hookOf("perk", "OnEquipCheck(item: item, being: being) -> boolean?", "As an item's."),
	engine.OnPerkFire: hookOf("perk", "OnFire(self, ...) -> boolean?",
		"False refuses a shot or a blow. A being: (weapon, is_melee, is_alt). The weapon: (being, is_melee, is_alt)."),
	engine.OnPerkHitBeing: hookOf("perk", "OnHitBeing(item: item, being: being, target: being) -> boolean?",
		"As an item's."),
	engine.OnPerkPickupCheck: hookOf("perk", "OnPickupCheck(self, ...) -> boolean?",
		"As an item's: (being). The level: (item, being)."),
	engine.OnPerkPreReload: hookOf("perk", "OnPreReload(item: item, being: being) -> boolean?",
		"Before any test of a reload; false refuses."),
	engine.OnPerkReload: hookOf("perk", "OnReload(item: item, being: being, ammo: item, is_pack: boolean) -> boolean?",
		"Ammunition has been found; false refuses. If it spends time, it has done the reloading."),
	engine.OnPerkUnequipCheck: hookOf("perk", "OnUnequipCheck(item: item, being: being, silent: boolean) -> boolean?",
		"False keeps it on. With silent it is only asked, and should say nothing."),
	engine.OnPerkUse: hookOf("perk", "OnUse(self, ...) -> boolean?", "As an item's: (being). The level: (item, being)."),
	engine.OnPerkUseCheck: hookOf("perk", "OnUseCheck(self, ...) -> boolean?",
		"False refuses a use, or a shot. The item: (being, is_alt). The level: (item, being, is_alt)."),

	engine.GetAmmoCostMul: hookOf("perk", "getAmmoCostMul(self, weapon: item, is_alt: boolean, shots: int, target: being?) -> number?",
		"Scales a volley's ammunition."),
	engine.GetBodyBonus: hookOf("perk", "getBodyBonus(self) -> number?", "Squares of knockback that are ignored."),
	engine.GetDamageBonus: hookOf("perk", "getDamageBonus(self, ...) -> number?",
		"Added to damage. A being: (weapon, is_melee, is_alt). The weapon: (is_melee, is_alt)."),
	engine.GetDamageMul: hookOf("perk", "getDamageMul(self, ...) -> number?",
		"Then scales it, rounded down. A being: (weapon, is_melee, is_alt, target). The weapon: (is_melee, is_alt, target)."),
	engine.GetDefenceBonus: hookOf("perk", "getDefenceBonus(self, is_melee: boolean) -> number?",
		"Taken from an attacker's accuracy."),
	engine.GetDodgeBonus: hookOf("perk", "getDodgeBonus(self) -> number?",
		"Added to the percentage with which a step dodges a shot."),
	engine.GetFireCostBonus: hookOf("perk", "getFireCostBonus(self, weapon: item?, is_melee: boolean, is_alt: boolean) -> number?",
		"The percent, up to 90, that is taken off an attack's time."),
	engine.GetFireCostMul: hookOf("perk", "getFireCostMul(self, ...) -> number?",
		"Scales an attack's time. A being: (weapon, is_melee, is_alt). The weapon: (is_melee, is_alt)."),
	engine.GetGibMul: hookOf("perk", "getGibMul(self, thing: thing?, damage_type: int, is_melee: boolean) -> number?",
		"Above 1, divides the damage that an overkill takes; from 10, any does. "+
			"A being's thing is its weapon, and the weapon's its wielder."),
	engine.GetMoveBonus: hookOf("perk", "getMoveBonus(self) -> number?",
		"The percent, up to 90, that is taken off a step's time."),
	engine.GetReloadCostMul: hookOf("perk", "getReloadCostMul(self, weapon: item?) -> number?",
		"Scales a reload's time. The weapon's own perks get no weapon."),
	engine.GetResistBonus: hookOf("perk", "getResistBonus(self, name: string, part: int) -> number?",
		"Added to that resistance, except for TARGET_INTERNAL."),
	engine.GetShotsBonus: hookOf("perk", "getShotsBonus(self, weapon: item, is_alt: boolean) -> number?",
		"Further shots in a volley."),
	engine.GetToHitBonus: hookOf("perk", "getToHitBonus(self, ...) -> number?",
		"Added to accuracy. A being: (weapon, is_melee, is_alt). The weapon: (is_melee, is_alt)."),

	engine.OnFeatureAct:     hookOf("item", "OnAct(item: item, at: coord, being: being)", "A feature that blocks is bumped. It charges its own time."),
	engine.OnFeatureDestroy: hookOf("item", "OnDestroy(item: item, at: coord)", "Damage has just taken a feature off the map."),
	// Package dialect gives these to the functions of DRL 0.10.
	engine.OnStrikeCheck: hookOf("", "OnUseCheck(item: item, being: being)", ""),
	engine.OnKilling:     hookOf("", "OnKill()", ""),
	engine.OnKillFirst:   hookOf("", "OnKillAll()", ""),
}

// OwnedHooks lists the hooks of each kind of owner.
var OwnedHooks = func() map[string][]engine.Hook {
	owned := map[string][]engine.Hook{}
	for id, h := range Hooks {
		for _, owner := range h.owners {
			owned[owner] = append(owned[owner], engine.Hook(id))
		}
	}
	return owned
}()
