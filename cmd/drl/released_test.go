package main

import (
	"testing"

	"github.com/spf13/pflag"

	"drl/internal/tools/released"
)

func TestReleasedCommandsAndFlagsStay(t *testing.T) {
	var lines []string
	for _, build := range commands {
		command := build()
		lines = append(lines, command.Name())
		command.Flags().VisitAll(func(flag *pflag.Flag) { lines = append(lines, command.Name()+" --"+flag.Name) })
	}
	released.Keeps(t, "../../testdata/released/commands.txt", lines)
}
