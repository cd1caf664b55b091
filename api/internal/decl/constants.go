package decl

import (
	"slices"
	"strconv"
	"strings"

	"drl/engine"
	"drl/lua"
)

type constant struct {
	name  string
	value int
	doc   string
}

type constantGroup struct {
	name      string
	constants []constant
}

// counted numbers a row of names from first. A name may be followed by its doc,
// as in "A: the first; B: the second"; otherwise they are set apart by blanks
// and share the group's.
func counted(group, prefix string, first int, doc, names string) constantGroup {
	rows := strings.Fields(names)
	if strings.Contains(names, ": ") {
		rows = strings.Split(names, "; ")
	}
	constants := make([]constant, len(rows))
	for i, row := range rows {
		name, own, hasOwn := strings.Cut(row, ": ")
		constants[i] = (constant{prefix + name, first + i, doc})
		if hasOwn {
			constants[i].doc = engine.Capital(own) + "."
		}
	}
	return constantGroup{group, constants}
}

// What bindings share with the constants: how many EF_NO… flags there are, the ENTITY_ values, and a common doc.
const (
	EmptinessFlags = 9
	EntityBeing    = 1
	EntityItem     = 2
	NoEffect       = "No effect in a terminal."
)

// The order within each counted row is that of the engine's own enumeration.
var constantGroups = slices.Concat(namedConstants, []constantGroup{
	counted("color", "", engine.Black, "One of the sixteen colours.",
		"BLACK BLUE GREEN CYAN RED MAGENTA BROWN LIGHTGRAY DARKGRAY LIGHTBLUE LIGHTGREEN LIGHTCYAN LIGHTRED LIGHTMAGENTA YELLOW WHITE"),
	counted("color", "", engine.MultiBlue, "A missile's flickering colour.", "MULTIBLUE MULTIYELLOW"),
	counted("color", "", engine.MultiPortal, "",
		"MULTIPORTAL: pulses magenta and white; COLOR_WATER: two blues; COLOR_ACID: two greens; COLOR_LAVA: yellow and red; "+
			"COLOR_BLOOD: two reds; COLOR_MUD: yellow and brown"),
	counted("difficulty", "DIFF_", 1, "A value of DIFFICULTY.", "EASY MEDIUM HARD VERYHARD NIGHTMARE"),
	counted("slot", "SLOT_", 0, "An index into being.eq.", "ARMOR WEAPON BOOTS PREPARED"),
	counted("slot", "EF", 0, "An older name for a SLOT_ constant.", "TORSO WEAPON BOOTS WEAPON2"),
	counted("item type", "ITEMTYPE_", 0, "",
		"NONE: no item; RANGED: a gun; NRANGED: a monster's natural weapon; ARMOR: worn on the torso; "+
			"MELEE: a weapon for bumping; AMMO: a stack of rounds; PACK: carried, and used up by OnUse; POWER: acts on pickup, and is never carried; "+
			"BOOTS: worn on the feet; TELE: acts on whoever stands on it; LEVER: fixed, and used where it is; AMMOPACK: feeds the wielded gun from the prepared slot"),
	counted("item type", "ITEMTYPE_", int(engine.Feature), "",
		"FEATURE: furniture, which is never picked up; URANGED: carried, and thrown by using it"),
	counted("damage type", "DAMAGE_", 0, "",
		"BULLET: plain shots; MELEE: blows; SHARPNEL: pellets, against which armor counts double; ACID: wears armor twice as fast; "+
			"FIRE: flames and blasts; PLASMA: halves armor; SPLASMA: leaves a third of armor; IGNOREARMOR: skips armor and resistances; COLD: plain; POISON: plain; PIERCE: halves armor"),
	counted("body part", "TARGET_", 0, "", "INTERNAL: nothing worn protects; TORSO: armor protects; FEET: boots protect"),
	counted("resistance", "RESIST_", 0, "Names a resistance to get_total_resistance.", "BULLET MELEE SHRAPNEL ACID FIRE PLASMA COLD POISON PIERCE"),
	counted("alternate fire", "ALT_", 0, "",
		"NONE: none; CHAIN: volleys that grow while it is kept up; THROW: the melee weapon flies; SCRIPT: runs OnAltFire; "+
			"AIMED: 3 more accuracy in twice the time; SINGLE: one shot"),
	counted("alternate reload", "RELOAD_", 0, "",
		"NONE: none; SCRIPT: runs OnAltReload; FULL: loads round by round until full; DUAL: reloads both pistols; SINGLE: loads one round"),
	counted("move result", "MOVE", 0, "",
		"OK: the step was taken; BLOCK: a wall or a hazard is in the way; DOOR: a door is; BEING: another being is"),
	counted("screen tint", "STATUS", 0, "The status_effect of an affect or a perk.", "NORMAL INVERT RED GREEN BLUE CYAN MAGENTA YELLOW GRAY WHITE"),
	counted("game type", "GAME", GameStandard, "A result of core.game_type.", "STANDARD SINGLE EPISODE TOTAL"),
	counted("entity kind", "ENTITY_", EntityBeing, "Picks what level:children_in_range lists.", "BEING ITEM"),
	counted("cell set", "CELLSET_", int(engine.Walls), "A cell's set.", "WALLS FLOORS CORPSES"),
	counted("light flag", "LF", 0, "",
		"PERMANENT: damage does not harm the cell; BLOOD: bloodstained; MARKER1: free for scripts; MARKER2: free for scripts; "+
			"NOSPAWN: random placement avoids it; EXPLORED: the player remembers it; VISIBLE: in view; LIGHTED: in view; FRESH: a new corpse, safe from damage for the moment; "+
			"DAMAGE: not used; CORNER: not used; MARKER3: free for scripts; NOTELE: phasing avoids it"),
	counted("emptiness flag", "EF_NO", 0, "",
		"BLOCK: no cell that stops movement; BEINGS: no being; ITEMS: no item; VISION: no cell that stops sight; STAIRS: no cell with OnExit; "+
			"TELE: no teleporter; HARM: no hazard; SAFE: at least 6 from the player; SPAWN: no LFNOSPAWN"),
	counted("graphics", "F_", 100, NoEffect, "LARGE GFLUID GTSHIFT"),
	counted("graphics", "SF_", 1, NoEffect, `LARGE PAINANIM OVERLAY COSPLAY GLOW FLOW FLUID MULTI FLOOR HASALTEDGE USEALTEDGE
		HASALTEDGE2 USEALTEDGE2 HIGHSPRITE FULLDECO DOORHACK RANDFRAME`),
	counted("graphics", "SPRITE_", 1, NoEffect,
		`PLAYER PLAYER_KNIFE PLAYER_CHAINSAW PLAYER_PISTOL PLAYER_SHOTGUN PLAYER_CSHOTGUN PLAYER_DSHOTGUN
		PLAYER_CHAINGUN PLAYER_BAZOOKA PLAYER_PLASMA PLAYER_BFG9000 PLAYER_SPEAR PLAYER_STAFF PLAYER_CLEAVER PLAYER_DRAGON KNIFE CHAINSAW PISTOL
		SHOTGUN CSHOTGUN DSHOTGUN CHAINGUN BAZOOKA PLASMA BFG9000 SPEAR BFG10K STAFF CLEAVER DRAGON ARMOR AARMOR SBOOTS BOOTS MOD SKULL AMMO PAMMO
		SHELL PSHELL ROCKET PROCKET CELL PCELL PHASE BACKPACK ENVIRO HGLOBE LHGLOBE SUPERCHARGE INV MEGASPHERE SHARD MEDPACK LMEDPACK BERSERK MAP
		TMAP SCHEMATIC LIGHTAMP NUKE FORMER SERGEANT CAPTAIN COMMANDO IMP DEMON LOSTSOUL CACODEMON PAIN KNIGHT BARON ARACHNO ARCHVILE REVENANT
		MANCUBUS BRUISER AGONY MASTER LAVAELEM ANGEL SHAMBLER JC CYBERDEMON MASTERMIND LAVAINV DOOR OPENDOOR HELLDOOR HELLOPENDOOR BARREL LAVABARREL
		ACIDBARREL TREE SHOT CSHOT BLAST ROCKETSHOT GRAYSTAIRS EXPLOSION PLASMASHOT BFGSHOT FIREBALL PLASMABALL ACIDSHOT ARROW SELECT MARK STAIRS
		REDSTAIRS PORTAL TELEPORT LEVER BLOOD BLOODPOOL CORPSE WALLBLOOD GRID FLOOR CAVEFLOOR HELLFLOOR WALL CAVEWALL BRICKWALL TECHWALL BOSSWALL
		WATER ACID LAVA BRIDGE YBOX WBOX YBOXC WBOXC`),
	counted("graphics", "", 1, NoEffect, "ROW_SKIP LARGE_CORPSE_SKIP"),
	counted("graphics", "OBJECT_ROW_", 1, NoEffect, "1 2 3 4 5 6 7 8 14 15 16"),
	counted("graphics", "TERRAIN_ROW_", 1, NoEffect, "1 2 3 10 15 16"),
	counted("graphics", "HARDSPRITE_", 1, NoEffect, "PLAYER"),
	counted("graphics", "HARDSPRITE_", 227, NoEffect, "HIT"),
	counted("graphics", "HARDSPRITE_", 3, NoEffect, "EXPL SELECT MARK GRID"),
	counted("command", "COMMAND_", 1, "Kept for old scripts; nothing takes it.",
		`WALKNORTH WALKSOUTH WALKEAST WALKWEST WALKNE WALKSE WALKNW WALKSW WAIT ESCAPE OK
		ENTER UNLOAD PICKUP DROP INVENTORY EQUIPMENT OPEN CLOSE LOOK ALTFIRE FIRE USE PLAYERINFO SAVE TACTIC RUNMODE MORE EXAMINENPC EXAMINEITEM
		SWAPWEAPON TRAITS GRIDTOGGLE QUIT HARDQUIT SOUNDTOGGLE MUSICTOGGLE`),
})

