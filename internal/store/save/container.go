package save

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"time"

	"drl/internal/store"
)

// What can be wrong with a file; test for them with [errors.Is].
var (
	ErrTruncated = errors.New("the file is truncated")
	ErrCorrupt   = errors.New("the file is corrupt")
	ErrOversized = errors.New("the file is too large")
	ErrNewer     = errors.New("the file is from a newer version of drl")
	ErrNotOurs   = errors.New("the file is not of this kind")
)

// MaxPayload bounds a payload, in bytes before compression.
const MaxPayload = 128 << 20

const (
	maxHeader = 64 << 10
	maxFile   = MaxPayload + 1<<20 // deflate adds a little to what it cannot shrink
)

// Format is a kind of container, at the version that this program writes and
// the newest that it reads. The version covers the payload's encoding too.
type Format struct {
	magic   string
	noun    string
	version uint32
}

// The kinds of container.
var (
	SavedGame = Format{"\x89DRLSAVE", "save", 1}
	Recording = Format{"\x89DRLPLAY", "recording", 2}
)

// Header is what a menu shows of a file. Its text is as untrusted as the file.
type Header struct {
	Name          string    `json:"name"`
	Class         string    `json:"class"`
	Level         string    `json:"level"` // the name of the map
	Depth         int       `json:"depth"`
	Difficulty    int       `json:"difficulty"`
	ModDifficulty string    `json:"mod_difficulty,omitempty"` // its id
	Seed          uint64    `json:"seed"`
	Saved         time.Time `json:"saved"`
}

// File is the content of a container.
type File struct {
	Version int
	Header  Header
	Payload []byte
}

// preamble opens a container, little-endian. The header follows as JSON, then
// the payload, deflated. Every version keeps this layout, so that a newer file
// can be told from a damaged one.
type preamble struct {
	Magic       [8]byte
	Version     uint32
	HeaderSize  uint32
	PackedSize  uint32
	PayloadSize uint32
	BodySum     uint32 // CRC-32 of all that follows the preamble
	Sum         uint32 // CRC-32 of the fields above
}

const preambleSize, summedSize = 32, 28

// Encode returns the container for a payload. It refuses what
// [Format.Decode] would not read.
func (f Format) Encode(header Header, payload []byte) ([]byte, error) {
	fields, err := json.Marshal(header)
	if err != nil {
		return nil, err
	}
	if len(payload) > MaxPayload || len(fields) > maxHeader {
		return nil, ErrOversized
	}
	out := bytes.NewBuffer(append(make([]byte, preambleSize), fields...))
	packer, err := flate.NewWriter(out, flate.BestSpeed)
	if err != nil {
		return nil, err
	}
	if _, err = packer.Write(payload); err != nil {
		return nil, err
	}
	if err = packer.Close(); err != nil {
		return nil, err
	}
	return f.seal(out.Bytes(), len(fields), len(payload))
}

// seal fills in the preamble, for which data starts with room.
func (f Format) seal(data []byte, headerSize, payloadSize int) ([]byte, error) {
	body := data[preambleSize:]
	_, err := binary.Encode(data, binary.LittleEndian, preamble{
		Magic: [8]byte([]byte(f.magic)), Version: f.version, BodySum: crc32.ChecksumIEEE(body),
		HeaderSize: uint32(headerSize), PackedSize: uint32(len(body) - headerSize), PayloadSize: uint32(payloadSize),
	})
	binary.LittleEndian.PutUint32(data[summedSize:], crc32.ChecksumIEEE(data[:summedSize]))
	return data, err
}

// Decode opens a container. An error is one of the five above.
func (f Format) Decode(data []byte) (File, error) { return f.decode(data, true) }

// decode leaves out the payload unless it is to unpack, but tests its checksum all the same.
func (f Format) decode(data []byte, unpack bool) (File, error) {
	p, err := f.readPreamble(data)
	if err != nil {
		return File{}, err
	}
	body, size := data[preambleSize:], int(p.HeaderSize+p.PackedSize)
	if len(body) < size {
		return File{}, fmt.Errorf("%w: %d of %d bytes", ErrTruncated, len(data), preambleSize+size)
	}
	if len(body) > size || crc32.ChecksumIEEE(body) != p.BodySum {
		return File{}, fmt.Errorf("%w: wrong checksum", ErrCorrupt)
	}
	file := File{Version: int(p.Version)}
	if json.Unmarshal(body[:p.HeaderSize], &file.Header) != nil {
		return File{}, fmt.Errorf("%w: unreadable header", ErrCorrupt)
	}
	if !unpack {
		return file, nil
	}
	if file.Payload, err = inflate(body[p.HeaderSize:], int(p.PayloadSize)); err != nil {
		return File{}, err
	}
	return file, nil
}

func (f Format) readPreamble(data []byte) (p preamble, err error) {
	if n := min(len(data), len(f.magic)); string(data[:n]) != f.magic[:n] {
		return p, fmt.Errorf("%w: expected a drl %s", ErrNotOurs, f.noun)
	}
	_, err = binary.Decode(data, binary.LittleEndian, &p)
	switch {
	case err != nil:
		err = fmt.Errorf("%w: only %d bytes", ErrTruncated, len(data))
	case crc32.ChecksumIEEE(data[:summedSize]) != p.Sum:
		err = fmt.Errorf("%w: wrong checksum", ErrCorrupt)
	case p.Version > f.version:
		err = newerError(int64(p.Version), int64(f.version))
	case p.HeaderSize > maxHeader || p.PackedSize > maxFile || p.PayloadSize > MaxPayload:
		err = fmt.Errorf("%w: the limit is %d MB", ErrOversized, MaxPayload>>20)
	}
	return p, err
}

func newerError(found, known int64) error {
	return fmt.Errorf("%w: it has format %d, and this one reads up to %d", ErrNewer, found, known)
}

// inflate unpacks exactly size bytes.
func inflate(packed []byte, size int) ([]byte, error) {
	const bestRatio = 1032 // of deflate; a larger size is false, and gets no memory
	payload := make([]byte, min(int64(size), bestRatio*int64(len(packed))))
	stream := flate.NewReader(bytes.NewReader(packed))
	if n, _ := io.ReadFull(stream, payload); n == size {
		extra, err := stream.Read(make([]byte, 1))
		if extra > 0 {
			return nil, fmt.Errorf("%w: it unpacks to more than it declares", ErrOversized)
		}
		if errors.Is(err, io.EOF) {
			return payload, nil
		}
	}
	return nil, fmt.Errorf("%w: it does not unpack", ErrCorrupt)
}

// ReadFile opens the container at path. An error names the path.
func (f Format) ReadFile(on fs.FS, path string) (File, error) { return f.read(on, path, true) }

func (f Format) read(on fs.FS, path string, unpack bool) (File, error) {
	data, err := readFile(on, path, maxFile)
	if err != nil {
		return File{}, err
	}
	file, err := f.decode(data, unpack)
	if err != nil {
		return File{}, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

// WriteFile stores a container whole, or not at all.
func (f Format) WriteFile(on store.Medium, path string, header Header, payload []byte) error {
	data, err := f.Encode(header, payload)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return on.Replace(path, data)
}

// Version is the one that this program writes, and the newest that it reads.
func (f Format) Version() int { return int(f.version) }
