package drl_test

import (
	"fmt"
	"log"

	"drl"
	"drl/engine"
	"drl/engine/grid"
)

// Load a level, start it, give commands and look at the result.
func Example() {
	content, err := drl.Load("testdata/cellar.lua")
	if err != nil {
		log.Fatal(err)
	}
	game, err := content.Start(drl.Setup{Level: "cellar", Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := game.Do(drl.Command{Verb: engine.Move, Dir: grid.XY(1, 0)}); err != nil {
		log.Fatal(err)
	}
	rules := game.Rules()
	fmt.Println(rules.Level.Name, rules.Hero().Pos, rules.Monsters(), rules.Messages)
	// Output: Cellar {4 3} 1 [Something scratches in the dark.]
}

// A saved game goes on exactly as the original does.
func ExampleRestore() {
	content, _ := drl.Load()
	game, _ := content.Start(drl.Setup{Seed: 7})
	saved, _ := game.Save()
	data, _ := saved.Encode()
	twin, _ := drl.Restore(data)

	hashes := map[string]bool{}
	for _, g := range []*drl.Game{game, twin} {
		_, _ = g.Do(drl.Command{Verb: engine.PassTicks, Ticks: 100})
		hash, _ := g.Hash()
		hashes[hash] = true
	}
	fmt.Println(len(hashes))
	// Output: 1
}

// Eval reaches whatever a script can.
func ExampleGame_Eval() {
	content, _ := drl.Load("testdata/cellar.lua")
	game, _ := content.Start(drl.Setup{Level: "cellar"})
	_, _ = game.Eval("for b in level:beings() do b:kill() end")
	fmt.Println(game.Eval("level.map[coord.new(11, 3)]"))
	// Output: "stairs" <nil>
}
