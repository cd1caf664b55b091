package levels_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"drl/api"
)

const specTables = "../testdata/spec"

func TestStockContentMatchesTheSpecifiedTables(t *testing.T) {
	const comparer = "testdata/columns_test.lua"
	source, err := os.ReadFile(comparer)
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range []struct{ file, registry string }{
		{"affects", "affects"}, {"assemblies", "mod_arrays"}, {"beings", "beings"}, {"cells", "cells"},
		{"difficulty", "diff"}, {"items", "items"}, {"missiles", "missiles"}, {"shotguns", "shotguns"},
	} {
		rows := readTable(t, table.file+".csv")
		for _, row := range rows[1:] {
			source = fmt.Appendf(source, "expect( %q, {", table.registry)
			for i, column := range rows[0] {
				source = fmt.Appendf(source, " [%q] = %q,", column, row[i])
			}
			source = append(source, " } )\n"...)
		}
	}
	runLuaTests(t, []api.File{{Path: comparer, Name: comparer, Source: source}})
}

func readTable(t *testing.T, name string) [][]string {
	t.Helper()
	file, err := os.Open(filepath.Join(specTables, name))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatalf("%s has %d rows: %v", name, len(rows), err)
	}
	return rows
}
