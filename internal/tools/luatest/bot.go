package luatest

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/dice"
	"drl/lua"
)

// mostIdle is how many commands in a row a bot may give that take no time.
const mostIdle = 1000

var errEnded = errors.New("the game has ended")

// scriptedBot is a harness whose game has been begun for it, and ends its script.
type scriptedBot struct {
	*harness
	others engine.Prompter
	before func()
	// aside is the dice that are not in use. The bot has its own, so that its game can be recorded.
	aside dice.Rand
	idle  int
}

// Bot plays a new game with a file that returns a function of t, which is called again and again until the game
// ends. If a call gives no command, the player waits. Questions for which no answer is queued go to the game's
// Prompter. Before is called ahead of each command.
func Bot(ctx context.Context, game *drl.Game, setup drl.Setup, file api.File, before func()) error {
	b := &scriptedBot{harness: &harness{ctx: ctx, game: game}, others: game.Prompter, before: before, aside: dice.Derive(setup.Seed, "bot", 0)}
	scripts := game.Scripts()
	game.Prompter, game.Observer, b.tester = b, b.observe, scripts.Attach(b, file)
	if err := cmp.Or(game.Begin(setup), game.Enter()); err != nil {
		return err
	}
	b.swapDice()
	defer b.swapDice()
	turn, failure := scripts.Run(file)
	if _, isFunction := turn.(*lua.Function); failure == nil && !isFunction {
		failure = &lua.Error{Position: lua.Position{File: file.Name, Line: 1}, Message: "a bot's file must end with: return function ( t ) … end"}
	}
	for failure == nil && b.fault == nil && !b.ended() {
		commands := game.Commands()
		if _, failure = scripts.VM().Call(turn, lua.BuildBudget, b.tester); failure == nil && game.Commands() == commands {
			_, _ = b.Do(engine.Command{Verb: engine.Wait}) // a fault is noted
		}
	}
	switch {
	case ctx.Err() != nil:
		return drl.ErrInterrupted
	case b.fault != nil:
		return drl.Faults{b.fault}
	case failure != nil && !b.ended(): // a bot need not expect its end
		return drl.Faults{scripts.Fault(failure)}
	}
	return nil
}

func (b *scriptedBot) swapDice() { b.game.Rules().Rand, b.aside = b.aside, b.game.Rules().Rand }

func (b *scriptedBot) ended() bool {
	return b.game.Rules().Over() || b.game.Rules().OutOfTime() || b.ctx.Err() != nil
}

func (b *scriptedBot) Do(cmd engine.Command) (bool, error) {
	if b.ended() {
		return false, errEnded
	} else if b.idle++; b.idle > mostIdle {
		return false, fmt.Errorf("the bot has given %d commands in a row that take no time", mostIdle)
	}
	b.before()
	b.swapDice()
	defer b.swapDice()
	time := b.game.Rules().Time
	done, err := b.game.Do(cmd)
	if b.game.Rules().Time != time {
		b.idle = 0
	}
	return done, b.verdict(err)
}

func (b *scriptedBot) Ask(q engine.Question) engine.Answer {
	if len(b.answers) == 0 {
		return b.others.Ask(q)
	}
	return b.harness.Ask(q)
}
