package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"drl/internal/profile"
	"drl/internal/save"
)

func init() { commands = append(commands, versionCommand) }

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the build, and the versions of the file formats",
		Example: "  drl version",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			build := "(devel)"
			if info, known := debug.ReadBuildInfo(); known && info.Main.Version != "" {
				build = info.Main.Version
			}
			_, err := fmt.Fprintf(command.OutOrStdout(), "drl %s, %s %s/%s\nformats: save %d, recording %d, hall of fame %d, profile %d\n",
				build, runtime.Version(), runtime.GOOS, runtime.GOARCH, save.SavedGame.Version(), save.Recording.Version(),
				profile.HallVersion, profile.Version)
			return err
		},
	}
}
