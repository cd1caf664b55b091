package load_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/internal/tools/bot"
	"drl/internal/tools/drltest"
)

// modOfFiles returns a mod of files by their paths.
func modOfFiles(name string, files map[string]string) api.Mod {
	mod := api.Mod{Name: name}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		if file := (api.File{Path: path, Name: name + "/" + path, Source: []byte(files[path])}); strings.HasSuffix(path, ".lua") {
			mod.Files, mod.Run = append(mod.Files, file), append(mod.Run, path)
		} else {
			mod.Data = append(mod.Data, file)
		}
	}
	return mod
}

func manifestMod(name string, items ...string) api.Mod {
	return modOfFiles(name, map[string]string{"manifest.xml": "<sodoffmod><items>\n" + strings.Join(items, "\n") + "\n</items></sodoffmod>"})
}

func ware(action, id, data string) string {
	return fmt.Sprintf(`<item action="%s"><id>%s</id><storeID>1</storeID><data>%s</data></item>`, action, id, data)
}

func attribute(key, value string) string { return "<at><k>" + key + "</k><v>" + value + "</v></at>" }

// holdsInLua fails unless each expression is true.
// atCounter starts a game on an empty level, with the player at a store's counter.
func atCounter(t testing.TB, content *drl.Content, store, coins int) *drl.Game {
	t.Helper()
	g := drltest.Must(content.Start(drl.Setup{Seed: 1, Depth: 3}))(t)
	drltest.Must(g.Eval(fmt.Sprintf("level:drop_store(%d, player.position) player.coins = %d player.inv:clear()", store, coins)))(t)
	for _, b := range slices.Clone(g.Rules().Level.Beings) {
		g.Rules().DestroyBeing(b)
	}
	drltest.Must(g.Do(drl.Command{Verb: engine.Ready}))(t)
	return g
}

func buys(t testing.TB, g *drl.Game, id string) bool {
	t.Helper()
	return drltest.Must(g.Do(drl.Command{Verb: engine.Buy, Ware: id}))(t)
}

func onLast(t testing.TB, g *drl.Game, verb engine.Verb) {
	t.Helper()
	carried := g.Rules().Hero().Inventory
	drltest.Must(g.Do(drl.Command{Verb: verb, Item: carried[len(carried)-1].UID}))(t)
}

func cellarSample(t testing.TB) *drl.Content {
	t.Helper()
	return drltest.Must(drl.Load("../../testdata/samples/cellar"))(t)
}

func TestTheSampleManifest(t *testing.T) {
	g := atCounter(t, cellarSample(t), 7, 100)
	drltest.HoldsInLua(t, g, `level:drop_item("phase", player.position) == nil and items.phase.weight == 0`, `items.smed.name == "bandage roll"`,
		`items.item_5 == nil and items.item_4200001.armor == 3 and items.item_4200001.type == ITEMTYPE_ARMOR and items.garmor.armor ~= 3`,
		`items.item_4200001.desc == "Thick leather & old stains." and items.item_4200001.data.at[3].k == "Maker" and items.item_4200001.Maker == nil`,
		`items.item_4200001.data.c[1].i == nil and items.item_4200001.heading == "Workwear" and items.item_4200001.weight == 0`,
		`items.item_4200002.stacks and items.item_4200002.keepsake and items.item_4200002.price == 9`,
		`stores[7].name == "Cellar Hatch" and table.concat(stores[7].items, " ") == "smed item_4200001" and table.concat(stores[8].items) == "item_4200001"`)
	began := g.Rules().Time
	if !buys(t, g, "item_4200001") || buys(t, g, "item_4200001") || g.Rules().Player.Coins != 55 {
		t.Errorf("after one apron and a refusal: %v", g.Rules().Messages)
	}
	onLast(t, g, engine.Sell)
	buys(t, g, "smed")
	onLast(t, g, engine.Sell)
	g = drltest.Reloaded(t, g)
	buys(t, g, "smed")
	if g.Rules().Player.Coins != 55+11-6+3-6 || g.Rules().Time != began {
		t.Errorf("%d coins at tick %d", g.Rules().Player.Coins, g.Rules().Time)
	}
	g.Rules().Hero().HP = 10
	onLast(t, g, engine.Use)
	drltest.HoldsInLua(t, g, "player.hp > 10")
}

func TestAnItemWithNoBaseIsAKeepsake(t *testing.T) {
	content := drltest.Must(drl.LoadMods(manifestMod("a", `<item><storeID>92</storeID><data><id>99999</id><itn>cup</itn><ct>0</ct><ct2>250</ct2><sf>10</sf><im>-1</im></data></item>`)))(t)
	g := atCounter(t, content, 92, 500)
	before := g.Rules().Tally()
	buys(t, g, "item_99999")
	buys(t, g, "item_99999")
	onLast(t, g, engine.Use)
	onLast(t, g, engine.Sell)
	if g.Rules().Player.Coins != 25 || g.Rules().Tally() != before+250 || len(content.Warnings()) != 1 {
		t.Errorf("%d coins, %d points more, warnings %v", g.Rules().Player.Coins, g.Rules().Tally()-before, content.Warnings())
	}
}

