package drl_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/store/disk"
	"drl/internal/store/payload"
	"drl/internal/store/save"
	"drl/internal/tools/drltest"
	"drl/lua"
)

func diverges(t *testing.T, err error, step int, what string) {
	t.Helper()
	if d, is := errors.AsType[*drl.Divergence](err); !is || d.Step != step || !strings.Contains(d.What, what) {
		t.Fatalf("got %v, want %q at step %d", err, what, step)
	}
}

// ofAnotherBuild returns a game's recording as the next release would find it.
func ofAnotherBuild(t *testing.T, g *drl.Game) []byte {
	return edited(t, must(g.Recording().Encode())(t), "Build", func(build *string) { *build = "v0.1.0" })
}

// withStep changes one step in the tape of a save or a recording.
func withStep(t *testing.T, data []byte, n int, change func(*drl.Step)) []byte {
	return edited(t, data, "Tape", func(tape *payload.Tape[drl.Step]) {
		var steps []drl.Step
		for block := range len(tape.Blocks) + 1 {
			steps = append(steps, must(tape.Block(block))(t)...)
		}
		change(&steps[n])
		*tape = payload.Tape[drl.Step]{}
		for _, step := range steps {
			tape.Add(step)
		}
	})
}

func TestVerifyNamesTheFirstCommandThatDiffers(t *testing.T) {
	far := grid.XY(70, 10)
	for _, c := range []struct {
		what     string
		tamper   func(*engine.Game)
		anyBuild bool
	}{
		{"it is tick 3, not 4", func(g *engine.Game) { g.Time++ }, true},
		{"other dice", func(g *engine.Game) { g.Rand.Below(2) }, true},
		{"square 10,10 shows '@'", func(g *engine.Game) { g.Hero().Glyph = 'x' }, true},
		{"health is 60, not 59", func(g *engine.Game) { g.Hero().HP-- }, true},
		{"the player's", func(g *engine.Game) { g.Hero().Equipment[engine.SlotWeapon].Ammo-- }, true},
		{"the monsters", func(g *engine.Game) { g.Level.Beings[slices.IndexFunc(g.Level.Beings, isMonster)].HP-- }, true},
		{"the items", func(g *engine.Game) { g.Level.Items[0].Ammo++ }, true},
		{"terrain", func(g *engine.Game) { g.Level.Cells[far.Index()] = g.Level.Cells[0] }, true},
		{"the messages", func(g *engine.Game) { g.Say("Other words.") }, false},
		{"the status", func(g *engine.Game) { g.Level.Name = "Another Name" }, false},
	} {
		t.Run(c.what, func(t *testing.T) {
			g := recorded(t)
			for n := 1; n <= 5; n++ {
				if n == 3 {
					c.tamper(g.Rules()) // not through a command, so not recorded
				}
				must(g.Do(ticks(1)))(t)
			}
			diverges(t, g.Recording().Verify(), 3, c.what)
			if err := verify(t, ofAnotherBuild(t, g)); c.anyBuild {
				diverges(t, err, 3, c.what)
			} else if err != nil {
				t.Errorf("wording counts across releases: %v", err)
			}
		})
	}
}

func isMonster(b *engine.Being) bool { return !b.IsPlayer }

func TestItsOwnBuildNoticesWhatOnlyScriptsSee(t *testing.T) {
	g := recorded(t)
	if _, err := g.Scripts().Run(api.File{Name: "unrecorded", Source: []byte("bump()")}); err != nil {
		t.Fatal(err)
	}
	must(g.Do(wait))(t)
	diverges(t, verify(t, must(reloaded(t, g).Recording().Encode())(t)), 1, "the state's hash")
}

func TestAGameWithNoHashSaysWhyInItsRecording(t *testing.T) {
	g := recorded(t)
	g.Scripts().VM().Globals().RawSetString("foreign", &lua.UserData{Value: t})
	must(g.Do(wait))(t)
	diverges(t, g.Recording().Verify(), 1, "not none (a userdata that holds")
}

func TestAChangedStepOfAReleasedRecordingIsFound(t *testing.T) {
	data := ofRelease(t, save.Recording, "v1", "special-sump.rec")
	recording := must(drl.DecodeRecording(data))(t)
	for _, n := range []int{5, 100, recording.Len() - 1} {
		tampered := withStep(t, data, n, func(s *drl.Step) { s.Command = ticks(3) })
		diverges(t, verify(t, tampered), n, "in sump at depth 5")
	}
	armored := must(recording.Frame(0))(t).Status
	worn := withStep(t, data, 0, func(s *drl.Step) { s.Status[1] = strings.Replace(armored[1], "(100%)", "(99%)", 1) })
	diverges(t, verify(t, worn), 0, "the armor's durability is 100, not 99")
	lost := edited(t, data, "Setup", func(s *drl.Setup) { s.Level = "nowhere" })
	diverges(t, verify(t, lost), 0, `it does not start: drl: error: unknown level "nowhere"`)
}

// The build that has them is stood in for by another script of the stock content; .ci/run builds a real one.
func TestAdditionsLeaveARecordingVerifying(t *testing.T) {
	g, _ := played(t)
	for what, addition := range map[string]string{
		"function": `function ui.unused() end`,
		"field":    `core.unused, beings.imp.unused = 1, {}`,
		"cell":     `register_cell "unused" { name = "unused", ascii = "." }`,
		"being":    `register_being "unused" { name = "unused", desc = "", ascii = "u", color = RED, sprite = 0, min_lev = 200, danger = 1, weight = 0, ai_type = "melee_seek_ai" }`,
	} {
		stock, _ := drl.Stock()
		stock.Files = append(slices.Clip(stock.Files), api.File{Path: "added.lua", Name: "added.lua", Source: []byte(addition)})
		stock.Run = append(slices.Clip(stock.Run), "added.lua")
		if err := verify(t, withStock(t, ofAnotherBuild(t, g), stock)); err != nil {
			t.Errorf("with another %s: %v", what, err)
		}
		diverges(t, verify(t, withStock(t, must(g.Recording().Encode())(t), stock)), 0, "the state's hash") // so it was added
	}
}

func TestASaveFromAPromptIsComparedAsItLoads(t *testing.T) {
	g, _ := played(t)
	var forced *drl.Save
	g.Prompter = prompter(func(engine.Question) engine.Answer {
		forced = must(g.Save())(t)
		return engine.Answer{}
	})
	must(g.Eval(`ui.msg_enter("Wait")`))(t)
	for name, c := range map[string]struct {
		data []byte
		step int
	}{
		"this build's":  {must(forced.Encode())(t), 215},
		"the release's": {must(save.SavedGame.ReadFile(disk.Files, "testdata/formats/v1-prompt.save"))(t).Payload, 1},
	} {
		t.Run(name, func(t *testing.T) {
			must(drl.Restore(c.data))(t)
			before, err := drl.Restore(withStep(t, c.data, c.step, func(s *drl.Step) { s.Rand++ }))
			diverges(t, err, c.step, "other dice")
			drltest.Equal(t, "commands", before.Commands(), c.step-1)
			must(before.Do(wait))(t)
			if err := before.Recording().Verify(); err != nil {
				t.Error(err)
			}
			cut := edited(t, c.data, "Tape", func(tape *payload.Tape[drl.Step]) { *tape = payload.Tape[drl.Step]{} })
			if _, err := drl.Restore(cut); !errors.Is(err, save.ErrCorrupt) {
				t.Errorf("without its tape: %v", err)
			}
		})
	}
}
