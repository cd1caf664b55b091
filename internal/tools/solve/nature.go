package solve

import (
	"strings"

	"drl/engine/text"
	"drl/lua"
)

// nature is what the search makes of a prototype.
type nature struct{ own, hooked bool }

func (s *search) nature(registry, id string) nature {
	n, known := s.natures[[2]string{registry, id}]
	if known {
		return n
	}
	_, n.own = s.r.Origin(registry, id)
	for name, v := range lua.Pairs(s.r.Prototype(registry, id).Table) {
		if fn, is := v.(*lua.Function); is && s.isAuthors(lua.Defined(fn)) && !isPassive(name.String()) {
			n.hooked = true
		}
	}
	s.natures[[2]string{registry, id}] = n
	return n
}

// isPassive reports whether a prototype's function of that name only sets it up, or is one of a perk's bonuses.
func isPassive(name string) bool {
	return name == "OnCreate" || strings.HasPrefix(name, "get") && (strings.HasSuffix(name, "Bonus") || strings.HasSuffix(name, "Mul"))
}

func (s *search) learnIDs() {
	for _, registry := range []string{"items", "beings", "cells"} {
		for _, proto := range s.r.Prototypes(registry) {
			s.ids[proto.Text("id")] = true
		}
	}
	for _, mod := range s.r.Mods()[1:] {
		for _, file := range mod.Files {
			for _, match := range nidOfCell().FindAllSubmatch(file.Source, -1) {
				s.k.name(string(match[1]))
			}
		}
	}
}

// nidOfCell finds the cells that a script knows by number, as a comparison with one does not show what it is about.
var nidOfCell = text.Pattern(`cells\s*[.[]\s*["']?(\w+)["']?\s*]?\s*\.\s*nid`)
