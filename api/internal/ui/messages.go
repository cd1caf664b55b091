package ui

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

func declareMessages(d *host.Builder) {
	d.Bind("ui.blink(color: int = WHITE, ms: int = 50)", "Flashes the map.", func(c *host.Call) {
		c.Charge(host.MessageCost)
		c.Game.Emit(engine.Event{Kind: engine.EventBlink, Color: c.Args[0].Int, Delay: c.Args[1].Int})
	})
	d.Ignored("ui.blood_slide()", "Does nothing in a terminal.")
	d.Bind("ui.clear_feel()", "Empties level.feeling.", func(c *host.Call) { c.Game.Level.Feeling = "" })
	d.Bind("ui.msg(text: string?)", "Shows a message; @r, @y and the other colour codes work in it, and @@ gives an @.",
		func(c *host.Call) { c.Say(c.Args[0].Text) })
	d.Bind("ui.msg_choice(text: string, keys: string) -> string?", "Waits for one of the characters of keys, and returns it.", func(c *host.Call) {
		if keys := c.Args[1].Text; len(keys) >= 2 {
			choice := c.Ask(engine.Question{Kind: engine.AskKey, Text: raw.Shortened(c.Args[0].Text), Keys: raw.Shortened(keys)}).Choice
			c.GiveString(keys[choice : choice+1])
		}
	})
	d.Bind("ui.msg_clear()", "Empties the message area.", func(c *host.Call) { c.Game.Emit(engine.Event{Kind: engine.EventClearMessages}) })
	d.Bind("ui.msg_confirm(text: string, strong: boolean?) -> boolean", "Asks yes or no; with strong, only a capital Y means yes.",
		func(c *host.Call) {
			c.GiveBool(c.Ask(engine.Question{Kind: engine.AskConfirm, Text: raw.Shortened(c.Args[0].Text), Strong: c.Args[1].Truthy()}).Yes)
		})
	d.Bind("ui.msg_enter(text: string?)", "Shows a message and waits for Enter.", func(c *host.Call) {
		c.Ask(engine.Question{Kind: engine.AskEnter, Text: raw.Shortened(c.Args[0].Text)})
	})
	d.Bind("ui.msg_feel(text)", "Shows a message and adds it to level.feeling.", func(c *host.Call) {
		if message, isString := c.Args[0].Value.(lua.String); isString {
			c.Say(string(message))
			if c.Game.Level.Feeling != "" {
				message = " " + message
			}
			c.Game.Level.Feeling = raw.Shortened(c.Game.Level.Feeling + string(message))
		}
	})
	d.Bind("ui.msg_history(back: int) -> string?", "An earlier message without its colours; 0 is the latest.", func(c *host.Call) {
		if log, back := c.Game.Messages, c.Args[0].Int; back >= 0 && back < len(log) {
			c.GiveString(text.Strip(log[len(log)-1-back]))
		} else {
			c.Give(lua.Nil)
		}
	})
	d.Bind("ui.plot_screen(text: string)", "Shows story text on a screen of its own, and waits.", func(c *host.Call) {
		story := c.Args[0].Text
		c.Ask(engine.Question{Kind: engine.AskStory, Text: story[:min(len(story), 10*engine.MaxText)]})
	})
	d.Bind("ui.repeat_feel()", "Shows level.feeling again.", func(c *host.Call) { c.Say(c.Game.Level.Feeling) })
	d.Bind("ui.set_hint(text: string?)", `Sets a line that stays until the level ends; "" clears it.`, func(c *host.Call) {
		c.Game.Level.Hint = raw.Shortened(c.Args[0].Text)
	})
}
