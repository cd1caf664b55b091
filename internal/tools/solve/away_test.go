package solve_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// twoLevels takes a case's code, and the maps and fields of a hub and a cave. The hub's > wins; v and ^ lead between them.
const twoLevels = `local m = {}
core.declare( "m", m )
local legend = { ["#"] = "wall", ["."] = "floor", ["="] = "steel_grate" }
local function open() generator.transmute( "steel_grate", "floor" ) end
local function cell( char, fields )
	fields.name, fields.ascii = "cell", char
	legend[char] = register_cell( "cell_" .. char:byte(), fields )
end
local function item( char, fields )
	table.merge( fields, { name = char, weight = 0, desc = "" } )
	legend[char] = { "floor", item = register_item( "item_" .. char, fields ) }
end
local function lever( char, use ) item( char, { type = ITEMTYPE_LEVER, good = "neutral", OnUse = function () return use() or false end } ) end
cell( ">", { OnExit = function () player:win() end } )
cell( "v", { OnExit = function () player:exit( 2 ) end } )
cell( "^", { OnExit = function () player:exit( 1 ) end } )
item( "k", { type = ITEMTYPE_PACK, OnUse = function () return false end } )
lever( "l", function () if player.inv.item_k then open() end end )
%s
local function define( id, map, fields )
	fields.name, fields.persistent = id, true
	fields.Create = function ()
		generator.fill( "wall" )
		generator.place_tile( legend, map, 2, 2 )
		generator.set_permanence( area.FULL, true, "wall" )
		level:player( 2, 2 )
	end
	register_level( id, fields )
end
define( "hub", %q, { %s } )
define( "cave", %q, { %s } )
function m.OnCreateEpisode() player.episode = { { script = "hub", style = 1 }, { script = "cave", style = 1 } } end
`

var journeys = []struct{ name, want, code, hub, hubFields, cave, caveFields string }{
	{"a key to fetch", fine, "", "v.l=>", "", "^..k", ""},
	{"no key", unwinnable, "", "v.l=>", "", "^...", ""},
	{"a cave that is shut while the player is away", deadEnd,
		`lever( "s", function () level.map[coord.new( 5, 2 )] = "wall" end )`, "v.l=>", "", "^s...k", ""},
	{"a lever here, and then one there", fine, `local ready lever( "a", function () ready = true end )
		lever( "b", function () level.status = 1 end ) lever( "c", function () if ready and level.status == 1 then open() end end )`,
		"vbc=>", "", "^.a", ""},
	{"a way that opens on a return", fine, `local rung lever( "a", function () rung = true end )`,
		"v..=>", "OnEnter = function () if rung then open() end end", "^.a", ""},
	{"a third visit", fine, "", "v..=>", "OnEnter = function () if level.visits == 3 then open() end end", "^..", ""},
	{"one visit too many", deadEnd, "", "v.l=>", "", "^..k",
		`OnEnter = function () if level.visits == 2 then level.map[coord.new( 4, 2 )] = "wall" end end`},
	{"a setting that is left behind", fine, `lever( "a", function () level.status = 1 end )`, "va.=>",
		"OnEnter = function () if level.status == 1 then open() end end", "^..", ""},
	{"a monster that is left behind", fine, `legend.h = { "floor", being = "former" }`, "v.h=>",
		"OnEnter = function () if level:get_enemies_left() == 0 then open() end end", "^..", ""},
}

func TestLevelsThatStayGetTheirVerdicts(t *testing.T) {
	t.Parallel()
	for _, j := range journeys {
		t.Run(j.name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			for name, source := range map[string]string{
				"main.lua": fmt.Sprintf(twoLevels, j.code, j.hub, j.hubFields, j.cave, j.caveFields),
				"module.lua": `module = { id = "m", name = "M", author = "", webpage = "", description = "", version = { 1 },
					drlver = { 0, 9, 9, 7 }, type = "episode", difficulty = true }`,
			} {
				if err := os.WriteFile(filepath.Join(folder, name), []byte(source), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			if result := searchAndReplay(t, loadContent(t, folder), usualSetup); verdictOf(result) != j.want {
				t.Errorf("want %s: %s", j.want, result.Summary())
			}
		})
	}
}
