package ui

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

func declareMessages(d *host.Builder) {
	host.Bind2(d, "ui.blink(color: int = WHITE, ms: int = 50, ...)", "Flashes the map.", func(c *host.Call, color, ms int) {
		c.Charge(host.MessageCost)
		c.Game.Emit(engine.Event{Kind: engine.EventBlink, Color: color, Delay: ms})
	})
	d.Ignored("ui.blood_slide()", "Does nothing in a terminal.")
	d.Bind("ui.clear_feel()", "Empties level.feeling.", func(c *host.Call) { c.Game.Level.Feeling = "" })
	host.Bind1(d, "ui.msg(text: string?)", "Shows a message; @r, @y and the other colour codes work in it, and @@ gives an @.",
		func(c *host.Call, message string) { c.Say(message) })
	host.Bind2(d, "ui.msg_choice(text: string, keys: string) -> string?", "Waits for one of the characters of keys, and returns it.",
		func(c *host.Call, message, keys string) {
			if len(keys) >= 2 {
				choice := c.Ask(engine.Question{Kind: engine.AskKey, Text: raw.Shortened(message), Keys: raw.Shortened(keys)}).Choice
				c.GiveString(keys[choice : choice+1])
			}
		})
	d.Bind("ui.msg_clear()", "Empties the message area.", func(c *host.Call) { c.Game.Emit(engine.Event{Kind: engine.EventClearMessages}) })
	host.Bind2(d, "ui.msg_confirm(text: string, strong: boolean?) -> boolean", "Asks yes or no; with strong, only a capital Y means yes.",
		func(c *host.Call, message string, strong bool) {
			c.GiveBool(c.Ask(engine.Question{Kind: engine.AskConfirm, Text: raw.Shortened(message), Strong: strong}).Yes)
		})
	host.Bind1(d, "ui.msg_enter(text: string?)", "Shows a message and waits for Enter.", func(c *host.Call, message string) {
		c.Ask(engine.Question{Kind: engine.AskEnter, Text: raw.Shortened(message)})
	})
	host.Bind1(d, "ui.msg_feel(text)", "Shows a message and adds it to level.feeling.", func(c *host.Call, said lua.Value) {
		if message, isString := said.(lua.String); isString {
			c.Say(string(message))
			if c.Game.Level.Feeling != "" {
				message = " " + message
			}
			c.Game.Level.Feeling = raw.Shortened(c.Game.Level.Feeling + string(message))
		}
	})
	host.Bind1(d, "ui.msg_history(back: int) -> string?", "An earlier message without its colours; 0 is the latest.",
		func(c *host.Call, back int) {
			if log := c.Game.Messages; back >= 0 && back < len(log) {
				c.GiveString(text.Strip(log[len(log)-1-back]))
			} else {
				c.Give(lua.Nil)
			}
		})
	host.Bind1(d, "ui.plot_screen(text: string, ...)", "Shows story text on a screen of its own, and waits.", func(c *host.Call, story string) {
		c.Ask(engine.Question{Kind: engine.AskStory, Text: page(story)})
	})
	d.Bind("ui.repeat_feel()", "Shows level.feeling again.", func(c *host.Call) { c.Say(c.Game.Level.Feeling) })
	host.Bind1(d, "ui.set_hint(text: string?)", `Sets a line that stays until the level ends; "" clears it.`,
		func(c *host.Call, message string) {
			c.Game.Level.Hint = raw.Shortened(message)
		})
}
