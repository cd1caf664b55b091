package load_test

import (
	"fmt"
	"strings"
	"testing"

	"drl/internal/tools/drltest"

	"drl"
)

const cupScript = `register_item "cup" { name = "cup", type = ITEMTYPE_POWER, weight = 5, OnPickup = function () end }`

func TestAModsScriptsRunBeforeItsDataAndAfterThatOfEarlierMods(t *testing.T) {
	first := manifestMod("a", ware("replace", "cup", "<ct>7</ct>"))
	first.Files, first.Run = modOfFiles("a", map[string]string{"z.lua": cupScript}).Files, []string{"z.lua"}
	content := drltest.Must(drl.LoadMods(first, modOfFiles("b", map[string]string{"a.lua": "items.cup.price = items.cup.price + 1"})))(t)
	drltest.Equal(t, "warnings", len(content.Warnings()), 0)
	drltest.HoldsInLua(t, startOn(t, content, ""), "items.cup.price == 8", "items.cup.type == ITEMTYPE_POWER")
}

func TestAModMayReferToWhatALaterOneBrings(t *testing.T) {
	content := drltest.Must(drl.LoadMods(
		modOfFiles("a", map[string]string{"difficulties/d.json": `{"_extends": "e", "levelSet": "s"}`}),
		modOfFiles("b", map[string]string{"difficulties/e.json": `{"StartingLives": 3}`, "level_sets/s.json": `{"levelOrder": [{"level": "pit"}]}`}),
		modOfFiles("c", map[string]string{"arenas/pit": plainArena, "arenas/pit.json": `{"enemies": {"0": {"id": "rat"}}}`}),
		modOfFiles("d", map[string]string{"enemies/rat.json": enemyJSON(1, "")}),
	))(t)
	g := startOn(t, content, "d")
	drltest.HoldsInLua(t, g, `level.id == "pit"`, "player.lives == 3")
	drltest.Equal(t, "the first type", g.Rules().Level.Arena.Plan.Enemies[0].ID, "rat")
}

func TestAnIDClashesOnlyWithinItsKind(t *testing.T) {
	files := map[string]string{
		"enemies/x.json": enemyJSON(1, ""), "arenas/x": plainArena, "difficulties/x.json": "{}", "score_sets/x.json": "{}", "score_events/x.json": "{}",
		"level_sets/x.json": `{"levelOrder": [{"level": 1}]}`, "manifest.xml": "<sodoffmod><items>" + ware("add", "x", "<itn>x</itn>") + "</items></sodoffmod>",
	}
	drltest.HoldsInLua(t, startOn(t, drltest.Must(drl.LoadMods(modOfFiles("a", files)))(t), ""), "(beings.x and items.x and levels.x and difficulties.x) ~= nil")
	for name, content := range files {
		_, err := drl.LoadMods(modOfFiles("a", files), modOfFiles("b", map[string]string{name: content}))
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "b/"+name) || !strings.Contains(got, "a/"+name) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
