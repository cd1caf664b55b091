package settings

import "drl/engine/grid"

// Action is something that a key can do in play, by its name in the file.
type Action string

// The actions besides the steps and runs; see [Action.Direction].
const (
	Wait       Action = "wait"
	Run        Action = "run"
	Explore    Action = "explore"
	Stairs     Action = "stairs"
	Interact   Action = "interact"
	Door       Action = "door"
	Sprint     Action = "sprint"
	Jump       Action = "jump"
	Fire       Action = "fire"
	AltFire    Action = "alt_fire"
	Attack     Action = "attack"
	Reload     Action = "reload"
	AltReload  Action = "alt_reload"
	Swap       Action = "swap"
	Strike     Action = "strike"
	PickUp     Action = "pick_up"
	Use        Action = "use"
	Drop       Action = "drop"
	Unload     Action = "unload"
	Inventory  Action = "inventory"
	Equipment  Action = "equipment"
	Look       Action = "look"
	Log        Action = "log"
	Character  Action = "character"
	Traits     Action = "traits"
	Bestiary   Action = "bestiary"
	Codex      Action = "codex"
	Choices    Action = "options"
	Help       Action = "help"
	Menu       Action = "menu"
	Save       Action = "save"
	Abandon    Action = "abandon"
	Console    Action = "console"
	WholeMap   Action = "whole_map"
	NextSeed   Action = "next_seed"
	SeedBefore Action = "previous_seed"
	Rebuild    Action = "rebuild"
	Trace      Action = "trace"
)

// Group is a heading in the help.
type Group string

// The groups.
const (
	Steps     Group = "Steps"
	Runs      Group = "Runs"
	Moving    Group = "Moving"
	Fighting  Group = "Fighting"
	Items     Group = "Items"
	Screens   Group = "Screens"
	Authoring Group = "Trying a level"
)

// Entry describes an action, with its keys in each preset.
type Entry struct {
	Action           Action
	Group            Group
	Help             string
	standard, doomRL string
}

// Actions lists every action, in the order of the help.
var Actions = []Entry{
	{"north_west", Steps, "step north-west", "y 7 home", "7 home"},
	{"north", Steps, "step north", "k 8 up", "8 up"},
	{"north_east", Steps, "step north-east", "u 9 pgup", "9 pgup"},
	{"east", Steps, "step east", "l 6 right", "6 right"},
	{"south_east", Steps, "step south-east", "n 3 pgdn", "3 pgdn"},
	{"south", Steps, "step south", "j 2 down", "2 down"},
	{"south_west", Steps, "step south-west", "b 1 end", "1 end"},
	{"west", Steps, "step west", "h 4 left", "4 left"},
	{"run_north_west", Runs, "go north-west", "Y shift+home", "shift+home"},
	{"run_north", Runs, "go north", "K shift+up", "shift+up"},
	{"run_north_east", Runs, "go north-east", "U shift+pgup", "shift+pgup"},
	{"run_east", Runs, "go east", "L shift+right", "shift+right"},
	{"run_south_east", Runs, "go south-east", "N shift+pgdn", "shift+pgdn"},
	{"run_south", Runs, "go south", "J shift+down", "shift+down"},
	{"run_south_west", Runs, "go south-west", "B shift+end", "shift+end"},
	{"run_west", Runs, "go west", "H shift+left", "shift+left"},

	{Wait, Moving, "wait a moment", ". 5", ". 5"},
	{Explore, Moving, "explore", "o", "x"},
	{Stairs, Moving, "go to, or take, stairs", ">", ">"},
	{Run, Moving, "go on in one direction", "/", ","},
	{Interact, Moving, "take or use what is here", "enter space", "enter space"},
	{Door, Moving, "open or close a door", "c", "c o"},
	{Sprint, Moving, "run: faster, for a while", "s", "tab"},
	{Jump, Moving, "jump, in an arena", "v", "j"},

	{Fire, Fighting, "aim and fire", "f", "f"},
	{AltFire, Fighting, "alternate fire", "F", "F"},
	{Attack, Fighting, "attack the nearest enemy", "tab", "a"},
	{Reload, Fighting, "reload", "r", "r"},
	{AltReload, Fighting, "alternate reload", "R", "R"},
	{Swap, Fighting, "swap weapons", "z", "z"},
	{Strike, Fighting, "strike in a direction", "A", "A"},

	{PickUp, Items, "pick up", "g ,", "g"},
	{Use, Items, "use a lever or an item", "a", "u"},
	{Inventory, Items, "inventory", "i", "i"},
	{Equipment, Items, "equipment", "e", "e"},
	{Drop, Items, "drop", "d", "d"},
	{Unload, Items, "unload a gun", "E", "U"},

	{Look, Screens, "look around", "x ;", "l m"},
	{Log, Screens, "message log", "m ctrl+p", "P ctrl+p"},
	{Character, Screens, "character sheet", "@", "@"},
	{Traits, Screens, "traits", "t", "t"},
	{Bestiary, Screens, "bestiary of mods' enemies", "w", "w"},
	{Codex, Screens, "codex: rules and things", "C", "C"},
	{Choices, Screens, "options", "O", "O"},
	{Help, Screens, "help", "? f1", "? f1"},
	{Menu, Screens, "game menu", "esc", "esc"},
	{Save, Screens, "save and leave", "S", "S"},
	{Abandon, Screens, "abandon the run", "Q", "Q"},

	{Console, Authoring, "Lua console", "` ~", "` ~"},
	{WholeMap, Authoring, "show the whole map", "M f2", "M f2"},
	{Trace, Authoring, "trace hook calls", "T f3", "T f3"},
	{NextSeed, Authoring, "next seed", "]", "]"},
	{SeedBefore, Authoring, "previous seed", "[", "["},
	{Rebuild, Authoring, "start again", "f5 ctrl+r", "f5 ctrl+r"},
}

// Direction returns the offset of a step or a run; ok is false for any other action.
func (a Action) Direction() (offset grid.Coord, run, ok bool) {
	// The table begins with the steps and then the runs, each in the order of grid.Around.
	for i, entry := range Actions[:2*len(grid.Around)] {
		if entry.Action == a {
			return grid.Around[i%len(grid.Around)], entry.Group == Runs, true
		}
	}
	return grid.Coord{}, false, false
}
