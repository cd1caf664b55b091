package load_test

import (
	"fmt"
	"strings"
	"testing"

	"drl"
	"drl/engine"
	"drl/internal/tools/drltest"
)

func enemyJSON(minHP int, more string) string {
	return fmt.Sprintf(`{"fighterName": "foe", "minHp": %d, "moneyWorth": 2%s}`, minHP, more)
}

func TestEnemyRules(t *testing.T) {
	runLuaTests(t, drltest.Folder(t, map[string]string{
		"enemies/a.json": enemyJSON(3, ""), "enemies/b/any.json": enemyJSON(3, ""),
		"enemies/eel.json":   enemyJSON(1, `, "biomes": ["water", "reef"], "chanceForMoney": 100`),
		"enemies/tank.json":  enemyJSON(1, `, "drl": {"hp": 7, "color": "RED", "flags": ["BF_CHARGE"]}, "notes": {"by": "me"}`),
		"enemies/king.json":  enemyJSON(4, `, "enemyType": "boss", "chanceForMoney": 100`),
		"enemies/giant.json": enemyJSON(30, ""),
		"main.lua": `for id, biomes in pairs{ reef = { "reef" }, desert = { "sand" }, plain = {} } do
			register_level( id, { name = id, biomes = biomes, Create = function ()
				generator.fill( "wall" ) generator.fill( "floor", area.FULL_SHRINKED ) level:player( 9, 9 )
			end } ) end`,
	}), "../../testdata/mods/enemy_test.lua")
}

func TestMistakesInAnEnemysBlueprintHaveTheirLines(t *testing.T) {
	_, err := drl.Load(drltest.Folder(t, map[string]string{"enemies/a.json": enemyJSON(1, ",\n\"drl\": {\n\"speed\": true}")}))
	if !strings.Contains(fmt.Sprint(err), `a.json:3: error: register_being "a": speed must be a number`) {
		t.Error(err)
	}
	content := drltest.Must(drl.Load(drltest.Folder(t, map[string]string{"enemies/a.json": enemyJSON(1, ",\n\"drl\": {\"sped\": 1},\n\"biomes\": [\"Land\"]")})))(t)
	for i, want := range []string{`a.json:2: warning: unknown field "sped"; did you mean "speed"?`, `a.json:3: warning: no level has the biome "Land"; did you mean "land"?`} {
		if got := content.Warnings(); len(got) != 2 || !strings.HasSuffix(got[i].Error(), want) {
			t.Error(got)
		}
	}
}

func TestTheCellarsEnemies(t *testing.T) {
	content := cellarSample(t)
	if got := content.Warnings(); len(got) != 1 || !strings.Contains(got[0].Error(), `vintner.json:13: warning: there is no PNG picture "absent.png"`) {
		t.Error(got)
	}
	for _, c := range []struct {
		id    string
		depth int
		want  string
	}{
		{"moth", 1, "c min_lev 1, 10 hp, speed 100, pays 1 on 25/100"}, {"moth", 5, "c min_lev 1, 20 hp, speed 100, pays 2 on 25/100"},
		{"moth", 9, "c min_lev 1, 30 hp, speed 100, pays 3 on 25/100"}, {"vintner", 5, "V min_lev 3, 60 hp, speed 80, pays 100 on 1/1"},
	} {
		game := drltest.Must(content.Start(drl.Setup{Level: "vat", Depth: c.depth}))(t)
		game = drltest.Must(drl.Restore(drltest.Must(drltest.Must(game.Save())(t).Encode())(t)))(t)
		b, proto := game.Rules().Spawn(c.id, game.Rules().Hero().Pos), game.Scripts().Prototype("beings", c.id)
		got := fmt.Sprintf("%c min_lev %d, %d hp, speed %d, pays %d on %d/%d", b.Glyph, proto.Int("min_lev"), b.HP, b.Speed, b.Bounty.Coins(0), b.Bounty.Chance, b.Bounty.Range)
		if got != c.want || b.Bounty.Boss != (c.id == "vintner") || b.Is(engine.BFBoss) || proto.Art() == nil {
			t.Errorf("%s at depth %d: %s", c.id, c.depth, got)
		}
	}
}
