package main

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"drl"
	"drl/engine/text"
	"drl/internal/tools/bot"
)

// addCompletions tells the shell what may follow each flag, and drl itself.
func addCompletions(root *cobra.Command) {
	root.ValidArgsFunction = completeFirstWord
	for _, command := range root.Commands() {
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if flag.Value.Type() != "bool" {
				_ = command.RegisterFlagCompletionFunc(flag.Name, flagCompletion(flag)) // it is there, and has none yet
			}
		})
	}
}

func flagCompletion(flag *pflag.Flag) cobra.CompletionFunc {
	switch flag.Name {
	case "level":
		return offer(levelIDs)
	case "difficulty":
		return offer(difficultyNames)
	case "bot":
		return offer(func(*cobra.Command, []string) []string { return bot.Names })
	case "color":
		return offer(func(*cobra.Command, []string) []string { return colorChoices })
	case "kit":
		return func(_ *cobra.Command, _ []string, begun string) ([]string, cobra.ShellCompDirective) {
			return withFiles(beginning([]string{"depth"}, begun), begun), cobra.ShellCompDirectiveDefault
		}
	}
	switch placeholder, _ := pflag.UnquoteUsage(flag); placeholder {
	case "FILE":
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	case "DIR":
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	}
	return cobra.NoFileCompletions
}

// offer completes some words, and no file.
func offer(words func(command *cobra.Command, args []string) []string) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, begun string) ([]string, cobra.ShellCompDirective) {
		return beginning(words(command, args), begun), cobra.ShellCompDirectiveNoFileComp
	}
}

// beginning picks the words that go on from what has been typed, and are safe to show.
func beginning(words []string, begun string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.HasPrefix(word, begun) || text.Line(word) != word })
}

// withFiles adds the files that begin alike, as a shell looks for files only when it is given no word.
func withFiles(words []string, begun string) []string {
	if len(words) > 0 {
		words = append(words, filesBeginning(begun)...)
	}
	return words
}

func filesBeginning(begun string) (names []string) {
	entries, _ := os.ReadDir(".") // without them there is just less to offer
	for _, entry := range entries {
		if entry.IsDir() && entry.Name()[0] != '.' {
			names = append(names, entry.Name()+"/")
		} else if entry.Name()[0] != '.' {
			names = append(names, entry.Name())
		}
	}
	return beginning(names, begun)
}

// completeFirstWord adds paths to the commands, which cobra offers.
func completeFirstWord(root *cobra.Command, _ []string, begun string) (files []string, _ cobra.ShellCompDirective) {
	if slices.ContainsFunc(root.Commands(), func(c *cobra.Command) bool { return !c.Hidden && strings.HasPrefix(c.Name(), begun) }) {
		files = filesBeginning(begun)
	}
	return files, cobra.ShellCompDirectiveDefault
}

func completeOneFile(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}

// levelIDs lists the paths' levels or, if they have none, all.
func levelIDs(_ *cobra.Command, paths []string) (ids []string) {
	content, err := drl.Load(paths...)
	if err != nil {
		return nil
	}
	if own := slices.Concat(content.Levels(), content.Vaults()); len(own) > 0 {
		return own
	}
	for _, level := range content.Scripts().Prototypes("levels") {
		ids = append(ids, level.Text("id"))
	}
	return ids
}

func difficultyNames(command *cobra.Command, paths []string) []string {
	names := []string{"1", "2", "3", "4", "5", "easy", "medium", "hard", "veryhard", "nightmare"}
	if command.Name() == "sim" {
		names = append(names, "all")
	}
	if content, err := drl.Load(paths...); err == nil {
		for _, rules := range content.Scripts().ModDifficulties() {
			names = append(names, rules.ID)
		}
	}
	return names
}