func TestARefusedPurchaseChangesNothing(t *testing.T) {
	g := atCounter(t, drltest.Must(drl.LoadMods(manifestMod("a", ware("replace", "smed", "<ct>1</ct><s>true</s><u>2</u>"), ware("replace", "lmed", "<ct>1</ct>"),
		ware("replace", "shell", "<ct>1</ct>"), ware("replace", "garmor", "<ct>99</ct>"), ware("replace", "phase", "<l>true</l>"))))(t), 1, 9)
	drltest.Must(g.Eval("player:set_inv_size(2)"))(t)
	if buys(t, g, "garmor") || buys(t, g, "phase") || !buys(t, g, "smed") || !buys(t, g, "shell") || !buys(t, g, "smed") || !buys(t, g, "shell") {
		t.Fatal(g.Rules().Messages)
	}
	if last := g.Rules().LastUID; buys(t, g, "lmed") || buys(t, g, "pistol") || g.Rules().LastUID != last || g.Rules().Player.Coins != 5 {
		t.Error(g.Rules().Messages)
	}
	for _, left := range []int{3, 2} {
		g.Rules().Hero().HP = 10
		onLast(t, g, engine.Use)
		if len(g.Rules().Hero().Inventory) != left {
			t.Errorf("a pack of two uses leaves %d items, not %d", len(g.Rules().Hero().Inventory), left)
		}
	}
	drltest.Must(g.Eval("items.phase.locked = false player.inv:clear()"))(t)
	if !buys(t, g, "phase") {
		t.Error("it stays locked")
	}
}

func TestEveryStockItemCanBeABase(t *testing.T) {
	var copies, same []string
	for _, p := range drltest.Must(drl.Load())(t).Scripts().Prototypes("items") {
		copies = append(copies, ware("add", "my_"+p.Text("id"), "<itn>copy</itn>"+attribute("base", p.Text("id"))+attribute("color", "RED")))
		same = append(same, fmt.Sprintf("for k, v in pairs(items.%s) do if type(v) ~= 'table' and not own[k] and items.my_%[1]s[k] ~= v then return '%[1]s.' .. k end end", p.Text("id")))
	}
	g := atCounter(t, drltest.Must(drl.LoadMods(manifestMod("a", copies...)))(t), 1, 0)
	drltest.HoldsInLua(t, g, "items.my_pistol.color == RED", "local own = {id=1, nid=1, name=1, color=1, weight=1, OnFirstPickup=1} "+strings.Join(same, " ")+" return true")
}

func TestAManifestMayRemoveWhatALaterModBrings(t *testing.T) {
	later := modOfFiles("b", map[string]string{"cup.lua": cupScript})
	content := drltest.Must(drl.LoadMods(manifestMod("a", ware("remove", "cup", "")), later))(t)
	drltest.Equal(t, "warnings", len(content.Warnings()), 0)
	drltest.HoldsInLua(t, startOn(t, content, ""), `level:drop_item("cup", player.position) == nil`, "items.cup.weight == 0")
}

func TestAnEntryThatWaitsForItsBaseSaysThatItReplacesALaterModsItem(t *testing.T) {
	waits := manifestMod("a", ware("add", "cup", "<itn>mine</itn>"+attribute("base", "mug")))
	later := modOfFiles("b", map[string]string{"cup.lua": cupScript})
	content := drltest.Must(drl.LoadMods(waits, later, manifestMod("c", ware("add", "mug", "<itn>mug</itn>"))))(t)
	drltest.Equal(t, "the warnings", fmt.Sprint(content.Warnings()),
		`[a/manifest.xml:2: warning: b/cup.lua:1 has the item "cup" too, which this entry replaces]`)
	drltest.HoldsInLua(t, startOn(t, content, ""), `items.cup.name == "mine"`)
}

