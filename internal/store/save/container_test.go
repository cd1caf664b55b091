package save

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"drl/internal/store/memory"
)

var sample = File{
	Version: 1,
	Header:  Header{"Zoë", "marine", "Pump Room", 3, 2, "", 1<<64 - 1, time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)},
	Payload: bytes.Repeat([]byte("payload "), 40),
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func expectError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got error %v, want %v", err, want)
	}
}

func TestFirstVersionStillOpens(t *testing.T) {
	fresh := memory.New()
	check(SavedGame.WriteFile(fresh, "container-v1.sav", sample.Header, sample.Payload))
	for _, on := range []fs.FS{fresh, os.DirFS("testdata")} {
		got := must(SavedGame.ReadFile(on, "container-v1.sav"))
		if got.Header != sample.Header || !bytes.Equal(got.Payload, sample.Payload) {
			t.Errorf("%T holds %+v", on, got)
		}
	}
}

func TestEachFaultHasItsError(t *testing.T) {
	good := must(SavedGame.Encode(sample.Header, sample.Payload))
	expect := func(data []byte, want error) {
		t.Helper()
		_, err := SavedGame.Decode(data)
		expectError(t, err, want)
	}
	for i := range good {
		expect(good[:i], ErrTruncated)
		flipped, want := slices.Clone(good), ErrCorrupt
		flipped[i] ^= 4
		if i < len(SavedGame.magic) {
			want = ErrNotOurs
		}
		expect(flipped, want)
	}
	expect(append(slices.Clone(good), 0), ErrCorrupt)
	expect(must(Recording.Encode(sample.Header, nil)), ErrNotOurs)
	future := SavedGame
	future.version++
	expect(must(future.Encode(sample.Header, nil)), ErrNewer)

	bomb := must(SavedGame.Encode(Header{}, make([]byte, 4<<20)))
	headerSize := int(binary.LittleEndian.Uint32(bomb[12:]))
	for declared, want := range map[int]error{100: ErrOversized, MaxPayload + 1: ErrOversized, MaxPayload: ErrCorrupt, 4 << 20: nil} {
		expect(must(SavedGame.seal(bomb, headerSize, declared)), want)
	}
	_, err := SavedGame.Encode(Header{Name: strings.Repeat("x", maxHeader)}, nil)
	expectError(t, err, ErrOversized)
}

func TestHugeFilesAndFoldersAreRefused(t *testing.T) {
	folder := t.TempDir()
	huge := filepath.Join(folder, "huge")
	check(os.WriteFile(huge, nil, 0o600))
	check(os.Truncate(huge, maxFile+1))
	for path, want := range map[string]error{"huge": ErrOversized, ".": ErrNotOurs} {
		_, err := SavedGame.ReadFile(os.DirFS(folder), path)
		expectError(t, err, want)
	}
}

func FuzzDecode(f *testing.F) {
	good := must(SavedGame.Encode(sample.Header, sample.Payload))
	f.Add(good, binary.LittleEndian.Uint16(good[12:]), uint16(len(sample.Payload)))
	f.Fuzz(func(t *testing.T, data []byte, headerSize, payloadSize uint16) {
		inputs := [][]byte{data}
		if len(data) >= preambleSize+int(headerSize) {
			// Right checksums let the fuzzer get past them.
			inputs = append(inputs, must(SavedGame.seal(slices.Clone(data), int(headerSize), int(payloadSize))))
		}
		for _, input := range inputs {
			file, err := SavedGame.Decode(input)
			if err == nil {
				if again := must(SavedGame.Decode(must(SavedGame.Encode(Header{}, file.Payload)))); !reflect.DeepEqual(again.Payload, file.Payload) {
					t.Error("the payload does not survive another round")
				}
			} else if !slices.Contains([]error{ErrTruncated, ErrCorrupt, ErrOversized, ErrNewer, ErrNotOurs}, errors.Unwrap(err)) {
				t.Errorf("unclassified error: %v", err)
			}
		}
	})
}
