package main

import (
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"drl/api"
	"drl/internal/tools/lsp"
)

func init() { commands = append(commands, lspCommand) }

func lspCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "lsp",
		Short: "Serve findings, completion and hover to an editor",
		Long:  "Speak the Language Server Protocol on standard input and output. An editor starts it; see editors.md in the manual.",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			stream := struct {
				io.ReadCloser
				io.Writer
			}{io.NopCloser(command.InOrStdin()), command.OutOrStdout()}
			return lsp.Serve(command.Context(), stream, lsp.Options{Version: build(), Unpack: unpackStock})
		},
	}
	command.Flags().Bool("stdio", true, "does nothing; some editors pass it")
	return command
}

// unpackStock writes a stock file into the cache.
func unpackStock(f api.File) (string, error) {
	cache, err := os.UserCacheDir()
	path := filepath.Join(cache, "drl", "stock", filepath.FromSlash(f.Path))
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o777)
	}
	if err == nil {
		err = writeIfNamed(path, f.Source)
	}
	return path, err
}
