package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"drl/engine/text"
	"drl/internal/load"
	"drl/internal/source"
	"drl/internal/store/disk"
	"drl/internal/tools/export"
	"drl/internal/ui"
	"drl/internal/ui/web"
)

func init() { commands = append(commands, exportCommand) }

type exportFlags struct {
	game             gameFlags
	output           string
	editor, noSource bool
}

func exportCommand() *cobra.Command {
	var f exportFlags
	command := &cobra.Command{
		Use:   "export [PATH...]",
		Short: "Write a game, a recording or the editor as one web page",
		Long: "Write one web page that needs no network and no server. It plays what drl play would, shows a recording,\n" +
			"or with --editor is a workshop for levels.",
		Example: "  drl export cellar.lua -o cellar.html\n  drl export game.rec\n  drl export --editor -o editor.html",
		RunE:    interruptible(f.run),
	}
	f.game.add(command)
	f.game.addSeed(command, 0)
	flags := command.Flags()
	flags.Lookup("seed").Usage += " (default random, for each game)"
	flags.StringVarP(&f.output, "output", "o", "", "write this `FILE` (default NAME.html)")
	flags.BoolVar(&f.editor, "editor", false, "write the editor, with PATH open in it")
	flags.BoolVar(&f.noSource, "no-source", false, "leave out the editor, and the link that opens the level in it")
	return command
}

func (f *exportFlags) run(command *cobra.Command, paths []string) error {
	if slices.ContainsFunc(paths, func(path string) bool { return sameFile(path, f.output) }) {
		return usagef("the page would be written over %s", f.output)
	}
	page, name, err := f.page(command, paths)
	if err != nil {
		return err
	}
	engine, err := export.Engine(command.Context(), func() {
		command.PrintErrln("drl: note: building the engine for browsers; the first time, that takes a minute or two")
	})
	if err != nil {
		return err
	}
	html, err := page.HTML(engine)
	if f.output = cmp.Or(f.output, name+".html"); err == nil {
		err = writeIfNamed(f.output, html)
	}
	if err == nil {
		_, err = fmt.Fprintf(command.OutOrStdout(), "wrote %s: %s\n", text.Line(f.output), size(html))
	}
	return err
}

// page returns the page that is asked for, and a name for its file.
func (f *exportFlags) page(command *cobra.Command, paths []string) (page export.Page, name string, err error) {
	if len(paths) == 1 && !f.editor && (source.KindOf(disk.Files, paths[0]) == source.Recording || strings.HasSuffix(paths[0], ".rec")) {
		page = export.Page{Kind: export.Recording, Title: text.Line(source.Stem(paths[0]))}
		if err = refuseFlags(command, "a recording", "no-source"); err == nil {
			_, err = ui.ReadRecording(disk.Files, paths[0])
		}
		if err == nil {
			page.Recording, err = fs.ReadFile(disk.Files, paths[0])
		}
		return page, source.Stem(paths[0]), err
	}
	page, name = export.Page{Kind: export.Game, WithEditor: !f.noSource}, "drl"
	if f.editor {
		if err := refuseFlags(command, "--editor", "editor"); err != nil {
			return page, "", err
		}
	}
	if len(paths) > 0 {
		project, err := load.Paths.Project(paths...)
		if err != nil {
			return page, "", err
		}
		page.Project, name = &project, strings.TrimSuffix(project.Name, ".module")
	}
	if f.editor {
		page.Kind, page.Title = export.Editor, "drl editor"
		return page, "editor", nil
	}
	page.Title, page.Launch, err = f.launch(command, paths)
	return page, name, err
}

// refuseFlags allows only one flag besides --output.
func refuseFlags(command *cobra.Command, with, allowed string) (err error) {
	command.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Name != "output" && flag.Name != allowed {
			err = usagef("--%s cannot be combined with %s", flag.Name, with)
		}
	})
	return err
}

func (f *exportFlags) launch(command *cobra.Command, paths []string) (title, launch string, err error) {
	r, err := request(&f.game, paths, false)
	if err != nil {
		return "", "", err
	}
	f.game.noteNoLevel(command, r.Content, r.Setup)
	if kit := r.Setup.Kit; kit != nil {
		r.Setup.Kit = &source.File{Path: kit.Path, Name: filepath.Base(kit.Name), Source: kit.Source}
	}
	return web.Launch{Setup: r.Setup, Direct: r.Direct, Seeded: command.Flags().Changed("seed")}.Encode(r.Content)
}
