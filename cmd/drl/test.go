package main

import (
	"errors"
	"os"
	"regexp"

	"github.com/spf13/cobra"

	"drl"
	"drl/internal/luatest"
)

func init() { commands = append(commands, testCommand) }

type testFlags struct {
	only, junit string
	asJSON      bool
}

func testCommand() *cobra.Command {
	var f testFlags
	command := &cobra.Command{
		Use:     "test [PATH...]",
		Short:   "Run the *_test.lua files of levels, with no terminal",
		Example: "  drl test cellar.lua\n  drl test levels/ --run gate --junit results.xml",
		RunE:    f.run,
	}
	command.Flags().StringVar(&f.only, "run", "", "run only the tests whose names match this `REGEXP`")
	command.Flags().BoolVar(&f.asJSON, "json", false, "print the results as JSON")
	command.Flags().StringVar(&f.junit, "junit", "", "also write the results to this `FILE` as JUnit XML")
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
	content, err := drl.Load(scripts...)
	if err != nil {
		return err
	}
	results := luatest.Run(content, tests, luatest.Options{Only: only})
	write := luatest.WriteText
	if f.asJSON {
		write = luatest.WriteJSON
	}
	if err := errors.Join(write(command.OutOrStdout(), results), f.writeJUnit(results)); err != nil {
		return err
	}
	switch {
	case len(results) == 0 && f.only != "":
		return errors.New("no test's name matches --run")
	case len(results) == 0:
		return errors.New(`no test was found; tests are calls of test("name", function(t) … end) in files named *_test.lua`)
	case luatest.Failed(results) > 0:
		return errReported
	}
	return nil
}

func (f *testFlags) writeJUnit(results []luatest.Result) error {
	if f.junit == "" {
		return nil
	}
	report, err := luatest.JUnit(results)
	if err != nil {
		return err
	}
	return os.WriteFile(f.junit, report, 0o666)
}
