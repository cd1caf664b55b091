//go:build linux

package ui

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/hinshun/vt10x"
	"golang.org/x/sys/unix"
)

var (
	binaryFolder string
	binary       = sync.OnceValues(func() (path string, err error) {
		if binaryFolder, err = os.MkdirTemp("", "drl"); err != nil {
			return "", err
		}
		path = filepath.Join(binaryFolder, "drl")
		if output, err := exec.Command("go", "build", "-o", path, "drl/cmd/drl").CombinedOutput(); err != nil {
			return "", fmt.Errorf("%w: %s", err, output)
		}
		return path, nil
	})
)

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(binaryFolder)
}

func program(t *testing.T, home string, args ...string) *exec.Cmd {
	path, err := binary()
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), path, args...)
	command.Env = []string{"DRL_HOME=" + home, "TERM=xterm-256color", "LANG=C.UTF-8"}
	return command
}

// process is the real program on a pseudo-terminal.
type process struct {
	*testing.T
	command     *exec.Cmd
	master, tty *os.File
	screen      vt10x.Terminal

	lock   sync.Mutex
	output bytes.Buffer
}

func launch(t *testing.T, command *exec.Cmd) *process {
	master, tty, err := pty.Open()
	if err != nil {
		t.Skip(err)
	}
	_ = pty.Setsize(master, &pty.Winsize{Cols: 80, Rows: 25})
	// Closing a blocking file would wait for its reader.
	fd, _ := unix.FcntlInt(master.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	_, _ = master.Close(), unix.SetNonblock(fd, true)
	p := &process{T: t, command: command, master: os.NewFile(uintptr(fd), "master"), tty: tty, screen: vt10x.New(vt10x.WithSize(80, 25))}
	command.Stdin, command.Stdout, command.Stderr = tty, tty, tty
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _, _ = p.master.Close(), tty.Close(), command.Wait() })
	go func() { _, _ = io.Copy(p, p.master) }()
	return p
}

// Write takes the program's output.
func (p *process) Write(data []byte) (int, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	return p.output.Write(data)
}

// text plays all the output so far on a new screen, so that no read can split a character.
func (p *process) text() string {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.screen = vt10x.New(vt10x.WithSize(80, 25))
	_, _ = p.screen.Write(p.output.Bytes())
	return p.screen.String()
}

func (p *process) send(keys string) { _, _ = p.master.WriteString(keys) }

// await returns the screen once it shows a text, and has stopped changing.
// After a "!", it is a text that must be gone.
func (p *process) await(text string) string {
	p.Helper()
	part, gone := strings.CutPrefix(text, "!")
	before := ""
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		screen := p.text()
		if screen == before && strings.Contains(screen, part) != gone {
			return screen
		}
		before = screen
	}
	p.Fatalf("want %q on the screen:\n%s", text, before)
	return ""
}

// endsCleanly checks the exit status, and that the terminal is as a shell needs it.
func (p *process) endsCleanly(parting string) {
	p.Helper()
	if err := p.command.Wait(); err != nil {
		p.Errorf("%v\n%s", err, p.text())
	}
	p.await(parting)
	modes, err := unix.IoctlGetTermios(int(p.tty.Fd()), unix.TCGETS)
	if err != nil || modes.Lflag&unix.ECHO == 0 || modes.Lflag&unix.ICANON == 0 || !p.screen.CursorVisible() || p.screen.Mode()&(vt10x.ModeAltScreen|vt10x.ModeMouseMask) != 0 {
		p.Errorf("the terminal is not restored: %+v, %v, mode %b", modes, err, p.screen.Mode())
	}
}

func TestLevelIsPlayedToItsStairsOnATerminal(t *testing.T) {
	home, level := t.TempDir(), "../../testdata/samples/pump_room.lua"
	recording := filepath.Join(home, "game.rec")
	if err := os.WriteFile(filepath.Join(home, "settings.toml"), []byte("more = false"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := launch(t, program(t, home, level, "--seed", "1", "--difficulty", "1", "--record", recording))
	screen := p.await("HP")
	for round := 0; !strings.Contains(screen, "take the stairs"); round++ {
		if round == 150 {
			t.Fatalf("the stairs were not reached:\n%s", screen)
		}
		key := "o"
		switch hint := strings.Split(screen, "\n")[24]; {
		case strings.Contains(screen, "Choose a trait"):
			key = "\r"
		case !strings.Contains(hint, "seed") && !strings.Contains(hint, "pick up") && !strings.Contains(hint, "pull") || strings.Contains(screen, "Not with"):
			key = "\t"
		case strings.Contains(screen, ">"):
			key = ">"
		}
		// The character sheet shows when the key before it has been played.
		p.send(key + "@")
		if strings.Contains(p.await("┌"), "Experience") {
			p.send("\r")
			screen = p.await("!Experience")
		} else {
			screen = p.text()
		}
	}
	p.send(">")
	p.await("got out alive")
	p.send("\r")
	p.endsCleanly("The mortem is in")

	if output, err := program(t, home, "replay", "--verify", recording).CombinedOutput(); err != nil || !bytes.HasPrefix(output, []byte("ok: ")) {
		t.Errorf("replay --verify: %v: %s", err, output)
	}
	p = launch(t, program(t, home, "replay", recording))
	p.await("Health")
	p.send("\x1b[F")
	p.await("end ")
	p.send("q")
	p.endsCleanly("")
}

func TestEveryWayOutOfAPromptSaves(t *testing.T) {
	for name, end := range map[string]func(*process){
		"SIGTERM": func(p *process) { _ = p.command.Process.Signal(syscall.SIGTERM); p.endsCleanly("is saved") },
		"SIGHUP":  func(p *process) { _ = p.command.Process.Signal(syscall.SIGHUP); p.endsCleanly("is saved") },
		"Ctrl-C":  func(p *process) { p.send("\x03"); p.endsCleanly("is saved") },
		"closed":  func(p *process) { _, _, _ = p.master.Close(), p.tty.Close(), p.command.Wait() },
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			p := launch(t, program(t, home, rangeFile))
			p.await("HP")
			p.send("\x1b[6~\x1b[Ca") // PgDn, Right and use
			p.await("Raise the targets?")
			end(p)

			p = launch(t, program(t, home))
			p.await("Continue")
			p.send("c")
			p.await("pull lever")
		})
	}
}

