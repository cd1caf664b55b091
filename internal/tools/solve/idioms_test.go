package solve_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// idiomLevel takes a case's code, its map, and the fields of its level. The code may add to the legend, and calls
// open to take the gate away.
const idiomLevel = `local function open() generator.transmute( "steel_grate", "floor" ) end
local legend = {
	["#"] = "wall", ["."] = "floor", ["+"] = "door", ["="] = "steel_grate", [">"] = "stairs", ["0"] = "barreln",
	h = { "floor", being = "former" }, c = { "floor", being = "demon" },
}
local function lever( char, use )
	legend[char] = { "floor", item = register_item( "lever_" .. char, {
		name = "lever", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "", OnUse = function ( ... ) return use( ... ) or false end,
	} ) }
end
local function cell( char, fields )
	fields.name, fields.ascii = "cell", char
	legend[char] = register_cell( "cell_" .. char, fields )
end
local function monster( char, fields )
	table.merge( fields, { name = char, ascii = char, color = RED, desc = "", danger = 1, weight = 0, min_lev = 0 } )
	legend[char] = { "floor", being = register_being( "monster_" .. char, fields ) }
end
local function person( char, act )
	monster( char, { ai_type = "idle_ai", flags = { BF_FRIENDLY, BF_INV }, OnAct = act } )
end
local function menu( ... )
	local entries = {}
	for i, name in ipairs{ ... } do entries[i] = { name = name, value = name } end
	return ui.choice{ entries = entries }
end
local function at( x ) return coord.new( x, 2 ) end
%s
register_level "idiom" { name = "Idiom", Create = function ()
	generator.fill( "wall" )
	generator.place_tile( legend, [[%s]], 2, 2 )
	generator.set_permanence( area.FULL, true, "wall" )
	level:player( 2, 2 )
end, %s }
`

