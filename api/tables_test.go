package api_test

import (
	"testing"

	"drl/api"
	"drl/internal/tools/drltest"
)

func TestFunctionsReadADataFilesTablesAndCannotChangeThem(t *testing.T) {
	const file = `{"notes": {"loot": ["smed"], "depths": [4, 4], "walls": ["wall"]}}`
	withData := api.Mod{Name: "data", Data: []api.File{{Path: "difficulties/d.json", Source: []byte(file)}}}
	execute(t, sandbox(t, load(t, withData)), `local notes = table.copy(difficulties.d.data).notes
		assert(table.random_pick(notes.loot) == "smed" and weight_table.new(notes.loot):roll() == "smed")
		assert(resolverange(notes.depths) == 4 and generator.find_coord(notes.walls) == coord.UNIT)
		for _, change in ipairs{ table.merge, table.imerge, table.shuffle } do
			local ok, message = pcall(change, notes.loot, { "lmed" })
			assert(not ok and message:find("read-only", 1, true), message)
		end
		assert(notes.loot[1] == "smed")`)
}

func TestAStoreIsDefinedAfterAScriptHasTakenTheGlobal(t *testing.T) {
	shop := func(name, number string) api.Mod {
		manifest := "<sodoffmod><store><i>" + number + "</i><s>" + name + "</s></store></sodoffmod>"
		return api.Mod{Name: name, Data: []api.File{{Path: "manifest.xml", Source: []byte(manifest)}}}
	}
	taker := api.Mod{Name: "taker", Run: []string{"t.lua"}, Files: []api.File{{Path: "t.lua", Source: []byte("stores = 5")}}}
	drltest.HoldsInLua(t, sandbox(t, load(t, shop("Old", "1"), taker, shop("New", "2"))), `stores[2].name == "New"`)
}
