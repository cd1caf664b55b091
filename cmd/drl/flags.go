package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"drl"
	"drl/internal/load"
	"drl/internal/source"
)

// gameFlags are the flags that say which game to start.
type gameFlags struct {
	level, difficulty, kit string
	depth                  int
	seed                   uint64
	campaign               bool
}

func (f *gameFlags) add(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.level, "level", "", "the `ID` of the level or vault; not needed if the paths register just one")
	flags.StringVar(&f.difficulty, "difficulty", "", "1 to 5, a difficulty's `name`, or the id of a mod's (default 2)")
	flags.IntVar(&f.depth, "depth", 0, "the depth of the level, or the floor of the campaign to begin on")
	addKit(command, &f.kit)
	flags.BoolVar(&f.campaign, "campaign", false, "play the whole campaign, with the paths' levels in the draw")
}

func addKit(command *cobra.Command, kit *string) {
	command.Flags().StringVar(kit, "kit", "",
		"\"depth\" for the level, traits and gear typical of the depth, or a Lua `FILE` that equips the player")
}

func equip(setup *drl.Setup, kit string) error {
	if setup.DepthKit = kit == "depth"; kit == "" || setup.DepthKit {
		return nil
	}
	file, err := drl.ReadFile(kit)
	setup.Kit = &file
	return err
}

func (f *gameFlags) addSeed(command *cobra.Command, otherwise uint64) {
	command.Flags().Uint64Var(&f.seed, "seed", otherwise, "the seed that all chance comes from")
}

// setup returns the game that the flags ask for. Its Level is the one named or
// implied, and "" for a campaign.
func (f *gameFlags) setup(content *drl.Content) (drl.Setup, error) {
	setup := drl.Setup{Seed: f.seed, Level: f.level, Depth: f.depth}
	switch {
	case f.depth < 0 || f.depth > 10000:
		return setup, usagef("--depth must be from 1 to 10000")
	case f.campaign && f.level != "":
		return setup, usagef("--campaign and --level cannot be combined")
	case !f.campaign && f.level == "" && (f.depth == 0 || len(content.Levels()) > 0): // a depth alone asks for the floor, not for a vault
		setup.Level = content.ImpliedLevel()
	}
	if err := equip(&setup, f.kit); err != nil {
		return setup, err
	}
	if number, err := strconv.Atoi(f.difficulty); err == nil && number >= 1 && number <= 5 {
		setup.Difficulty = number // no need to ask the content
	} else if f.difficulty != "" {
		if err = content.Scripts().ChooseDifficulty(&setup, f.difficulty); err != nil {
			return setup, usageError{err}
		}
		if slices.Contains(content.Campaigns(), setup.ModDifficulty) {
			setup.Level = f.level // its level set outranks a level that is only implied
		}
	}
	return setup, nil
}

// oneLevel is setup for a command that cannot choose among several levels.
func (f *gameFlags) oneLevel(content *drl.Content) (drl.Setup, error) {
	setup, err := f.setup(content)
	if levels := content.Levels(); err == nil && f.level == "" && !f.campaign && len(levels) > 1 &&
		!slices.Contains(content.Campaigns(), setup.ModDifficulty) {
		return drl.Setup{}, usagef("the paths register %d levels; choose one with --level: %s", len(levels), strings.Join(levels, ", "))
	}
	return setup, err
}

// noteNoLevel says so when paths were given and yet the game is the campaign:
// an empty or a wrong file would otherwise pass for a working one.
func (f *gameFlags) noteNoLevel(command *cobra.Command, content *drl.Content, setup drl.Setup) {
	if len(content.Mods()) > 0 && len(content.Levels())+len(content.Modules())+len(content.Vaults()) == 0 && setup.Level == "" && !f.campaign && f.depth == 0 {
		command.PrintErrln("drl: note: the paths register no level, so this is the campaign")
	}
}

// loadAndWarn loads the paths, and tells of their likely mistakes.
func loadAndWarn(command *cobra.Command, paths []string) (*drl.Content, error) {
	content, err := drl.Load(paths...)
	if err == nil {
		for _, warning := range content.Warnings() {
			command.PrintErrln(warning.Error())
		}
	}
	return content, err
}

// dialectFlag is the value of --dialect. Setting it tells the one reader of paths.
type dialectFlag string

func (d *dialectFlag) Type() string   { return "old|0.10" }
func (d *dialectFlag) String() string { return string(*d) }

func (d *dialectFlag) Set(value string) error {
	if *d = dialectFlag(source.DialectNamed(value)); *d == "" {
		return usagef("give old or 0.10")
	}
	load.Paths = load.Paths.Speaking(string(*d))
	return nil
}

func addDialect(root *cobra.Command) {
	for _, command := range root.Commands() {
		if slices.Contains(strings.Fields("play test check sim solve show replay lsp"), command.Name()) {
			command.Flags().Var(new(dialectFlag), "dialect", "take every script for one of that version, whatever it looks like")
		}
	}
}

// seedRange is the value of --seeds: a count N for 1 to N, or A..B.
type seedRange struct{ first, last uint64 }

func (r *seedRange) Type() string { return "N|A..B" }

func (r *seedRange) String() string {
	if r.first == 1 {
		return strconv.FormatUint(r.last, 10)
	} else if r.last == 0 {
		return ""
	}
	return strconv.FormatUint(r.first, 10) + ".." + strconv.FormatUint(r.last, 10)
}

func (r *seedRange) Set(value string) error {
	from, to, isRange := strings.Cut(value, "..")
	if !isRange {
		from, to = "1", value
	}
	first, firstErr := strconv.ParseUint(from, 10, 63)
	last, lastErr := strconv.ParseUint(to, 10, 63)
	if firstErr != nil || lastErr != nil || last < first {
		return usagef("give a count such as 100, or a rising range such as 101..200")
	}
	r.first, r.last = first, last
	return nil
}
