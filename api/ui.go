package api

import (
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// messageCost lets one hook give some thousands of messages, and no more.
const (
	messageCost = 1000
	promptCost  = 20000
)

func (s *scope) say(message string) {
	s.charge(messageCost)
	s.game.Say(message)
}

func (s *scope) ask(q engine.Question) engine.Answer {
	s.charge(promptCost)
	return s.game.Ask(q)
}

func init() {
	bind("ui.blink(color: int = WHITE, ms: int = 50)", "Flashes the map.", func(c *call) {
		c.charge(messageCost)
		c.game.Emit(engine.Event{Kind: engine.EventBlink, Color: c.args[0].n, Delay: c.args[1].n})
	})
	ignored("ui.blood_slide()", "Does nothing in a terminal.")
	bind("ui.clear_feel()", "Empties level.feeling.", func(c *call) { c.game.Level.Feeling = "" })
	bind("ui.msg(text: string?)", "Shows a message; @r, @y and the other colour codes work in it, and @@ gives an @.",
		func(c *call) { c.say(c.args[0].s) })
	bind("ui.msg_choice(text: string, keys: string) -> string?", "Waits for one of the characters of keys, and returns it.", func(c *call) {
		if keys := c.args[1].s; len(keys) >= 2 {
			choice := c.ask(engine.Question{Kind: engine.AskKey, Text: shortened(c.args[0].s), Keys: shortened(keys)}).Choice
			c.giveString(keys[choice : choice+1])
		}
	})
	bind("ui.msg_clear()", "Empties the message area.", func(c *call) { c.game.Emit(engine.Event{Kind: engine.EventClearMessages}) })
	bind("ui.msg_confirm(text: string, strong: boolean?) -> boolean", "Asks yes or no; with strong, only a capital Y means yes.",
		func(c *call) {
			c.giveBool(c.ask(engine.Question{Kind: engine.AskConfirm, Text: shortened(c.args[0].s), Strong: c.args[1].truthy()}).Yes)
		})
	bind("ui.msg_enter(text: string?)", "Shows a message and waits for Enter.", func(c *call) {
		c.ask(engine.Question{Kind: engine.AskEnter, Text: shortened(c.args[0].s)})
	})
	bind("ui.msg_feel(text)", "Shows a message and adds it to level.feeling.", func(c *call) {
		if message, isString := c.args[0].value.(lua.String); isString {
			c.say(string(message))
			if c.game.Level.Feeling != "" {
				message = " " + message
			}
			c.game.Level.Feeling = shortened(c.game.Level.Feeling + string(message))
		}
	})
	bind("ui.msg_history(back: int) -> string?", "An earlier message without its colours; 0 is the latest.", func(c *call) {
		if log, back := c.game.Messages, c.args[0].n; back >= 0 && back < len(log) {
			c.giveString(text.Strip(log[len(log)-1-back]))
		} else {
			c.give(lua.Nil)
		}
	})
	bind("ui.plot_screen(text: string)", "Shows story text on a screen of its own, and waits.", func(c *call) {
		story := c.args[0].s
		c.ask(engine.Question{Kind: engine.AskStory, Text: story[:min(len(story), 10*engine.MaxText)]})
	})
	bind("ui.repeat_feel()", "Shows level.feeling again.", func(c *call) { c.say(c.game.Level.Feeling) })
	bind("ui.set_hint(text: string?)", `Sets a line that stays until the level ends; "" clears it.`, func(c *call) {
		c.game.Level.Hint = shortened(c.args[0].s)
	})
}
