package drl_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"drl"
	"drl/engine"
	"drl/internal/store/disk"
	"drl/internal/store/save"
	"drl/internal/tools/bot"
	"drl/internal/tools/drltest"
	"drl/internal/tools/scaffold"
)

// fixture returns the payload of a file that stands for what users have stored.
// UPDATE_GOLDEN writes one that is missing, and never one that is there.
func fixture(t *testing.T, format save.Format, name string, payload func() (drl.Header, []byte)) []byte {
	path := "testdata/formats/" + name
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && os.Getenv("UPDATE_GOLDEN") != "" {
		header, data := payload()
		if err := format.WriteFile(disk.Files, path, header, data); err != nil {
			t.Fatal(err)
		}
	}
	return must(format.ReadFile(disk.Files, path))(t).Payload
}

// storedSave restores a fixture, and fails if anything in it is dropped on the way.
func storedSave(t *testing.T, name string, saved func() *drl.Save) *drl.Game {
	data := fixture(t, save.SavedGame, name, func() (drl.Header, []byte) {
		s := saved()
		return s.Header, must(s.Encode())(t)
	})
	g := must(drl.Restore(data))(t)
	before, after := tree(t, data), tree(t, must(must(g.Save())(t).Encode())(t))
	if since, _ := before["Since"].([]any); len(since) > 0 { // played again, which moves the snapshot on
		delete(before, "Since")
		delete(before, "Snapshot")
	}
	if lost := missing(before, after); lost != "" {
		t.Errorf("%s: saved again, it differs at %s", name, lost)
	}
	return g
}

func tree(t *testing.T, data []byte) (root map[any]any) {
	decoder := must(cbor.DecOptions{MaxArrayElements: 1 << 20}.DecMode())(t)
	if err := decoder.Unmarshal(data, &root); err != nil {
		t.Fatal(err)
	}
	return root
}

// missing returns the path of a value that the second tree lacks, or "". It may have more fields.
func missing(old, now any) string {
	switch old := old.(type) {
	case map[any]any:
		fields, _ := now.(map[any]any)
		for key, value := range old {
			if lost := missing(value, fields[key]); lost != "" {
				return fmt.Sprintf(".%v%s", key, lost)
			}
		}
	case []any:
		list, _ := now.([]any)
		if len(list) != len(old) {
			return " (in length)"
		}
		for i := range old {
			if lost := missing(old[i], list[i]); lost != "" {
				return fmt.Sprintf("[%d]%s", i, lost)
			}
		}
	default:
		if !reflect.DeepEqual(old, now) {
			return " (in value)"
		}
	}
	return ""
}

func TestAStoredSaveKeepsItsScriptsState(t *testing.T) {
	g := storedSave(t, "v1.save", func() *drl.Save {
		g, _ := played(t)
		return must(g.Save())(t)
	})
	said := g.Rules().Said
	must(g.Do(ticks(21)))(t)
	drltest.Equal(t, "messages of the timer", g.Rules().Said-said, 3)
	drltest.HoldsInLua(t, g, "level.data.pet.friend == player", "level.status >= 10")
	if err := g.Recording().Verify(); err != nil {
		t.Errorf("its recording, which two releases have played: %v", err)
	}
}

func TestAStoredSaveFromAPromptOpens(t *testing.T) {
	g := storedSave(t, "v1-prompt.save", func() (forced *drl.Save) {
		g := recorded(t)
		must(g.Save())(t)
		g.Prompter = yes
		must(g.Do(pull))(t)
		g.Prompter = prompter(func(engine.Question) engine.Answer {
			forced = must(g.Save())(t)
			return engine.Answer{}
		})
		must(g.Do(pull))(t)
		return forced
	})
	drltest.Equal(t, "status", g.Rules().Level.Status, 10)
}

// playUntil lets the bot play until done says so.
func playUntil(t *testing.T, g *drl.Game, done func() bool) {
	player := bot.New("fight")
	for g.Prompter = player; !done(); {
		if g.Rules().Over() || g.Commands() > 100000 {
			t.Fatalf("the game is %q after %d commands", g.Rules().Outcome, g.Commands())
		}
		must(g.Do(player.Next(g)))(t)
	}
}

