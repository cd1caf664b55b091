package drl_test

import (
	"cmp"
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/internal/store/disk"
	"drl/internal/store/payload"
	"drl/internal/store/save"
	"drl/internal/tools/bot"
	"drl/internal/tools/drltest"
	"drl/internal/tools/scaffold"
)

// Each folder here holds games that one release played. To keep them small, only
// wholeGame has the stock scripts, and the others borrow its copy.
const (
	releases  = "testdata/recordings"
	wholeGame = "campaign.rec"
)

// botGame is a game for a release to record.
type botGame struct {
	content  *drl.Content
	setup    drl.Setup
	commands int // at most
}

func botGames(t *testing.T) map[string]botGame {
	stock, cellar := must(drl.Load())(t), must(drl.Load("testdata/samples/cellar"))(t)
	games := map[string]botGame{
		"campaign":     {stock, drl.Setup{Seed: 7, Difficulty: 3}, 1200},
		"floor-8":      {stock, drl.Setup{Seed: 1, Depth: 8, DepthKit: true, God: true}, 400},
		"floor-16":     {stock, drl.Setup{Seed: 1, Depth: 16, DepthKit: true, God: true, Difficulty: 4}, 400},
		"floor-23":     {stock, drl.Setup{Seed: 1, Depth: 23, DepthKit: true, God: true, Difficulty: 5}, 900},
		"cellar-sober": {cellar, drl.Setup{Seed: 2, ModDifficulty: "sober"}, 1200},
		"cellar-vat":   {cellar, drl.Setup{Seed: 2, Level: "vat"}, 300},
		"night-market": {must(drl.LoadMods(scaffold.Shipped()))(t), drl.Setup{Seed: 1, ModDifficulty: scaffold.ShippedID, God: true}, 1400},
		"pump-room":    {must(drl.Load("testdata/samples/pump_room.lua"))(t), drl.Setup{Seed: 2, Level: "pump_room"}, 300},
		"tollgate":     {must(drl.Load("testdata/modules/tollgate.module"))(t), drl.Setup{Seed: 2}, 300},
	}
	scripts, _ := drl.Stock()
	for _, file := range scripts.Files {
		if folder, name := path.Split(file.Path); folder == "special/" {
			id := strings.TrimSuffix(name, ".lua")
			games["special-"+id] = botGame{stock, drl.Setup{Seed: 2, Level: id, DepthKit: true, Difficulty: 3}, 600}
		}
	}
	return games
}

// To add a release: DRL_RELEASE=NAME go test . -run TestRecordThisRelease
func TestRecordThisRelease(t *testing.T) {
	if os.Getenv("DRL_RELEASE") == "" {
		t.Skip("DRL_RELEASE names no folder")
	}
	folder := filepath.Join(releases, os.Getenv("DRL_RELEASE"))
	if err := os.Mkdir(folder, 0o777); err != nil { // what a release recorded is never replaced
		t.Fatal(err)
	}
	for name, game := range botGames(t) {
		g, player := begun(t, game.content, game.setup), bot.New("fight")
		for g.Prompter = player; !g.Rules().Over() && g.Commands() < game.commands; {
			must(g.Do(player.Next(g)))(t)
		}
		t.Log(name, g.Commands(), g.Rules().Outcome, g.Rules().Player.Depth)
		data := must(g.Recording().Encode())(t)
		if name += ".rec"; name != wholeGame {
			data = withStock(t, data, api.Mod{})
		}
		if err := save.Recording.WriteFile(disk.Files, filepath.Join(folder, name), g.Recording().Header, data); err != nil {
			t.Fatal(err)
		}
	}
}

// begun returns a recorded game on its first level.
func begun(t testing.TB, content *drl.Content, setup drl.Setup) *drl.Game {
	t.Helper()
	g := content.NewGame()
	g.Record()
	if err := errors.Join(g.Begin(setup), g.Enter()); err != nil {
		t.Fatal(err)
	}
	return g
}

// withStock returns a save or a recording with other stock scripts.
func withStock(t *testing.T, data []byte, stock api.Mod) []byte {
	return edited(t, data, "Mods", func(mods *[]api.Mod) { (*mods)[0] = stock })
}

// edited changes one field of a payload, and leaves the bytes of the others as they are.
func edited[T any](t *testing.T, data []byte, field string, change func(*T)) []byte {
	var fields map[string]cbor.RawMessage
	if err := payload.Decode(data, &fields); err != nil {
		t.Fatal(err)
	}
	value := fieldOf[T](t, data, field)
	change(&value)
	fields[field] = must(payload.Encode(&value))(t)
	return must(cbor.Marshal(fields))(t)
}

func fieldOf[T any](t *testing.T, data []byte, field string) (value T) {
	var fields map[string]cbor.RawMessage
	if err := cmp.Or(payload.Decode(data, &fields), payload.Decode(fields[field], &value)); err != nil {
		t.Fatal(field, err)
	}
	return value
}

// ofRelease returns the whole payload of a file in a release's folder.
func ofRelease(t *testing.T, format save.Format, release, name string) []byte {
	whole := must(save.Recording.ReadFile(disk.Files, filepath.Join(releases, release, wholeGame)))(t).Payload
	data := must(format.ReadFile(disk.Files, filepath.Join(releases, release, name)))(t).Payload
	return withStock(t, data, fieldOf[[]api.Mod](t, whole, "Mods")[0])
}

func verify(t *testing.T, data []byte) error { return must(drl.DecodeRecording(data))(t).Verify() }

// If one fails, a game has changed. Unless that is a corrected rule, which this game meets, mend the change.
func TestRecordingsOfReleasesVerify(t *testing.T) {
	files := must(filepath.Glob(releases + "/*/*.rec"))(t)
	if len(files) < 25 {
		t.Fatalf("only %d recordings", len(files))
	}
	for _, file := range files {
		release, name := filepath.Base(filepath.Dir(file)), filepath.Base(file)
		t.Run(release+"/"+name, func(t *testing.T) {
			if err := verify(t, ofRelease(t, save.Recording, release, name)); err != nil {
				t.Error(err)
			}
		})
	}
}

// The first release played this level, whose third pull of the lever takes a point of health if
// 1 % 0.1 is not 0, as it then was not. The lever was pulled five times, and the game saved at the last prompt.
const correctedRule = "corrected/remainder"

func TestACorrectedRuleIsReportedWhereTheGameMeetsIt(t *testing.T) {
	err := verify(t, ofRelease(t, save.Recording, "v1", correctedRule+".rec"))
	drltest.Equal(t, "the error", cmp.Or(err, errors.New("none")).Error(),
		"the game differs from the recording at command 3 (use): the screen is not the same: health is 60, not 59, in remainder at depth 1")
}

func TestASaveThatMeetsACorrectedRuleGoesOnFromBeforeIt(t *testing.T) {
	g, err := drl.Restore(ofRelease(t, save.SavedGame, "v1", correctedRule+".save"))
	diverges(t, err, 3, "health is 60, not 59")
	drltest.Equal(t, "commands", g.Commands(), 2)
	drltest.Equal(t, "pulls", g.Rules().Level.Status, 2)
	must(g.Do(drl.Command{Verb: engine.Use}))(t)
	if again := reloaded(t, g).Recording(); again.Verify() != nil || again.Len() != 4 {
		t.Errorf("played on, it has %d steps: %v", again.Len(), again.Verify())
	}
}
