package dialect

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine/text"
	"drl/lua"
)

func fromBraces(v lua.Value) lua.Value {
	if given, isText := v.(lua.String); isText {
		return lua.String(text.FromBraces(string(given)))
	}
	return v
}

// historyLine turns a line of DRL 0.10, whose @1 is "level 7", into ours, whose @1 is "7".
func historyLine(line string) string {
	line = strings.ReplaceAll(text.FromBraces(line), "@@1", "level @1")
	if first, size := utf8.DecodeRuneInString(line); unicode.IsLower(first) {
		return string(unicode.ToUpper(first)) + line[size:]
	}
	return line
}

// withBraces returns a copy of a menu, or of its entries, whose texts are converted.
func withBraces(c *host.Call, v lua.Value, depth int) lua.Value {
	if !c.IsPlainTable(v) || depth == 0 {
		return v
	}
	converted := c.Copied(raw.OrEmpty(c.Readable(v)))
	c.Pairs(c.Copied(converted), func(key, value lua.Value) {
		switch key {
		case lua.String("title"), lua.String("header"), lua.String("name"), lua.String("desc"):
			converted.RawSet(key, fromBraces(value))
		case lua.String("value"), lua.String("cancel"):
		default:
			converted.RawSet(key, withBraces(c, value, depth-1))
		}
	})
	return converted
}

func declareTexts(d *host.Builder) {
	later := d.InLater()
	for name := range strings.FieldsSeq(`ui.msg ui.msg_feel ui.msg_enter ui.msg_confirm ui.msg_choice ui.continue ui.query ui.confirm
		ui.plot_screen ui.set_hint being:msg player:mortem_print item:can_overcharge`) {
		doc := ""
		if name == "ui.msg" {
			doc = "Shows a message; {Rred}, {!stressed} and {$input_fire} work in it, and @ is plain."
		}
		later.Reshape(name+"("+d.Signature(name), doc, func(c *host.Call) {
			for i := 1; i <= c.L.GetTop() && (i == 1 || name != "ui.msg_choice"); i++ {
				c.L.Replace(i, fromBraces(c.L.Get(i)))
			}
		})
	}
	later.Reshape("ui.choice(choice: table) -> any", "", func(c *host.Call) { c.L.Replace(1, withBraces(c, c.L.Get(1), 3)) })
	later.Reshape("player:add_history(text: string?)", `Adds a line to the mortem's history; @1 becomes "level" and the depth.`,
		func(c *host.Call) {
			if line, isText := c.L.Get(2).(lua.String); isText {
				c.L.Replace(2, lua.String(historyLine(string(line))))
			}
		})
	d.AmendWrites("level.feeling", func(c *host.Call, _ *host.Handle, v lua.Value) lua.Value {
		// What it holds already has been converted.
		if given, isText := v.(lua.String); isText && c.Later() {
			if added, appends := strings.CutPrefix(string(given), c.Game.Level.Feeling); appends {
				return lua.String(c.Game.Level.Feeling + text.FromBraces(added))
			}
			return fromBraces(v)
		}
		return v
	})
}
