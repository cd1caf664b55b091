package reference

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"drl/api"
)

const preface = "# API reference\n\n" +
	"Every name that a script can use. This page is generated from the declarations in `api/`: refresh it with\n" +
	"`UPDATE_GOLDEN=1 go test ./internal/tools/reference`. `drl api NAME` prints one entry, and `drl api items` the stock ids of a registry.\n\n" +
	"A `?` marks what may be left out; where no boolean is wanted, `false` leaves it out too.\n" +
	"An id may also be given as its nid. The player has all that a `being` has,\n" +
	"beings and items all that a `thing` has, and these and the level all that a `game_object` has. An item's blueprint has\n" +
	"the fields of `item` and those of its type. A `square` or `position` must be on the map, and a `spot` within five\n" +
	"squares of it; a `coord` or `point` need not be. A row that begins \"In 0.10\" holds in files of that\n" +
	"[dialect](compatibility.md#dialects).\n"

// Markdown returns the manual's page.
func Markdown() string {
	var page strings.Builder
	page.WriteString(preface + "\n| Parameter type | Takes |\n|---|---|\n")
	types := api.Types()
	for _, name := range slices.Sorted(maps.Keys(types)) {
		if !strings.HasSuffix(types[name], name) {
			fmt.Fprintf(&page, "| `%s` | %s |\n", name, types[name])
		}
	}
	cell := strings.NewReplacer("|", `\|`)
	prose := strings.NewReplacer("|", `\|`, "<", "&lt;", "*", `\*`, "__", `\_\_`)
	for _, t := range topics() {
		fmt.Fprintf(&page, "\n## %s\n\n| Name | Meaning |\n|---|---|\n", t.heading())
		for _, r := range rows(t.entries) {
			fmt.Fprintf(&page, "| `%s` | %s |\n", cell.Replace(strings.Join(r.signatures, "`, `")), prose.Replace(r.doc))
		}
	}
	page.WriteString("\n## Not supported\n\nThese names of DRL 0.10 give an error that says what to do instead.\n\n| Names | Instead |\n|---|---|\n")
	for _, lack := range api.Unsupported {
		where := cmp.Or(map[string]string{"": "globals", "hook.": "fields", "id.": "ids"}[lack.Owner], strings.TrimSuffix(lack.Owner, "."))
		fmt.Fprintf(&page, "| %s: `%s` | %s |\n", where, strings.Join(strings.Fields(lack.Names), "`, `"), prose.Replace(lack.Instead))
	}
	return page.String()
}
