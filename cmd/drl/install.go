package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"drl"
	"drl/api"
	"drl/engine/text"
	"drl/internal/load"
	"drl/internal/source"
	"drl/internal/store/disk"
	"drl/internal/store/save"
)

func init() { commands = append(commands, installCommand) }

func installCommand() *cobra.Command {
	var force bool
	command := &cobra.Command{
		Use:     "install FILE",
		Short:   "Put a pack, or a level, among your mods and modules",
		Example: "  drl install quest.zip\n  drl install quest-2.zip --force",
		Args:    cobra.ExactArgs(1),

		ValidArgsFunction: completeOneFile,
		RunE:              func(command *cobra.Command, args []string) error { return install(command, args[0], force) },
	}
	command.Flags().BoolVar(&force, "force", false, "replace an installed file of the same name, or with the same mod")
	return command
}

func install(command *cobra.Command, path string, force bool) error {
	folders, err := disk.Locate()
	if err != nil {
		return err
	}
	name, data, err := asOneFile(path)
	if err != nil {
		return err
	}
	mods, err := drl.ReadPath(path)
	if err == nil {
		_, err = drl.LoadMods(slices.Clone(mods)...)
	}
	if err != nil {
		return err
	}
	target, use := filepath.Join(folders.Mods(), name), "It is part of every new game; Modules and mods switches it off."
	if slices.ContainsFunc(mods, func(m api.Mod) bool { return m.Module }) {
		target, use = filepath.Join(folders.Modules(), name), "To play it, run drl and choose Modules and mods."
	}
	rivals := installedAs(folders, target, mods)
	for _, rival := range rivals {
		if info, err := os.Stat(rival); err == nil && info.IsDir() {
			return &drl.PathError{Path: rival, Err: errors.New("this is installed already, as a folder; move that away first")}
		} else if !force {
			return &drl.PathError{Path: rival, Err: errors.New("this is installed already; --force replaces it")}
		}
	}
	if err := folders.Medium.Replace(target, data); err != nil {
		return err
	}
	for _, rival := range rivals {
		if !sameFile(rival, target) {
			err = errors.Join(err, os.Remove(rival))
		}
	}
	_, unprinted := fmt.Fprintf(command.OutOrStdout(), "installed %s\n%s\n", text.Line(target), use)
	return errors.Join(err, unprinted)
}

// asOneFile returns a pack or a lone script as it is, and anything else packed.
func asOneFile(path string) (name string, data []byte, err error) {
	project, err := load.Paths.Project(path)
	if err != nil {
		return "", nil, err
	}
	name = filepath.Base(path)
	lone := source.IsLua(name) && project.Name == source.Stem(name) && !hasMoreThan(project, name)
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && name[0] != '.' && (lone || source.IsPack(name)) {
		data, err = os.ReadFile(path)
		return name, data, err
	}
	data, err = project.Pack()
	return project.Name + ".zip", data, err
}

// hasMoreThan reports whether a project has anything but that script and tests.
func hasMoreThan(project source.Project, script string) bool {
	for name := range project.Files {
		if name != script && !source.IsTest(name) {
			return true
		}
	}
	return false
}

// installedAs returns what is in the way of a file: one of its name, and any that has one of its mods.
func installedAs(folders save.Folders, target string, mods []api.Mod) (paths []string) {
	if _, err := os.Lstat(target); !errors.Is(err, fs.ErrNotExist) {
		paths = append(paths, target)
	}
	for _, folder := range []string{folders.Mods(), folders.Modules()} {
		entries, _ := os.ReadDir(folder) // one that is not there has nothing
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			if path == target || entry.Name()[0] == '.' || !entry.IsDir() && !source.IsLua(path) && !source.IsPack(path) {
				continue
			}
			theirs, _ := drl.ReadPath(path) // what cannot be read is no mod
			if slices.ContainsFunc(theirs, func(old api.Mod) bool {
				return slices.ContainsFunc(mods, func(m api.Mod) bool { return m.Name == old.Name && m.Module == old.Module })
			}) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}
