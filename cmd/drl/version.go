package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"drl/internal/store/profile"
	"drl/internal/store/save"
)

func init() { commands = append(commands, versionCommand) }

// release is set by the linker, for the archives.
var release string

// build names the release, or else the commit as Go stamps it.
func build() string {
	if info, known := debug.ReadBuildInfo(); known && release == "" {
		return cmp.Or(info.Main.Version, "(devel)")
	}
	return release
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the build, and the versions of the file formats",
		Example: "  drl version",
		Args:    cobra.NoArgs,

		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := fmt.Fprintf(command.OutOrStdout(), "drl %s, %s %s/%s\nformats: save %d, recording %d, hall of fame %d, profile %d, daily games %d\n",
				build(), runtime.Version(), runtime.GOOS, runtime.GOARCH, save.SavedGame.Version(), save.Recording.Version(),
				profile.HallVersion, profile.Version, profile.DailyVersion)
			return err
		},
	}
}