// inNightMarket returns a game that has every kind of data file, in the middle of its arena.
func inNightMarket(t *testing.T) *drl.Game {
	g := must(must(drl.LoadMods(scaffold.Shipped()))(t).Start(drl.Setup{Seed: 2, ModDifficulty: scaffold.ShippedID, God: true}))(t)
	playUntil(t, g, func() bool { return g.Rules().Level.Arena != nil && len(g.Rules().Level.Beings) > 2 })
	return g
}

func TestAStoredGameOfDataModsCanBeFinished(t *testing.T) {
	g := storedSave(t, "v1-mods.save", func() *drl.Save { return must(inNightMarket(t).Save())(t) })
	playUntil(t, g, func() bool { return g.Rules().Outcome == engine.Won })
}

func TestAStoredCampaignCanBeFinished(t *testing.T) {
	g := storedSave(t, "v1-campaign.save", func() *drl.Save {
		g := must(must(drl.Load())(t).Start(drl.Setup{Seed: 2, God: true}))(t)
		playUntil(t, g, func() bool {
			return g.Rules().Player.Depth == 12 && len(g.Rules().Player.Affects) > 0 || g.Rules().Player.Depth > 12
		})
		return must(g.Save())(t)
	})
	playUntil(t, g, func() bool { return g.Rules().Outcome == engine.Won })
}

func TestAStoredRecordingCanBeWatchedAndVerified(t *testing.T) {
	for version := 1; version <= save.Recording.Version(); version++ {
		data := fixture(t, save.Recording, fmt.Sprintf("v%d.recording", version), func() (drl.Header, []byte) {
			g, _ := played(t)
			return g.Recording().Header, must(g.Recording().Encode())(t)
		})
		recording := must(drl.DecodeRecording(data))(t)
		if lost := missing(tree(t, data), tree(t, must(recording.Encode())(t))); lost != "" {
			t.Errorf("version %d: encoded again, it differs at %s", version, lost)
		}
		if last := must(recording.Frame(230))(t).String(); !strings.Contains(last, "Keepsake") || !strings.Contains(last, "@") {
			t.Errorf("version %d: the recording ends with\n%s", version, last)
		}
		if err := recording.Verify(); err != nil {
			t.Errorf("version %d: %v", version, err)
		}
	}
}

// changeable notes where each map, slice and pointer below a value is, by its path.
func changeable(v reflect.Value, path string, found map[uintptr]string) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && found[v.Pointer()] == "" {
			found[v.Pointer()] = path
			changeable(v.Elem(), path, found)
		}
	case reflect.Map:
		if !v.IsNil() {
			found[v.Pointer()] = path
		}
		for _, value := range v.Seq2() {
			changeable(value, path, found)
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice && v.Len() > 0 {
			found[v.Pointer()] = path
		}
		for _, element := range v.Seq2() {
			changeable(element, path, found)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if name := path + "." + field.Name; !neverChanged[name] {
				changeable(value, name, found)
			}
		}
	}
}

// neverChanged lists what a snapshot may share with its game.
var neverChanged = map[string]bool{
	".Campaign.Rules": true, ".Campaign.Floors": true, ".Level.Arena.Plan": true, ".Away": true, ".Level.Perks.Held": true,
}

// A save is encoded while play goes on.
func TestASnapshotSharesNothingThatPlayChanges(t *testing.T) {
	g := inNightMarket(t)
	must(g.Eval(`level:set_arrival("here", player) level:after(50, print) player:set_affect("berserk", 50) player:add_history("x") being.new("imp") item.new("smed")
		level:add_perk(register_perk("damp", {}), 50)`))(t)
	live, copied := map[uintptr]string{}, map[uintptr]string{}
	changeable(reflect.ValueOf(&g.Rules().State), "", live)
	changeable(reflect.ValueOf(g.Rules().Snapshot()), "", copied)
	for address, path := range copied {
		if live[address] != "" {
			t.Errorf("State%s is shared", path)
		}
	}
}
