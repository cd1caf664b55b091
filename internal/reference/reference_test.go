package reference

import (
	"os"
	"strings"
	"testing"

	"drl/lua"
)

func TestTheManualsPageIsUpToDate(t *testing.T) {
	const path = "../../docs/api.md"
	if os.Getenv("UPDATE_GOLDEN") != "" {
		if err := os.WriteFile(path, []byte(Markdown()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if page, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(page), "\r", "") != Markdown() {
		t.Errorf("docs/api.md is stale (%v); run UPDATE_GOLDEN=1 go test ./internal/reference", err)
	}
}

func TestLookFindsNamesAsAuthorsWriteThem(t *testing.T) {
	for name, want := range map[string]string{
		"level:summon": "level:summon(what: being_id|table, count: int = 1)", "level.summon": "level:summon(", "summon": "level:summon(",
		"OnTick": "[blueprint: level]", "register_level": "Create: function\n    Required.", "player:kill": "being:kill(",
		"BF_BOSS": "wins the game", "ui": "ui.msg_confirm(", "ui.msg": "@r, @y",
		"level:sumon": `did you mean "level:summon"`, "IsCompleted": "use OnCompletedCheck",
	} {
		got, err := Look(name)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gives\n%s\nwant %q", name, got, want)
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