// Each is a way to write a puzzle that the search must see through, or else it would make a false claim.
var idioms = []struct{ name, want, rows, code, fields string }{
	{"a clock in other units", fine, "..a..=>",
		`lever( "a", function () if math.floor( core.game_time() / 10 ) % 60 == 38 then open() end end )`, ""},
	{"a long count of ticks", fine, ".....=>", `local n = 0`,
		`OnTick = function () n = n + 1 if n % 600 == 0 then ui.msg( "A minute." ) end if n / 600 >= 3 then open() end end`},
	{"a deadline", deadEnd, "..a..=>", `lever( "a", function () if core.game_time() < 600 then open() end end )`, ""},
	{"a gate that only a runner makes", fine, ".a.........=>", `lever( "a", function ()
		open() level:after( 95, function () if not level:get_being( at( 13 ) ) then level.map[at( 13 )] = "steel_grate" end end ) end )`, ""},
	{"a lever that may break", deadEnd, "..a.=>", `lever( "a", function () if math.random( 5 ) > 1 then open() end return true end )`, ""},
	{"a roll with no other outcome", unwinnable, "..a.=>",
		`lever( "a", function () local n = math.random( 3 ) if n == 1 or n == 2 or n == 3 then return end open() end )`, ""},
	{"a roll that is too rare", "unsettled", "..a.=>", `lever( "a", function () if math.random( 1e6 ) == 7 then open() end end )`, ""},
	{"a count in an item's ammo", fine, "..a.=>", `lever( "a", function ( it ) it.ammo = it.ammo + 1 if it.ammo == 3 then open() end end )`, ""},
	{"a setting in an item's name", fine, "..a.b=>", `lever( "a", function ( it ) it.name = it.name == "on" and "off" or "on" end )
		lever( "b", function () if level:get_item( at( 4 ) ).name == "on" then open() end end )`, ""},
	{"a count in a square's hit points", fine, "...r.>", `cell( "r", { hp = 5, flags = { CF_BLOCKMOVE, CF_PUSHABLE }, OnAct = function ( c )
		level.hp[c] = level.hp[c] - 1 if level.hp[c] <= 0 then level.map[c] = "floor" end end } )`, ""},
	{"a price in health", fine, "..a..f.=>", `lever( "a", function ( _, b ) b.hp = math.max( 1, b.hp - 15 ) end )
		cell( "f", { OnEnter = function ( _, b ) if b.hp <= 20 then open() end end } )`, ""},
	{"an affect that runs out", deadEnd, "..e......w.=>", `legend.e = { "floor", item = "epack" }
		cell( "w", { OnEnter = function () if player:is_affect( "enviro" ) then open() end end } )`, ""},
	{"an item that must have been found", fine, "..k.a=>", `legend.k = { "floor", item = "chainsaw" }
		lever( "a", function () if player:has_found_item( "chainsaw" ) then open() end end )`, ""},
	{"armour that will not come off", deadEnd, ".k..g.>", `legend.k = { "floor", item = "rarmor" }
		cell( "g", { flags = { CF_BLOCKMOVE, CF_OPENABLE }, OnAct = function ( c, b ) if not b.eq.armor then level.map[c] = "floor" end end } )`,
		`OnEnter = function () level:get_item( at( 3 ) ).flags[IF_CURSED] = true end`},
	{"twenty things that are alike", fine, ".dddddddddd=> .dddddddddd##", `local n = 0 legend.d = { "floor", item = register_item( "dot",
		{ name = "dot", type = ITEMTYPE_POWER, weight = 0, OnPickup = function () n = n + 1 if n == 20 then open() end end } ) }`, ""},
	{"a door to shut", fine, "...+...=>", "", `OnTick = function () if player.x > 5 and level.map[at( 5 )] == "door" then open() end end`},
	{"a square to see", fine, "...........##### =#########.##### >#########......", "",
		`OnTick = function () if level:is_visible( coord.new( 17, 4 ) ) then open() end end`},
	{"a kill by hand", deadEnd, "........h.=>", "", `OnKillAll = function () if kills.get_type( "melee" ) > 0 then open() end end`},
	{"no shot in the hall", deadEnd, "........c..>", "", `OnFired = function () level.map[at( 13 )] = "steel_grate" end`},
	{"a kill on the altar", deadEnd, "..........c =########## >##########", "",
		`OnDie = function ( b ) if b.position == at( 5 ) then open() end end`},
	{"a boss to spare", deadEnd, "......L.=>", `monster( "L", { hp = 60, ai_type = "melee_seek_ai", OnAction = function ( self )
		if self.hp >= 30 or level.status == 1 then return end
		level.status = 1 level:after( 200, function () if self.__ptr then self:destroy() open() end end ) end } )`, ""},
	{"an escort", fine, ".m............=> ..............##", `monster( "m", { ai_type = "", flags = { BF_INV }, OnAction = function ( self )
		if self.x >= 13 then open() end
		if self:distance_to( player ) <= 1 or self:direct_seek( player.position ) ~= MOVEOK then self.scount = self.scount - 500 end end } )`, ""},
	{"a slow thief", deadEnd, "..a=>####### ...###...... .....k.....T", `legend.k = { "floor", item = "chainsaw" }
		lever( "a", function () if player.inv.chainsaw then open() end end )
		monster( "T", { ai_type = "", speed = 30, OnAction = function ( self )
			if level:get_item( self.position ) then level:get_item( self.position ):destroy() return self:destroy() end
			if self:direct_seek( coord.new( 7, 4 ) ) ~= MOVEOK then self.scount = self.scount - 1000 end end } )`, ""},
	{"a shelter from the nuke", fine, ".n......r", `legend.n, legend.r = { "floor", item = "nuke" }, "rock"`,
		`OnDieCheck = function ( b ) return level.map[b.position] ~= "rock" end,
		OnNuked = function () if level.map[player.position] == "rock" then player:win() end end`},
	{"a guard who stands aside", fine, "...g..> ...####", `person( "g", function ( self )
		if menu( "insult", "salute" ) == "salute" then self:relocate( coord.new( 2, 3 ) ) end end )`, ""},
	{"a guard who does not", unwinnable, "...g..>", `person( "g", function () menu( "insult", "salute" ) end )`, ""},
	{"a guard who takes offence", deadEnd, "...g..>", `local cross person( "g", function ( self )
		if cross then return elseif ui.confirm( "Salute?" ) then self:destroy() else cross = true end end )`, ""},
	{"a friend who can be killed", deadEnd, "....=> p#####",
		`monster( "p", { ai_type = "idle_ai", flags = { BF_FRIENDLY }, OnAct = open } )`, ""},
	{"a long talk that comes round", fine, "...p ...= ###>", `local heard = {} person( "p", function ()
		repeat
			local topic = menu( "a", "b", "c", "d", "e", "f", "g", heard.f and "h" or nil )
			if topic == "f" then heard.f = true elseif topic == "h" then open() end
		until not topic end )`, ""},
	{"a code kept in locals", fine, "...p ...= ###>", `person( "p", function ()
		local code = "" for _ = 1, 3 do code = code .. ( menu( "a", "b" ) or "" ) end
		if code == "bab" then open() end end )`, ""},
	{"an ally in a corridor", fine, ".m....=> .#######", `monster( "m", { ai_type = "follow_ai", flags = { BF_INV }, OnAct = open } )`, ""},
	{"a friend is not among all", fine, "....h.=> p#######", `monster( "p", { ai_type = "idle_ai", flags = { BF_FRIENDLY } } )`, "OnKillAll = open"},
	{"a blessing that a gate asks for", fine, ".a..b=>", `register_perk( "blessed", {} )
		lever( "a", function () player:add_perk( "blessed" ) end ) lever( "b", function () if player:is_perk( "blessed" ) then open() end end )`, ""},
	{"a curse for good", deadEnd, ".a..b=>", `register_perk( "cursed", {} )
		lever( "a", function () player:add_perk( "cursed" ) end ) lever( "b", function () if not player:is_perk( "cursed" ) then open() end end )`, ""},
	{"a curse that wears off", fine, ".a..b=>", `register_perk( "cursed", {} ) lever( "a", function () player:refresh_perk( "cursed", 300 ) end )
		lever( "b", function () if not player:is_perk( "cursed" ) then open() end end )`, ""},
	{"a blessing that is too short", unwinnable, ".a.........b=>", `register_perk( "blessed", {} )
		lever( "a", function () player:refresh_perk( "blessed", 30 ) end )
		lever( "b", function () if player:is_perk( "blessed" ) then open() end end )`, ""},
	{"a perk that opens as it ends", fine, ".a..=>", `register_perk( "lock", { OnRemove = open } )
		lever( "a", function () level:add_perk( "lock", 900 ) return true end )`, ""},
	{"a perk that goes by the time", fine, ".a..=>", `lever( "a", function () level:add_perk( "clock" ) return true end )
		register_perk( "clock", { OnTick10 = function ( _, seconds ) if seconds > 200 then open() end end } )`, ""},
	{"a perk that feels for a square", fine, ".a..=> ....## ....##", `lever( "a", function () player:add_perk( "rod" ) return true end )
		register_perk( "rod", { OnPostMove = function ( self ) if self.position == coord.new( 5, 4 ) then open() end end } )`, ""},
	{"a perk that waits for all to die", fine, "....h.=>", `register_perk( "ward", { OnKillAll = open } )`,
		`OnEnter = function () level:add_perk( "ward" ) end`},
	{"a marked monster", fine, "...c..h.=>", `register_perk( "mark", { OnDie = open } )`,
		`OnEnter = function () level:get_being( at( 8 ) ):add_perk( "mark" ) end`},
	{"a monster under sentence", fine, "...=>#h", `register_perk( "doom", { OnRemove = open } )`,
		`OnEnter = function () level:get_being( at( 8 ) ):add_perk( "doom", 2000 ) end`},
	{"a charmed coat", fine, "..g.=>", `legend.g = { "floor", item = "garmor" } register_perk( "charm", { OnEquip = open } )`,
		`OnEnter = function () level:get_item( at( 4 ) ):add_perk( "charm" ) end`},
	{"a perk that only gives figures", unwinnable, ".a..=>", `register_perk( "fast", { getMoveBonus = function () return 9 end } )
		lever( "a", function () player:add_perk( "fast", 100 ) end )`, ""},
	{"gas is a doom", fine, "...t..> ......#", `cell( "t", { OnEnter = function ( c )
		level.map[c] = "floor" generator.fill( "steel_grate", area.new( 7, 2, 7, 3 ) )
		level:every( 10, function () player:apply_damage( 2, TARGET_INTERNAL, DAMAGE_IGNOREARMOR ) end ) end } )`, ""},
}

func TestIdiomsGetTheirVerdicts(t *testing.T) {
	t.Parallel()
	for _, idiom := range idioms {
		t.Run(idiom.name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "idiom.lua")
			source := fmt.Sprintf(idiomLevel, idiom.code, strings.ReplaceAll(idiom.rows, " ", "\n"), idiom.fields)
			if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
				t.Fatal(err)
			}
			if result := searchAndReplay(t, loadContent(t, path), usualSetup); verdictOf(result) != idiom.want {
				t.Errorf("want %s: %s", idiom.want, result.Summary())
			}
		})
	}
}
