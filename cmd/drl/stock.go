package main

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"drl"
	"drl/api"
	"drl/internal/source"
)

var errStaleStock = errors.New("this is the stock content, which is built into drl, and it has changed since; build drl again")

// withoutStock leaves out a folder that the stock content was built from, which
// would otherwise load a second time, as a mod.
func withoutStock(paths []string) (others []string, err error) {
	stock, _ := drl.Stock()
	sources := map[string][]byte{}
	for _, f := range stock.Files {
		sources[f.Path] = f.Source
	}
	for _, path := range paths {
		mods, _ := drl.ReadPath(path) // loading reports any error
		var shared []api.File
		if len(mods) == 1 && !mods[0].Module {
			shared = slices.DeleteFunc(mods[0].Files, func(f api.File) bool { return sources[f.Path] == nil })
		}
		switch {
		case len(shared) <= len(sources)/2:
			others = append(others, path)
		case slices.ContainsFunc(shared, func(f api.File) bool { return !bytes.Equal(f.Source, sources[f.Path]) }):
			return nil, &drl.PathError{Path: path, Err: errStaleStock}
		}
	}
	return others, nil
}

// isShipped reports whether a file of the stock content's folder belongs to one of the mods that lie there too.
func isShipped(f api.File) bool {
	top, _, _ := strings.Cut(f.Path, "/")
	return slices.Contains(drl.Shipped(), source.ShippedPrefix+strings.TrimSuffix(top, ".module"))
}
