package view

import (
	"cmp"
	"slices"
	"strings"

	"drl/engine/text"
	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
)

// Help lists the keys as they are bound. With no settings file, it is the help of a web page.
func Help(keys settings.Bindings, settingsFile string, withTools, distinct bool) *Page {
	mapLegend := slices.Clone(mapLegend)
	if distinct {
		mapLegend[5], mapLegend[6] = "@L! \" @lsupply  @L^ @lpowerup", "@L~ @lwater     @L∴ @lacid  @L≈ @llava"
	}
	group := func(which settings.Group) []string {
		return slices.Concat([]string{"@y" + string(which)}, keyLines(keys, which, 12), []string{""})
	}
	last := columns(group(settings.Authoring), mapLegend, 38)
	if !withTools {
		last = append(slices.Clone(mapLegend), "")
	}
	runs := keyLines(keys, settings.Runs, 15)
	lines := slices.Concat(
		[]string{"@ySteps@l  Walk into a monster to strike it, or into a door to open it."}, compass(keys),
		columns(group(settings.Moving), group(settings.Fighting), 38),
		columns(group(settings.Items), group(settings.Screens), 38),
		last,
		[]string{"@yGoing on in one direction"}, columns(runs[:4], runs[4:], 38),
		[]string{"", "@yAnywhere"})
	const mouse = "Point at the map to look, click to travel or attack, right-click for detail."
	if settingsFile == "" {
		lines = append(lines, mouse, "On a touch screen, tap to click, hold for detail and drag to scroll.")
	} else {
		lines = append(lines, "@LCtrl-C@l saves and quits, @LCtrl-Z@l suspends and @LCtrl-L@l redraws.", mouse,
			"", "@dThe options are kept in "+text.Escape(settingsFile))
	}
	return &Page{Title: "Help", Text: strings.Join(lines, "\n"), Footer: Legend("Up Down", "scroll", "Esc", "close")}
}

var mapLegend = []string{
	"@yThe map", "@L@@ @lyou       @Lh i @lmonsters", "@L# @lwall      @L+ / @ldoor", "@L> @lstairs    @L& @llever    @L0 @lbarrel",
	"@L} \\ @lweapon  @L[ ; @larmor  @L| @lrounds", "@L+ \" @lsupply  @L^ @lpowerup", "@L~ @lwater     @L≈ @lacid or lava",
}

// compass draws each set of step keys around an @.
func compass(keys settings.Bindings) []string {
	rows := make([]string, 4)
	for set := range 3 {
		for y, row := range [3][3]int{{0, 1, 2}, {7, -1, 3}, {6, 5, 4}} {
			width, line := 0, ""
			label := func(direction int) string {
				if direction < 0 {
					return "@d@@"
				}
				if bound := keys[settings.Actions[direction].Action]; set < len(bound) {
					return "@L" + text.Escape(bound[set].Label())
				}
				return ""
			}
			for direction := range 8 {
				width = max(width, canvas.Width(label(direction)))
			}
			for _, direction := range row {
				line += pad(label(direction), width+1)
			}
			if width > 0 {
				rows[y] += "       " + line
			}
		}
	}
	return rows
}

// keyLines returns a line for each action of a group, with its keys in a column of that width.
func keyLines(keys settings.Bindings, group settings.Group, width int) (lines []string) {
	for _, entry := range settings.Actions {
		if entry.Group == group {
			lines = append(lines, "@L"+pad(KeysOf(keys, entry.Action), width)+"@l"+entry.Help)
		}
	}
	return lines
}

// KeysOf lists an action's keys.
func KeysOf(keys settings.Bindings, action settings.Action) string {
	var labels []string
	for _, key := range keys[action] {
		labels = append(labels, text.Escape(key.Label()))
	}
	return cmp.Or(strings.Join(labels, " "), "(no key)")
}
