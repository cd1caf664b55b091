package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"drl"
	"drl/api"
	"drl/engine/text"
	"drl/internal/tools/check"
)

// reproduction returns the command line as it was given, without the flags
// named and with more at its end.
func reproduction(command *cobra.Command, paths []string, more string, without ...string) string {
	words := []string{command.CommandPath()}
	for _, path := range paths {
		words = append(words, shellWord(path))
	}
	command.Flags().Visit(func(flag *pflag.Flag) {
		switch {
		case slices.Contains(without, flag.Name):
		case flag.Value.Type() != "bool":
			words = append(words, "--"+flag.Name, shellWord(flag.Value.String()))
		case flag.Value.String() == "true":
			words = append(words, "--"+flag.Name)
		}
	})
	return strings.Join(append(words, more), " ")
}

// commandThatShows returns a command that meets the finding in one game, or "" if no game has.
func commandThatShows(f *check.Finding, paths []string, kit string) string {
	if f.Seed == nil {
		return ""
	}
	words, seed := []string{"drl", "check"}, fmt.Sprintf("--seeds %d..%[1]d", *f.Seed)
	watch := ""
	if f.DeadEnd > 0 {
		watch = " " + watchDeadEnd(f.DeadEnd)
	}
	if f.Searched {
		words[1], seed = "solve", fmt.Sprintf("--seed %d", *f.Seed)
	} else if f.Built {
		words[1], seed = "show", fmt.Sprintf("--seed %d", *f.Seed)
		if f.Depth > 0 {
			seed += fmt.Sprintf(" --depth %d", f.Depth)
		}
	}
	if (f.Built || f.Searched) && f.Module != "" {
		paths = withOneModule(paths, f.Module)
	}
	for _, path := range paths {
		words = append(words, shellWord(path))
	}
	if kit != "" {
		words = append(words, "--kit", shellWord(kit))
	}
	return fmt.Sprintf("%s --level %s %s --difficulty %s", strings.Join(words, " "), shellWord(f.Level), seed,
		cmp.Or(f.ModDifficulty, fmt.Sprint(f.Difficulty))) + watch
}

// withOneModule leaves the other modules out of the paths, as a level's id does
// not tell drl show whose it is. A folder of several gives way to those that stay.
func withOneModule(paths []string, id string) (kept []string) {
	isOther := func(mod api.Mod) bool {
		if !mod.Module {
			return false
		}
		module, _ := api.ReadModule(mod) // one that does not load is left out too
		return module.ID != id
	}
	for _, path := range paths {
		mods, _ := drl.ReadPath(path) // the check has read it
		if !slices.ContainsFunc(mods, isOther) {
			kept = append(kept, path)
			continue
		}
		for _, mod := range slices.DeleteFunc(mods, isOther) {
			file := slices.Concat(mod.Files, mod.Data)[0]
			kept = append(kept, filepath.Clean(strings.TrimSuffix(file.Name, filepath.FromSlash(file.Path))))
		}
	}
	return kept
}

func watchDeadEnd(n int) string {
	return fmt.Sprintf("--dead-end %d --record stuck.rec && drl replay stuck.rec", n)
}

var plainWord = text.Pattern(`^[\w./:=@+-]+$`)

func shellWord(word string) string {
	if word = text.Line(word); plainWord().MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
