package lua

import (
	"crypto/sha256"
	"strconv"
	"sync"
)

// HeapVersion numbers the encoding of a Heap, and the compiler's numbering of functions and upvalues.
const HeapVersion = 1

// Heap is a copy of a VM's data that shares nothing changeable with it. It must not be changed once
// it has been hashed or restored.
//
// Its streams are made of unsigned varints. Objects are numbered from 0 in the order in which a
// breadth-first walk meets them, starting with the globals and the strings' metatable.
type Heap struct {
	Version int
	// Chunks starts with those that have a live function, of which there are LiveChunks.
	Chunks     []SavedChunk
	LiveChunks int
	// Strings holds each distinct string, as its length and its bytes.
	Strings []byte
	// Objects holds the root value, the last serial number of tostring, the counts of objects and of
	// upvalues, and then for each object its tag, its serial number and its content.
	Objects []byte
	// Upvalues holds the value of each upvalue.
	Upvalues []byte

	digests [][32]byte // of Chunks, if known
	once    sync.Once
	image   *image
	fault   error
}

// SavedChunk is a source as it was given to Compile. Its name is bytes, as it need not be UTF-8.
type SavedChunk struct {
	Name    []byte
	Source  []byte
	Library bool
}

// The tags of objects, and what follows them. A name is the index of a string.
const (
	tagTable         = iota // metatable, list size, item count, items, key count, keys with values (nil if cleared)
	tagClosure              // chunk, function, environment, the number of each upvalue
	tagNative               // name
	tagNativeClosure        // name, count, values
	tagMetatable            // name
	tagUserData             // name of the kind, count, zigzag integers
)

// A value is a payload shifted over one of these tags.
const (
	tagSimple  = iota // the payload is one of the simple values
	tagInteger        // zigzag
	tagString         // its index
	tagObject         // its number

	valueTagBits = 2
)

const (
	simpleNil = iota
	simpleFalse
	simpleTrue
	simpleFloat // its bits follow
)

// Hash returns a digest of the data and of the code that can still run. It does not depend on the
// machine, nor on the names of chunks unless a script has kept one in a string.
func (h *Heap) Hash() (digest [32]byte) {
	hash := sha256.New()
	for _, stream := range [][]byte{h.Strings, h.Objects, h.Upvalues} {
		hash.Write([]byte(strconv.Itoa(len(stream)) + ":"))
		hash.Write(stream)
	}
	for i, chunk := range h.Chunks[:min(max(h.LiveChunks, 0), len(h.Chunks))] {
		if i < len(h.digests) {
			digest = h.digests[i]
		} else {
			digest = sha256.Sum256(chunk.Source)
		}
		hash.Write(digest[:])
	}
	hash.Sum(digest[:0])
	return digest
}
