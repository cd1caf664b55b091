// Command drl plays, shows, tests and checks roguelike levels written in Lua.
// Each subcommand has a file that parses its flags, calls a package and prints.
// It knows no rule of the game.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"drl"
	"drl/engine/text"
)

// Exit statuses.
const (
	exitFault = 1 // a finding, a failed test or a fault in the input
	exitUsage = 2
)

// usageError is a mistake in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported ends a command with exitFault when it has said why already.
var errReported = errors.New("reported")

// commands holds each subcommand's constructor; its file adds it.
var commands []func() *cobra.Command

func main() {
	putOffFirstCollection()
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

func run(args []string, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "drl",
		Short: "A terminal roguelike whose levels are Lua scripts",
		Long:  "drl is a terminal roguelike whose levels are Lua scripts. With no command, it plays.",
		Example: `  drl                      play the campaign
  drl cellar.lua           play one level
  drl test cellar.lua      run cellar_test.lua, with no terminal`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	for _, command := range commands {
		root.AddCommand(command())
	}
	addDialect(root)
	addCompletions(root)
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SetFlagErrorFunc(explainFlag)
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd(args...)
	args, err := withCommand(root, args)
	started, failed := false, root
	if err == nil {
		root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
		root.SetArgs(args)
		failed, err = root.ExecuteC()
	}
	if err != nil && !started {
		err = usageError{err}
	}
	return report(stderr, failed, err)
}

// withCommand puts play in front of arguments that name no command.
func withCommand(root *cobra.Command, args []string) ([]string, error) {
	if len(args) == 0 {
		return []string{"play"}, nil
	}
	word, names := args[0], []string{}
	if word == "--version" {
		return []string{"version"}, nil
	}
	if strings.HasPrefix(word, cobra.ShellCompRequestCmd) {
		// A first word that is still being typed may yet become a command.
		if typed, err := withCommand(root, args[1:]); err == nil && (len(args) > 2 || len(args) == 2 && strings.HasPrefix(args[1], "-")) {
			args = append([]string{word}, typed...)
		}
		return args, nil
	}
	if found, _, _ := root.Find(args); found != root || word == "-h" || word == "--help" {
		return args, nil
	}
	if _, err := os.Stat(word); err == nil || strings.HasPrefix(word, "-") || strings.ContainsAny(word, `./\:`) {
		return append([]string{"play"}, args...), nil
	}
	for _, command := range root.Commands() {
		names = append(names, command.Name())
	}
	return nil, fmt.Errorf("%q is neither a command nor a file%s", word, text.DidYouMean(word, names))
}

// explainFlag words a mistake in a flag for someone who does not write Go.
func explainFlag(command *cobra.Command, err error) error {
	if number, is := errors.AsType[*strconv.NumError](err); is {
		cause := "it takes a whole number"
		if errors.Is(number, strconv.ErrRange) {
			cause = "the number is too large"
		} else if number.Func == "ParseUint" {
			cause += ", 0 or more"
		} else if number.Func == "ParseBool" {
			cause = "it takes no value"
		}
		return errors.New(strings.TrimSuffix(err.Error(), number.Error()) + cause)
	}
	unknown, is := errors.AsType[*pflag.NotExistError](err)
	if !is || unknown.GetSpecifiedShortnames() != "" {
		return err
	}
	var names []string
	command.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return fmt.Errorf("%w%s", err, text.DidYouMean("--"+unknown.GetSpecifiedName(), names))
}

// report prints an error, and returns the exit status.
func report(w io.Writer, command *cobra.Command, err error) int {
	var (
		faults drl.Faults
		path   *drl.PathError
		usage  usageError
		lines  []string
	)
	status := exitFault
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errReported):
	case errors.As(err, &usage):
		status, lines = exitUsage, []string{
			"drl: error: " + text.Line(err.Error()), "Run '" + command.CommandPath() + " --help' for usage.",
		}
	case errors.As(err, &faults):
		for _, fault := range faults {
			lines = append(lines, fault.Explain())
		}
	case errors.As(err, &path):
		lines = []string{path.Error()}
	default:
		lines = []string{"drl: error: " + text.Clean(err.Error())}
	}
	for _, line := range lines {
		_, _ = fmt.Fprintln(w, line) // there is nowhere left to report this
	}
	return status
}