// ConstantValue looks a constant up by its name.
func ConstantValue(name string) (int, bool) {
	for _, group := range constantGroups {
		for _, c := range group.constants {
			if c.name == name {
				return c.value, true
			}
		}
	}
	return 0, false
}

// InstallConstants makes each constant a global.
func InstallConstants(globals *lua.Table) {
	for _, group := range constantGroups {
		for _, c := range group.constants {
			lua.SetField(globals, c.name, lua.Int(c.value))
		}
	}
}

// ConstantEntries declares the constants, group by group.
func ConstantEntries() (entries []Entry) {
	for _, group := range constantGroups {
		for _, c := range group.constants {
			entries = append(entries,
				Entry{Kind: ConstantEntry, Owner: group.name, Name: c.name, Type: "int", Doc: c.doc, Default: strconv.Itoa(c.value)})
		}
	}
	return entries
}

// Game types, as core.game_type gives them.
const (
	GameStandard = iota
	GameSingle
	GameEpisode
	GameTotal
)

// ItemTypeNames gives what the player knows each type of item as.
var ItemTypeNames = [...]string{
	engine.NoType: "nothing", engine.Ranged: "ranged weapon", engine.Natural: "natural weapon", engine.Armor: "armor",
	engine.Melee: "melee weapon", engine.Ammo: "ammunition", engine.Pack: "pack", engine.Power: "powerup",
	engine.Boots: "boots", engine.Teleporter: "teleporter", engine.Lever: "lever", engine.AmmoPack: "ammunition pack",
	engine.Feature: "feature", engine.Thrown: "thrown weapon",
}

// ConstantHint ends the message about a string that stands where a number must: it offers
// the constant of that name, or the one or two that have it after a prefix. Otherwise it is "".
func ConstantHint(written string) string {
	name := strings.ToUpper(strings.ReplaceAll(written, " ", ""))
	if _, exists := ConstantValue(name); !exists {
		prefixed := slices.DeleteFunc(ConstantEntries(), func(e Entry) bool { return !strings.HasSuffix(e.Name, "_"+name) })
		if len(prefixed) == 0 || len(prefixed) > 2 {
			return ""
		} else if name = prefixed[0].Name; len(prefixed) == 2 {
			name += " or " + prefixed[1].Name
		}
	}
	return "; did you mean " + name + ", without quotes?"
}
