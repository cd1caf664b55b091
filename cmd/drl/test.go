package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"drl"
	"drl/engine/text"
	"drl/internal/tools/luatest"
)

func init() { commands = append(commands, testCommand) }

type testFlags struct {
	only, junit, lcov string
	asJSON, cover     bool
}

func testCommand() *cobra.Command {
	var f testFlags
	command := &cobra.Command{
		Use:     "test [PATH...]",
		Short:   "Run the *_test.lua files of levels, with no terminal",
		Example: "  drl test cellar.lua\n  drl test mine/ --run gate --junit results.xml",
		PreRun:  tradeMemoryForSpeed,
	}
	watchable(command, f.run)
	command.Flags().StringVar(&f.only, "run", "", "run only the tests whose names match this `REGEXP`")
	command.Flags().BoolVar(&f.asJSON, "json", false, "print the results as JSON")
	command.Flags().StringVar(&f.junit, "junit", "", "also write the results to this `FILE` as JUnit XML")
	command.Flags().BoolVar(&f.cover, "cover", false, "list the lines and hooks that no test ran")
	command.Flags().StringVar(&f.lcov, "lcov", "", "write the coverage to this `FILE` as LCOV")
	return command
}

func (f *testFlags) run(command *cobra.Command, paths []string) error {
	only, err := regexp.Compile(f.only)
	if err != nil {
		return usagef("--run: %w", err)
	}
	tests, scripts, err := drl.ReadTests(paths...)
	if err != nil {
		return err
	}
	if len(paths) == 0 {
		_, tests = drl.Stock()
	}
	named := len(scripts)
	if scripts, err = withoutStock(scripts); err != nil {
		return err
	} else if len(scripts) < named {
		tests = slices.DeleteFunc(tests, isShipped)
	}
	content, err := loadAndWarn(command, scripts)
	if err != nil {
		return err
	}
	options := luatest.Options{Only: only}
	if f.cover || f.lcov != "" {
		options.Cover = luatest.NewCoverage(content)
	}
	results, coverage := luatest.Run(command.Context(), content, tests, options), options.Cover.Files()
	write := luatest.WriteText
	if f.asJSON {
		write = luatest.WriteJSON
	}
	if err := errors.Join(write(command.OutOrStdout(), results, coverage), f.writeFiles(results, coverage)); err != nil {
		return err
	}
	switch {
	case command.Context().Err() != nil:
		return fmt.Errorf("interrupted after %s", text.Count(len(results), "test"))
	case len(results) == 0 && f.only != "":
		return errors.New("no test's name matches --run")
	case len(results) == 0:
		return errors.New(`no test was found; tests are calls of test("name", function(t) … end) in files named *_test.lua`)
	case luatest.Failed(results) > 0:
		return errReported
	}
	return nil
}

func (f *testFlags) writeFiles(results []luatest.Result, coverage []luatest.FileCoverage) error {
	report, err := luatest.JUnit(results)
	if err != nil {
		return err
	}
	return errors.Join(writeIfNamed(f.junit, report), writeIfNamed(f.lcov, luatest.LCOV(coverage)))
}