// stalling writes a level whose second wait never ends: its hook fails once, and then stays just within its budget.
func stalling(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "stall.lua")
	source := `register_level "stall" { name = "Stall", Create = function () generator.fill("floor") level:player(5, 5) end,
		OnTick = function ()
			if core.game_time() < 25 then return end
			player.scount = 0
			assert(core.game_time() > 25, "held for good")
			for _ = 1, 2e6 do end
		end }`
	test := `test("waits", function (t) t:start() t:wait(1e6) end)`
	if err := errors.Join(os.WriteFile(path, []byte(source), 0o600),
		os.WriteFile(strings.TrimSuffix(path, ".lua")+"_test.lua", []byte(test), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryWayOutOfAnEndlessCommandSaves(t *testing.T) {
	for name, end := range map[string]func(*process){
		"SIGTERM": func(p *process) { _ = p.command.Process.Signal(syscall.SIGTERM); p.endsCleanly("is saved") },
		"Ctrl-C":  func(p *process) { p.send("...\x03"); p.endsCleanly("is saved") },
		"closed":  func(p *process) { _, _, _ = p.master.Close(), p.tty.Close(), p.command.Wait() },
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			p := launch(t, program(t, home, stalling(t)))
			p.await("HP")
			p.send("....")
			p.await("held for good")
			p.send("\r")
			time.Sleep(100 * time.Millisecond)
			end(p)

			p = launch(t, program(t, home))
			p.await("Continue")
			p.send("c")
			p.await("HP")
		})
	}
}

func TestToolsHearASignalInAnEndlessCommand(t *testing.T) {
	for _, tool := range []string{"sim", "test"} {
		p := launch(t, program(t, t.TempDir(), tool, stalling(t)))
		time.Sleep(time.Second)
		_ = p.command.Process.Signal(syscall.SIGTERM)
		p.await("interrupted after 0")
	}
}

func TestNoBytesLeaveTheGameDeaf(t *testing.T) {
	strays := []string{"\x1b]", "\x1bX", "\x1b^", "\x1b_", "\x1bP", "\x1bN", "\x1bO", "\x1b[", "\x1b[1;", "\x1b[[", "\x1b[200~", "\xe2\x82", "\xff"}
	p := launch(t, program(t, t.TempDir(), rangeFile))
	p.await("HP")
	for _, stray := range strays {
		p.send(stray)
		time.Sleep(200 * time.Millisecond)
		p.send("@")
		p.await("Experience")
		p.send("\x1b\x1b") // one closes the sheet, and one opens the menu
		p.await("Save and")
		p.send("\x1b")
		p.await("!Save and")
	}
	p.send("\x1a") // the keyboard outlives a suspension
	time.Sleep(500 * time.Millisecond)
	p.send("@")
	p.await("Experience")
	go p.send("\x1b]\x03" + strings.Repeat("\x1b[I", 5000))
	p.endsCleanly("is saved")
}

func TestSameSeedAndKeysGiveTheSameScreens(t *testing.T) {
	screens := func() (all []string) {
		home := t.TempDir()
		if err := os.WriteFile(filepath.Join(home, "settings.toml"), []byte("more = false"), 0o600); err != nil {
			t.Fatal(err)
		}
		p := launch(t, program(t, home, "--depth", "2", "--seed", "5", "--difficulty", "1"))
		all = append(all, p.await("HP"))
		for range 4 {
			p.send("o\t\to\t\tox")
			all = append(all, p.await("Look:"))
			p.send("xm")
			all = append(all, p.await("Messages"))
			p.send("\r")
		}
		return all
	}
	first, second := screens(), screens()
	for i := range first {
		if first[i] != second[i] {
			t.Fatalf("screen %d differs:\n%s\n%s", i, first[i], second[i])
		}
	}
	if first[1] == first[7] {
		t.Error("the keys changed nothing")
	}
}

func TestPoorTerminalsGetWhatTheyCanShow(t *testing.T) {
	for setting, unwanted := range map[string]string{"NO_COLOR=1": "38;5;", "TERM=xterm": "38;5;", "TERM=vt100": "[37m", "LANG=C": "·", "LANG=de_DE.ISO-8859-1": "·"} {
		t.Run(setting, func(t *testing.T) {
			command := program(t, t.TempDir(), rangeFile)
			command.Env = append(command.Env, setting)
			p := launch(t, command)
			p.await("Firing Range")
			p.send("S")
			p.endsCleanly("is saved")
			p.lock.Lock()
			if strings.Contains(p.output.String(), unwanted) {
				t.Errorf("the output holds %q", unwanted)
			}
			p.lock.Unlock()
		})
	}
}

func TestNoTerminalNamesTheHeadlessCommands(t *testing.T) {
	home := t.TempDir()
	output, err := program(t, home, "play", rangeFile).CombinedOutput()
	if exit, failed := errors.AsType[*exec.ExitError](err); !failed || exit.ExitCode() != 1 || !bytes.Contains(output, []byte("drl show, drl test")) {
		t.Errorf("%v: %s", err, output)
	}
	if left, _ := os.ReadDir(home); len(left) > 0 {
		t.Errorf("it wrote %v", left)
	}
}
