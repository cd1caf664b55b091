package api

import (
	"drl/api/internal/decl"
	"drl/api/internal/dialect"
	"drl/api/internal/host"
	"drl/internal/source"
)

// Renamed gives the present spelling of names that older and later versions of
// the API have. A key is a global, or "owner.member".
var Renamed = decl.Renamed

// Lack is some names of DRL 0.10 that drl does not have, and what to do instead.
type Lack = decl.Lack

// Unsupported lists them all.
var Unsupported = decl.Unsupported

// Elsewhere returns the code and the words, to follow the name and "is", of the first key that only another version has.
// A key is as those of [Renamed].
func Elsewhere(keys ...string) (code, what string) { return decl.Elsewhere(keys...) }

// IgnoredWrites gives, for each read-only property that scripts may write to with no error and no effect, what to do instead.
var IgnoredWrites = decl.IgnoredWrites

// Withheld says why scripts lack one of Lua's standard globals; "" for any other name.
func Withheld(name string) string { return decl.Withheld(name) }

// ConstantHint ends the message about a string that stands where a number must: it offers
// the constant of that name, or the one or two that have it after a prefix. Otherwise it is "".
func ConstantHint(written string) string { return decl.ConstantHint(written) }

// FieldHint ends the message about a name that a built-in blueprint lacks.
func FieldHint(blueprint, name string, known []string) string {
	return standard.FieldHint(blueprint, name, known)
}

// LocalHints returns, for the name of each local in the files, the end of the
// message about reading it where it cannot be seen.
func LocalHints(files []File) map[string]string { return host.LocalHints(files) }

// UnknownID words the mistake of an id that the registry with that global name
// lacks, and returns its code too. It suggests one of the registry's ids, or of also.
func (r *Runtime) UnknownID(registry, id string, also ...string) (code, message string) {
	return r.host.UnknownID(registry, id, also...)
}

// LaterDialect is that of DRL 0.10.
const LaterDialect = source.Later

// DialectOf returns that of a file, which need not have run.
func (r *Runtime) DialectOf(f File) string { return r.host.DialectOf(f) }

// IsLaterID reports whether the stock content has an id that it registers only once a script needs it.
func IsLaterID(registry, id string) bool { return standard.IsLaterID(registry, id) }

// ForOtherGame reports whether a mod is loaded that was written for the content of another game.
func (r *Runtime) ForOtherGame() bool { return dialect.ForOtherGame(r.host) }
