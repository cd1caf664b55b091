package reference

import (
	"strings"
	"testing"

	"drl"
	"drl/api"
	"drl/internal/tools/drltest"
	"drl/lua"
)

func TestTheManualsPageIsUpToDate(t *testing.T) {
	page := drltest.Golden(t, "../../../docs/api.md", []byte(Markdown()))
	if strings.ReplaceAll(string(page), "\r", "") != Markdown() {
		t.Error("docs/api.md is stale; run UPDATE_GOLDEN=1 go test ./internal/tools/reference")
	}
}

func TestLookFindsNamesAsAuthorsWriteThem(t *testing.T) {
	content, err := drl.Load()
	if err != nil {
		t.Fatal(err)
	}
	stock := content.Scripts()
	for name, want := range map[string]string{
		"level:summon": "level:summon(what: being_id|table, count: int = 1)", "level.summon": "level:summon(", "summon": "level:summon(",
		"OnTick": "[blueprint: level]", "register_level": "Create: function\n    Required.", "player:kill": "being:kill(",
		"BF_BOSS": "wins the game", "ui": "ui.msg_confirm(", "ui.msg": "@r, @y",
		"DAMAGE_": "DAMAGE_FIRE = ", "beings": "[stock beings]\nagony ", "smed": "[stock items]\nsmed ", "Hollow Miner": "former ",
		"register_being": "[blueprint: being]\nai_type: string\n", "sergant": `did you mean "sergeant"`, "level:result": "use level.status",
		"level:sumon": `did you mean "level:summon"`, "IsCompleted": "use OnCompletedCheck",
	} {
		got, err := Look(name, stock)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gives\n%s\nwant %q", name, got, want)
		}
	}
}

func TestNoNameIsDeclaredTwice(t *testing.T) {
	for _, topic := range topics() {
		seen := map[string]bool{}
		for _, e := range topic.entries {
			if seen[e.Name] {
				t.Errorf("%s has %s twice", topic.heading(), e.Name)
			}
			seen[e.Name] = true
		}
	}
}

func TestEachIteratorSaysWhatItGives(t *testing.T) {
	for _, e := range api.Reference() {
		if (e.Type == "iterator") != (api.Yields[e.FullName()] != "") && callable(&e) {
			t.Errorf("%s gives %q, but Yields has %q", e.FullName(), e.Type, api.Yields[e.FullName()])
		}
	}
}

func TestStubsAreLua(t *testing.T) {
	stubs := Stubs()
	if _, err := lua.Parse("drl.lua", []byte(stubs)); err != nil {
		t.Error(err)
	}
	for _, want := range []string{"---@class drl.player: drl.being\n", "---@param count? number\n---@return drl.being\nfunction level:summon(what, count) end"} {
		if !strings.Contains(stubs, want) {
			t.Errorf("the stubs lack %q", want)
		}
	}
}