func TestManifestMistakes(t *testing.T) {
	named := "<itn>cup</itn>"
	for want, mods := range map[string][]api.Mod{
		`b/manifest.xml:2: error: two entries are about the item "smed": this one and a/manifest.xml:2`: {manifestMod("a", ware("remove", "smed", "")), manifestMod("b", ware("replace", "smed", ""))},
		`a/manifest.xml:2: error: the stock content has the item "smed" already`:                        {manifestMod("a", ware("add", "smed", named))},
		`a/manifest.xml:2: error: the new item "cup" needs a name`:                                      {manifestMod("a", ware("add", "cup", ""))},
		`a/manifest.xml:3: error: the base "smedd" is not an item; did you mean "smed"?`:                {manifestMod("a", ware("add", "cup", named+"\n"+attribute("base", "smedd")))},
		`error: the base "cup" is not an item: its own base`:                                            {manifestMod("a", ware("add", "cup", named+attribute("base", "cup")))},
		`a/manifest.xml:3: error: register_item "garmor": armor must be a number`:                       {manifestMod("a", ware("replace", "garmor", "\n"+attribute("armor", "lots")))},
		`a/manifest.xml:2: warning: there is no item "cup" to replace`:                                  {manifestMod("a", ware("replace", "cup", named))},
		`a/manifest.xml:2: warning: there is no item "cup" to remove`:                                   {manifestMod("a", ware("remove", "cup", ""))},
		`warning: "Base" sets nothing; did you mean "base"?`:                                            {manifestMod("a", ware("add", "cup", named+attribute("Base", "smed")))},
		`warning: store 3 lists the unknown item "item_8"`:                                              {manifestMod("a", "</items><store><i>3</i><ii>8</ii></store><items>")},
		`warning: "armor" sets nothing`:                                                                 {manifestMod("a", ware("add", "mug", named+attribute("base", "cup"))), manifestMod("b", ware("add", "cup", named+attribute("armor", "1")))},
	} {
		content, err := drl.LoadMods(mods...)
		if err == nil {
			err = drl.Faults(content.Warnings())
		}
		if !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestStockMergesInLoadOrderAndTheLastNameWins(t *testing.T) {
	store := func(mod, body string) api.Mod {
		return manifestMod(mod, "</items><store><i>1</i>"+body+"</store><items>")
	}
	content := drltest.Must(drl.LoadMods(store("a", "<s>Old</s><d>Hello.</d><ii>smed</ii><ii>phase</ii>"), store("b", "<s>New</s><ii>lmed</ii><ii>smed</ii>"),
		store("c", ""), manifestMod("d", ware("remove", "phase", ""))))(t)
	drltest.HoldsInLua(t, startOn(t, content, ""), `stores[1].name == "New"`, `stores[1].greeting == "Hello."`, `table.concat(stores[1].items, " ") == "smed lmed"`)
}

func TestStockedStoresTakeTurnsOnEvenDepths(t *testing.T) {
	content := drltest.Must(drl.LoadMods(manifestMod("a", "</items><store><i>2000000000</i><ii>smed</ii></store><store><i>0</i></store><store><i>4</i><ii>lmed</ii></store><items>")))(t)
	for depth, want := range map[int][]int{2: {4}, 3: nil, 4: {2000000000}, 6: {4}, 8: nil} {
		var got []int
		for _, it := range drltest.Must(content.Start(drl.Setup{Seed: 1, Depth: depth}))(t).Rules().Level.Items {
			if it.Goods.Counter {
				got = append(got, it.Goods.Store)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("depth %d has the stores %v, want %v", depth, got, want)
		}
	}
}

func TestTheBotEarnsCoinsAndSpendsThem(t *testing.T) {
	g := drltest.Must(drltest.Must(drl.LoadMods(manifestMod("a", ware("replace", "barmor", "<ct>1</ct>"))))(t).Start(drl.Setup{Seed: 1, Depth: 2, God: true}))(t)
	player, purse := bot.New("fight"), &g.Rules().Player
	for g.Prompter = player; purse.Coins == purse.CoinsEarned && purse.Depth < 7 && g.Commands() < 20000; {
		drltest.Must(g.Do(player.Next(g)))(t)
	}
	if purse.Coins >= purse.CoinsEarned {
		t.Errorf("it has %d of the %d coins that it earned", purse.Coins, purse.CoinsEarned)
	}
}

func BenchmarkLoadManifest(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		items := make([]string, count)
		for i := range items {
			items[i] = ware("add", fmt.Sprint(100000+i), "<itn>coat</itn><ct>5</ct>"+attribute("base", "garmor")+attribute("armor", "3"))
		}
		mod := manifestMod("many", items...)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				drltest.Must(drl.LoadMods(mod))(b)
			}
		})
	}
}

func TestStockLevelsBuildWithEveryItemRemoved(t *testing.T) {
	var removals []string
	stock := drltest.Must(drl.Load())(t).Scripts()
	for _, p := range stock.Prototypes("items") {
		removals = append(removals, ware("remove", p.Text("id"), ""))
	}
	content := drltest.Must(drl.LoadMods(manifestMod("a", removals...)))(t)
	var setups []drl.Setup
	for _, p := range stock.Prototypes("levels") {
		setups = append(setups, drl.Setup{Level: p.Text("id")})
	}
	for seed := range 60 {
		setups = append(setups, drl.Setup{Seed: uint64(seed), Depth: 2 + seed%22})
	}
	for _, setup := range setups {
		if g, err := content.Start(setup); err != nil {
			t.Errorf("%s, depth %d: %v", setup.Level, setup.Depth, err)
		} else if len(g.Rules().Level.Items) > 0 {
			t.Errorf("%s has a %s", g.LevelID(), g.Rules().Level.Items[0].ID)
		}
	}
}
